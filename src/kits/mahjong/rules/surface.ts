// The debug surface: a pose for every element of the state, and readings of it.
import type { Place } from './places.ts';
import {
  AIDS,
  type Aid,
  aidLeft,
  freePairs,
  freeTiles,
  isStuck,
  obstacle,
  type Seen,
  type State,
  tilesLeft,
} from './state.ts';

function whole(name: string, value: number, below = Infinity): number {
  if (Number.isInteger(value) && value >= 0 && value < below) return value;
  const most = below === Infinity ? 'up' : `to ${below - 1}`;
  throw new RangeError(`The ${name} must be a whole number from 0 ${most}, not ${value}.`);
}

const tileIn = (state: Seen, tile: number): number => whole('tile', tile, state.kinds.length);

const kindIn = (state: Seen, kind: number): number => whole('kind', kind, state.groups.length);

function known(aid: Aid): Aid {
  if (AIDS.includes(aid)) return aid;
  throw new RangeError(`The aid must be one of ${AIDS.join(', ')}, not ${aid}.`);
}

const replaced = <T>(list: readonly T[], at: number, value: T): T[] =>
  list.map((old, index) => (index === at ? value : old));

export const poses = {
  setPlace(state: State, tile: number, x: number, y: number, z: number): void {
    const place: Place = [whole('x', x), whole('y', y), whole('layer', z)];
    state.places = replaced(state.places, tileIn(state, tile), place);
  },
  setKind(state: State, tile: number, kind: number): void {
    state.kinds[tileIn(state, tile)] = kindIn(state, kind);
  },
  setTaken(state: State, tile: number, taken: boolean): void {
    state.taken[tileIn(state, tile)] = Boolean(taken);
  },
  setGroup(state: State, kind: number, group: number): void {
    state.groups = replaced(state.groups, kindIn(state, kind), whole('group', group));
  },
  /** `null` allows any number. */
  setRation(state: State, aid: Aid, count: number | null): void {
    state.rations[known(aid)] = count === null ? null : whole('ration', count);
  },
  setUsed(state: State, aid: Aid, count: number): void {
    state.used[known(aid)] = whole('count', count);
  },
  /** `null` shows none. */
  setHint(state: State, first: number | null, second = 0): void {
    if (first === null) state.hint = null;
    else state.hint = [tileIn(state, Math.min(first, second)), tileIn(state, Math.max(first, second))];
  },
  setResigned(state: State, resigned: boolean): void {
    state.resigned = Boolean(resigned);
  },
};

export const readings = {
  tile: (state: Seen, tile: number) => ({
    place: state.places[tileIn(state, tile)].slice(),
    kind: state.kinds[tile],
    taken: state.taken[tile],
    blocked: state.taken[tile] ? null : (obstacle(state, tile)?.why ?? null),
  }),
  tilesLeft,
  freeTiles,
  freePairs,
  isStuck,
  aidLeft: (state: Seen, aid: Aid) => aidLeft(state, known(aid)),
  hint: (state: Seen) => state.hint?.slice() ?? null,
};
