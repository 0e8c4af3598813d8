// The icon files of Windows and macOS, each of which is a list of PNGs.
import type { Icon } from '../icon.ts';

const WINDOWS_SIDES = [16, 32, 48, 256];
const MAC_SIDES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512 };

export async function windowsIcon(icon: Icon): Promise<Uint8Array> {
  const pictures = await Promise.all(WINDOWS_SIDES.map((side) => icon.plain(side)));
  const head = Buffer.alloc(6 + 16 * pictures.length);
  head.writeUInt16LE(1, 2);
  head.writeUInt16LE(pictures.length, 4);
  let offset = head.length;
  for (const [index, { length }] of pictures.entries()) {
    const entry = head.subarray(6 + 16 * index);
    entry.fill(WINDOWS_SIDES[index] % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += length;
  }
  return Buffer.concat([head, ...pictures]);
}

function chunk(type: string, content: Uint8Array): Buffer {
  const head = Buffer.alloc(8, type);
  head.writeUInt32BE(head.length + content.length, 4);
  return Buffer.concat([head, content]);
}

export async function macIcon(icon: Icon): Promise<Uint8Array> {
  const chunks = Object.entries(MAC_SIDES).map(async ([type, side]) => chunk(type, await icon.plain(side)));
  return chunk('icns', Buffer.concat(await Promise.all(chunks)));
}
