// Joins the court to the engine: input in, a frame out.
import type { Assets, EngineApi, Game } from 'baize';
import { moveBall, movePaddle, newGame, PADDLE, type State, serve } from './court.ts';
import { draw } from './draw.ts';
import { isWaiting, letGo, newsOf, STEP, timeToWait } from './guide.ts';
import { surface } from './surface.ts';

function steer(state: State, { input }: EngineApi<State>, seconds: number): State {
  const way = state.guided ? 0 : Number(input.isDown('right')) - Number(input.isDown('left'));
  let next = way === 0 ? state : movePaddle(state, state.paddle + way * PADDLE.speed * seconds);
  for (const { name, payload } of input.actions) {
    const pointer = name === 'pointer' ? (payload as { type: string; x: number }) : undefined;
    if (pointer) next = movePaddle(next, pointer.x);
    if (name === 'guide') next = { ...next, guided: !next.guided };
    if (next.guided && name === 'left') next = movePaddle(next, next.paddle - STEP);
    if (next.guided && name === 'right') next = movePaddle(next, next.paddle + STEP);
    if (pointer?.type === 'press') next = { ...next, steering: next.phase === 'playing' };
    if (name !== 'serve' && pointer?.type !== 'release') continue;
    // Lifting the finger that missed the ball must not serve the next, or wipe out the score unseen.
    const hasMissed = pointer && next.steering && next.phase !== 'playing';
    if (pointer) next = { ...next, steering: false };
    if (hasMissed) continue;
    if (isWaiting(next)) next = letGo(next);
    else if (next.phase === 'over') next = { ...newGame(), guided: next.guided };
    else if (next.phase === 'serving') next = serve(next);
  }
  return next;
}

export default (assets: Assets): Game<State, typeof surface> => ({
  initialize({ input, diagnostics }) {
    input.bind('left', ['ArrowLeft', 'KeyA']);
    input.bind('right', ['ArrowRight', 'KeyD']);
    input.bind('serve', ['Space', 'Enter']);
    input.bind('guide', ['KeyG']);
    for (const line of ['paddle.serve', 'paddle.steer', 'paddle.guide']) assets.announce(assets.say(line));
    diagnostics.watch('bricks', surface.bricksLeft);
    return [newGame(), surface];
  },
  update(state, api, seconds) {
    const steered = steer(state, api, seconds);
    const next = moveBall(steered, Math.min(seconds, timeToWait(steered)));
    for (const news of newsOf(state, next)) assets.announce(assets.say(news));
    return next;
  },
  render: (state, frame) => draw(state, frame, assets),
});
