// Mahjong's part of the effect language. A special tile is laid along a way through the board, so that the way stays open.

import { amountOf, type Effect, type Verb, type Vocabulary } from '../../../core/effects/effect.ts';
import { clamp } from '../../../core/numbers.ts';
import { liftMark, putMark, showPair, shuffle, swap, takePair } from './changes.ts';
import type { Dealing } from './deal.ts';
import { freePairs, groupOf, isCleared, liesOpen, neighboursOf, twinsOf, WILD, wildsOf } from './free-tiles.ts';
import { canMove, PLACES, type World } from './regions.ts';
import { AIDS, type Aid, aidLeft, type Mark, type State } from './state.ts';

type Verbs = Record<string, Verb<World>>;

/** For a difficulty that does not choose among deals. */
const USUAL_CARELESS = { stuck: 30, candidates: 10, games: 20 };

/** These act before there are tiles. */
export const DEALING_VERBS: Record<string, Verb<Dealing>> = {
  limitKinds: {
    act(dealing, _, effect) {
      dealing.variety = Math.min(dealing.variety, amountOf(effect));
    },
  },
  addKinds: {
    amount: 'signed',
    act(dealing, _, effect) {
      dealing.variety = Math.max(1, dealing.variety + amountOf(effect));
    },
  },
  buryTwins: {
    amount: 'signed',
    act(dealing, _, effect) {
      dealing.bury = clamp(dealing.bury + amountOf(effect), 0, 100);
    },
  },
  removeTraps: {
    amount: 'none',
    act(dealing) {
      dealing.isForgiving = true;
    },
  },
  addTraps: {
    amount: 'signed',
    act(dealing, _, effect) {
      const careless = dealing.careless ?? USUAL_CARELESS;
      dealing.careless = { ...careless, stuck: clamp(careless.stuck + amountOf(effect), 0, 100) };
    },
  },
};

/** A verb that marks each plain tile that `suits` it. */
const marking = (
  suits: (world: World, tile: number) => boolean,
  markFor: (world: World, tile: number, effect: Effect) => Mark,
): Verb<World> => ({
  amount: 'none',
  fits: (world, tile) => !world.state.marks[tile] && suits(world, tile),
  act(world, tiles, effect) {
    for (const tile of tiles) putMark(world.state, tile, markFor(world, tile, effect), world.turn);
  },
});

const keysFor = (world: World, tile: number): number[] =>
  world.before(tile).filter((other) => ![WILD, groupOf(world.state, tile)].includes(groupOf(world.state, other)));

const HARDSHIPS: Verbs = {
  veil: marking(
    ({ state }, tile) => !liesOpen(state, tile),
    () => ({ type: 'veiled' }),
  ),
  seal: marking(
    (world, tile) => keysFor(world, tile).length > 0,
    (world, tile) => ({ type: 'sealed', key: world.state.kinds[world.turn.random.pick(keysFor(world, tile))] }),
  ),
  heapRubble: {
    ...marking(
      (world, tile) => world.before(tile).length > 0,
      (world, tile, effect) => ({ type: 'rubble', pairs: Math.min(amountOf(effect), world.before(tile).length / 2) }),
    ),
    amount: undefined,
  },
  cover: marking(
    (world, tile) => neighboursOf(world.state, tile).some((other) => world.before(tile).includes(other)),
    () => ({ type: 'covered' }),
  ),
  forbid: {
    what: 'aids',
    amount: 'none',
    act({ state }, _, { what }) {
      for (const aid of AIDS) if (aid === what) state.rations[aid] = state.used[aid];
      if (what === 'boons') state.boonsForbidden = true;
      if (what === 'warnings' && state.watch === 'warn') state.watch = 'silent';
    },
  },
};

const plainTwins = (state: State, tile: number): number[] =>
  state.marks[tile] ? [] : twinsOf(state, tile).filter((twin) => !state.marks[twin]);

function markPair({ state, turn }: World, tile: number, mark: Mark): void {
  const twins = plainTwins(state, tile);
  if (twins.length > 0) for (const one of [tile, turn.random.pick(twins)]) putMark(state, one, mark, turn);
}

