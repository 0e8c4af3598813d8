// Small rules for tests: add a roll of one or two dice to a total, until it reaches the goal.
export const dice = {
  start: ({ goal }) => ({ goal, total: 0, rolls: [] }),
  moves: () => [{ dice: 1 }, { dice: 2 }],
  play(state, move, { random, emit }) {
    const thrown = emit({ type: 'thrown' });
    for (let die = 0; die < move.dice; die++) {
      const pips = 1 + random.below(6);
      state.total += pips;
      state.rolls = [...state.rolls.slice(-3), pips];
      emit({ type: 'landed', pips }, thrown);
    }
  },
  outcome: ({ total, goal }) => (total >= goal ? { winners: [0], score: total } : undefined),
};
