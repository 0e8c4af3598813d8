// How a bot rates moves. It is given a state in which the cards that it has not seen are guessed, and looks a little way on.
import { choosing } from './dealer.ts';
import { type CardMove, DRAW, legalMoves, refusalOf } from './moves.ts';
import { isPointless, isStuck, likelihoodOf } from './outlook.ts';
import { copyPosition, type Seen } from './position.ts';
import { follow } from './solver/line.ts';
import { finish, PAGE_BYTES, searchFrom } from './solver/solver.ts';
import type { Move, View } from './state.ts';

/** How many moves it tries before each that it makes. */
const FORESIGHT = 300;
/** It gives up after this many moves that neither show a new card nor send one up. */
const PATIENCE = 60;
const PLANNED = 100;

/** The first move towards the best position nearby, or else a draw, or else any move with a point. */
export function promisingMove(position: Seen): CardMove | undefined {
  const search = searchFrom(position, PAGE_BYTES);
  search.run(FORESIGHT);
  const [step] = search.line();
  const moves: CardMove[] = [];
  if (step) follow(copyPosition(position), step, moves);
  const isDealing = position.game.dealsTo === 'waste' || position.game.dealsTo === 'tableau';
  if (moves.length > 0 || (isDealing && !refusalOf(position, DRAW))) return moves[0] ?? DRAW;
  return legalMoves(position).find((move) => move.type === 'draw' || !isPointless(position, move));
}

function planFor(state: View): Move {
  if (state.deal === 0) return { type: 'deal', shuffle: finish(choosing(state)).shuffle };
  return (state.idle < PATIENCE && !isStuck(state) && promisingMove(state)) || { type: 'resign' };
}

/** Every move of a state is rated in turn, so its plan is kept until another state comes, or a move is made on it. */
let latest: { state: View; age: string; plan: string } | undefined;

export function rate(state: View, move: Move): number {
  const age = `${state.deal} ${state.tallies.movesMade}`;
  if (latest?.state !== state || latest.age !== age) latest = { state, age, plan: JSON.stringify(planFor(state)) };
  if (JSON.stringify(move) === latest.plan) return PLANNED;
  if (move.type === 'move') return likelihoodOf(state, move) || -Infinity;
  return move.type === 'draw' ? 1 : -Infinity;
}
