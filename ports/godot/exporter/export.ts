// Writes a match game on a route as a Godot 3 project: the GDScript in ../project/, the checked content as JSON, and the
// pictures and fonts in forms that Godot reads.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashText } from '../../../src/core/data.ts';
import type { Condition } from '../../../src/core/effects/condition.ts';
import type { Content } from '../../../src/kits/match/view/content.ts';
import matchTabletop from '../../../src/kits/match/view/page.ts';
import type { AnyTabletop } from '../../../src/player/tabletop.ts';
import { type Book, MECHANICS, PACE } from '../../../src/systems/journey/rules/book.ts';
import { journeyHelp } from '../../../src/systems/journey/view/help.ts';
import { words } from '../../../src/systems/journey/view/names.ts';
import { filesIn } from '../../../src/tools/build/disk.ts';
import { PACKAGE } from '../../../src/tools/build/home.ts';
import type { Exported, Files, Port } from '../../../src/tools/package/port.ts';
import { addFonts } from './fonts.ts';
import { refuseLacks } from './lacks.ts';
import { lookOf } from './look.ts';
import { Gallery } from './pictures.ts';
import { namesAt, valuesAt } from './searching.ts';
import { settingsOf } from './settings.ts';
import { Sheet } from './sheet.ts';

const FORMAT = 1;
/** The longer side of a picture, in pixels, by the field that names it. 4096 is the most that every phone can hold. */
const SIDES = { picture: 256, scenery: 1440, map: 4096, cover: 1024 };
const GODOT = { what: 'Godot Engine', by: 'Juan Linietsky, Ariel Manzur and contributors', licence: 'MIT' };

function scripts(): Files {
  const folder = join(PACKAGE, 'ports/godot/project');
  return Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

/** What the web game works out from content for its screens, so that the port need not. */
function wordingOf({ data }: Exported<Content>, book: Book) {
  const allMet = Object.fromEntries(MECHANICS.map((system) => [`met.${system}`, 1]));
  const kit = matchTabletop(data) as AnyTabletop;
  const conditions = valuesAt([book.map, book.trials, book.events, book.deeds], 'goal', 'opens', 'if') as Condition[];
  return {
    options: [...(kit.options ?? []), PACE],
    help: journeyHelp(book, kit, allMet).filter(({ title }) => title !== 'journey.systems.looks.name'),
    goals: Object.fromEntries(conditions.map((each) => [JSON.stringify(each), words({ book }, each)])),
  };
}

async function addPictures({ data }: Exported<Content>, book: Book, gallery: Gallery): Promise<void> {
  const shown = [{ cover: data.cover }, { ...book, looks: [] }];
  const sides = new Map<string, number>();
  for (const [key, side] of Object.entries(SIDES)) {
    for (const name of namesAt(shown, key)) sides.set(name, Math.max(side, sides.get(name) ?? 0));
  }
  for (const [name, side] of sides) await gallery.addPicture(name, side);
  await gallery.addIcons();
}

async function exportGame(game: Exported<Content>): Promise<Files> {
  refuseLacks(game);
  if (game.report.failed) return {};
  const { id, version, code, languages, cover, saved, renamed, content, journey } = game.data;
  const book = journey as Book;
  const files: Files = { ...scripts(), ...settingsOf(game), 'icon.png': await game.icon(256) };
  const sheet = new Sheet(game.style);
  const gallery = new Gallery(game, files);
  const { fonts, credits } = await addFonts(game, sheet, files);
  if (game.report.failed) return {};
  await gallery.addFaces(sheet);
  await addPictures(game, book, gallery);
  const known = game.data.credits.filter(({ what }) => what !== 'Preact');
  const data = {
    ...{ format: FORMAT, id, version, languages, cover, saved, renamed, content, journey },
    ...wordingOf(game, book),
    playedOn: hashText(code + JSON.stringify([content, journey])),
    credits: [...known, ...credits.filter(({ what }) => !known.some((credit) => credit.what === what)), GODOT],
    look: { ...(await lookOf(sheet, gallery)), fonts },
    pictures: gallery.entries,
  };
  return { ...files, 'game.json': `${JSON.stringify(data)}\n` };
}

export const port: Port<Content> = {
  kit: 'match',
  make: exportGame,
  advice: (isZip) =>
    `${isZip ? 'Unpack it, and open' : 'Open'} its project.godot in Godot 3 (not 4). Project > Export then makes the app.`,
};
