// The rules. They use whole numbers and turn.random only, so that a seed and the moves give the same game everywhere.
import type { Rules } from 'baize';

export type Setup = { size: number };
export type State = { size: number; lit: boolean[]; taps: number };

/** Switches a lamp and those beside it. */
function toggle({ size, lit }: State, lamp: number): void {
  for (let other = 0; other < lit.length; other++) {
    const across = Math.abs((other % size) - (lamp % size));
    const down = Math.abs(Math.floor(other / size) - Math.floor(lamp / size));
    if (across + down <= 1) lit[other] = !lit[other];
  }
}

/** A move is the number of a lamp. */
export const rules: Rules<Setup, State, number> = {
  start({ size }, { random }) {
    // Working backwards from the goal makes every board one that can be won.
    const state: State = { size, lit: Array(size * size).fill(true), taps: 0 };
    for (let taps = 0; taps < size || !state.lit.includes(false); taps++) toggle(state, random.below(size * size));
    return state;
  },
  moves: ({ lit }) => lit.map((_, lamp) => lamp),
  play(state, lamp) {
    toggle(state, lamp);
    state.taps++;
  },
  outcome: ({ lit }) => (lit.includes(false) ? undefined : { winners: [0] }),
};
