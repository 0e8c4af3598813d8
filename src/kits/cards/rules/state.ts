// The state of a card game, its moves and events, and what a seat is shown of them.
import type { DeepReadonly } from '../../../core/data.ts';
import type { Seat } from '../../../core/rules.ts';
import type { CardEffect } from './book.ts';

export interface Setup {
  readonly seats: number;
  /** A hash of the book, so that a save or a log knows what it was played on. */
  readonly edition: string;
  readonly variants?: readonly string[];
}

/**
 * A card as a seat sees it. Its `id` is the count of card moves when it last came into that seat's sight, so it holds
 * nothing that the seat did not already know, and lasts for just as long as the seat can watch the card.
 */
export interface Shown {
  readonly id: number;
  readonly design: string;
  /** Degrees, for a card in the centre or on the discard pile. */
  readonly tilt: number;
  /** In the centre, the depth in the stack of the play that it belongs to. */
  readonly play: number;
  /** For how many more of its holder's turns it is frozen. */
  readonly frozen?: number;
}

/** The seat that last held a card saw it before the others did, and knows it by an id of its own. */
export interface Card extends Shown {
  readonly keeper: Seat;
  readonly keeperId: number;
}

export interface Player {
  lives: number;
  points: number;
  /** How many turns are to be missed. */
  skips: number;
  out: boolean;
  /** In a game with a market. */
  coins?: number;
}

export type Counter = 'lives' | 'points' | 'skips' | 'coins';

/** A card, or a pair, that is in the centre and has yet to finish. */
export interface Play {
  seat: Seat;
  design: string;
  /** The zone that it is aimed at, or -1. */
  aim: number;
  /** The seat that it is played against, or -1. */
  target: Seat;
  /** Whether it answers the play below it. */
  isAnswer: boolean;
  needsPartner: boolean;
  /** How many discards are still to be paid. */
  owed: number;
  /** The seats that have yet to answer or pass. */
  waiting: Seat[];
  /** How many of its effects are done. */
  done: number;
  cancelled: boolean;
  /** The design of the card that was laid with it. */
  partner?: string;
  /** Why it acts, if it was not played. A card that acts from its slot stays there, and that slot is the aim. */
  cause?: 'whenBought' | 'eachTurn';
  /** How many times its window has opened again. */
  reopened?: number;
  /** The zones that have been protected from it. */
  spared?: readonly number[];
}

/** A choice within an effect. Everyone knows what is asked. */
export interface Question {
  readonly seat: Seat;
  /** A card in one of the zones, the name of one, a mark, or the next card of the tray to put back on the deck. */
  readonly kind: 'choose' | 'name' | 'mark' | 'order';
  readonly effect: CardEffect;
  readonly zones: readonly number[];
  /** How many answers are still wanted. */
  readonly left: number;
}

/** Cards that one or more seats pick from their hands at once. Nothing moves until all have picked. */
export interface Choice {
  purpose: 'discard' | 'pass';
  /** For each seat, how many it must pick in all. */
  asked: number[];
  /** For each seat, its ids of the cards picked. */
  picked: number[][];
}

export const PHASES = ['begin', 'draw', 'play', 'tidy', 'next'] as const;

/** What only some games have. Each is absent until it is needed, and is replaced rather than edited. */
interface Occasional {
  variants?: readonly string[];
  question?: Question;
  isReversed?: boolean;
  /** The mark that has been named, which stands in for those on top of the discard pile. */
  mark?: string;
  /** The draws and purchases that the turn's player may yet make. */
  drawsLeft?: number;
  buysLeft?: number;
  /** The type of each card played this turn, if that type has a limit. */
  tally?: readonly string[];
}

const OCCASIONAL = ['variants', 'question', 'isReversed', 'mark', 'drawsLeft', 'buysLeft', 'tally'] as const;

/** What every seat may know. */
interface Public extends Occasional {
  players: Player[];
  /** Whose turn it is. */
  turn: Seat;
  /** How many turns have begun. */
  turns: number;
  phase: (typeof PHASES)[number];
  playsLeft: number;
  takeBacks: number;
  /** The last one is dealt with first. */
  stack: Play[];
  /** How many times a card has moved. */
  cardMoves: number;
  /** How many waits have begun, which names the deadline. */
  waits: number;
  winners: Seat[] | null;
}

export interface State extends Public {
  /** By zone, the top card last. Neither a pile nor a card is ever edited, so copies of a state share them. */
  piles: Array<readonly Card[]>;
  choice: Choice | null;
}

export type Move =
  | { type: 'lay' | 'pair'; card: number; aim?: number }
  | { type: 'pay' | 'pick' | 'choose' | 'buy'; card: number }
  | { type: 'name'; name: string }
  | { type: 'draw'; from: number }
  | { type: 'withdraw' | 'pass' | 'end' }
  | { type: 'timeout'; wait: number };

