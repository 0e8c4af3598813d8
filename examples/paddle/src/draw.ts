// Draws the court. Glows are stacked shapes, since a canvas's own blur is too slow to draw in every frame.
import { type Assets, type DeepReadonly, type Frame, phrase, roundedRectangle } from 'baize';
import { BRICK, COURT, PADDLE, RADIUS, type State } from './court.ts';

type Box = [x: number, y: number, across: number, down: number, radius: number];

const WITH_KEYS = { serve: 'paddle.serve', steer: 'paddle.steer', again: 'paddle.again' };
const BY_TOUCH = { serve: 'paddle.touch.serve', steer: 'paddle.touch.steer', again: 'paddle.touch.again' };

export function draw(state: DeepReadonly<State>, { context, width, height }: Frame, { token, say }: Assets): void {
  const block = (colour: string, alpha: number, ...box: Box): void => {
    context.globalAlpha = alpha;
    context.fillStyle = token(colour);
    roundedRectangle(context, ...box);
    context.fill();
  };
  const neon = (colour: string, ...box: Box): void => {
    const [x, y, across, down, radius] = box;
    for (const by of [6, 3, 0])
      block(colour, by ? 0.13 : 1, x - by, y - by, across + 2 * by, down + 2 * by, radius + by);
  };
  const disc = (x: number, y: number, radius: number): Box => [x - radius, y - radius, 2 * radius, 2 * radius, radius];
  const write = (text: string, size: number, x: number, y: number, colour = 'table-ink', align = 'center'): void => {
    context.globalAlpha = 1;
    context.fillStyle = token(colour);
    context.font = `italic 800 ${size}px ${token('font')}`;
    context.textAlign = align as CanvasTextAlign;
    context.fillText(text, x, y, width - 24);
  };

  context.clearRect(0, 0, width, height);
  block('table', 0.8, 0, COURT.top, width, height - COURT.top, 0);
  neon('row-4', 0, COURT.top - 2, width, 2, 0);
  for (const x of [0, width - 2]) block('row-4', 0.8, x, COURT.top, 2, height - COURT.top, 0);

  write(String(state.score), 32, width / 2, 39);
  write(say(phrase('paddle.wall', { wall: state.wall })), 17, 14, 35, 'accent', 'left');
  for (let life = 0; life < state.lives; life++) neon('accent', ...disc(width - 22 - life * 22, 29, 5));
  state.bricks.forEach((stands, index) => {
    if (!stands) return;
    const row = Math.floor(index / BRICK.columns);
    const [x, y] = [BRICK.left + (index % BRICK.columns) * BRICK.width + 2, BRICK.top + row * BRICK.height + 2];
    const [across, down] = [BRICK.width - 4, BRICK.height - 4];
    block(`row-${row}`, 0.16, x - 3, y - 3, across + 6, down + 6, 7);
    block(`row-${row}`, 0.7, x, y, across, down, 4);
    block(`row-${row}`, 1, x, y, across, down - 3, 4);
    block('table-ink', 0.45, x + 4, y + 3, across - 16, 3, 1.5);
  });
  neon('accent', state.paddle - PADDLE.width / 2, PADDLE.y, PADDLE.width, PADDLE.height, PADDLE.height / 2);

  const { x, y, across, down } = state.ball;
  for (let ago = state.phase === 'playing' ? 7 : 0; ago > 0; ago--) {
    block('accent', 0.4 - ago * 0.05, ...disc(x - across * ago * 0.012, y - down * ago * 0.012, RADIUS - ago * 0.5));
  }
  if (state.phase !== 'over') neon('table-ink', ...disc(x, y, RADIUS));
  if (state.phase === 'playing') return;

  const isOver = state.phase === 'over';
  const heading = say(isOver ? 'paddle.over' : 'game.title');
  write(heading, isOver ? 52 : 68, width / 2 + 3, 323, 'row-0');
  write(heading, isOver ? 52 : 68, width / 2, 320);
  if (isOver) write(say(phrase('paddle.score', { score: state.score })), 24, width / 2, 364, 'row-2');
  // Keys are not named on a device that is worked by a finger.
  const hasKeys = !matchMedia('(pointer: coarse)').matches;
  const { serve, steer, again } = hasKeys ? WITH_KEYS : BY_TOUCH;
  write(say(isOver ? again : serve), 19, width / 2, isOver ? 440 : 368, 'accent');
  if (isOver) return;
  write(say(steer), 15, width / 2, 470);
  if (hasKeys) write(say(state.guided ? 'paddle.guided' : 'paddle.guide'), 15, width / 2, 494);
}
