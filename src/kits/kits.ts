// The only list of kits. Each is loaded when a game asks for it, so that a command pays for no other.
import type { Kit } from '../content/kit.ts';

/** A lone file is offered to them in this order. */
const KITS: Record<string, () => Promise<{ default: Kit }>> = {
  puzzlescript: () => import('./puzzlescript/content/kit.ts'),
  mahjong: () => import('./mahjong/content/kit.ts'),
  match: () => import('./match/content/kit.ts'),
  cards: () => import('./cards/content/kit.ts'),
  blank: () => import('./blank/content/kit.ts'),
  bare: () => import('./bare/content/kit.ts'),
};

export const KIT_NAMES: readonly string[] = Object.keys(KITS);

export const loadKit = async (name: string): Promise<Kit> => (await KITS[name]()).default;
