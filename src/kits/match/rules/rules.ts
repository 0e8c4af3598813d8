// The match kit's rules, put together.
import { copyData, isRecord, type Json, sameData } from '../../../core/data.ts';
import { canAct, type Effect, NO_AIM } from '../../../core/effects/effect.ts';
import { quietTurn, type Reason, type Rules } from '../../../core/rules.ts';
import { addBoonMoves, refuseBoon, useBoon } from './boons.ts';
import { cascade, runEffects, spreadCovers, swap, type Words } from './cascade.ts';
import { OpenField } from './field.ts';
import { isWon, outcome, progress, spareBonus } from './goals.ts';
import { invariants } from './invariants.ts';
import { listSwaps } from './listing.ts';
import { HOLE, NO_KIND, withCover } from './piece.ts';
import { generatePlan } from './plans.ts';
import { type Influence, JOURNEY, NO_FLOOR, type Setup } from './setup.ts';
import { dealKinds, makeReady, shuffle } from './shuffle.ts';
import {
  COLLECTED,
  COVERS_BROKEN,
  copy,
  type Event,
  type MatchTurn,
  MOVES_MADE,
  type Move,
  type Seen,
  SPECIALS_MADE,
  type State,
} from './state.ts';
import { hasSwap, refuseSwap } from './swaps.ts';
import { type Verbs, vocabularyWith } from './verbs.ts';
import { beginMove, beginWave, wave } from './wave.ts';

const SAVE_VERSION = 1;

function applyInfluence(words: Words, state: State, turn: MatchTurn, { id, effects }: Influence): void {
  beginMove();
  beginWave();
  if (turn.listening) wave.cause = turn.emit({ type: 'influence', influence: id });
  runEffects(words, state, turn, effects, NO_AIM, NO_KIND);
  cascade(words, state, turn);
}

/** Built by pushing, which gives the packed lists that V8 reads fastest. */
function listOf(length: number, item: (index: number) => number): number[] {
  const list: number[] = [];
  for (let index = 0; index < length; index++) list.push(item(index));
  return list;
}

/** A board with its floor and covers, and every piece of the first kind. */
function lay(setup: Setup, turn: MatchTurn): State {
  const plan = setup.holes === undefined ? setup.plan : generatePlan(setup.plan, setup.holes, turn.random);
  const squares = plan.floor.length;
  const pieceAt = (square: number): number => {
    const cover = plan.covered[square];
    if (plan.floor[square] === NO_FLOOR) return HOLE;
    return cover > 0 ? withCover(0, cover, setup.covers[cover - 1]) : 0;
  };
  return copy({
    setup,
    width: plan.width,
    height: plan.height,
    pieces: listOf(squares, pieceAt),
    serials: listOf(squares, (square) => (plan.floor[square] === NO_FLOOR ? -1 : square)),
    floor: listOf(squares, (square) => plan.floor[square]),
    coversLeft: plan.covered.filter((cover) => cover > 0).length,
    nextSerial: squares,
    moves: setup.moves,
    score: 0,
    floorLeft: plan.floor.reduce((sum, layers) => sum + Math.max(0, layers), 0),
    counts: listOf(COLLECTED + setup.kinds.length, () => 0),
    purse: setup.currencies.map(() => 0),
    badgeChance: setup.badgeChance,
    boons: setup.boons.map(({ uses }) => uses),
    boonsForbidden: false,
  });
}

function start(words: Words, setup: Setup, { random }: MatchTurn): State {
  // The player first sees the board as its hardships leave it, so they need no events.
  const turn = quietTurn(random);
  const state = lay(setup, turn);
  dealKinds(state, random);
  for (const influence of setup.influences) if (!influence.every) applyInfluence(words, state, turn, influence);
  makeReady(state, random);
  state.counts.fill(0);
  return state;
}

/** What follows a swap once the board is still. */
function endTurn(words: Words, state: State, turn: MatchTurn): void {
  if (state.coversLeft > 0) spreadCovers(state, turn);
  const { influences } = state.setup;
  for (let index = 0; index < influences.length; index++) {
    const { every } = influences[index];
    if (every && state.counts[MOVES_MADE] % every === 0) applyInfluence(words, state, turn, influences[index]);
  }
}

