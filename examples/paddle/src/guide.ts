// Play by ear: what a screen reader is told, and a guided game, in which the ball waits above the paddle.
import { type Phrase, phrase } from 'baize';
import { COURT, PADDLE, RADIUS, type State } from './court.ts';

/** In a guided game the paddle moves this far at each press. */
export const STEP = 24;
/** The ball waits just before it would reach the paddle. */
const WAITING_LINE = PADDLE.y - RADIUS - 1;

/** How long the ball may fly before it must wait. */
export function timeToWait({ ball, guided }: State): number {
  const isComing = guided && ball.down > 0 && ball.y <= WAITING_LINE + 0.01;
  return isComing ? Math.max(0, (WAITING_LINE - ball.y) / ball.down) : Infinity;
}

export const isWaiting = (state: State): boolean => state.phase === 'playing' && timeToWait(state) < 1e-6;

export const letGo = (state: State): State => ({ ...state, ball: { ...state.ball, y: WAITING_LINE + 0.5 } });

function whereIsBall({ ball, paddle }: State): Phrase {
  const reachable = Math.max(PADDLE.width / 2, Math.min(COURT.width - PADDLE.width / 2, ball.x));
  const steps = Math.round((reachable - paddle) / STEP);
  return steps === 0 ? 'paddle.under' : phrase(steps < 0 ? 'paddle.left' : 'paddle.right', { count: Math.abs(steps) });
}

export function newsOf(before: State, now: State): Phrase[] {
  const news: Phrase[] = [];
  if (now.guided !== before.guided) news.push(now.guided ? 'paddle.guided' : 'paddle.unguided');
  if (now.lives < before.lives) news.push(phrase('paddle.lives', { count: now.lives }));
  if (now.wall > before.wall) news.push(phrase('paddle.wall', { wall: now.wall }));
  if (now.phase !== before.phase && now.phase === 'serving') news.push('paddle.serve');
  if (now.phase !== before.phase && now.phase === 'over') {
    news.push('paddle.over', phrase('paddle.score', { score: now.score }), 'paddle.again');
  }
  if (isWaiting(now) && !isWaiting(before)) {
    news.push(phrase('paddle.bricks', { count: now.bricks.filter(Boolean).length }));
  }
  if (isWaiting(now) && (!isWaiting(before) || now.paddle !== before.paddle)) news.push(whereIsBall(now));
  return news;
}
