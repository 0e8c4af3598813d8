// Tells a recording that stops before its end, as one does after a broken download, by the lengths that it declares.

/** A program that records to a stream cannot know the length, and declares about the most that fits. */
const UNKNOWN_LENGTH = 0x7ff00000;

function isWholeWave(bytes: Buffer): boolean {
  for (let at = 12; at + 8 <= bytes.length;) {
    const length = bytes.readUInt32LE(at + 4);
    if (bytes.toString('latin1', at, at + 4) === 'data')
      return length >= UNKNOWN_LENGTH || at + 8 + length <= bytes.length;
    at += 8 + length + (length % 2);
  }
  return false;
}

/** An Ogg file is a row of pages, each with a table of the lengths of its parts. The first two are headers. */
function isWholeOgg(bytes: Buffer): boolean {
  const HEAD = 27;
  let [at, pages] = [0, 0];
  for (; at < bytes.length && 'OggS'.startsWith(bytes.toString('latin1', at, at + 4)); pages++) {
    const parts = bytes[at + HEAD - 1] ?? 0;
    at += HEAD + parts + bytes.subarray(at + HEAD, at + HEAD + parts).reduce((sum, length) => sum + length, 0);
  }
  return at <= bytes.length && pages > 2;
}

/** An M4A file is a row of boxes, one of which is its index. A length of 0 or 1 stands for a very long box. */
function isWholeM4a(bytes: Buffer): boolean {
  let at = 0;
  while (at + 8 <= bytes.length && bytes.readUInt32BE(at) > 1) at += bytes.readUInt32BE(at);
  return at <= bytes.length && bytes.includes('moov');
}

/** An MP3 declares no length, and plays as far as it goes. */
export function isCutShort(bytes: Buffer): boolean {
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith('RIFF')) return !isWholeWave(bytes);
  if (start.startsWith('OggS')) return !isWholeOgg(bytes);
  return start.endsWith('ftyp') && !isWholeM4a(bytes);
}
