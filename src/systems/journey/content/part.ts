// How a journey plugs into the toolchain, beside any kit that has a venue.
import type { Part } from '../../../content/kit.ts';
import type { Book } from '../rules/book.ts';
import { KINDS } from './assemble.ts';
import { settings } from './settings.ts';
import { show } from './showing.ts';

export const journey: Part = {
  name: 'journey',
  isOptional: true,
  settings,
  kinds: KINDS,
  words: new URL('../view/words.jsonc', import.meta.url),
  styles: [new URL('../view/journey.css', import.meta.url)],
  show: (kind, id, data) => show(kind, id, data.journey as Book | undefined),
};
