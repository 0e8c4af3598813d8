// The debug surface: a pose for every element of the state, and readings. Squares are given as column and row, from 0.
import { outcome, progress } from './goals.ts';
import { listSwaps } from './listing.ts';
import {
  badgeOf,
  countCovered,
  coverOf,
  describePiece,
  HOLE,
  kindOf,
  layersOf,
  MOST_COVER_LAYERS,
  type Piece,
  PLAIN,
  PRISM,
  SPECIALS,
  specialOf,
  uncovered,
  withBadge,
  withCover,
  withSpecial,
} from './piece.ts';
import { NO_FLOOR } from './setup.ts';
import { COLLECTED, COUNTED, type Seen, type State } from './state.ts';
import { factsOf, named } from './venue.ts';

const LARGEST = 1e9;
const idsOf = (list: ReadonlyArray<{ readonly id: string }>): string[] => list.map(({ id }) => id);

function whole(value: number, least: number, most: number, what: string): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${what} must be a whole number from ${least} to ${most}, not ${JSON.stringify(value)}.`);
}

function indexIn(names: readonly string[], name: string, what: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new RangeError(
    `There is no ${what} called ${JSON.stringify(name)} here. There are: ${names.join(', ') || 'none'}.`,
  );
}

const placeAt = ({ width, height }: Seen, x: number, y: number): number =>
  whole(y, 0, height - 1, 'The row') * width + whole(x, 0, width - 1, 'The column');

function squareAt(state: Seen, x: number, y: number): number {
  if (state.pieces[placeAt(state, x, y)] === HOLE) throw new RangeError(`There is a hole at ${x}, ${y}.`);
  return placeAt(state, x, y);
}

/** Changes the piece on a square, under whatever covers it. */
function replace(state: State, square: number, bare: Piece): void {
  const was = state.pieces[square];
  const cover = coverOf(was);
  const piece = withBadge(bare, badgeOf(was));
  state.pieces[square] = cover > 0 ? withCover(piece, cover, state.setup.covers[cover - 1], layersOf(was)) : piece;
}

function putFloor(state: State, square: number, layers: number): void {
  state.floorLeft += Math.max(0, layers) - Math.max(0, state.floor[square]);
  state.floor[square] = layers;
}

const withItem = (list: readonly number[], index: number, value: number): number[] =>
  list.map((old, at) => (at === index ? value : old));

export const poses = {
  /** A prism that is given a kind becomes a plain piece. */
  setKind(state: State, x: number, y: number, kind: string): void {
    const square = squareAt(state, x, y);
    const special = specialOf(state.pieces[square]);
    replace(state, square, withSpecial(indexIn(state.setup.kinds, kind, 'kind'), special === PRISM ? PLAIN : special));
  },
  /** A prism that stops being one takes the first kind. */
  setSpecial(state: State, x: number, y: number, special: string | null): void {
    const square = squareAt(state, x, y);
    const was = state.pieces[square];
    const index = special === null ? PLAIN : indexIn(SPECIALS, special, 'special') + 1;
    replace(state, square, withSpecial(specialOf(was) === PRISM ? 0 : kindOf(was), index));
  },
  setBadge(state: State, x: number, y: number, badge: string | null): void {
    const square = squareAt(state, x, y);
    const index = badge === null ? 0 : indexIn(idsOf(state.setup.badges), badge, 'badge') + 1;
    state.pieces[square] = withBadge(state.pieces[square], index);
  },
  /** With all its layers, unless told how many. */
  setCover(state: State, x: number, y: number, cover: string | null, layers?: number): void {
    const square = squareAt(state, x, y);
    const { covers } = state.setup;
    if (cover === null) {
      state.pieces[square] = uncovered(state.pieces[square]);
    } else {
      const index = indexIn(idsOf(covers), cover, 'cover');
      const thick = whole(layers ?? covers[index].layers, 1, MOST_COVER_LAYERS, 'The layers');
      state.pieces[square] = withCover(state.pieces[square], index + 1, covers[index], thick);
    }
    state.coversLeft = countCovered(state.pieces);
  },
  setFloor(state: State, x: number, y: number, layers: number): void {
    putFloor(state, squareAt(state, x, y), whole(layers, 0, state.setup.thickest, 'The layers'));
  },
  /** A hole that is filled has a finished floor and a piece of the first kind. */
  setHole(state: State, x: number, y: number, isHole: boolean): void {
    const square = placeAt(state, x, y);
    if (isHole === (state.pieces[square] === HOLE)) return;
    putFloor(state, square, isHole ? NO_FLOOR : 0);
    state.pieces[square] = isHole ? HOLE : 0;
    state.serials[square] = isHole ? -1 : state.nextSerial++;
    state.coversLeft = countCovered(state.pieces);
  },
  /** A piece that had the number takes this one's. */
  setSerial(state: State, x: number, y: number, serial: number): void {
    const square = squareAt(state, x, y);
    const holder = state.serials.indexOf(whole(serial, 0, LARGEST, 'The serial'));
    if (holder >= 0) state.serials[holder] = state.serials[square];
    state.serials[square] = serial;
    state.nextSerial = Math.max(state.nextSerial, serial + 1);
  },
  setNextSerial(state: State, serial: number): void {
    state.nextSerial = whole(serial, Math.max(...state.serials) + 1, LARGEST, 'The next serial');
  },
  setMovesLeft(state: State, moves: number): void {
    state.moves = whole(moves, 0, LARGEST, 'The moves');
  },
  setScore(state: State, score: number): void {
    state.score = whole(score, 0, LARGEST, 'The score');
  },
  setCount(state: State, name: string, count: number): void {
    state.counts[indexIn(COUNTED, name, 'count')] = whole(count, 0, LARGEST, 'The count');
  },
  setCollected(state: State, kind: string, count: number): void {
    state.counts[COLLECTED + indexIn(state.setup.kinds, kind, 'kind')] = whole(count, 0, LARGEST, 'The count');
  },
  setGiven(state: State, currency: string, amount: number): void {
    const index = indexIn(state.setup.currencies, currency, 'currency');
    state.purse = withItem(state.purse, index, whole(amount, 0, LARGEST, 'The amount'));
  },
  setBadgeChance(state: State, percent: number): void {
    state.badgeChance = whole(percent, 0, 100, 'The chance');
  },
  setBoonUses(state: State, boon: string, uses: number): void {
    const index = indexIn(idsOf(state.setup.boons), boon, 'boon');
    state.boons = withItem(state.boons, index, whole(uses, 0, LARGEST, 'The uses'));
  },
  setBoonsForbidden(state: State, forbidden: boolean): void {
    state.boonsForbidden = forbidden === true;
  },
};

export const readings = {
  size: ({ width, height }: Seen) => ({ width, height }),
  /** Null for a hole. */
  square(state: Seen, x: number, y: number) {
    const square = placeAt(state, x, y);
    if (state.pieces[square] === HOLE) return null;
    return {
      ...describePiece(state.setup, state.pieces[square]),
      floor: state.floor[square],
      serial: state.serials[square],
    };
  },
  swaps: listSwaps,
  facts: (state: Seen): Record<string, number> => ({
    ...factsOf(state),
    stars: outcome(state)?.stars ?? 0,
    ...named(
      state.setup.kinds.map((kind) => `cleared.${kind}`),
      state.counts.slice(COLLECTED),
    ),
    ...named(
      state.setup.currencies.map((currency) => `given.${currency}`),
      state.purse,
    ),
  }),
  progress,
  boons: ({ setup, boons }: Seen) => setup.boons.map(({ id }, index) => ({ id, uses: boons[index] })),
  boonsForbidden: (state: Seen) => state.boonsForbidden,
  badgeChance: (state: Seen) => state.badgeChance,
  nextSerial: (state: Seen) => state.nextSerial,
};
