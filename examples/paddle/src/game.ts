// Joins the court to the engine: input in, a frame out.
import type { Assets, EngineApi, Game } from 'baize';
import { moveBall, movePaddle, newGame, PADDLE, type State, serve } from './court.ts';
import { draw } from './draw.ts';
import { surface } from './surface.ts';

function steer(state: State, { input }: EngineApi<State>, seconds: number): State {
  const way = Number(input.isDown('right')) - Number(input.isDown('left'));
  let next = way === 0 ? state : movePaddle(state, state.paddle + way * PADDLE.speed * seconds);
  for (const { name, payload } of input.actions) {
    const pointer = name === 'pointer' ? (payload as { type: string; x: number }) : undefined;
    if (pointer) next = movePaddle(next, pointer.x);
    if (name !== 'serve' && pointer?.type !== 'release') continue;
    if (next.phase !== 'playing') next = next.phase === 'over' ? newGame() : serve(next);
  }
  return next;
}

export default (assets: Assets): Game<State, typeof surface> => ({
  initialize({ input, diagnostics }) {
    input.bind('left', ['ArrowLeft', 'KeyA']);
    input.bind('right', ['ArrowRight', 'KeyD']);
    input.bind('serve', ['Space', 'Enter']);
    diagnostics.watch('bricks', surface.bricksLeft);
    return [newGame(), surface];
  },
  update: (state, api, seconds) => moveBall(steer(state, api, seconds), seconds),
  render: (state, frame) => draw(state, frame, assets),
});
