// The kit for a game on the bare engine: one canvas, and no shell.
import { z } from 'zod';
import { whole } from '../../../content/fields.ts';
import { defineKit } from '../../../content/kit.ts';

export default defineKit({
  name: 'bare',
  settings: z.strictObject({
    width: whole(1, 4096).default(640).describe('The width that the game draws to. It is scaled to fit the screen.'),
    height: whole(1, 4096).default(480).describe('The height that the game draws to.'),
  }),
  page: new URL('../view/page.ts', import.meta.url),
  bare: true,
  code: {
    exports: "a function that is given the game's assets and gives a Game",
    fits: (own) => typeof own === 'function',
  },
  assemble: (game) => ({ content: game.settings.value }),
});
