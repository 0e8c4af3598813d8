// Each seat throws its dice in secret. A bid says how many of all the dice show a face, and the next seat must raise
// it or call it a lie. Whoever was wrong loses a die, and the last with any wins.
import type { DeepReadonly, Rules, Turn } from 'baize';

export type Setup = { players: number; dice: number };
export type Bid = { count: number; face: number };
export type Move = Bid | 'call' | 'throw';
export type Event = { type: 'thrown'; seat: number; dice: number[] } | { type: 'called' };
export type State = {
  /** In a view, a die that is hidden is 0. */
  cups: number[][];
  turn: number;
  bid: (Bid & { seat: number }) | null;
  /** After a call every cup is open, and `turn` is the seat that was wrong. */
  isOpen: boolean;
};

const FACES = [1, 2, 3, 4, 5, 6];
const allDice = ({ cups }: DeepReadonly<State>) => cups.reduce<number[]>((all, cup) => all.concat(cup), []);
const countOf = (dice: readonly number[], face: number) => dice.filter((die) => die === face).length;

function seatAfter({ cups }: State, seat: number): number {
  let next = seat;
  do next = (next + 1) % cups.length;
  while (cups[next]?.length === 0);
  return next;
}

function throwAll(state: State, turn: Turn<Event>): void {
  state.cups = state.cups.map((cup, seat) => {
    const dice = cup.map(() => turn.random.secret.pick(FACES));
    turn.emit({ type: 'thrown', seat, dice });
    return dice;
  });
}

export const rules: Rules<Setup, State, Move, Event> = {
  start({ players, dice }, turn) {
    const state: State = { cups: Array(players).fill(Array(dice).fill(0)), turn: 0, bid: null, isOpen: false };
    throwAll(state, turn);
    return state;
  },
  seats: ({ cups }) => cups.length,

  moves(state, seat) {
    const { bid, turn, isOpen } = state;
    if (seat !== turn) return [];
    if (isOpen) return ['throw'];
    const moves: Move[] = bid ? ['call'] : [];
    for (const face of FACES) {
      const count = bid ? bid.count + (face > bid.face ? 0 : 1) : 1;
      if (count <= allDice(state).length) moves.push({ count, face });
    }
    return moves;
  },

  play(state, move, turn) {
    if (move === 'throw') {
      const cup = state.cups[turn.seat] ?? [];
      cup.pop();
      Object.assign(state, { bid: null, isOpen: false, turn: cup.length ? turn.seat : seatAfter(state, turn.seat) });
      throwAll(state, turn);
    } else if (move !== 'call') {
      state.bid = { ...move, seat: turn.seat };
      state.turn = seatAfter(state, turn.seat);
    } else if (state.bid) {
      if (countOf(allDice(state), state.bid.face) < state.bid.count) state.turn = state.bid.seat;
      state.isOpen = true;
      turn.emit({ type: 'called' });
    }
  },

  outcome({ cups }) {
    const left = cups.map((_, seat) => seat).filter((seat) => cups[seat]?.length);
    return left.length === 1 ? { winners: left } : undefined;
  },

  view: (state, seat) => ({
    ...state,
    cups: state.cups.map((cup, owner) => cup.map((die) => (owner === seat || state.isOpen ? die : 0))),
  }),
  tell: (event, seat) => (event.type === 'thrown' && event.seat !== seat ? undefined : event),
  guess: (view, random) => ({ ...view, cups: view.cups.map((cup) => cup.map((die) => die || random.pick(FACES))) }),

  rate(state, move) {
    const spare = ({ count, face }: Bid) => countOf(allDice(state), face) - count;
    if (move === 'throw') return 0;
    return move === 'call' ? -1 - spare(state.bid as Bid) : spare(move);
  },
};
