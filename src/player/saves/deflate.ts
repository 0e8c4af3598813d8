// Packs bytes as DEFLATE with its fixed codes (RFC 1951), in a zlib wrapper (RFC 1950). A library that does so would be
// a twentieth of a small game's page, and old phones cannot do it for themselves.

const WINDOW = 32_768;
const LONGEST_MATCH = 258;
/** How many earlier places are tried for each match. */
const MOST_TRIES = 64;
const END_OF_BLOCK = 256;
const ADLER_BASE = 65_521;

/** The longest run at `at` that repeats one at some of the earlier `places`. */
function longestMatch(text: string, at: number, places: readonly number[]): { length: number; distance: number } {
  let best = { length: 0, distance: 0 };
  for (const place of places.slice(-MOST_TRIES)) {
    let length = 0;
    while (length < LONGEST_MATCH && text[at + length] === text[place + length]) length++;
    if (length >= best.length && at - place <= WINDOW) best = { length, distance: at - place };
  }
  return best;
}

function adler32(text: string): number[] {
  let [low, high] = [1, 0];
  for (let at = 0; at < text.length; at++) {
    low = (low + text.charCodeAt(at)) % ADLER_BASE;
    high = (high + low) % ADLER_BASE;
  }
  return [high >> 8, high & 255, low >> 8, low & 255];
}

/** `text` is ASCII. */
export function deflate(text: string): number[] {
  const bytes = [0x78, 1];
  let position = 16;
  const putBits = (value: number, bits: number): void => {
    for (let bit = 0; bit < bits; bit++, position++) bytes[position >> 3] |= ((value >> bit) & 1) << (position & 7);
  };
  const putCode = (code: number, bits: number): void => {
    for (let bit = bits - 1; bit >= 0; bit--) putBits(code >> bit, 1);
  };
  const putSymbol = (symbol: number): void =>
    symbol < 256 ? putCode(symbol + 48, 8) : symbol < 280 ? putCode(symbol - 256, 7) : putCode(symbol - 88, 8);
  // A length or a distance is a symbol for its top few bits, and then the rest of them.
  const putNumber = (value: number, topBits: number, put: (symbol: number) => void): void => {
    const extra = Math.max(0, 31 - Math.clz32(value) - topBits);
    put((extra << topBits) + (value >> extra));
    putBits(value, extra);
  };

  // One block, which is the last.
  putBits(3, 3);
  const places = new Map<string, number[]>();
  for (let at = 0, written = 0; at < text.length; at++) {
    const earlier = places.get(text.slice(at, at + 3)) ?? [];
    if (at === written) {
      const { length, distance } = longestMatch(text, at, earlier);
      written += Math.max(1, length);
      if (length === 0) putSymbol(text.charCodeAt(at));
      else if (length === LONGEST_MATCH) putSymbol(285);
      else putNumber(length - 3, 2, (symbol) => putSymbol(symbol + 257));
      if (length > 0) putNumber(distance - 1, 1, (symbol) => putCode(symbol, 5));
    }
    earlier.push(at);
    places.set(text.slice(at, at + 3), earlier);
  }
  putSymbol(END_OF_BLOCK);
  return bytes.concat(adler32(text));
}
