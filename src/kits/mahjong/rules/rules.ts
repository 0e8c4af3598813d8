// The rules of mahjong solitaire: take free tiles in matching pairs until none is left.
import { sameData } from '../../../core/data.ts';
import type { Outcome, Reason, Rules } from '../../../core/rules.ts';
import { type MahjongTurn, showPair, shuffle, takePair } from './changes.ts';
import { watchPair } from './dead-ends.ts';
import { aimsOf, boonsHeld, refuseBoon, useBoon } from './effects.ts';
import {
  freePairs,
  groupOf,
  isCleared,
  isStuck,
  liesOpen,
  matches,
  obstacle,
  tilesLeft,
  wildsOf,
} from './free-tiles.ts';
import { ratePair } from './hints.ts';
import { faultInPlaces } from './places.ts';
import { guess, viewOf } from './secrets.ts';
import { start } from './start.ts';
import {
  AIDS,
  aidLeft,
  copyOf,
  type Event,
  isSamePosition,
  type Move,
  positionOf,
  type Seen,
  type Setup,
  type State,
  takeMove,
} from './state.ts';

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
  if (move.type === 'boon') return Object.keys(move).length === 3 ? refuseBoon(state, move) : 'refused.illegal';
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

function moves(state: Seen): Move[] {
  const aids: Move[] = [{ type: 'hint' }, { type: 'shuffle' }, { type: 'resign' }];
  const all = freePairs(state).map(([a, b]) => takeMove(a, b));
  for (const boon of boonsHeld(state))
    for (const at of aimsOf(state, boon)) all.push({ type: 'boon', boon: boon.id, at });
  return all.concat(aids.filter((move) => !refuse(state, move)));
}

function play(state: State, move: Move, turn: MahjongTurn): void {
  if (move.type === 'boon') {
    useBoon(state, move, turn);
    return;
  }
  state.hint = null;
  if (move.type === 'take') {
    const before = positionOf(state);
    takePair(state, move.tiles, turn);
    state.tallies.movesMade++;
    watchPair(state, before, move.tiles);
  } else if (move.type === 'hint') {
    showPair(state, turn);
    state.used.hints++;
  } else if (move.type === 'shuffle') {
    shuffle(state, turn);
    state.used.shuffles++;
    state.doomed = false;
    state.slip = null;
  } else {
    state.resigned = true;
  }
}

/** One for clearing the board, one for needing no shuffle, and one for needing no hint. */
const starsFor = ({ used }: Seen): number => 1 + Number(used.shuffles === 0) + Number(used.hints === 0);

const isHelpless = (state: Seen): boolean =>
  aidLeft(state, 'shuffles') === 0 &&
  aidLeft(state, 'undos') === 0 &&
  boonsHeld(state).every((boon) => aimsOf(state, boon).length === 0);

function outcome(state: Seen): Outcome | undefined {
  if (isCleared(state)) return { winners: [0], stars: starsFor(state) };
  return state.resigned || (isStuck(state) && isHelpless(state)) ? { winners: [] } : undefined;
}

/** A hint cannot be unseen, so it stays spent, as a boon does. A shuffle is given back: the same one would come again. */
function restore(now: Seen, earlier: State): Reason | undefined {
  if (now.resigned || isCleared(now)) return 'refused.over';
  if (aidLeft(now, 'undos') === 0) return 'mahjong.refused.undos';
  const isBoon = now.tallies.movesMade === earlier.tallies.movesMade && now.used.shuffles === earlier.used.shuffles;
  if (isBoon) return 'mahjong.refused.boonUsed';
  earlier.used.hints = now.used.hints;
  earlier.used.undos = now.used.undos + 1;
  earlier.tallies.boonsUsed = now.tallies.boonsUsed;
  earlier.rations = { ...now.rations };
  earlier.satchel = now.satchel;
  earlier.watch = now.watch;
  earlier.hint = null;
  return undefined;
}

/** How many free pairs a boon would give a stuck board, if it would help. */
function rateBoon(state: Seen, move: Move, turn: MahjongTurn): number {
  const tried: State = { ...copyOf(state), watch: 'off' };
  play(tried, move, turn);
  if (isCleared(tried)) return state.places.length;
  return isStuck(tried) && aidLeft(tried, 'shuffles') === 0 ? -Infinity : freePairs(tried).length;
}

/** Aids and boons are kept until no pair is free. Then a shuffle comes first, and no bot gives up while a boon would help. */
function rate(state: Seen, move: Move, turn: MahjongTurn): number {
  if (move.type === 'take') return ratePair(state, move.tiles);
  if (!isStuck(state)) return -Infinity;
  if (move.type === 'boon') return rateBoon(state, move, turn);
  if (move.type === 'shuffle') return state.places.length ** 2;
  return moves(state).some((other) => other.type === 'boon' && rateBoon(state, other, turn) >= 0) ? -Infinity : -1;
}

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
  if (![0, 2].includes(wildsOf(state).length)) faults.push('There must be two wild tiles or none.');
  if (left.some((tile) => state.marks[tile]?.type === 'veiled' && liesOpen(state, tile))) {
    faults.push('A free tile is veiled.');
  }
  if (state.hint && refuse(state, takeMove(state.hint[0], state.hint[1]))) faults.push('The hint is not a free pair.');
  return faults.filter((fault) => fault !== undefined);
}

export const rules: Rules<Setup, State, Move, Event> = {
  start,
  moves,
  play,
  outcome,
  refuse,
  restore,
  isStep: (move, before, after) =>
    move.type === 'boon' ? !isSamePosition(before, after) : move.type === 'take' || move.type === 'shuffle',
  view: (state) => viewOf(state, outcome(state)?.winners.length === 0),
  guess,
  copy: copyOf,
  rate,
  invariants,
};
