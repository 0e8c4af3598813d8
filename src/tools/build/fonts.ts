// Embeds fonts, cut down to the characters that a game can show.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../content/diagnostics.ts';
import type { Credit } from '../../player/game-data.ts';
import { readSource, statOf } from './disk.ts';
import { bareFontOf, woffOf } from './font-formats.ts';
import { subsetOf } from './harfbuzz.ts';

export const FONT_ENDING = /\.(woff2?|ttf|otf)$/i;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Every character of the text in both cases and joined to its accent, as it may be drawn, and ASCII for code. */
export const charactersOf = (text: string): string => {
  const used = [...new Set(ASCII + (text + text.normalize('NFC')).replace(/[ -~]+/g, ''))].join('');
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

/** The last subset of each font, which saves most of the time of a watched build. */
const latest = new Map<string, { key: string; address: string }>();

/** A `data:` address of the font, as WOFF, which is a quarter larger than WOFF2 but packs in a tenth of the time. */
export async function embedFont(path: string, characters: string): Promise<string> {
  const { file, bytes } = readSource(path);
  const key = createHash('sha256').update(bytes).update(characters).digest('hex');
  const kept = latest.get(path);
  if (kept?.key === key) return kept.address;
  try {
    const font = subsetOf(await bareFontOf(Buffer.from(bytes)), characters);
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
