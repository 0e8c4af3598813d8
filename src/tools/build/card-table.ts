// How the card table's words, styles and sounds get into a page: only if its kit or its own code uses the table.
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { Kit } from '../../content/kit.ts';
import { defineSystem } from '../../content/system.ts';
import { filesIn, readText } from './disk.ts';
import type { Lines } from './lines.ts';

export const cardTableSystem = defineSystem({
  name: 'cardTable',
  settings: z.strictObject({}).describe('The card table has nothing to set.'),
  suits: (kit) => kit.hasCardTable === true,
  words: new URL('../../player/cards/words.jsonc', import.meta.url),
  styles: [new URL('../../player/cards/table.css', import.meta.url)],
  sounds: {
    deal: 'riffle',
    draw: 'swish',
    hold: 'tick',
    refuse: 'bump',
    move: 'lay',
    undo: 'back',
    play: 'lay',
    score: 'sparkle',
    discard: 'lay',
    steal: 'gloom',
    return: 'swish',
    pass: 'swish',
    gather: 'riffle',
    shuffled: 'riffle',
    awaited: 'chime',
  },
});

/** A game with rules of its own need not say that it uses the card table: its code shows that. */
export function withCardTable(kit: Kit, entry: string | undefined): Kit {
  if (!entry || !kit.code || kit.bare) return kit;
  const folder = dirname(entry);
  const sources = filesIn(folder).filter((file) => /\.[jt]sx?$/.test(file));
  const usesTable = sources.some((file) =>
    /\b(card|zoned)Board\b[^;]*['"]baize\/cards['"]/.test(readText(join(folder, file))),
  );
  return usesTable ? { ...kit, hasCardTable: true } : kit;
}

/**
 * A line under `cards.you` is its twin under `cards.news`, said to the player whom it is about. A game that rewords or
 * translates only the twin is better served by its own words than by the engine's.
 */
export function withOwnNews(given: Lines | undefined, defaults: Lines): Lines {
  const lines: Lines = new Map(given);
  for (const [key, entry] of given ?? []) {
    const own = key.replace(/^cards\.news\./, 'cards.you.');
    if (defaults.has(own) && !lines.has(own)) lines.set(own, entry);
  }
  return lines;
}
