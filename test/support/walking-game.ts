// A blank game with verbs and facts: walk to the goal before your breath runs out. Tests copy it to src/game.ts.
import { defineTabletop } from 'baize';

export default defineTabletop({
  rules: {
    start: ({ goal }) => ({ goal, at: 0, breath: 6 }),
    moves: ({ breath }) => (breath > 0 ? ['step', 'dawdle'] : []),
    play(state, move) {
      state.breath--;
      if (move === 'step') state.at++;
    },
    outcome: ({ at, goal }) => (at >= goal ? { winners: [0] } : undefined),
    distance: ({ at, goal }) => goal - at,
  },
  levels: ['near', 'far'].map((id) => ({ id, name: 'game.title' })),
  setupFor: ({ level }) => ({ goal: level === 'near' ? 3 : 5 }),
  facts: ({ breath }) => ({ breath }),
  verbs: {
    rest: (state, amount) => Object.assign(state, { breath: state.breath + amount }),
    lengthen: (state, amount) => Object.assign(state, { goal: state.goal + amount }),
    stride: (state) => state.at > 0 && Object.assign(state, { at: state.at + 2 }),
  },
  board: {
    scene: () => ({ unit: 1, pieces: new Map(), targets: [] }),
    face: () => ({ width: 1, height: 1, draw() {} }),
    read: () => undefined,
  },
});
