// The contract by which a kit proposes levels. `baize generate` does the rest: it plays each, tunes it to the game's
// curve, asks again for those that will not fit, sets their stars and writes the files.
import type { Draws } from '../core/random.ts';

/** What the lab asks for. */
export interface Commission<Content = unknown> {
  /** The game's content, with the levels that it has already. */
  readonly content: Content;
  /** Its number among the game's levels, from 1. */
  readonly number: number;
  /** Its place among the new levels, from 0, and how many they are. */
  readonly index: number;
  readonly count: number;
  /** 1 at first. Above 1, the last proposal was too easy or too short, by about this factor, and below 1 the reverse. */
  readonly effort: number;
  /** The only source of chance. It gives the same draws again if the lab wants the same design at another effort. */
  readonly random: Draws;
}

export interface Proposal {
  /** The range of the one number that is tuned, and where to begin. */
  readonly dial: { readonly from: number; readonly to: number; readonly start: number };
  /** Whether that number is the limit on moves, which the lab can estimate from how long wins take. */
  readonly limitsMoves?: boolean;
  /** What it brings into the game, in a word or two. */
  readonly introduces?: string;
  /** The text of its file. `stars` are the thresholds of a second and a third star, once they have been measured. */
  text(setting: number, stars?: readonly number[]): string;
}

/** The least and most percentage for the first level and for the last: of wins or, with `stars`, of wins that earn so many. */
export interface Curve {
  readonly percent: readonly number[];
  readonly last?: readonly number[];
  readonly stars?: 2 | 3;
}

export interface Generator<Content = unknown> {
  /** The kind of content that a level is. */
  readonly kind: { readonly name: string; readonly one: string };
  /** For a game with no aim of its own for its levels. */
  readonly curve: Curve;
  propose(commission: Commission<Content>): Proposal;
}

/**
 * Spreads mechanics over the first three quarters of the new levels, one to a level at most, after a first level with none.
 * It gives those that the player has met by a level, and the one that is new there.
 */
export function mechanicsAt<Mechanic>(
  { index, count }: Pick<Commission, 'index' | 'count'>,
  mechanics: readonly Mechanic[],
): { known: Mechanic[]; fresh?: Mechanic } {
  const gap = Math.max(1, (0.75 * count) / Math.max(1, mechanics.length));
  const arrival = (place: number): number => 1 + Math.floor(place * gap);
  return {
    known: mechanics.filter((_, place) => arrival(place) < index),
    fresh: mechanics.find((_, place) => arrival(place) === index),
  };
}
