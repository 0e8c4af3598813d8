// The icons that a game's own controls may use: `icons` in the package. The rest are the shell's, and may change.
export { CLOSE, HINT, PLAY, RESTART, SHUFFLE, STAR, TICK, UNDO } from './icons.ts';
