// The kit's part of the effect language: its verbs and its places.
import { amountOf, type Effect, type Region, type Verb, type Vocabulary } from '../../../core/effects/effect.ts';
import type { Field } from './field.ts';
import type { Special } from './piece.ts';

export type MatchVerb = Verb<Field>;
export type Verbs = Readonly<Record<string, MatchVerb>>;

/** What a game's src/game.ts may export by default. */
export interface MatchGame {
  readonly verbs?: Verbs;
}

const each =
  (act: (field: Field, square: number, effect: Effect) => void): MatchVerb['act'] =>
  (field, squares, effect) => {
    for (const square of squares) act(field, square, effect);
  };

const isPlain = (field: Field, square: number): boolean => field.isPlain(square);

function canChangeBadgeChance(field: Field, effect: Effect): boolean {
  const chance = field.badgeChance();
  return chance !== undefined && (amountOf(effect) > 0 ? chance < 100 : chance > 0);
}

export const VERBS: Verbs = {
  clear: {
    amount: 'none',
    fits: (field, square) => field.canClear(square),
    act: each((field, square) => field.clear(square)),
  },
  work: {
    fits: (field, square) => field.floorAt(square) > 0,
    act: each((field, square, effect) => field.setFloor(square, field.floorAt(square) - amountOf(effect))),
  },
  thicken: {
    fits: (field, square) => field.floorAt(square) < field.thickest,
    act: each((field, square, effect) => field.setFloor(square, field.floorAt(square) + amountOf(effect))),
  },
  cover: {
    amount: 'none',
    what: 'covers',
    fits: isPlain,
    act: each((field, square, { what = '' }) => field.cover(square, what)),
  },
  uncover: {
    fits: (field, square) => field.coverAt(square) !== undefined,
    act: each((field, square, { amount = Infinity }) => field.uncover(square, amount)),
  },
  makeSpecial: {
    amount: 'none',
    what: 'specials',
    fits: isPlain,
    act: each((field, square, { what }) => field.makeSpecial(square, what as Special)),
  },
  shuffle: { amount: 'none', act: (field) => field.shuffle() },
  addMoves: { act: (field, _, effect) => field.addMoves(amountOf(effect)) },
  takeMoves: { able: (field) => field.movesLeft() > 1, act: (field, _, effect) => field.addMoves(-amountOf(effect)) },
  give: { what: 'currencies', act: (field, _, effect) => field.give(effect.what ?? '', amountOf(effect)) },
  changeBadgeChance: {
    amount: 'signed',
    able: canChangeBadgeChance,
    act: (field, _, effect) => field.addBadgeChance(amountOf(effect)),
  },
  forbidBoons: { amount: 'none', able: (field) => field.allowsBoons(), act: (field) => field.forbidBoons() },
};

/** The squares within so many columns and rows of the aim. */
function near(field: Field, aim: number, across: number, down: number): number[] {
  const x = aim % field.width;
  const y = (aim - x) / field.width;
  const squares: number[] = [];
  for (let row = Math.max(0, y - down); row <= Math.min(field.height - 1, y + down); row++) {
    for (let column = Math.max(0, x - across); column <= Math.min(field.width - 1, x + across); column++) {
      if (field.isSquare(row * field.width + column)) squares.push(row * field.width + column);
    }
  }
  return squares;
}

/** The squares with a side on the rim or on a hole. */
function edges(field: Field): number[] {
  const { width } = field;
  const isInside = (square: number): boolean =>
    square % width > 0 &&
    square % width < width - 1 &&
    [-width, -1, 1, width].every((step) => field.isSquare(square + step));
  return field.squares().filter((square) => !isInside(square));
}

export const PLACES: Readonly<Record<string, Region<Field>>> = {
  square: { aimed: true, spots: (_, aim) => [aim] },
  around: { aimed: true, reaches: true, spots: (field, aim, { reach = 1 }) => near(field, aim, reach, reach) },
  row: { aimed: true, reaches: true, spots: (field, aim, { reach = 0 }) => near(field, aim, field.width, reach) },
  column: { aimed: true, reaches: true, spots: (field, aim, { reach = 0 }) => near(field, aim, reach, field.height) },
  kind: {
    aimed: true,
    spots: (field) =>
      field.squares().filter((square) => field.canMatch(square) && field.kindAt(square) === field.aimedKind),
  },
  edges: { spots: edges },
  board: { spots: (field) => field.squares() },
};

export const vocabularyWith = (own: Verbs = {}): Vocabulary<Field> => ({ verbs: { ...VERBS, ...own }, places: PLACES });
