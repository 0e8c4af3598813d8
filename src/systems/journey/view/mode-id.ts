// How a journey is found among a game's modes.
import { modeOf } from '../../../player/progress.ts';
import type { AnyTabletop, Mode } from '../../../player/tabletop.ts';

/** Saves, play logs and the commands' JSON hold this, so it can never change. */
export const JOURNEY = '@journey';

export const journeyOf = (game: AnyTabletop): Mode | undefined => modeOf(game, { level: JOURNEY });
