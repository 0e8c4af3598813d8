// How hints that are searched for in the page plug into the toolchain.
import { z } from 'zod';
import { whole } from '../../../content/fields.ts';
import { defineSystem } from '../../../content/system.ts';

export const hintsSystem = defineSystem({
  name: 'hints',
  suits: (kit) => !kit.bare,
  isOptional: true,
  settings: z.strictObject({
    positions: whole(1, 5_000_000).default(1_000_000).describe('The most positions that one hint looks through.'),
  }),
  words: new URL('../view/words.jsonc', import.meta.url),
  page: 'systems/hints/view/page.ts',
  hasRules: true,
  assemble: ({ settings }) => ({ data: settings.value }),
});
