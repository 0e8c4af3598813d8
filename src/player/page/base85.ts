// Bytes as text, four in five characters, which is a sixteenth shorter than base64. The digits run from `(` to `}`
// without `<`, so they cannot end the element that holds them.

const FIRST = 40;
const SKIPPED = 60;

/** The last group is filled up with zeros. */
export function toBase85(bytes: Uint8Array): string {
  const codes = new Uint8Array(Math.ceil(bytes.length / 4) * 5);
  for (let from = 0, end = 5; from < bytes.length; from += 4, end += 5) {
    let group = ((bytes[from] << 24) | (bytes[from + 1] << 16) | (bytes[from + 2] << 8) | bytes[from + 3]) >>> 0;
    for (let at = end - 1; at >= end - 5; at--, group = Math.floor(group / 85)) {
      const code = FIRST + (group % 85);
      codes[at] = code < SKIPPED ? code : code + 1;
    }
  }
  return new TextDecoder().decode(codes);
}

export function fromBase85(text: string): Uint8Array {
  const bytes = new Uint8Array((text.length / 5) * 4);
  for (let at = 0, to = 0; at < text.length;) {
    let group = 0;
    for (const end = at + 5; at < end; at++) {
      const code = text.charCodeAt(at);
      group = (group * 85 + (code < SKIPPED ? code : code - 1) - FIRST) | 0;
    }
    for (let shift = 24; shift >= 0; shift -= 8) bytes[to++] = group >> shift;
  }
  return bytes;
}
