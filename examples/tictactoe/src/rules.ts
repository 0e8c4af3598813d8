// The rules of noughts and crosses. A move is the number of a square, and seat 0 plays crosses.
import type { DeepReadonly, Rules } from 'baize';

export type State = { squares: Array<number | null>; turn: number };

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => Array.from(line, Number));

export const lineOf = ({ squares }: DeepReadonly<State>) =>
  LINES.find(([a, b, c]) => squares[a] !== null && squares[a] === squares[b] && squares[a] === squares[c]);

export const rules: Rules<null, State, number> = {
  seats: () => 2,
  start: () => ({ squares: Array(9).fill(null), turn: 0 }),
  moves: ({ squares, turn }, seat) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((at) => seat === turn && squares[at] === null),
  play(state, square) {
    state.squares[square] = state.turn;
    state.turn = 1 - state.turn;
  },
  outcome: (state) =>
    lineOf(state) ? { winners: [1 - state.turn] } : state.squares.includes(null) ? undefined : { winners: [] },
  // A bot takes a win, or else blocks one.
  rate: ({ squares, turn }, square) =>
    [1 - turn, turn]
      .map((seat) => LINES.some((line) => line.every((at) => at === square || squares[at] === seat)))
      .lastIndexOf(true),
};
