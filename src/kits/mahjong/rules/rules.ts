// The rules of mahjong solitaire: take free tiles in matching pairs until none is left.
import { sameData } from '../../../core/data.ts';
import type { Draws } from '../../../core/random.ts';
import type { Reason, Rules, Turn } from '../../../core/rules.ts';
import { hintFor, ratePair } from './advice.ts';
import { dealShape, range } from './deal.ts';
import { faultInPlaces, samePlace } from './places.ts';
import { shapeOf } from './shape.ts';
import { shufflePlaces } from './shuffle.ts';
import {
  AIDS,
  aidLeft,
  type Event,
  freePairs,
  groupOf,
  isCleared,
  isStuck,
  type Move,
  matches,
  obstacle,
  type Seen,
  type Setup,
  type State,
  takeMove,
  tilesLeft,
} from './state.ts';

/** Deals, draws which of the game's groups are used, and spreads each group's tiles evenly over its kinds. */
function dealKinds({ places, groups, dealing }: Setup, random: Draws): number[] {
  const kindsOf = (group: number): number[] => range(groups.length).filter((kind) => groups[kind] === group);
  const drawn = random.shuffle(Array.from(new Set(groups))).map((group) => random.shuffle(kindsOf(group)));
  const deal = dealShape(shapeOf(places), { ...dealing, variety: Math.min(dealing.variety, drawn.length) }, random);
  const given = drawn.map(() => 0);
  return deal.groups.map((group) => drawn[group][given[group]++ % drawn[group].length]);
}

function refuseTake(state: Seen, move: Move & { type: 'take' }): Reason | undefined {
  const [a, b] = Array.isArray(move.tiles) ? move.tiles : [];
  const isLeft = (tile: unknown): tile is number => typeof tile === 'number' && state.taken[tile] === false;
  if (!isLeft(a) || !isLeft(b) || a === b || !sameData(move, takeMove(a, b))) return 'refused.illegal';
  const blocked = obstacle(state, a) ?? obstacle(state, b);
  if (blocked) return `mahjong.refused.${blocked.why}`;
  return matches(state, a, b) ? undefined : 'mahjong.refused.different';
}

function refuse(state: Seen, move: Move): Reason | undefined {
  if (move.type === 'take') return refuseTake(state, move);
  if (!sameData(move, { type: move.type })) return 'refused.illegal';
  switch (move.type) {
    case 'hint':
      if (state.hint) return 'mahjong.refused.hinted';
      if (aidLeft(state, 'hints') === 0) return 'mahjong.refused.hints';
      return isStuck(state) ? 'mahjong.stuck' : undefined;
    case 'shuffle':
      return aidLeft(state, 'shuffles') === 0 ? 'mahjong.refused.shuffles' : undefined;
    case 'resign':
      return aidLeft(state, 'shuffles') === 0 && isStuck(state) ? undefined : 'refused.illegal';
    default:
      return 'refused.illegal';
  }
}

function shuffle(state: State, turn: Turn<Event>): void {
  const before = state.places;
  const { places, reshaped } = shufflePlaces(state, turn.random);
  state.places = places;
  state.used.shuffles++;
  if (!turn.listening) return;
  const moved = tilesLeft(state).map((tile) => ({ tile, from: before[tile], to: places[tile] }));
  turn.emit({ type: 'shuffled', moved: moved.filter(({ from, to }) => !samePlace(from, to)), reshaped });
}

/** One for clearing the board, one for needing no shuffle, and one for needing no hint. */
const starsFor = ({ used }: Seen): number => 1 + Number(used.shuffles === 0) + Number(used.hints === 0);

function invariants(state: Seen): string[] {
  const faults = [faultInPlaces(state.places)];
  const left = tilesLeft(state);
  for (const group of new Set(state.groups)) {
    const count = left.filter((tile) => groupOf(state, tile) === group).length;
    if (count % 2 === 1) faults.push(`Group ${group} has an odd number of tiles left.`);
  }
  for (const aid of AIDS) {
    if (state.used[aid] > (state.rations[aid] ?? Infinity)) faults.push(`More ${aid} are used than are allowed.`);
  }
  if (state.hint && refuse(state, takeMove(...state.hint))) faults.push('The hint is not a free pair.');
  return faults.filter((fault) => fault !== undefined);
}

export const rules: Rules<Setup, State, Move, Event> = {
  start: (setup, { random }) => ({
    places: setup.places,
    kinds: dealKinds(setup, random),
    taken: setup.places.map(() => false),
    groups: setup.groups,
    rations: { ...setup.rations },
    used: { hints: 0, shuffles: 0, undos: 0 },
    hint: null,
    resigned: false,
  }),

  moves(state) {
    const aids: Move[] = [{ type: 'hint' }, { type: 'shuffle' }, { type: 'resign' }];
    const takes = freePairs(state).map(([a, b]) => takeMove(a, b));
    return takes.concat(aids.filter((move) => !refuse(state, move)));
  },

  play(state, move, turn) {
    state.hint = null;
    if (move.type === 'take') {
      for (const tile of move.tiles) state.taken[tile] = true;
      turn.emit({ type: 'taken', tiles: move.tiles });
    } else if (move.type === 'hint') {
      state.hint = hintFor(state);
      state.used.hints++;
      turn.emit({ type: 'hinted', tiles: state.hint });
    } else if (move.type === 'shuffle') {
      shuffle(state, turn);
    } else {
      state.resigned = true;
    }
  },

  outcome(state) {
    if (isCleared(state)) return { winners: [0], stars: starsFor(state) };
    const isHelpless = aidLeft(state, 'shuffles') === 0 && aidLeft(state, 'undos') === 0;
    return state.resigned || (isHelpless && isStuck(state)) ? { winners: [] } : undefined;
  },

  /** A hint cannot be unseen, so it stays spent. A shuffle is given back: the same one would come again. */
  restore(now, earlier) {
    if (now.resigned || isCleared(now)) return 'refused.over';
    if (aidLeft(now, 'undos') === 0) return 'mahjong.refused.undos';
    earlier.used.hints = now.used.hints;
    earlier.used.undos = now.used.undos + 1;
    earlier.hint = null;
    return undefined;
  },

  isStep: (move) => move.type === 'take' || move.type === 'shuffle',

  copy: (state) => ({
    ...state,
    kinds: state.kinds.slice(),
    taken: state.taken.slice(),
    rations: { ...state.rations },
    used: { ...state.used },
    hint: state.hint && [state.hint[0], state.hint[1]],
  }),

  rate: (state, move) => (move.type === 'take' ? ratePair(state, move.tiles) : -1),
  refuse,
  invariants,
};
