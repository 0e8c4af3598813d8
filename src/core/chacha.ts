// The ChaCha20 block function (RFC 8439), which turns seeds into keys and keys into numbers that do not give them away.

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

function quarter(x: number[], a: number, b: number, c: number, d: number): void {
  x[a] = (x[a] + x[b]) | 0;
  x[d] = rotate(x[d] ^ x[a], 16);
  x[c] = (x[c] + x[d]) | 0;
  x[b] = rotate(x[b] ^ x[c], 12);
  x[a] = (x[a] + x[b]) | 0;
  x[d] = rotate(x[d] ^ x[a], 8);
  x[c] = (x[c] + x[d]) | 0;
  x[b] = rotate(x[b] ^ x[c], 7);
}

/** Sixteen words from a key of eight words and a position of four (the RFC's counter and nonce). */
export function block(key: readonly number[], position: readonly number[]): number[] {
  const input = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574].concat(key, position);
  const x = input.slice();
  for (let round = 0; round < 10; round++) {
    for (let i = 0; i < 4; i++) quarter(x, i, 4 + i, 8 + i, 12 + i);
    for (let i = 0; i < 4; i++) quarter(x, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
  }
  return x.map((word, index) => (word + input[index]) | 0);
}

/** A 256-bit key from any text. Each block is keyed by the last, and takes in the length and six more characters. */
export function keyFrom(text: string): number[] {
  let key = [0, 0, 0, 0, 0, 0, 0, 0];
  const pair = (at: number): number => text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16);
  for (let at = 0; at <= text.length; at += 6) {
    key = block(key, [text.length, pair(at), pair(at + 2), pair(at + 4)]).slice(0, 8);
  }
  return key;
}
