// The journey's icons, as paths to be stroked on a 24 by 24 grid. They also stand in for things that have no picture.
import { HELP, LEVELS, SATCHEL, STAR } from '../../../player/icons.ts';
import { CUP } from '../../../player/screens/crest.tsx';
import type { Mechanic } from '../rules/book.ts';

export const HEART = 'M12 20.5C5 15.5 3 12 3 9a4.7 4.7 0 019-2 4.7 4.7 0 019 2c0 3-2 6.5-9 11.5z';
export const MAP = 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14';
export const DIE = 'M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1';
export const ONWARDS = 'M5 12h14M13 6l6 6-6 6';
export const PIN = 'M12 23c-4-5-8-8.5-8-13a8 8 0 0116 0c0 4.5-4 8-8 13z';

/** An icon for each sort of thing. */
export const SIGNS = {
  board: LEVELS,
  boon: 'M11 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4',
  chamber: 'M6 20V10a6 6 0 0112 0v10M3 20h18M14 13v1',
  choose: 'M12 21v-8L6 6M12 13l6-7M5 10V5h5M19 10V5h-5',
  currency: 'M12 5l5 7-5 7-5-7z',
  curse: 'M13 3L5 14h6l-1 7 8-11h-6z',
  deed: CUP,
  event: HELP,
  gift: 'M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C9 2 4 7 9 9M12 9c3-7 8-2 3 0',
  great: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  life: HEART,
  look: 'M12 3a9 9 0 000 18c3 0 1-4 3-5s6 1 6-4a9 9 0 00-9-9zM8 13v.1M9 8.5v.1M14 7.5v.1M17 11v.1',
  map: MAP,
  mercy: HEART,
  moves: 'M12 5v14M5 12h14',
  museum: 'M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18',
  omen: 'M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z',
  relic: 'M7 4h10l4 6-9 11-9-11zM3 10h18M10 4l-2 6 4 11 4-11-2-6',
  reward: STAR,
  satchel: SATCHEL,
  seal: 'M12 3a6 6 0 100 12 6 6 0 000-12zM8.5 14L7 21l5-2.5 5 2.5-1.5-7',
  shop: 'M3 10l2-6h14l2 6c-1.5 2-4.5 2-6 0-1.5 2-4.5 2-6 0-1.5 2-4.5 2-6 0zM5 12v8h14v-8M10 20v-4h4v4',
  trial: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 12v.1',
  upgrade: 'M6 12l6-6 6 6M6 19l6-6 6 6',
};

export type Sort = keyof typeof SIGNS;

export const SORT_OF_SYSTEM: Record<Mechanic, Sort> = {
  boons: 'boon',
  shops: 'shop',
  seals: 'seal',
  events: 'event',
  relics: 'relic',
  trials: 'trial',
  chambers: 'chamber',
  omens: 'omen',
  upgrades: 'upgrade',
  looks: 'look',
  deeds: 'deed',
  badges: 'reward',
  curses: 'curse',
};
