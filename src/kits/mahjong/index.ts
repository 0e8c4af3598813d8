// `baize/mahjong`: reading layout files, dealing and solving.
import type { poses, readings } from './rules/debug.ts';

export { readLayouts } from './content/read-layouts.ts';
export { deal, solve } from './library.ts';

/** The kit's poses and readings, for `loadGame<MahjongDebug>()`. */
export type MahjongDebug = { poses: typeof poses; readings: typeof readings };
