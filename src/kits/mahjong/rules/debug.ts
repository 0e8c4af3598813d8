// The debug surface: a pose for every element of the state, and readings of it.
import { oneOf, whole } from '../../../core/checks.ts';
import { replaced } from '../../../core/data.ts';
import { betterThan, solvePosition } from './dead-ends.ts';
import { freePairs, freeTiles, isStuck, obstacle, tilesLeft } from './free-tiles.ts';
import type { Coordinates, Pair } from './places.ts';
import {
  AIDS,
  type Aid,
  aidLeft,
  MARKS,
  type Mark,
  positionOf,
  type Seen,
  type State,
  TALLIES,
  type Tally,
} from './state.ts';
import { BY_BOON } from './verbs.ts';

const tileIn = (state: Seen, tile: number): number => whole('tile', tile, state.kinds.length - 1);

const kindIn = (state: Seen, kind: number): number => whole('kind', kind, state.groups.length - 1);

const known = (aid: Aid): Aid => oneOf('aid', AIDS, aid);

const pairIn = (state: Seen, a: number, b: number): Pair => [
  tileIn(state, Math.min(a, b)),
  tileIn(state, Math.max(a, b)),
];

function markOf(state: Seen, type: Mark['type'], number: number, currency: string): Mark {
  if (type === 'sealed') return { type, key: kindIn(state, number) };
  if (type === 'rubble') return { type, pairs: Math.max(1, whole('count of pairs', number)) };
  if (type === 'rich' || type === 'gem') return { type, currency, amount: whole('amount', number) };
  return { type };
}

export const poses = {
  setPlace(state: State, tile: number, x: number, y: number, z: number): void {
    const place: Coordinates = [whole('x', x), whole('y', y), whole('layer', z)];
    state.places = replaced(state.places, tileIn(state, tile), place);
  },
  setKind(state: State, tile: number, kind: number): void {
    state.kinds = replaced(state.kinds, tileIn(state, tile), kindIn(state, kind));
  },
  setTaken(state: State, tile: number, taken: boolean): void {
    state.taken = replaced(state.taken, tileIn(state, tile), Boolean(taken));
  },
  /** `number` is a seal's key, the pairs that rubble waits for, or what a tile pays. `null` makes the tile plain. */
  setMark(state: State, tile: number, type: Mark['type'] | null, number = 1, currency = ''): void {
    const mark = type === null ? null : markOf(state, oneOf('mark', MARKS, type), number, currency);
    state.marks = replaced(state.marks, tileIn(state, tile), mark);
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
    state.hint = first === null ? null : pairIn(state, first, second);
  },
  setResigned(state: State, resigned: boolean): void {
    state.resigned = Boolean(resigned);
  },
  setWatch(state: State, watch: State['watch']): void {
    state.watch = oneOf('watch', ['warn', 'silent', 'off'], watch);
  },
  setDoomed(state: State, doomed: boolean): void {
    state.doomed = Boolean(doomed);
  },
  /** Names a pair of the position as it stands as the one that lost the board. `null` names none. */
  setSlip(state: State, first: number | null, second = 0): void {
    const pair = first === null ? null : pairIn(state, first, second);
    state.slip = pair && { ...positionOf(state), pair, better: betterThan(state, pair) };
  },
  /** Makes a boon of one effect. */
  setBoon(state: State, id: string, verb: string, where?: string, what?: string): void {
    const effect = {
      verb: oneOf('verb', Object.keys(BY_BOON.verbs), verb),
      ...(where && { where }),
      ...(what && { what }),
    };
    state.boons = state.boons.filter((boon) => boon.id !== id).concat({ id, effects: [effect] });
  },
  setBoonsHeld(state: State, boon: string, count: number): void {
    const ids = state.boons.map(({ id }) => id);
    state.satchel = { ...state.satchel, [oneOf('boon', ids, boon)]: whole('count', count) };
  },
  setBoonsForbidden(state: State, forbidden: boolean): void {
    state.boonsForbidden = Boolean(forbidden);
  },
  setEarned(state: State, currency: string, amount: number): void {
    state.earned = { ...state.earned, [currency]: whole('amount', amount) };
  },
  setCount(state: State, tally: Tally, count: number): void {
    state.tallies[oneOf('count', TALLIES, tally)] = whole('count', count);
  },
};

export const readings = {
  tile: (state: Seen, tile: number) => ({
    place: state.places[tileIn(state, tile)].slice(),
    kind: state.kinds[tile],
    taken: state.taken[tile],
    mark: state.marks[tile],
    blocked: state.taken[tile] ? null : (obstacle(state, tile)?.why ?? null),
  }),
  tilesLeft: (state: Seen) => tilesLeft(state).slice(),
  freeTiles: (state: Seen) => freeTiles(state).slice(),
  freePairs: (state: Seen) => freePairs(state).map((pair) => pair.slice()),
  isStuck,
  solution: (state: Seen) => solvePosition(state),
  aidLeft: (state: Seen, aid: Aid) => aidLeft(state, known(aid)),
  hint: (state: Seen) => state.hint?.slice() ?? null,
};
