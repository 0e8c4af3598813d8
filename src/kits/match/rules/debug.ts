// The debug surface: a pose for every element of the state, and readings. Squares are given as column and row, from 0.
import { indexIn, whole } from '../../../core/checks.ts';
import { replaced } from '../../../core/data.ts';
import { factsOf, named } from './facts.ts';
import { outcome, progress } from './goals.ts';
import { listSwaps } from './listing.ts';
import {
  badgeOf,
  coverOf,
  describePiece,
  HOLE,
  isSolid,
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
import { recount } from './tallies.ts';

const LARGEST = 1e9;
const idsOf = (list: ReadonlyArray<{ readonly id: string }>): string[] => list.map(({ id }) => id);

const placeAt = ({ width, height }: Seen, x: number, y: number): number =>
  whole('row', y, height - 1) * width + whole('column', x, width - 1);

function squareAt(state: Seen, x: number, y: number): number {
  if (state.floor[placeAt(state, x, y)] === NO_FLOOR) throw new RangeError(`There is a hole at ${x}, ${y}.`);
  return placeAt(state, x, y);
}

/** The same, for a pose that changes the piece there. */
function pieceAt(state: Seen, x: number, y: number): number {
  if (state.pieces[squareAt(state, x, y)] === HOLE) throw new RangeError(`No piece has reached ${x}, ${y}.`);
  return placeAt(state, x, y);
}

/** A blocker or an item gives way to a piece of the first kind. */
const bared = (piece: Piece): Piece => (isSolid(piece) ? 0 : uncovered(piece));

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

export const poses = {
  /** A prism that is given a kind becomes a plain piece. */
  setKind(state: State, x: number, y: number, kind: string): void {
    const square = pieceAt(state, x, y);
    const special = specialOf(state.pieces[square]);
    replace(state, square, withSpecial(indexIn('kind', state.setup.kinds, kind), special === PRISM ? PLAIN : special));
  },
  /** A prism that stops being one takes the first kind. */
  setSpecial(state: State, x: number, y: number, special: string | null): void {
    const square = pieceAt(state, x, y);
    const was = state.pieces[square];
    const index = special === null ? PLAIN : indexIn('special', SPECIALS, special) + 1;
    replace(state, square, withSpecial(specialOf(was) === PRISM ? 0 : kindOf(was), index));
  },
  setBadge(state: State, x: number, y: number, badge: string | null): void {
    const square = pieceAt(state, x, y);
    const index = badge === null ? 0 : indexIn('badge', idsOf(state.setup.badges), badge) + 1;
    state.pieces[square] = withBadge(state.pieces[square], index);
  },
  /** With all its layers, unless told how many. */
  setCover(state: State, x: number, y: number, cover: string | null, layers?: number): void {
    const square = pieceAt(state, x, y);
    const { covers } = state.setup;
    if (cover === null) {
      state.pieces[square] = bared(state.pieces[square]);
    } else {
      const index = indexIn('cover', idsOf(covers), cover);
      const thick = whole('layers', layers ?? covers[index].layers, MOST_COVER_LAYERS, 1);
      state.pieces[square] = withCover(bared(state.pieces[square]), index + 1, covers[index], thick);
    }
    recount(state);
  },
  setFloor(state: State, x: number, y: number, layers: number): void {
    putFloor(state, squareAt(state, x, y), whole('layers', layers, state.setup.thickest));
  },
  /** A hole that is filled has a finished floor and a piece of the first kind. */
  setHole(state: State, x: number, y: number, isHole: boolean): void {
    const square = placeAt(state, x, y);
    if (isHole === (state.floor[square] === NO_FLOOR)) return;
    putFloor(state, square, isHole ? NO_FLOOR : 0);
    state.pieces[square] = isHole ? HOLE : 0;
    state.serials[square] = isHole ? -1 : state.nextSerial++;
    recount(state);
  },
  /** A piece that had the number takes this one's. */
  setSerial(state: State, x: number, y: number, serial: number): void {
    const square = pieceAt(state, x, y);
    const holder = state.serials.indexOf(whole('serial', serial, LARGEST));
    if (holder >= 0) state.serials[holder] = state.serials[square];
    state.serials[square] = serial;
    state.nextSerial = Math.max(state.nextSerial, serial + 1);
  },
  setNextSerial(state: State, serial: number): void {
    state.nextSerial = whole('next serial', serial, LARGEST, Math.max(...state.serials) + 1);
  },
  setMovesLeft(state: State, moves: number): void {
    state.moves = whole('moves', moves, LARGEST);
  },
  setScore(state: State, score: number): void {
    state.score = whole('score', score, LARGEST);
  },
  setCount(state: State, name: string, count: number): void {
    state.counts[indexIn('count', COUNTED, name)] = whole('count', count, LARGEST);
  },
  setCollected(state: State, kind: string, count: number): void {
    state.counts[COLLECTED + indexIn('kind', state.setup.kinds, kind)] = whole('count', count, LARGEST);
  },
  setGiven(state: State, currency: string, amount: number): void {
    const index = indexIn('currency', state.setup.currencies, currency);
    state.purse = replaced(state.purse, index, whole('amount', amount, LARGEST));
  },
  setBadgeChance(state: State, percent: number): void {
    state.badgeChance = whole('chance', percent, 100);
  },
  setBoonUses(state: State, boon: string, uses: number): void {
    const index = indexIn('boon', idsOf(state.setup.boons), boon);
    state.boons = replaced(state.boons, index, whole('uses', uses, LARGEST));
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
    if (state.floor[square] === NO_FLOOR) return null;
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
