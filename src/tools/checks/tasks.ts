// All that the checks ask of their sandbox. This module is bundled with the game's code, so it uses nothing of Node's.
import { missesIn } from '../presets/expectations.ts';
import { countStaleHints } from './hints.ts';
import { listOptions, lookOver, openLevel, playLevel } from './tabletop.ts';

export const tasks = { listOptions, lookOver, openLevel, playLevel, missesIn, countStaleHints };
