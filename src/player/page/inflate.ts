// Undoes DEFLATE (RFC 1951) in few bytes of code, for a page whose contents are packed. Old phones cannot do it for
// themselves. Whatever it is given has been checked another way, so it only makes sure that it ends.
import { fromBase91 } from './base91.ts';

const END_OF_BLOCK = 256;
const LONGEST_CODE = 15;
const LENGTHS_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** A Huffman code, as a table. For each value that the next bits can have: the symbol times 16, plus its code's length. */
type Code = Uint16Array;

/** Codes count up from the shortest. They are read from their top bit, so the table has each one backwards. */
function codeOf(lengths: number[]): Code {
  const code = new Uint16Array(1 << Math.max(...lengths));
  for (let length = 1, half = 1, at = 0; half < code.length; length++, half *= 2) {
    // A shorter code means the same whichever bit follows it.
    code.set(code.subarray(0, half), half);
    for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1)) {
      code[at] = symbol * 16 + length;
      // Adds one, carrying downwards.
      let bit = half;
      for (; at & bit; bit >>= 1) at ^= bit;
      at |= bit;
    }
  }
  return code;
}

function refuse(): never {
  throw new RangeError('The packed data is damaged.');
}

/** Methods and not closures, because what the browser has optimised for one part of a page then serves the next. */
class Bits {
  /** Counted in bits. */
  position = 0;

  constructor(private readonly packed: Uint8Array) {}

  /** At most 16 bits. */
  take(count: number): number {
    const { packed, position } = this;
    const at = position >> 3;
    if (at > packed.length) refuse();
    this.position += count;
    return ((packed[at] | (packed[at + 1] << 8) | (packed[at + 2] << 16)) >> (position & 7)) & ((1 << count) - 1);
  }

  symbol(code: Code): number {
    const entry = code[this.take(LONGEST_CODE) & (code.length - 1)] || refuse();
    this.position -= LONGEST_CODE - (entry & 15);
    return entry >> 4;
  }

  /** Lengths and distances are written like floating point: a symbol gives the top few bits, and the rest follow. */
  number(symbol: number, topBits: number): number {
    const extra = (symbol >> topBits) - 1;
    return extra < 1 ? symbol : ((symbol - (extra << topBits)) << extra) + this.take(extra);
  }
}

function fixedCodes(): Code[] {
  const lengths = Array.from({ length: 288 }, (_, symbol) => (symbol < 144 || symbol > 279 ? 8 : symbol < 256 ? 9 : 7));
  return [codeOf(lengths), codeOf(Array(30).fill(5))];
}

/** A block's own two codes, whose lengths are themselves written in a third. */
function readCodes(bits: Bits): Code[] {
  const symbols = bits.take(5) + 257;
  const total = symbols + bits.take(5) + 1;
  const inner = Array(19).fill(0);
  for (const symbol of LENGTHS_ORDER.slice(0, bits.take(4) + 4)) inner[symbol] = bits.take(3);
  const innerCode = codeOf(inner);
  const lengths: number[] = [];
  while (lengths.length < total) {
    const symbol = bits.symbol(innerCode);
    const length = symbol < 16 ? symbol : symbol === 16 ? lengths[lengths.length - 1] : 0;
    const times = symbol < 16 ? 1 : symbol < 18 ? bits.take(symbol - 14) + 3 : bits.take(7) + 11;
    lengths.push(...Array(times).fill(length));
  }
  return [codeOf(lengths.slice(0, symbols)), codeOf(lengths.slice(symbols))];
}

/** Writes one block's bytes from `start`, and gives where they end. */
function inflateBlock(bits: Bits, [symbols, distances]: Code[], bytes: Uint8Array, start: number): number {
  let written = start;
  for (let symbol = bits.symbol(symbols); symbol !== END_OF_BLOCK; symbol = bits.symbol(symbols)) {
    if (symbol < END_OF_BLOCK) bytes[written++] = symbol;
    else {
      const end = written + (symbol === 285 ? 258 : bits.number(symbol - 257, 2) + 3);
      const distance = bits.number(bits.symbol(distances), 1) + 1;
      if (end > bytes.length) refuse();
      for (; written < end; written++) bytes[written] = bytes[written - distance];
    }
  }
  return written;
}

/** `size` is the length of the result. */
export function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const bits = new Bits(packed);
  for (let isLast = 0, written = 0; !isLast;) {
    isLast = bits.take(1);
    const type = bits.take(2);
    if (type > 0) written = inflateBlock(bits, type === 1 ? fixedCodes() : readCodes(bits), bytes, written);
    else {
      bits.take(-bits.position & 7);
      // The length is written twice, the second time inverted.
      for (let left = bits.take(16) & ~bits.take(16); left > 0; left--) bytes[written++] = bits.take(8);
    }
  }
  return bytes;
}

/** Puts back each packed element of the page, in order. The page's policy admits only the script that the build hashed. */
export function unpackPage(): void {
  for (const { dataset, textContent } of Array.from(document.querySelectorAll<HTMLElement>('[data-packed]'))) {
    const element = document.createElement(dataset.packed ?? '');
    element.textContent = new TextDecoder().decode(inflate(fromBase91(textContent ?? ''), Number(dataset.size)));
    element.id = dataset.id ?? '';
    document.head.appendChild(element);
  }
}
