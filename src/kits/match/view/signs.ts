// The sign that stands for a badge, boon or hardship with no picture: that of its first effect. Each is a path to be
// stroked on a 24 by 24 grid.
import { own } from '../../../core/data.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import { LOCK, SHUFFLE, STAR } from '../../../player/icons.ts';

const OF_VERB: Record<string, string> = {
  work: 'M12 3v11M7 10l5 5 5-5M4 20h16',
  thicken: 'M4 20h16M6 14h12M9 8h6',
  cover: LOCK,
  uncover: 'M6 11h12v9H6zM8 11V8a4 4 0 017.6-1.7',
  shuffle: SHUFFLE,
  addMoves: 'M12 5v14M5 12h14',
  takeMoves: 'M5 12h14',
  give: 'M12 4a8 8 0 110 16 8 8 0 010-16zM12 9v6',
  changeBadgeChance: 'M6 18L18 6M7 7v.1M17 17v.1',
  forbidBoons: 'M12 4a8 8 0 110 16 8 8 0 010-16zM7 7l10 10',
};

const OF_CLEARING: Record<string, string> = {
  square: 'M12 6a6 6 0 110 12 6 6 0 010-12zM12 2v7M12 15v7M2 12h7M15 12h7',
  row: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  column: 'M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4',
};
const BURST = 'M12 3v5M12 16v5M3 12h5M16 12h5M6 6l3 3M15 15l3 3M18 6l-3 3M9 15l-3 3';

export const signOf = ([{ verb, where = '' }]: readonly Effect[]): string =>
  verb === 'clear' ? (own(OF_CLEARING, where) ?? BURST) : (own(OF_VERB, verb) ?? STAR);
