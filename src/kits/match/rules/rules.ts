// The match kit's rules, put together.
import { copyData, isRecord, type Json, sameData } from '../../../core/data.ts';
import { canAct, type Effect, NO_AIM } from '../../../core/effects/effect.ts';
import { quietTurn, type Reason, type Rules } from '../../../core/rules.ts';
import { addBoonMoves, refuseBoon, useBoon } from './boons.ts';
import { cascade, type Diversions, runEffects, spreadCovers, swap, type Words } from './cascade.ts';
import { deal } from './deal.ts';
import { OpenField } from './field.ts';
import { playFinale } from './finale.ts';
import { isWon, outcome, progress, spareBonus } from './goals.ts';
import { invariants } from './invariants.ts';
import { listSwaps } from './listing.ts';
import { NO_KIND } from './piece.ts';
import { FROM_MODE, type Influence, type Setup } from './setup.ts';
import { makeReady, shuffle } from './shuffle.ts';
import {
  BOONS_USED,
  CLEARED,
  copy,
  type Event,
  type MatchTurn,
  MOVES_MADE,
  type Move,
  type Seen,
  type State,
} from './state.ts';
import { hasSwap, refuseSwap } from './swaps.ts';
import { BEST_MOVE, BEST_MOVE_SCORE, keepsTallies, raiseTo, recount } from './tallies.ts';
import { type Verbs, vocabularyWith } from './verbs.ts';
import { beginMove, beginWave, wave } from './wave.ts';
import { worth } from './worth.ts';

const SAVE_VERSION = 1;

function applyInfluence(words: Words, state: State, turn: MatchTurn, { id, effects }: Influence): void {
  beginMove();
  beginWave();
  if (turn.listening) wave.cause = turn.emit({ type: 'influence', influence: id });
  runEffects(words, state, turn, effects, NO_AIM, NO_KIND);
  cascade(words, state, turn);
}

function start(words: Words, setup: Setup, { random }: MatchTurn): State {
  // The player first sees the board as its hardships leave it, so they need no events.
  const turn = quietTurn(random);
  const state = deal(setup, random);
  for (const influence of setup.influences) if (!influence.every) applyInfluence(words, state, turn, influence);
  const boosters = setup.boosters ?? [];
  for (const boon of boosters) if (!refuseBoon(words, state, { boon })) resolve(words, state, { boon }, turn);
  makeReady(state, random);
  state.counts.fill(0, 0, BOONS_USED).fill(0, BOONS_USED + 1);
  recount(state);
  return state;
}

/** What follows a swap once the board is still. */
function endTurn(words: Words, state: State, turn: MatchTurn): void {
  if (state.coversLeft > 0) spreadCovers(state, turn);
  const { influences, plan } = state.setup;
  if (plan.marks && words.diversions?.convey(state, turn)) cascade(words, state, turn);
  for (let index = 0; index < influences.length; index++) {
    const { every } = influences[index];
    if (every && state.counts[MOVES_MADE] % every === 0) applyInfluence(words, state, turn, influences[index]);
  }
}

function settle(words: Words, state: State, turn: MatchTurn): void {
  const { finale } = state.setup;
  if (finale && isWon(state)) playFinale(words, state, turn, finale);
  if (!hasSwap(state)) shuffle(state, turn);
  if (turn.listening && isWon(state)) turn.emit({ type: 'win', bonus: spareBonus(state) });
}

/** Plays a move until the board is still. */
function resolve(words: Words, state: State, move: Move, turn: MatchTurn): void {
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
}

function play(words: Words, state: State, move: Move, turn: MatchTurn): void {
  const cleared = state.counts[CLEARED];
  const { score } = state;
  resolve(words, state, move, turn);
  if (keepsTallies(state)) {
    raiseTo(state, BEST_MOVE, state.counts[CLEARED] - cleared);
    raiseTo(state, BEST_MOVE_SCORE, state.score - score);
  }
  settle(words, state, turn);
}

/** Runs effects between moves, and says whether any of them could act. */
export function act(words: Words, state: State, effects: readonly Effect[], turn: MatchTurn): boolean {
  const field = new OpenField(state, NO_KIND);
  if (isWon(state) || !effects.some((effect) => canAct(words, field, effect, NO_AIM))) return false;
  applyInfluence(words, state, turn, { id: FROM_MODE, effects });
  settle(words, state, turn);
  return true;
}

function refuse(words: Words, state: Seen, move: Move): Reason | undefined {
  if (typeof move !== 'object' || move === null) return 'refused.illegal';
  if ('boon' in move) {
    return sameData(move, { boon: move.boon, at: move.at }) ? refuseBoon(words, state, move) : 'refused.illegal';
  }
  return sameData(move, { from: move.from, to: move.to }) ? refuseSwap(state, move) : 'refused.illegal';
}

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
export function createRules(own?: Verbs, diversions?: Diversions): MatchRules {
  const words = { ...vocabularyWith(own), diversions };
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
