// Goes between a bare TrueType or OpenType font and the formats of the web, which wrap the same tables.
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { asZlib } from './deflate.ts';

const LARGEST_FONT = 64 * 1024 * 1024;

const padded = (length: number) => (length + 3) & ~3;
const numbersAt = (font: Buffer, offset: number, count: number) =>
  Array.from({ length: count }, (_, index) => font.readUInt32BE(offset + 4 * index));

function writeNumbers(font: Buffer, offset: number, numbers: number[]): void {
  for (const [index, number] of numbers.entries()) font.writeUInt32BE(number, offset + 4 * index);
}

function unwrapWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const head = Buffer.alloc(12 + 16 * count);
  const tables: Uint8Array[] = [];
  let size = head.length;
  for (let index = 0; index < count; index++) {
    const [tag, offset, packedLength, length, checksum] = numbersAt(woff, 44 + 20 * index, 5);
    const packed = woff.subarray(offset, offset + packedLength);
    const table = packedLength < length ? inflateSync(packed, { maxOutputLength: LARGEST_FONT - size }) : packed;
    if (table.length !== length || size + length > LARGEST_FONT) throw new Error('A table has the wrong size.');
    writeNumbers(head, 12 + 16 * index, [tag, checksum, size, length]);
    tables.push(table, new Uint8Array(padded(length) - length));
    size += padded(length);
  }
  writeNumbers(head, 0, [woff.readUInt32BE(4), count << 16]);
  return Buffer.concat([head, ...tables]);
}

/** The bare font in a file of any of the formats. It throws if the file is none of them. */
export async function bareFontOf(file: Buffer): Promise<Uint8Array> {
  const signature = file.toString('latin1', 0, 4);
  if (signature === 'wOFF') return unwrapWoff(file);
  if (signature === 'wOF2') return Buffer.from(await createRequire(import.meta.url)('wawoff2/decompress')(file));
  if (['true', 'OTTO', '\0\x01\0\0'].includes(signature)) return file;
  throw new Error('This is not a font.');
}

/** Wraps a bare font as WOFF 1.0: each table is deflated. */
export function woffOf(font: Buffer): Buffer {
  const count = font.readUInt16BE(4);
  const head = Buffer.alloc(44 + 20 * count);
  const tables: Uint8Array[] = [];
  let [size, unpackedSize] = [head.length, 12 + 16 * count];
  for (let index = 0; index < count; index++) {
    const [tag, checksum, offset, length] = numbersAt(font, 12 + 16 * index, 4);
    const plain = font.subarray(offset, offset + length);
    const deflated = asZlib(plain);
    const table = deflated.length < length ? deflated : plain;
    writeNumbers(head, 44 + 20 * index, [tag, size, table.length, length, checksum]);
    tables.push(table, new Uint8Array(padded(table.length) - table.length));
    size += padded(table.length);
    unpackedSize += padded(length);
  }
  head.write('wOFF');
  writeNumbers(head, 4, [font.readUInt32BE(0), size, count << 16, unpackedSize]);
  return Buffer.concat([head, ...tables]);
}
