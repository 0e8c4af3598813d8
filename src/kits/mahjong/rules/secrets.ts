// What a player may not see: faces under veils and rubble, and what the solver knows until it is time to tell.
import type { Draws } from '../../../core/random.ts';
import { buriedTiles, groupOf, hidesFace, tilesLeft, WILD } from './free-tiles.ts';
import { copyOf, HIDDEN, type Position, type Seen, type Slip, type State } from './state.ts';

function masked<Shown extends Position>(position: Shown): Shown {
  const { kinds, marks } = position;
  if (!marks.some(hidesFace)) return position;
  return { ...position, kinds: kinds.map((kind, tile) => (hidesFace(marks[tile]) ? HIDDEN : kind)) };
}

export const viewOf = (state: Seen, isLost: boolean): State => ({
  ...masked(state as State),
  doomed: state.doomed && state.watch === 'warn',
  slip: isLost && state.slip ? masked(state.slip as Slip) : null,
});

/** Guesses kinds for the hidden tiles: first a mate for each group with an odd number on show, then whole pairs. */
function missingKinds(view: Seen, count: number, random: Draws): number[] {
  const odd = new Map<number, number>();
  for (const tile of tilesLeft(view)) {
    const group = view.kinds[tile] === HIDDEN ? WILD : groupOf(view, tile);
    if (group !== WILD && !odd.delete(group)) odd.set(group, view.kinds[tile]);
  }
  const kinds = Array.from(odd.values());
  const known = view.kinds.filter((kind) => kind !== HIDDEN);
  while (kinds.length < count) {
    const kind = known.length > 0 ? random.pick(known) : 0;
    kinds.push(kind, kind);
  }
  return random.shuffle(kinds);
}

/** A view holds the faces of buried tiles, for drawing. A player knows only which faces are still to come. */
function mixBuried(state: State, random: Draws): void {
  const buried = buriedTiles(state).filter(
    (tile) => state.kinds[tile] !== HIDDEN && state.marks[tile]?.type !== 'wild',
  );
  const faces = random.shuffle(buried.map((tile) => state.kinds[tile]).sort((a, b) => a - b));
  const kinds = state.kinds.slice();
  for (let index = 0; index < buried.length; index++) kinds[buried[index]] = faces[index];
  state.kinds = kinds;
}

export function guess(view: Seen, random: Draws): State {
  const state: State = { ...copyOf(view), watch: 'off', slip: null };
  // This comes first, so that the guess cannot depend on where the buried faces really lie.
  mixBuried(state, random);
  const hidden = state.kinds.filter((kind) => kind === HIDDEN).length;
  if (hidden > 0) {
    const missing = missingKinds(state, hidden, random);
    state.kinds = state.kinds.map((kind) => (kind === HIDDEN ? (missing.pop() ?? 0) : kind));
  }
  return state;
}
