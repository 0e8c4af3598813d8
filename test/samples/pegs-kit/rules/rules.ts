// Peg solitaire: a peg jumps over its neighbour into an empty hole, and the neighbour is taken off.
import type { DeepReadonly, Rules } from 'baize';

export type Setup = { rows: string[]; mayRemain: number };
/** Each hole holds a peg's number, or null if it is empty. */
export type State = { holes: { x: number; y: number; peg: number | null }[]; mayRemain: number };
export type Move = { from: number; to: number };
export type Event = { type: 'jumped'; peg: number; taken: number };
type Seen = DeepReadonly<State>;

export const pegsIn = ({ holes }: Seen): number => holes.filter(({ peg }) => peg !== null).length;

/** The hole that a move jumps over, or -1 if the move is no jump. */
function jumpedBy({ holes }: Seen, { from, to }: Move): number {
  const [a, b] = [holes[from], holes[to]];
  if (a.peg === null || b.peg !== null || Math.abs(a.x - b.x) + Math.abs(a.y - b.y) !== 2) return -1;
  return holes.findIndex(({ x, y, peg }) => 2 * x === a.x + b.x && 2 * y === a.y + b.y && peg !== null);
}

function moves(state: Seen): Move[] {
  const found: Move[] = [];
  for (let from = 0; from < state.holes.length; from++) {
    for (let to = 0; to < state.holes.length; to++) if (jumpedBy(state, { from, to }) >= 0) found.push({ from, to });
  }
  return found;
}

export const rules: Rules<Setup, State, Move, Event> = {
  start({ rows, mayRemain }) {
    const holes: State['holes'] = [];
    rows.forEach((row, y) => {
      row.split('').forEach((sign, x) => {
        if (sign !== ' ') holes.push({ x, y, peg: sign === 'o' ? holes.length : null });
      });
    });
    return { holes, mayRemain };
  },
  moves,
  play(state, move, turn) {
    const [from, over, to] = [move.from, jumpedBy(state, move), move.to].map((hole) => state.holes[hole]);
    turn.emit({ type: 'jumped', peg: from.peg as number, taken: over.peg as number });
    to.peg = from.peg;
    from.peg = null;
    over.peg = null;
  },
  outcome(state) {
    if (pegsIn(state) <= state.mayRemain) return { winners: [0], stars: 3 };
    return moves(state).length > 0 ? undefined : { winners: [] };
  },
};
