// `baize/mahjong`: reading layout files, dealing and solving.
export { readLayouts } from './content/read-layouts.ts';
export { deal, solve } from './library.ts';
