// How a journey plugs into the toolchain, beside any kit that has a venue.
import type { Part } from '../../content/kit.ts';
import { KINDS } from './assemble.ts';
import { settings } from './settings.ts';

export const journey: Part = {
  name: 'journey',
  isOptional: true,
  settings,
  kinds: KINDS,
  words: new URL('../view/words.jsonc', import.meta.url),
  styles: [new URL('../view/journey.css', import.meta.url)],
};
