// The patience kit, as the toolchain sees it.
import { defineKit, sortedByOrder, z } from 'baize/kit';
import { gameFrom } from '../rules/game.ts';
import { DIFFICULTIES } from '../rules/state.ts';
import type { Content } from './content.ts';
import { games } from './games.ts';

export default defineKit({
  name: 'patience',
  settings: z.strictObject({
    difficulty: z
      .enum(DIFFICULTIES)
      .default('medium')
      .describe('A new player\'s, and the daily deal\'s. Every deal is proved winnable, unless this is "any".'),
    daily: z.boolean().default(true).describe('Whether there is a daily deal.'),
  }),
  kinds: [games],
  hasCardTable: true,
  words: new URL('./words.jsonc', import.meta.url),
  styles: [new URL('../view/patience.css', import.meta.url)],
  page: new URL('../view/page.ts', import.meta.url),
  sounds: { hint: 'chime' },
  show: (_, id) => ({ level: id }),

  assemble(game) {
    const content: Content = {
      ...game.settings.value,
      games: sortedByOrder(game.all(games)).map(({ id, value }) => ({
        id,
        name: value.name,
        note: value.note,
        game: gameFrom(value),
      })),
    };
    return { content };
  },
});