export interface Awaited {
  readonly what: 'play' | 'partner' | 'payment' | 'answer' | 'discard' | 'pass' | Question['kind'] | 'nothing';
  readonly seats: readonly Seat[];
}

export interface SeenPile {
  readonly count: number;
  /** Left out if the seat may not see them. */
  readonly cards?: readonly Shown[];
}

export interface View extends Public {
  seat: Seat;
  piles: SeenPile[];
  /** `picked` is the seat's own; of the others' it knows only how many. */
  choice: { purpose: Choice['purpose']; asked: number[]; counts: number[]; picked: number[] } | null;
  awaited: Awaited;
  /** The seat's legal moves. */
  moves: Move[];
}

export type Why =
  | 'deal'
  | 'draw'
  | 'play'
  | 'pair'
  | 'withdraw'
  | 'score'
  | 'discard'
  | 'destroy'
  | 'steal'
  | 'return'
  | 'pass'
  | 'gather'
  | 'turnUp'
  | 'attach'
  | 'stock'
  | 'buy'
  | 'tidy'
  | 'look'
  | 'arrange';

export interface Moved {
  type: 'moved';
  from: number;
  to: number;
  why: Why;
  /** For a seat that sees either zone. */
  card?: Shown;
  /** The card before and after. No seat is told this. */
  secret?: [Card, Card];
}

export type Event =
  | Moved
  | { type: 'shuffled'; zone: number; cards?: readonly Shown[] }
  | { type: 'revealed'; zone: number; designs: string[] }
  | { type: 'played' | 'reflected'; seat: Seat; design: string; aim: number; target: Seat }
  | { type: 'cancelled'; seat: Seat; design: string; depth: number }
  | { type: 'changed'; seat: Seat; counter: Counter; by: number }
  | { type: 'turn' | 'skipped' | 'passed' | 'picked' | 'out' | 'reversed' | 'stopped'; seat: Seat }
  | { type: 'acted' | 'protected' | 'named' | 'lacked'; seat: Seat; design: string }
  | { type: 'marked'; seat: Seat; mark: string }
  | { type: 'split' | 'joined'; zone: number }
  | { type: 'frozen'; zone: number; card?: Shown; secret?: Card }
  | { type: 'ended'; winners: Seat[] };

export const idFor = (card: Card, seat: Seat): number => (card.keeper === seat ? card.keeperId : card.id);

export const topPlay = <P>({ stack }: { readonly stack: readonly P[] }): P | undefined => stack[stack.length - 1];

/** Whether its player is still choosing the partner or the payment. */
export const isBeingLaid = (play: DeepReadonly<Play>): boolean => play.needsPartner || play.owed > 0;

export function copyPublic(state: DeepReadonly<Public>): Public {
  const copy: Public = {
    players: state.players.map((player) => ({ ...player })),
    turn: state.turn,
    turns: state.turns,
    phase: state.phase,
    playsLeft: state.playsLeft,
    takeBacks: state.takeBacks,
    stack: state.stack.map((play) => ({ ...play, waiting: play.waiting.slice() })),
    cardMoves: state.cardMoves,
    waits: state.waits,
    winners: state.winners ? state.winners.slice() : null,
  };
  for (const key of OCCASIONAL) if (state[key] !== undefined) Object.assign(copy, { [key]: state[key] });
  return copy;
}

/** Those still in the game, in the order of play from the seat after this one. */
export function seatsAfter({ players, isReversed }: DeepReadonly<Public>, seat: Seat): Seat[] {
  const seats: Seat[] = [];
  for (let step = 1; step < players.length; step++) {
    const other = (seat + (isReversed ? players.length - step : step)) % players.length;
    if (!players[other].out) seats.push(other);
  }
  return seats;
}

/** A card that is sent to a deck goes under it, unless it is being put back. */
export const goesUnder = (kind: string, why: Why): boolean => kind === 'deck' && why !== 'arrange';

export function copyState(state: DeepReadonly<State>): State {
  const { choice } = state;
  const copy = copyPublic(state) as State;
  copy.piles = state.piles.slice();
  copy.choice = choice && { ...choice, asked: choice.asked.slice(), picked: choice.picked.map((ids) => ids.slice()) };
  return copy;
}

export function awaitedIn(state: DeepReadonly<State>): Awaited {
  const { choice } = state;
  const play = topPlay(state);
  if (state.winners) return { what: 'nothing', seats: [] };
  if (state.question) return { what: state.question.kind, seats: [state.question.seat] };
  if (choice) {
    const seats = choice.asked.map((_, seat) => seat).filter((seat) => choice.picked[seat].length < choice.asked[seat]);
    return { what: choice.purpose, seats };
  }
  if (!play) return { what: 'play', seats: [state.turn] };
  if (isBeingLaid(play)) return { what: play.needsPartner ? 'partner' : 'payment', seats: [play.seat] };
  return { what: 'answer', seats: play.waiting.slice() };
}
