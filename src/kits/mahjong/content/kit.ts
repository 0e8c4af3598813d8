// The mahjong solitaire kit, as the toolchain sees it.
import { z } from 'zod';
import { currencies } from '../../../content/currencies.ts';
import { checkEffects } from '../../../content/effects.ts';
import { reference } from '../../../content/fields.ts';
import { defineKit, sortedByOrder, type Thing } from '../../../content/kit.ts';
import { titleFrom } from '../../../content/names.ts';
import type { Credit } from '../../../player/game-data.ts';
import { FACTS } from '../rules/venue.ts';
import type { Content } from './content.ts';
import { difficulties, difficultyFrom, PLAIN } from './difficulties.ts';
import { boons, contextsFor } from './effects.ts';
import { generator } from './generator.ts';
import { importFile } from './import-file.ts';
import { layoutFrom, layouts } from './layouts.ts';
import { showLayout } from './shapes.ts';
import { STANDARD_SET } from './standard/tiles.ts';
import { tilesetFrom, tilesets } from './tilesets.ts';

const settings = z.strictObject({
  tileset: reference('tilesets').optional().describe('Default: the first, or the standard tiles if there is none.'),
  difficulty: reference('difficulties')
    .optional()
    .describe("A new player's, and the daily board's. Default: the first."),
  daily: z.boolean().default(true).describe('Whether there is a daily board.'),
});

const placeOf = (things: Thing<unknown>[], wanted: string): number => things.findIndex(({ id }) => id === wanted);

/** One credit for each author, naming their layouts. */
function creditsFor(things: Thing<{ by?: string }>[]): Credit[] {
  const authors = new Set(things.flatMap(({ value }) => value.by || []));
  const workOf = (by: string) => things.filter(({ value }) => value.by === by).map(({ id }) => titleFrom(id));
  return [...authors].map((by) => ({ what: workOf(by).join(', '), by }));
}

export default defineKit({
  name: 'mahjong',
  settings,
  kinds: [layouts, tilesets, difficulties, boons, currencies],
  words: new URL('./words.jsonc', import.meta.url),
  styles: [new URL('../view/tokens.css', import.meta.url)],
  page: new URL('../view/page.ts', import.meta.url),
  sounds: {
    deal: 'rattle',
    choose: 'tap',
    refuse: 'bump',
    pair: 'clack',
    undo: 'back',
    hint: 'chime',
    shuffle: 'rattle',
    swap: 'swish',
    boon: 'sparkle',
    pay: 'coin',
    marked: 'tick',
    lifted: 'crack',
  },
  importFile,
  generator,
  show: (kind, id, data, before) =>
    kind === layouts.name
      ? showLayout(id, data, before)
      : kind === difficulties.name
        ? { options: { difficulty: id } }
        : undefined,
  editor: {
    kind: layouts.name,
    module: new URL('./editor.tsx', import.meta.url),
    passed: 'It can be cleared, and so can every deal of it.',
  },

  assemble(game) {
    const chosen = game.settings.value;
    const boards = sortedByOrder(game.all(layouts));
    const tileset = game.all(tilesets).find(({ id }) => id === (chosen.tileset ?? id));
    const levels = sortedByOrder(game.all(difficulties)).map(difficultyFrom);
    if (levels.length === 0) levels.push(PLAIN);
    const content: Content = {
      ...(tileset ? tilesetFrom(tileset.value) : STANDARD_SET),
      layouts: boards.map(layoutFrom),
      difficulties: levels,
      difficulty: chosen.difficulty ?? levels[0].id,
      daily: chosen.daily,
      boons: game.all(boons).map(({ id, value }) => ({ id, ...value })),
      currencies: Object.fromEntries(
        game.all(currencies).map(({ id, value: { name, picture } }) => [id, { name, picture }]),
      ),
    };
    const { deal, play, boon } = contextsFor(game.ids(currencies.name));
    for (const thing of game.all(boons)) checkEffects(thing, boon, game.report);
    for (const thing of [...boards, ...game.all(difficulties)]) {
      checkEffects({ ...thing, value: { effects: thing.value.effects ?? [] } }, deal, game.report);
    }
    const others = levels.map(({ id }) => id).filter((id) => id !== content.difficulty);
    const venue = {
      levels: game.ids(layouts.name).toSorted((a, b) => placeOf(boards, a) - placeOf(boards, b)),
      options: { difficulty: [content.difficulty, ...others] },
      boons: content.boons.map(({ effects: _, ...boon }) => boon),
      facts: FACTS,
      deal,
      play,
    };
    return { content, venue, credits: creditsFor(boards) };
  },
});
