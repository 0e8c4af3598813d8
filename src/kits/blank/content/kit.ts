// The kit for a game with rules of its own: the shell, around the tabletop that its src/game.ts exports.
import { z } from 'zod';
import { defineKit } from '../../../content/kit.ts';
import { isRecord } from '../../../core/data.ts';

export default defineKit({
  name: 'blank',
  settings: z.record(z.string(), z.json()).describe("Anything that the game's code should be given as data.content."),
  page: new URL('../view/page.ts', import.meta.url),
  sounds: { move: 'tap' },
  code: {
    exports: 'a tabletop (rules, board and setupFor), or a function that gives one',
    fits: (own) => typeof own === 'function' || (isRecord(own) && !!own.rules && !!own.board && !!own.setupFor),
  },
  assemble: (game) => ({ content: game.settings.value }),
});
