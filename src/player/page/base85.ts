// Bytes as text, four in five characters, which is a sixteenth shorter than base64. The digits run from `(` to `}`
// without `<`, so they cannot end the element that holds them.

const FIRST = 40;
const SKIPPED = 60;

/** The last group is filled up with zeros. */
export function toBase85(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += 4) {
    let group = 0;
    for (let at = start; at < start + 4; at++) group = group * 256 + (bytes[at] ?? 0);
    for (let worth = 85 ** 4; worth >= 1; worth /= 85) {
      const code = FIRST + (Math.floor(group / worth) % 85);
      text += String.fromCharCode(code < SKIPPED ? code : code + 1);
    }
  }
  return text;
}

export function fromBase85(text: string): Uint8Array {
  const view = new DataView(new ArrayBuffer((text.length / 5) * 4));
  let group = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    group = group * 85 + (code < SKIPPED ? code : code - 1) - FIRST;
    if (at % 5 < 4) continue;
    view.setUint32(((at - 4) / 5) * 4, group);
    group = 0;
  }
  return new Uint8Array(view.buffer);
}
