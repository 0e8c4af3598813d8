// How a journey plugs into the toolchain.
import { defineSystem } from '../../../content/system.ts';
import type { Book } from '../rules/book.ts';
import { assembleBook, KINDS } from './assemble.ts';
import { looks } from './goals.ts';
import { settings } from './settings.ts';
import { show } from './showing.ts';

export const journeySystem = defineSystem({
  name: 'journey',
  suits: (kit) => kit.hasVenue === true,
  isOptional: true,
  settings,
  kinds: KINDS,
  words: new URL('../view/words.jsonc', import.meta.url),
  styles: [new URL('../view/journey.css', import.meta.url)],
  sounds: { charm: 'chime', news: 'sparkle', gift: 'coin' },
  page: 'systems/journey/view/page.ts',
  hasRules: true,
  show: (kind, id, data) => show(kind, id, data.journey as Book | undefined),
  assemble: (game, { assembly }) =>
    assembly?.venue && {
      data: assembleBook(game, assembly.venue),
      recolourings: game.all(looks).map(({ value, at }) => ({ tokens: value.tokens, place: at(['tokens']) })),
    },
});