function settle(state: State, turn: MatchTurn): void {
  if (!hasSwap(state)) shuffle(state, turn);
  if (turn.listening && isWon(state)) turn.emit({ type: 'win', bonus: spareBonus(state) });
}

function play(words: Words, state: State, move: Move, turn: MatchTurn): void {
  beginMove();
  if ('boon' in move) {
    useBoon(words, state, turn, move);
    cascade(words, state, turn);
  } else {
    state.moves--;
    state.counts[MOVES_MADE]++;
    swap(state, turn, move);
    cascade(words, state, turn);
    if (!isWon(state)) endTurn(words, state, turn);
  }
  settle(state, turn);
}

/** Runs effects between moves, and says whether any of them could act. */
export function act(words: Words, state: State, effects: readonly Effect[], turn: MatchTurn): boolean {
  const field = new OpenField(state, NO_KIND);
  if (isWon(state) || !effects.some((effect) => canAct(words, field, effect, NO_AIM))) return false;
  applyInfluence(words, state, turn, { id: JOURNEY, effects });
  settle(state, turn);
  return true;
}

function refuse(words: Words, state: Seen, move: Move): Reason | undefined {
  if (typeof move !== 'object' || move === null) return 'refused.illegal';
  if ('boon' in move) {
    return sameData(move, { boon: move.boon, at: move.at }) ? refuseBoon(words, state, move) : 'refused.illegal';
  }
  return sameData(move, { from: move.from, to: move.to }) ? refuseSwap(state, move) : 'refused.illegal';
}

/** How well a board stands: its goals first, then what brings them nearer. */
const worth = (state: Seen): number =>
  10_000 * progress(state) +
  150 * state.counts[SPECIALS_MADE] +
  80 * state.counts[COVERS_BROKEN] +
  200 * state.moves +
  state.score / 100 +
  (isWon(state) ? 10_000 : 0);

/** The share of the goals that must be done for a board to be worth a boon. */
const WITHIN_REACH = 0.75;

/** A boon may be carried to another board, so it is kept until the last move of one that it could still save. */
const isBoonTime = (state: Seen): boolean => state.moves <= 1 && progress(state) >= WITHIN_REACH;

function rate(words: Words, state: Seen, move: Move, turn: MatchTurn): number {
  if ('boon' in move && !isBoonTime(state)) return -Infinity;
  const after = copy(state);
  play(words, after, move, turn);
  if (!('boon' in move)) return worth(after);
  // It comes after a swap that wins, and before one that loses.
  return worth(after) + (isWon(after) ? -2000 : 4000);
}

function save(state: Seen): Json {
  const { setup: _, ...rest } = state;
  return copyData<unknown>({ version: SAVE_VERSION, ...rest }) as Json;
}

function load(saved: Json, setup: Setup): State {
  if (!isRecord(saved) || saved.version !== SAVE_VERSION) throw new TypeError('This is not a saved match board.');
  return copy({ ...(saved as unknown as State), setup });
}

type MatchRules = Required<
  Pick<
    Rules<Setup, State, Move, Event>,
    | 'start'
    | 'moves'
    | 'play'
    | 'outcome'
    | 'refuse'
    | 'copy'
    | 'save'
    | 'load'
    | 'rate'
    | 'candidates'
    | 'invariants'
    | 'restore'
  >
>;

/** `own` are the verbs of a game's own `src/`. */
export function createRules(own?: Verbs): MatchRules {
  const words = vocabularyWith(own);
  return {
    start: (setup, turn) => start(words, setup, turn),
    moves(state) {
      const moves = listSwaps(state);
      addBoonMoves(words, state, moves);
      return moves;
    },
    candidates(state) {
      const moves = listSwaps(state);
      if (moves.length === 0 || isBoonTime(state)) addBoonMoves(words, state, moves);
      return moves;
    },
    play: (state, move, turn) => play(words, state, move, turn),
    outcome,
    refuse: (state, move) => refuse(words, state, move),
    // Undo would show the player the pieces that are about to fall.
    restore: () => 'refused.undo',
    copy,
    save,
    load,
    rate: (state, move, turn) => rate(words, state, move, turn),
    invariants,
  };
}
