// The rules of any patience game, as the engine's contract asks for them.
import type { Rules, Turn } from 'baize';
import { rate } from './bot.ts';
import { UNSEEN } from './cards.ts';
import { DEALS, dealt, undealt } from './deal.ts';
import { dealNumber, SHUFFLES } from './dealer.ts';
import { packOf } from './game.ts';
import { type CardMove, isWon, legalMoves, refusalOf } from './moves.ts';
import { finishingMoves } from './outlook.ts';
import { playMove, type Watcher } from './play.ts';
import { copyPosition, countIn, keyOf, pilesOf, topOf } from './position.ts';
import { safeMove } from './safety.ts';
import type { Event, Move, Setup, Shown, State, View } from './state.ts';

const copy = (state: View): State => ({
  ...state,
  ...copyPosition(state),
  seen: state.seen.slice(),
  tallies: { ...state.tallies },
});

export const countHome = (state: View): number => countIn(state, pilesOf(state.game).foundation);

/** Notes the cards that have come to light, and whether the game has got any further. */
export function takeStock(state: State): void {
  state.seen = state.seen.map((isSeen, card) => isSeen || !state.down[card]);
  const reached = countHome(state) + state.seen.filter(Boolean).length;
  state.idle = reached > state.furthest ? 0 : state.idle + 1;
  state.furthest = Math.max(reached, state.furthest);
}

const shownAmong = ({ down, faces }: View, cards: number[]): Shown[] =>
  cards.filter((card) => !down[card]).map((card) => [card, faces[card]]);

export function watcherFor(state: State, turn: Turn<Event>): Watcher | undefined {
  if (!turn.listening) return undefined;
  return (cards, from, to) => {
    const under = topOf(state.piles[from]);
    const isUncovered = under !== undefined && !state.down[under] && !state.seen[under];
    const shown = shownAmong(state, isUncovered ? cards.concat(under) : cards);
    turn.emit({ type: 'carried', from, to, cards, shown, ...(isUncovered ? { uncovered: under } : {}) });
  };
}

export function layOut(state: State, deal: number): void {
  Object.assign(state, dealt(state.game, deal), { deal, furthest: 0, seen: state.seen.map(() => false) });
  takeStock(state);
}

function playCards(state: State, move: CardMove, turn: Turn<Event>): void {
  if (move.type === 'draw' && state.piles.stock.length === 0) state.tallies.redealsUsed++;
  playMove(state, move, watcherFor(state, turn));
  state.tallies.movesMade++;
  takeStock(state);
}

function refuse(state: View, move: Move): string | undefined {
  const illegalUnless = (isLegal: unknown) => (isLegal ? undefined : 'refused.illegal');
  const fields = Object.keys(move).length;
  if (move.type === 'deal') {
    const isShuffle = Number.isInteger(move.shuffle) && move.shuffle >= 0 && move.shuffle < SHUFFLES;
    return illegalUnless(state.deal === 0 && isShuffle && fields === 2);
  }
  if (state.deal === 0 || fields !== (move.type === 'move' ? 4 : 1)) return 'refused.illegal';
  if (move.type === 'move' || move.type === 'draw') return refusalOf(state, move);
  if (move.type === 'safe') return illegalUnless(safeMove(state));
  if (move.type === 'finish') return illegalUnless(finishingMoves(state).length > 0);
  return illegalUnless(move.type === 'hint' || move.type === 'resign');
}

function brokenIn(state: View): string[] {
  const cards = ([] as number[]).concat(...pilesOf(state.game).all.map((pile) => state.piles[pile] as number[]));
  const isWhole = cards.length === state.faces.length && new Set(cards).size === cards.length;
  const isShown = state.down.every((isDown, card) => isDown || state.seen[card]);
  return [isWhole || 'Each card lies in one pile.', isShown || 'A card that is face up has been seen.'].filter(
    (holds): holds is string => holds !== true,
  );
}

export const rules: Rules<Setup, State, Move, Event, View> = {
  start({ game, difficulty }, { random }) {
    const pack = packOf(game);
    return {
      ...undealt(game, pack),
      difficulty,
      seed: (random.secret.word() >>> 0) % DEALS,
      deal: 0,
      seen: pack.map(() => false),
      furthest: 0,
      idle: 0,
      resigned: false,
      tallies: { movesMade: 0, redealsUsed: 0, hintsUsed: 0, undosUsed: 0 },
    };
  },

  moves(state) {
    if (state.deal === 0) return Array.from({ length: SHUFFLES }, (_, shuffle) => ({ type: 'deal', shuffle }));
    const others = (['safe', 'finish', 'hint', 'resign'] as const).map((type): Move => ({ type }));
    return others.filter((move) => !refuse(state, move)).concat(legalMoves(state));
  },

  play(state, move, turn) {
    if (move.type === 'move' || move.type === 'draw') playCards(state, move, turn);
    else if (move.type === 'deal') {
      layOut(state, dealNumber(state.seed, move.shuffle));
      const { deal, base, piles } = copy(state);
      const cards = state.faces.map((_, card) => card);
      turn.emit({ type: 'dealt', deal, base, piles, shown: shownAmong(state, cards) });
    } else if (move.type === 'hint') {
      state.tallies.hintsUsed++;
      turn.emit({ type: 'hinted' });
    } else if (move.type === 'resign') state.resigned = true;
    else if (move.type === 'finish') for (const next of finishingMoves(state)) playCards(state, next, turn);
    else for (let next = safeMove(state); next; next = safeMove(state)) playCards(state, next, turn);
  },

  outcome(state) {
    if (state.resigned) return { winners: [] };
    if (state.deal === 0 || !isWon(state)) return undefined;
    const { hintsUsed, undosUsed } = state.tallies;
    return { winners: [0], stars: 1 + Number(hintsUsed === 0) + Number(undosUsed === 0) };
  },

  view: (state) => ({ ...state, faces: state.faces.map((face, card) => (state.seen[card] ? face : UNSEEN)) }),

  guess(view, random) {
    const unseen = packOf(view.game);
    for (const face of view.faces) if (face !== UNSEEN) unseen.splice(unseen.indexOf(face), 1);
    random.shuffle(unseen);
    return { ...copy(view), faces: view.faces.map((face) => (face === UNSEEN ? (unseen.pop() as number) : face)) };
  },

  restore({ tallies }, earlier) {
    earlier.tallies.hintsUsed = tallies.hintsUsed;
    earlier.tallies.undosUsed = tallies.undosUsed + 1;
    return undefined;
  },

  undoesAll: true,
  isStep: ({ type }) => type === 'move' || type === 'draw',
  key: (state) => `${state.deal} ${keyOf(state)}`,
  refuse,
  copy,
  rate,
  invariants: brokenIn,
};
