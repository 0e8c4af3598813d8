// Embeds fonts, cut down to the characters that a game can show.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { zlibSync } from 'fflate';
import { Fault } from '../content/diagnostics.ts';
import type { Credit } from '../shell/game-data.ts';
import { readSource, statOf } from './disk.ts';

export const FONT_ENDING = /\.(woff2?|ttf|otf)$/i;

type Subset = (font: Buffer, text: string, options: { targetFormat: string; noHinting: boolean }) => Promise<Buffer>;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Every character of the text in both cases, since a style may change them, and ASCII for what code writes. */
export const charactersOf = (text: string): string => {
  const used = [...new Set(ASCII + text)].join('');
  return [...new Set(used + used.toUpperCase() + used.toLowerCase())].sort().join('');
};

/** Whether a `unicode-range` holds any of the characters. */
export function rangeHolds(range: string, characters: string): boolean {
  return range.split(',').some((part) => {
    const [first, last = first] = part.trim().slice(2).split('-');
    const [low, high] = [first.replaceAll('?', '0'), last.replaceAll('?', 'f')].map((hex) => Number.parseInt(hex, 16));
    return [...characters].some((character) => {
      const point = character.codePointAt(0) ?? 0;
      return point >= low && point <= high;
    });
  });
}

/** Wraps a TrueType or OpenType font as WOFF 1.0: the same tables, each deflated. The library's own way is slow. */
function woffOf(font: Buffer): Buffer {
  const count = font.readUInt16BE(4);
  const head = Buffer.alloc(44 + 20 * count);
  const tables: Uint8Array[] = [];
  let [size, unpackedSize] = [head.length, 12 + 16 * count];
  for (let index = 0; index < count; index++) {
    const [tag, checksum, offset, length] = [0, 4, 8, 12].map((at) => font.readUInt32BE(12 + 16 * index + at));
    const plain = font.subarray(offset, offset + length);
    const deflated = zlibSync(plain);
    const table = deflated.length < length ? deflated : plain;
    for (const [field, value] of [tag, size, table.length, length, checksum].entries()) {
      head.writeUInt32BE(value, 44 + 20 * index + 4 * field);
    }
    tables.push(table, new Uint8Array(-table.length & 3));
    size += (table.length + 3) & ~3;
    unpackedSize += (length + 3) & ~3;
  }
  head.write('wOFF');
  for (const [field, value] of [font.readUInt32BE(0), size, count << 16, unpackedSize].entries())
    head.writeUInt32BE(value, 4 + 4 * field);
  return Buffer.concat([head, ...tables]);
}

/** The last subset of each font, which saves most of the time of a watched build. */
const latest = new Map<string, { key: string; address: string }>();

/** A `data:` address of the font, as WOFF, which is a quarter larger than WOFF2 but packs in a tenth of the time. */
export async function embedFont(path: string, characters: string): Promise<string> {
  const { file, bytes } = readSource(path);
  const key = createHash('sha256').update(bytes).update(characters).digest('hex');
  const kept = latest.get(path);
  if (kept?.key === key) return kept.address;
  const subset: Subset = createRequire(import.meta.url)('subset-font');
  try {
    const font = await subset(Buffer.from(bytes), characters, { targetFormat: 'sfnt', noHinting: true });
    const address = `data:font/woff;base64,${woffOf(font).toString('base64')}`;
    latest.set(path, { key, address });
    return address;
  } catch {
    throw new Fault({ file }, 'This font cannot be read. Use a whole WOFF2, WOFF, TTF or OTF file.');
  }
}

/** The credit for an installed package of styles, such as a Fontsource font. */
export function creditOf(packageFolder: string): Credit {
  const read = (name: string) => {
    const path = join(packageFolder, name);
    return statOf(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  };
  const { name, author, license } = read('package.json');
  const font = read('metadata.json');
  const holder = String(font.license?.attribution ?? author?.name ?? author ?? name);
  return {
    what: font.family ?? name,
    by: holder.replace(/\s*[(<].*/s, (rest) => (/^\s*\(c\)/i.test(rest) ? rest : '')),
    licence: license,
  };
}
