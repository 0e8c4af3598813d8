// PuzzleScript's generator: the RC4 keystream, keyed with a string. Most games never draw, so keying waits for the first draw.

const TWO_TO_THE_56 = 72057594037927936;

function keyedBox(seed: string): Uint8Array {
  const key: number[] = [];
  for (let index = 0; index < seed.length; index++) {
    const unit = seed.charCodeAt(index);
    if (unit > 255) key.push(unit >> 8);
    key.push(unit & 255);
  }
  const box = new Uint8Array(256);
  for (let index = 0; index < 256; index++) box[index] = index;
  for (let index = 0, other = 0; index < 256 && key.length > 0; index++) {
    const held = box[index];
    other = (other + held + key[index % key.length]) & 255;
    box[index] = box[other];
    box[other] = held;
  }
  return box;
}

export class Rc4 {
  /** How many numbers have been drawn. */
  draws = 0;
  private box: Uint8Array | undefined = undefined;
  private first = 0;
  private second = 0;

  constructor(readonly seed: string) {}

  /** A number from 0 to 1, made of seven bytes and rounded after each. */
  draw(): number {
    if (!this.box) this.box = keyedBox(this.seed);
    const box = this.box;
    let { first, second } = this;
    let value = 0;
    for (let count = 0; count < 7; count++) {
      first = (first + 1) & 255;
      const held = box[first];
      second = (second + held) & 255;
      const other = box[second];
      box[first] = other;
      box[second] = held;
      value = value * 256 + box[(held + other) & 255];
    }
    this.first = first;
    this.second = second;
    this.draws++;
    return value / TWO_TO_THE_56;
  }

  /** This generator or a new one, as it is after so many draws from a seed. */
  seek(seed: string, draws: number): Rc4 {
    const random = this.seed === seed && this.draws <= draws ? this : new Rc4(seed);
    while (random.draws < draws) random.draw();
    return random;
  }

  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number {
    return Math.min(Math.floor(this.draw() * limit), limit - 1);
  }
}
