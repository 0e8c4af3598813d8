// The debug surface: a pose for each element of the state, and readings.
import type { DeepReadonly } from 'baize';
import type { State } from './court.ts';

export const surface = {
  setPhase: (state: State, phase: State['phase']): State => ({ ...state, phase }),
  setPaddle: (state: State, paddle: number): State => ({ ...state, paddle }),
  setBall: (state: State, x: number, y: number): State => ({ ...state, ball: { ...state.ball, x, y } }),
  setVelocity: (state: State, across: number, down: number): State => ({
    ...state,
    ball: { ...state.ball, across, down },
  }),
  setBrick: (state: State, index: number, stands: boolean): State => ({
    ...state,
    bricks: state.bricks.map((stood, other) => (other === index ? stands : stood)),
  }),
  setWall: (state: State, wall: number): State => ({ ...state, wall }),
  setLives: (state: State, lives: number): State => ({ ...state, lives }),
  setScore: (state: State, score: number): State => ({ ...state, score }),

  phase: (state: DeepReadonly<State>) => state.phase,
  paddle: (state: DeepReadonly<State>) => state.paddle,
  ball: (state: DeepReadonly<State>) => state.ball,
  brick: (state: DeepReadonly<State>, index: number) => state.bricks[index],
  bricksLeft: (state: DeepReadonly<State>) => state.bricks.filter(Boolean).length,
  wall: (state: DeepReadonly<State>) => state.wall,
  lives: (state: DeepReadonly<State>) => state.lives,
  score: (state: DeepReadonly<State>) => state.score,
};
