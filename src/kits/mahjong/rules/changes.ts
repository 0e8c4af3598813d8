// The changes that moves and effects make to a board, each with all that follows from it for the special tiles.
import { replaced } from '../../../core/data.ts';
import { countOf } from '../../../core/effects/venue.ts';
import type { Turn } from '../../../core/rules.ts';
import { groupOf, isLock, keysOf, liesOpen, tilesLeft, WILD, wildsOf } from './free-tiles.ts';
import { hintFor } from './hints.ts';
import { type Coordinates, type Pair, samePlace } from './places.ts';
import { touches } from './shape.ts';
import { shufflePlaces } from './shuffle.ts';
import type { Event, Mark, Moved, State } from './state.ts';

export type MahjongTurn = Turn<Event>;

export function putMark(state: State, tile: number, mark: Mark, turn: MahjongTurn): void {
  state.marks = replaced(state.marks, tile, mark);
  turn.emit({ type: 'marked', tile, mark: mark.type });
}

export function liftMark(state: State, tile: number, turn: MahjongTurn): void {
  const mark = state.marks[tile];
  if (!mark) return;
  if (isLock(mark)) state.tallies.tilesOpened++;
  state.marks = replaced(state.marks, tile, null);
  turn.emit({ type: 'lifted', tile, mark: mark.type });
}

function unveil(state: State, turn: MahjongTurn): void {
  const freed = tilesLeft(state).filter((tile) => state.marks[tile]?.type === 'veiled' && liesOpen(state, tile));
  for (const tile of freed) liftMark(state, tile, turn);
}

function pay(state: State, tile: number, turn: MahjongTurn): void {
  const mark = state.marks[tile];
  if (mark?.type !== 'rich' && mark?.type !== 'gem') return;
  const { currency, amount } = mark;
  state.earned = { ...state.earned, [currency]: countOf(state.earned, currency) + amount };
  state.tallies.treasuresTaken++;
  turn.emit({ type: 'paid', tile, currency, amount });
}

/** A wild tile paired with a plain one would leave that kind one short, so the other wild tile makes it up. */
function tameWild(state: State, plain: number, turn: MahjongTurn): void {
  for (const wild of wildsOf(state)) {
    state.kinds = replaced(state.kinds, wild, state.kinds[plain]);
    liftMark(state, wild, turn);
  }
}

function wearLocks(state: State, pair: Pair, group: number, turn: MahjongTurn): void {
  const { marks, places, groups } = state;
  marks.forEach((mark, tile) => {
    if (!mark || state.taken[tile]) return;
    const opens =
      (mark.type === 'sealed' && groups[mark.key] === group) ||
      (mark.type === 'covered' && pair.some((taken) => touches(places[taken], places[tile]))) ||
      (mark.type === 'rubble' && mark.pairs <= 1);
    if (opens) liftMark(state, tile, turn);
    else if (mark.type === 'rubble') state.marks = replaced(state.marks, tile, { ...mark, pairs: mark.pairs - 1 });
  });
}

/** The tiles must match, but need not be free. */
export function takePair(state: State, pair: Pair, turn: MahjongTurn): void {
  const plain = pair.filter((tile) => groupOf(state, tile) !== WILD);
  const group = plain.length > 0 ? groupOf(state, plain[0]) : WILD;
  turn.emit({ type: 'taken', tiles: pair });
  for (const tile of pair) {
    pay(state, tile, turn);
    state.taken = replaced(state.taken, tile, true);
    if (state.marks[tile]) state.marks = replaced(state.marks, tile, null);
  }
  state.tallies.wildsTaken += 2 - plain.length;
  if (plain.length === 1) tameWild(state, plain[0], turn);
  wearLocks(state, pair, group, turn);
  unveil(state, turn);
}

function moveTo(state: State, places: readonly Coordinates[]): Moved[] {
  const moved = tilesLeft(state).map((tile) => ({ tile, from: state.places[tile], to: places[tile] }));
  state.places = places;
  return moved.filter(({ from, to }) => !samePlace(from, to));
}

/** Marks go with their tiles, but any that would bar the new way through is shaken off. */
export function shuffle(state: State, turn: MahjongTurn): void {
  const { places, order, reshaped } = shufflePlaces(state, turn.random);
  turn.emit({ type: 'shuffled', moved: moveTo(state, places), reshaped });
  order.forEach((tile, index) => {
    const mark = state.marks[tile];
    if (!mark || !isLock(mark)) return;
    const earlier = order.slice(0, index - (index % 2));
    const opensInTime =
      mark.type === 'rubble'
        ? 2 * mark.pairs <= earlier.length
        : keysOf(state, tile).some((key) => earlier.includes(key));
    if (!opensInTime) liftMark(state, tile, turn);
  });
  unveil(state, turn);
}

/** Each tile goes to the place of the next. */
export function swap(state: State, tiles: readonly number[], turn: MahjongTurn): void {
  const places = state.places.slice();
  tiles.forEach((tile, index) => {
    places[tile] = state.places[tiles[(index + 1) % tiles.length]];
  });
  turn.emit({ type: 'swapped', moved: moveTo(state, places) });
}

export function showPair(state: State, turn: MahjongTurn): void {
  state.hint = hintFor(state);
  turn.emit({ type: 'hinted', tiles: state.hint });
}
