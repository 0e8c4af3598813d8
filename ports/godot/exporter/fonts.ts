// The port's fonts. Godot 3 can reach no font of the system, so Nunito stands in for whatever the game's own lack.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from '../../../src/content/names.ts';
import type { Credit } from '../../../src/player/game-data.ts';
import { bareFontOf } from '../../../src/tools/build/font-formats.ts';
import { creditOf } from '../../../src/tools/build/fonts.ts';
import { HOME, installedPackage } from '../../../src/tools/build/home.ts';
import type { Exported, Files } from '../../../src/tools/package/port.ts';
import { addressIn, contentsOf, type Sheet, splitAt } from './sheet.ts';

/** For each token, the weight that the page asks of its font, and that of the stand-in. */
const ROLES = { font: [400, 600], 'font-title': [700, 800] };
const STAND_IN = '@fontsource/nunito';
const SCRIPTS = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'vietnamese'];
/** The letters of these join or change order, which Godot 3 cannot do. */
const SHAPED = /[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af]/u;

const plain = (family: string): string => family.replace(/["']/g, '').toLowerCase();

/** The ranges of characters in a bare font's maps of formats 4 and 12, which are those for Unicode. */
function rangesOf(font: Buffer): number[][] {
  const list = <T>(length: number, item: (index: number) => T): T[] => Array.from({ length }, (_, at) => item(at));
  const records = list(font.readUInt16BE(4), (index) => 12 + 16 * index);
  const record = records.find((at) => font.toString('latin1', at, at + 4) === 'cmap');
  if (record === undefined) return [];
  const table = font.readUInt32BE(record + 8);
  return list(font.readUInt16BE(table + 2), (index) => table + font.readUInt32BE(table + 8 + 8 * index)).flatMap(
    (map) => {
      const [format, size] = [font.readUInt16BE(map), font.readUInt16BE(map + 6)];
      if (format === 4)
        return list(size / 2, (at) => [16 + size, 14].map((to) => font.readUInt16BE(map + to + 2 * at)));
      const groups = format === 12 ? font.readUInt32BE(map + 12) : 0;
      return list(groups, (at) => [16, 20].map((to) => font.readUInt32BE(map + to + 12 * at)));
    },
  );
}

function lackedBy(font: Buffer, characters: string[]): string[] {
  const ranges = rangesOf(font);
  const isHeld = (point = 0): boolean => ranges.some(([first, last]) => point >= first && point <= last);
  return characters.filter((character) => !isHeld(character.codePointAt(0)));
}

/** The page's faces for a token: of each family in turn, those nearest the weight. */
function ownFaces(sheet: Sheet, token: string, weight: number): Uint8Array[] {
  const upright = sheet.rulesFor('@font-face').filter((face) => (face['font-style'] ?? 'normal') === 'normal');
  const distance = (face: Record<string, string>) =>
    Math.abs((Number.parseInt(face['font-weight'], 10) || 400) - weight);
  return splitAt(sheet.resolved(`var(--${token})`), ',').flatMap((family) => {
    const faces = upright.filter((face) => plain(face['font-family'] ?? '') === plain(family));
    const nearest = faces.filter((face) => distance(face) === Math.min(...faces.map(distance)));
    return nearest.flatMap((face) => addressIn(face.src ?? '') ?? []).map((address) => contentsOf(address).bytes);
  });
}

/** Letters that cannot be shown stop the game being read. Any other sign is only left out. */
function reportLacks({ report, at }: Exported, all: string[], lacked: string[]): void {
  const some = (characters: string[]): string => quote(characters.slice(0, 12).join(' '));
  const shaped = all.filter((character) => SHAPED.test(character));
  const letters = lacked.filter((character) => /\p{L}/u.test(character));
  const cure = 'Import a font that has them in style/, and name it in --font and --font-title.';
  if (shaped.length > 0) {
    const fault = `Godot 3 cannot join or reorder letters such as ${some(shaped)}.`;
    report.error(at('language'), `${fault} Leave that language out, or package the game for another target.`);
  } else if (letters.length > 0) {
    report.error(at('language'), `No font of this game has ${some(letters)}, and Godot 3 has none of its own. ${cure}`);
  } else if (lacked.length > 0) {
    report.warn(at('language'), `No font of this game has ${some(lacked)}, so Godot leaves them out. ${cure}`);
  }
}

/** Adds the fonts to `files`, and gives each token's paths in the order that they are tried. */
export async function addFonts(game: Exported, sheet: Sheet, files: Files) {
  const folder = installedPackage(STAND_IN, HOME);
  if (!folder) throw new Error(`${STAND_IN} is missing. Install Baize again.`);
  const text = JSON.stringify([game.data.languages, game.data.credits]);
  const characters = [...new Set(`${text}0123456789+-%`)].filter((character) => !/\p{C}|\p{Z}|\ufe0f/u.test(character));
  const fonts: Record<string, string[]> = {};
  const credits: Credit[] = [];
  const lacked = new Set<string>();
  for (const [token, [weight, standInWeight]] of Object.entries(ROLES)) {
    const own = ownFaces(sheet, token, weight);
    const standIns = SCRIPTS.map((each) =>
      readFileSync(join(folder, `files/nunito-${each}-${standInWeight}-normal.woff`)),
    );
    let lacking = characters;
    fonts[token] = [];
    for (const face of [...own, ...standIns]) {
      const font = Buffer.from(await bareFontOf(Buffer.from(face)));
      const left = lackedBy(font, lacking);
      if (left.length === lacking.length) continue;
      lacking = left;
      const path = `fonts/${token}-${fonts[token].length + 1}.ttf`;
      files[path] = font;
      fonts[token].push(path);
      if (own.includes(face)) continue;
      files['fonts/nunito-licence.txt'] = readFileSync(join(folder, 'LICENSE'));
      credits[0] = creditOf(folder);
    }
    for (const character of lacking) lacked.add(character);
  }
  reportLacks(game, characters, [...lacked]);
  return { fonts, credits };
}
