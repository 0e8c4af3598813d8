// What the lab is asked to play, and what comes of it. All of it is plain data, which passes to and from workers.

import type { Failings } from '../../core/bots/greedy.ts';
import type { Phrase } from '../../core/phrase.ts';
import type { PlayerModel } from './model/model.ts';
import type { Interval, Spread } from './statistics.ts';

export const BOTS = ['random', 'greedy', 'tree'] as const;
/** Every win has one. */
export const STARS = [2, 3] as const;
export const SCREEN = /^(tall|wide|[1-9]\d{1,3}x[1-9]\d{1,3})$/;

export interface Seated extends Failings {
  readonly bot: (typeof BOTS)[number] | 'player';
  readonly iterations?: number;
  readonly player?: PlayerModel;
}

/** How a game is played. Two results can be compared, or held to one aim, only if these agree. */
export interface Conditions extends Seated {
  readonly options: Readonly<Record<string, string>>;
  /** `tall`, `wide`, or a window's size such as `800x600`. */
  readonly screen: string;
}

/** One thing to be played many times. An `event` is the level of an event's puzzle. */
export interface Experiment extends Conditions {
  readonly kind: 'level' | 'event' | 'journey';
  readonly id: string;
  /** Who takes the other seats. Default: the greedy bot. */
  readonly opponent?: Seated;
}

/** What a rate can be of. A journey gives a result for itself, for its boards, for its looks and for each part of its map. */
export type Kind = 'level' | 'event' | 'journey' | 'boards' | 'looks' | 'stop' | 'chamber' | 'season';

/** `low` and `high` are sure: the whole interval is outside the aim. `unsure` is outside it, but may be so by luck. */
export type Verdict = 'met' | 'unsure' | 'low' | 'high';

export interface Rate {
  rate: number;
  interval: Interval;
}

export interface ItemResult {
  kind: 'item' | 'boon' | 'relic';
  id: string;
  name: string;
  /** The share of games in which it was at hand, and how often it then acted. */
  met: number;
  uses: number;
  /** How much of the win rate is lost without it, over so many boards that were played both ways. */
  worth: number;
  interval: Interval;
  boards: number;
  verdict: 'helps' | 'hurts' | 'unclear' | 'unused' | 'unmet';
}

export interface Unlock {
  kind: 'system' | 'relic' | 'look' | 'deed';
  id: string;
  name: string;
  /** The share of journeys that bring it, and after how many boards. */
  share: number;
  boards?: Spread;
}

/** The share of wins that earned at least so many stars. */
export interface StarResult extends Rate {
  stars: number;
  aim?: Interval;
  verdict?: Verdict;
}

export interface Result extends Rate, Omit<Conditions, 'player'> {
  id: string;
  kind: Kind;
  name: string;
  /** For `boards`, a stop, a chamber or a season: first tries. For `looks`: the looks there are, in every journey. */
  games: number;
  wins: number;
  aim?: Interval;
  verdict?: Verdict;
  /** Games that were stopped at the limit, and count as lost. */
  unfinished?: number;
  /** For one seat, the moves that wins took. For several seats or a journey, those of every game. */
  moves?: Spread;
  /** Of wins, to three figures: their scores, and what their stars were judged by, which is usually the same. */
  scores?: Spread;
  merits?: Spread;
  stars?: StarResult[];
  /** For a game with a solver of its own: how many fair deals it won, and how many it left unknown. */
  winnable?: { wins: number; unknown: number; interval: Interval };
  /** With a fitted player. */
  minutes?: Spread;
  opponent?: string;
  seats?: Rate[];
  draws?: number;
  boards?: Spread;
  earnings?: Array<{ id: string; name: string; spread: Spread }>;
  unlocks?: Unlock[];
  items?: ItemResult[];
  /** In a comparison: which version this is, and how far its rate is from the first version's. */
  version?: string;
  change?: { difference: number; interval: Interval };
}

export interface Named<Of = Kind> {
  readonly kind: Of;
  readonly id: string;
  readonly name: string;
}

/** `level` is the level that it is played on, if there is just one. */
export type Measurable = Named & { readonly level?: string };

/** Gives things their names in the game's own language. */
export type Namer = <Of>(kind: Of, things?: ReadonlyArray<{ id: string; name: Phrase; level?: string }>) => Named<Of>[];

/** How every game of a run is played and recorded. */
export interface Manner {
  readonly seed: string;
  /** A board that is not over after so many moves is lost. */
  readonly mostMoves: number;
  /** Whether to weigh each card, boon and relic, which plays every board several times. */
  readonly items: boolean;
  /** Whether to keep each game's result by its number, for comparing with another version. */
  readonly paired: boolean;
  readonly record: boolean;
}

export interface Batch extends Manner {
  readonly experiment: Experiment;
  readonly from: number;
  readonly to: number;
}

export interface SeededGame {
  readonly index: number;
  readonly seed: string;
}
