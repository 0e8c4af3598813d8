// The only list of kits. Each is loaded when a game asks for it, so that a command pays for no other.
import type { Kit } from '../content/kit.ts';

/** A lone file is offered to them in this order. */
const KITS: Record<string, { title: string; about: string; load(): Promise<{ default: Kit }> }> = {
  puzzlescript: {
    title: 'PuzzleScript',
    about: 'Puzzles on a grid, with rules and levels written in PuzzleScript.',
    load: () => import('./puzzlescript/content/kit.ts'),
  },
  mahjong: {
    title: 'Mahjong',
    about: 'Mahjong solitaire. You draw the layouts, and every deal can be cleared.',
    load: () => import('./mahjong/content/kit.ts'),
  },
  match: {
    title: 'Match',
    about: 'Match-3, with levels that you paint or generate.',
    load: () => import('./match/content/kit.ts'),
  },
  cards: {
    title: 'Cards',
    about: 'A card game of your own invention, played against bots or friends.',
    load: () => import('./cards/content/kit.ts'),
  },
  patience: {
    title: 'Patience',
    about: 'Card games for one, such as Klondike and FreeCell, or your own variants.',
    load: () => import('./patience/content/kit.ts'),
  },
  blank: {
    title: 'Blank',
    about: 'Any turn-based game. You write its rules in TypeScript.',
    load: () => import('./blank/content/kit.ts'),
  },
  bare: {
    title: 'Bare',
    about: 'A real-time game on one canvas. You write it in TypeScript.',
    load: () => import('./bare/content/kit.ts'),
  },
};

/** What the kits offer to other code, by the name that it imports. Each is its kit's index.ts. */
export const LIBRARIES: Record<string, () => Promise<object>> = {
  'baize/puzzlescript': () => import('./puzzlescript/index.ts'),
  'baize/mahjong': () => import('./mahjong/index.ts'),
  'baize/patience': () => import('./patience/index.ts'),
  'baize/match': () => import('./match/index.ts'),
  'baize/cards': () => import('./cards/index.ts'),
};

export const KIT_NAMES: readonly string[] = Object.keys(KITS);

export const loadKit = async (name: string): Promise<Kit> => (await KITS[name].load()).default;

/** A kit's name as people write it, and what it is for. */
export const aboutKit = (name: string) => ({ title: KITS[name].title, about: KITS[name].about });
