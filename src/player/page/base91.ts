// Bytes as text, thirteen bits in two characters, which is a thirteenth shorter than base64. The digits run from `#` to
// `~` without `<`, so they cannot end the element that holds them.

const BASE = 91;
const BITS = 13;
const FIRST = 35;
const SKIPPED = 60;

const codeOf = (digit: number): number => (FIRST + digit < SKIPPED ? FIRST + digit : FIRST + digit + 1);
const digitOf = (code: number): number => (code < SKIPPED ? code : code - 1) - FIRST;

/** The last pair is filled up with zeros, which may be read back as one more byte. */
export function toBase91(bytes: Uint8Array): string {
  const codes = new Uint8Array(2 * Math.ceil((8 * bytes.length) / BITS));
  for (let to = 0, position = 0; to < codes.length; position += BITS) {
    const at = position >> 3;
    const pair = ((bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16)) >> (position & 7)) & ((1 << BITS) - 1);
    codes[to++] = codeOf((pair / BASE) | 0);
    codes[to++] = codeOf(pair % BASE);
  }
  return new TextDecoder().decode(codes);
}

export function fromBase91(text: string): Uint8Array {
  const bytes = new Uint8Array((text.length * BITS) >> 4);
  for (let at = 0, to = 0, held = 0, count = 0; at < text.length; at += 2) {
    held |= (digitOf(text.charCodeAt(at)) * BASE + digitOf(text.charCodeAt(at + 1))) << count;
    for (count += BITS; count >= 8; count -= 8, held >>= 8) bytes[to++] = held;
  }
  return bytes;
}