const paying = (type: 'rich' | 'gem'): Verb<World> => ({
  what: 'currencies',
  fits: ({ state }, tile) => plainTwins(state, tile).length > 0,
  act(world, tiles, effect) {
    for (const tile of tiles) markPair(world, tile, { type, currency: effect.what ?? '', amount: amountOf(effect) });
  },
});

const isKey = (state: State, tile: number): boolean =>
  state.marks.some((mark) => mark?.type === 'sealed' && state.groups[mark.key] === groupOf(state, tile));

/** An aid with no limit stays so. */
const rationing = (aid: Aid): Verb<World> => ({
  amount: 'signed',
  able: ({ state }, effect) => state.rations[aid] !== null && (amountOf(effect) > 0 || aidLeft(state, aid) > 0),
  act({ state, turn }, _, effect) {
    const change = Math.max(amountOf(effect), -aidLeft(state, aid));
    state.rations[aid] = (state.rations[aid] ?? 0) + change;
    turn.emit({ type: 'rationed', aid, change });
  },
});

/** What `lift` takes off, by the name that content gives it. */
const LIFTS: Record<string, readonly string[]> = {
  veils: ['veiled'],
  seals: ['sealed'],
  rubble: ['rubble'],
  covers: ['covered'],
  all: ['veiled', 'sealed', 'rubble', 'covered'],
};

const GIFTS: Verbs = {
  makeRich: paying('rich'),
  makeGem: paying('gem'),
  makeWild: {
    amount: 'none',
    fits: ({ state }, tile) => plainTwins(state, tile).length > 0 && wildsOf(state).length === 0 && !isKey(state, tile),
    act: (world, tiles) => markPair(world, world.turn.random.pick(tiles), { type: 'wild' }),
  },
  lift: {
    what: 'hindrances',
    amount: 'none',
    fits: ({ state }, tile, { what = '' }) => LIFTS[what].includes(state.marks[tile]?.type ?? ''),
    act({ state, turn }, tiles) {
      for (const tile of tiles) liftMark(state, tile, turn);
    },
  },
  addHints: rationing('hints'),
  addShuffles: rationing('shuffles'),
  addUndos: rationing('undos'),
  warn: {
    amount: 'none',
    able: ({ state }) => state.watch !== 'warn',
    act({ state }) {
      if (state.watch === 'silent') state.watch = 'warn';
    },
  },
};

/** A tile goes with its mate on a way through, so that taking it cannot spoil the board. */
function takeWithMate(world: World, tile: number): void {
  const { state, turn } = world;
  const pair = world.way().find((tiles) => tiles.includes(tile));
  const mate = pair ? pair[0] + pair[1] - tile : twinsOf(state, tile)[0];
  if (mate !== undefined) takePair(state, [Math.min(tile, mate), Math.max(tile, mate)], turn);
}

const ACTIONS: Verbs = {
  showPair: {
    amount: 'none',
    able: ({ state }) => !state.hint && freePairs(state).length > 0,
    act: ({ state, turn }) => showPair(state, turn),
  },
  shuffle: {
    amount: 'none',
    able: ({ state }) => !isCleared(state),
    act(world) {
      shuffle(world.state, world.turn);
      world.forgetWay();
    },
  },
  swap: {
    amount: 'none',
    fits: ({ state }, tile) => canMove(state, tile),
    act(world, tiles) {
      swap(world.state, tiles, world.turn);
      world.forgetWay();
    },
  },
  remove: {
    amount: 'none',
    fits: ({ state }, tile) => canMove(state, tile),
    act(world, tiles) {
      for (const tile of tiles) if (!world.state.taken[tile]) takeWithMate(world, tile);
      world.forgetWay();
    },
  },
};

/** The names that `what` may take, beside the game's currencies. */
export const LISTS = { aids: [...AIDS, 'boons', 'warnings'], hindrances: Object.keys(LIFTS) };

/** What may be done to a board as it is dealt, by a boon, and by anything else once it is in play. */
export const ON_DEAL: Vocabulary<World> = { verbs: { ...HARDSHIPS, ...GIFTS }, places: PLACES };
export const BY_BOON: Vocabulary<World> = { verbs: { ...GIFTS, ...ACTIONS }, places: PLACES };
export const IN_PLAY: Vocabulary<World> = { verbs: { ...HARDSHIPS, ...GIFTS, ...ACTIONS }, places: PLACES };
