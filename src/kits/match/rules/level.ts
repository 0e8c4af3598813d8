// The one way that a setup is made: from a level, the difficulty, the board mode, and whatever a journey adds.
// Play, previews and bots all come through here.

import { atStrength, type Effect } from '../../../core/effects/effect.ts';
import { type Counts, countOf, type Modifiers as FromMode } from '../../../core/effects/venue.ts';
import { clamp } from '../../../core/numbers.ts';
import { MOST_KINDS } from './piece.ts';
import { squaresOf, stretchPlan } from './plans.ts';
import {
  type BadgeRule,
  type BoonRule,
  type CoverRule,
  FROM_MODE,
  type Goals,
  type Influence,
  LONGEST_SIDE,
  type Plan,
  type Points,
  type Setup,
} from './setup.ts';

export const DIFFICULTIES = ['relaxed', 'normal', 'hard', 'expert'] as const;
export const MODES = ['classic', 'large', 'generated', 'window'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Mode = (typeof MODES)[number];

interface Strictness {
  readonly moves: number;
  readonly curses: number;
  readonly badgeChance?: number;
  readonly hint?: number | false;
}

/** Every number here is a percentage, apart from `square`, `extraKindAt` and `hint`. */
interface Tuning {
  readonly difficulties: Readonly<Record<Difficulty, Strictness>>;
  readonly modes: {
    /** A board that a mode has grown to this many squares has one more kind, or its cascades would play it by themselves. */
    readonly extraKindAt: number;
    readonly large: { readonly size: number; readonly moves: number };
    readonly generated: { readonly holes: number; readonly moves: number };
    /** `square` is the least side of a square, in CSS pixels. */
    readonly window: { readonly square: number; readonly moves: number };
  };
}

export interface LevelRule extends Pick<Setup, 'homing' | 'starsByMoves'> {
  readonly id: string;
  readonly plan: Plan;
  readonly kinds: readonly string[];
  readonly moves: number;
  readonly goals: Goals;
  readonly stars: readonly number[];
  readonly badges: readonly string[];
  readonly badgeChance: number;
  /** How many of each. */
  readonly boons: Counts;
  readonly hardships: readonly string[];
}

/** The part of a game's content that bears on its rules. */
export interface Rulebook extends Tuning, Pick<Setup, 'finale'> {
  readonly kinds: readonly string[];
  readonly thickest: number;
  readonly points: Points;
  readonly covers: readonly CoverRule[];
  readonly badges: ReadonlyArray<BadgeRule & { readonly cursed: boolean }>;
  readonly boons: ReadonlyArray<Omit<BoonRule, 'uses'>>;
  readonly hardships: readonly Influence[];
  readonly currencies: readonly string[];
}

interface Modifiers extends Pick<Setup, 'boosters' | 'watch'>, Pick<FromMode, 'without' | 'curseStrength' | 'onSale'> {
  /** Default: normal. */
  readonly difficulty?: Difficulty;
  /** Default: classic. */
  readonly mode?: Mode;
  /** The board's area in CSS pixels, which the window mode fills. */
  readonly screen?: { readonly width: number; readonly height: number };
  /** They act as the board starts, after the level's own hardships. */
  readonly effects?: readonly Effect[];
  /** A journey's satchel, which takes the place of the level's own boons. */
  readonly boons?: Counts;
  /** Kinds that take the places of the level's own, in order. */
  readonly pieces?: readonly string[];
}

function planFor({ modes }: Tuning, plan: Plan, { mode, screen }: Modifiers): Plan {
  const side = (wanted: number, least: number): number => clamp(Math.floor(wanted), least, LONGEST_SIDE);
  const sized = (width: number, height: number) =>
    stretchPlan(plan, side(width, plan.width), side(height, plan.height));
  if (mode === 'large') return sized((plan.width * modes.large.size) / 100, (plan.height * modes.large.size) / 100);
  if (mode === 'window' && screen)
    return sized(screen.width / modes.window.square, screen.height / modes.window.square);
  return plan;
}

/** A level's kinds, and the first of the game's that it lacks. */
export const withExtraKind = (all: readonly string[], kinds: readonly string[]): string[] =>
  kinds.concat(all.filter((kind) => !kinds.includes(kind)).slice(0, 1)).slice(0, MOST_KINDS);

function badgesFor(
  book: Rulebook,
  level: LevelRule,
  curses: number,
  { without = [], curseStrength }: Modifiers,
): BadgeRule[] {
  return book.badges
    .filter(({ id, cursed }) => level.badges.includes(id) && !without.includes(cursed ? 'curses' : 'badges'))
    .map(({ id, weight, cursed, effects }) => ({
      id,
      effects: cursed && curseStrength ? effects.map((effect) => atStrength(effect, curseStrength)) : effects,
      weight: Math.ceil((weight * (cursed ? curses : 100)) / 10),
    }))
    .filter(({ weight }) => weight > 0);
}

const boonsFor = (book: Rulebook, held: Counts, onSale: readonly string[] = []): BoonRule[] =>
  book.boons
    .map((boon) => ({ ...boon, uses: countOf(held, boon.id) }))
    .filter(({ id, uses }) => uses > 0 || onSale.includes(id));

/** Stretching or dealing anew would spoil a board whose squares have parts to play. */
const isAlwaysAsDrawn = ({ covers }: Rulebook, { plan, goals }: LevelRule): boolean =>
  Boolean(plan.marks || goals.tasks) || plan.covered.some((cover) => cover > 0 && covers[cover - 1].sort);

/** A level's goals name its kinds by their places, so a shorter set is made up from the level's own. */
const kindsFor = ({ kinds }: LevelRule, pieces: readonly string[] = []): string[] =>
  pieces.concat(kinds.filter((kind) => !pieces.includes(kind))).slice(0, Math.max(kinds.length, pieces.length));

const unlessEmpty = (list?: readonly string[]) => (list?.length ? list : undefined);

export function setupFor(book: Rulebook, level: LevelRule, modifiers: Modifiers = {}): Setup {
  const { difficulty = 'normal', effects = [] } = modifiers;
  const mode = isAlwaysAsDrawn(book, level) ? 'classic' : (modifiers.mode ?? 'classic');
  const { badgeChance: badgeShare = 100, hint } = book.difficulties[difficulty];
  const badgeChance = Math.min(100, Math.round((level.badgeChance * badgeShare) / 100));
  const kinds = kindsFor(level, modifiers.pieces);
  const plan = planFor(book, level.plan, { ...modifiers, mode });
  const growth = squaresOf(plan).length / squaresOf(level.plan).length;
  const grown = (amount: number): number => Math.round(amount * growth);
  // A move does far more on a bigger board, so moves grow as the fourth root of its area. Square roots are exact in
  // every engine, as powers are not.
  const modeMoves = mode === 'classic' ? 100 : book.modes[mode].moves;
  const moves = (level.moves * Math.sqrt(Math.sqrt(growth)) * modeMoves * book.difficulties[difficulty].moves) / 10_000;
  const { floor, collect, score, tasks } = level.goals;
  return {
    plan,
    holes: mode === 'generated' ? book.modes.generated.holes : undefined,
    thickest: book.thickest,
    kinds: growth > 1 && squaresOf(plan).length >= book.modes.extraKindAt ? withExtraKind(book.kinds, kinds) : kinds,
    moves: Math.max(1, Math.round(moves)),
    goals: {
      floor,
      collect: collect.map(({ kind, count }) => ({ kind, count: grown(count) })),
      score: grown(score),
      tasks,
    },
    stars: level.starsByMoves ? level.stars : level.stars.map(grown),
    points: book.points,
    covers: book.covers,
    badges: badgesFor(book, level, book.difficulties[difficulty].curses, modifiers),
    // More pieces fall on a bigger board, and no more badges should.
    badgeChance: Math.min(badgeChance, Math.max(1, Math.round(badgeChance / growth))),
    boons: boonsFor(book, modifiers.boons ?? level.boons, modifiers.onSale),
    influences: book.hardships
      .filter(({ id }) => level.hardships.includes(id))
      .concat(effects.length > 0 ? [{ id: FROM_MODE, effects }] : []),
    currencies: book.currencies,
    homing: level.homing,
    finale: book.finale,
    starsByMoves: level.starsByMoves,
    hint,
    boosters: unlessEmpty(modifiers.boosters),
    watch: unlessEmpty(modifiers.watch),
  };
}
