// The seeded generator. It uses 32-bit integer arithmetic only, so every JavaScript engine draws the same numbers.
import { block, keyFrom } from './chacha.ts';

/** Ways to draw from a stream of 32-bit words. */
export abstract class Draws {
  /** The next 32 bits, as a signed integer. */
  abstract word(): number;

  /** A whole number from 0 up to but not including `limit`, which is at most 2^21. The bias is under `limit` in 2^32. */
  below(limit: number): number {
    return (((this.word() >>> 0) * limit) / 4294967296) | 0;
  }

  /** True `times` in every `outOf`. */
  chance(times: number, outOf: number): boolean {
    return this.below(outOf) < times;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** The index of one of the whole-number `weights`, each as likely as it is heavy; -1 if they are all 0. */
  weighted(weights: readonly number[]): number {
    let left = this.below(weights.reduce((sum, weight) => sum + weight, 0));
    return weights.findIndex((weight) => {
      left -= weight;
      return left < 0;
    });
  }

  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
    return items;
  }
}

// Each use of the key has a nonce of its own, so that neither stream tells anything of the other.
const OPEN = 0;
const SECRET = 1;

/** The ChaCha20 keystream: slower than the open stream, but cards dealt from it do not reveal the rest of the deck. */
class Secret extends Draws {
  private words: number[] = [];
  private wordsFrom = -1;

  constructor(
    readonly key: readonly number[],
    public drawn: number,
  ) {
    super();
  }

  word(): number {
    const counter = this.drawn >>> 4;
    if (counter !== this.wordsFrom) {
      this.words = block(this.key, [counter, SECRET, 0, 0]);
      this.wordsFrom = counter;
    }
    return this.words[this.drawn++ & 15];
  }
}

/** A saved generator: four words of the open stream, eight of the key, and the count of secret words drawn. */
export type SavedRandom = number[];

/** A game's generator: the open stream is xoshiro128** (Blackman and Vigna), and `secret` is for hidden shuffles. */
export class Random extends Draws {
  private constructor(
    // A typed array, because a word that does not fit in 31 bits would be boxed in a field on phones.
    private readonly words: Int32Array,
    private readonly hidden: Secret,
  ) {
    super();
  }

  static seeded(seed: string): Random {
    const key = keyFrom(seed);
    return new Random(new Int32Array(block(key, [0, OPEN, 0, 0]).slice(0, 4)), new Secret(key, 0));
  }

  static load(saved: readonly number[]): Random {
    if (saved.length !== 13 || !saved.every(Number.isInteger)) throw new TypeError('This is not a saved generator.');
    return new Random(new Int32Array(saved.slice(0, 4)), new Secret(saved.slice(4, 12), saved[12]));
  }

  get secret(): Draws {
    return this.hidden;
  }

  word(): number {
    const words = this.words;
    const a = words[0];
    const b = words[1];
    const c = words[2] ^ a;
    const d = words[3] ^ b;
    words[0] = a ^ d;
    words[1] = b ^ c;
    words[2] = c ^ (b << 9);
    words[3] = (d << 11) | (d >>> 21);
    const mixed = Math.imul(b, 5);
    return Math.imul((mixed << 7) | (mixed >>> 25), 9);
  }

  copy(): Random {
    const words = new Int32Array(4);
    for (let index = 0; index < 4; index++) words[index] = this.words[index];
    return new Random(words, new Secret(this.hidden.key, this.hidden.drawn));
  }

  save(): SavedRandom {
    return Array.from(this.words).concat(this.hidden.key, this.hidden.drawn);
  }
}
