// The only list of kits. Each is loaded when a game asks for it, so that a command pays for no other.
import type { Kit } from '../content/kit.ts';

/** A lone file is offered to them in this order. */
const KITS: Record<string, () => Promise<{ default: Kit }>> = {
  puzzlescript: () => import('./puzzlescript/content/kit.ts'),
  mahjong: () => import('./mahjong/content/kit.ts'),
  match: () => import('./match/content/kit.ts'),
  cards: () => import('./cards/content/kit.ts'),
  patience: () => import('./patience/content/kit.ts'),
  blank: () => import('./blank/content/kit.ts'),
  bare: () => import('./bare/content/kit.ts'),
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

export const loadKit = async (name: string): Promise<Kit> => (await KITS[name]()).default;
