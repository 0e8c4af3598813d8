// Undoes DEFLATE (RFC 1951) in few bytes of code, for a page whose contents are packed. Old phones cannot do it for
// themselves. Whatever it is given has been checked another way, so it only makes sure that it ends.
import { fromBase85 } from './base85.ts';

const END_OF_BLOCK = 256;
const LENGTHS_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** A Huffman code: the symbols of each length of code, in order. Their codes count up from the shortest. */
type Code = number[][];
type Take = (bits: number) => number;

function codeOf(lengths: number[]): Code {
  const code: Code = Array.from({ length: 16 }, () => []);
  for (let symbol = 0; symbol < lengths.length; symbol++) code[lengths[symbol]].push(symbol);
  return code;
}

function decode(code: Code, take: Take): number {
  let index = take(1);
  let length = 1;
  while (index >= code[length].length) index = (index - code[length++].length) * 2 + take(1);
  return code[length][index];
}

function fixedCodes(): Code[] {
  const lengths = Array.from({ length: 288 }, (_, symbol) => (symbol < 144 || symbol > 279 ? 8 : symbol < 256 ? 9 : 7));
  return [codeOf(lengths), codeOf(Array(30).fill(5))];
}

/** A block's own two codes, whose lengths are themselves written in a third. */
function readCodes(take: Take): Code[] {
  const symbols = take(5) + 257;
  const total = symbols + take(5) + 1;
  const inner = Array(19).fill(0);
  for (const symbol of LENGTHS_ORDER.slice(0, take(4) + 4)) inner[symbol] = take(3);
  const innerCode = codeOf(inner);
  const lengths: number[] = [];
  while (lengths.length < total) {
    const symbol = decode(innerCode, take);
    const length = symbol < 16 ? symbol : symbol === 16 ? lengths[lengths.length - 1] : 0;
    const times = symbol < 16 ? 1 : symbol < 18 ? take(symbol - 14) + 3 : take(7) + 11;
    lengths.push(...Array(times).fill(length));
  }
  return [codeOf(lengths.slice(0, symbols)), codeOf(lengths.slice(symbols))];
}

/** Lengths and distances are written like floating point: a symbol gives the top few bits, and the rest follow. */
function readNumber(symbol: number, topBits: number, take: Take): number {
  const extra = (symbol >> topBits) - 1;
  const top = 1 << topBits;
  return extra < 1 ? symbol : ((top + (symbol % top)) << extra) + take(extra);
}

/** `size` is the length of the result. */
export function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let written = 0;
  let position = 0;
  const take: Take = (bits) => {
    if (position >> 3 > packed.length || written > size) throw new RangeError('The packed data is damaged.');
    let value = 0;
    for (let bit = 0; bit < bits; bit++, position++) value |= ((packed[position >> 3] >> (position & 7)) & 1) << bit;
    return value;
  };
  for (let isLast = 0; !isLast;) {
    isLast = take(1);
    const type = take(2);
    if (type === 0) {
      position = (position + 7) & ~7;
      for (let left = take(32) & 0xffff; left > 0; left--) bytes[written++] = take(8);
      continue;
    }
    const [symbols, distances] = type === 1 ? fixedCodes() : readCodes(take);
    for (let symbol = decode(symbols, take); symbol !== END_OF_BLOCK; symbol = decode(symbols, take)) {
      if (symbol < END_OF_BLOCK) bytes[written++] = symbol;
      else {
        const end = written + (symbol === 285 ? 258 : readNumber(symbol - 257, 2, take) + 3);
        const distance = readNumber(decode(distances, take), 1, take) + 1;
        for (; written < end; written++) bytes[written] = bytes[written - distance];
      }
    }
  }
  return bytes;
}

/** Puts back each packed element of the page, in order. The page's policy admits only the script that the build hashed. */
export function unpackPage(): void {
  for (const { dataset, textContent } of Array.from(document.querySelectorAll<HTMLElement>('[data-packed]'))) {
    const element = document.createElement(dataset.packed ?? '');
    element.textContent = new TextDecoder().decode(inflate(fromBase85(textContent ?? ''), Number(dataset.size)));
    element.id = dataset.id ?? '';
    document.head.appendChild(element);
  }
}
