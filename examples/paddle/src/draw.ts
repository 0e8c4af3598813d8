// Draws the court.
import { type Assets, type DeepReadonly, type Frame, phrase, roundedRectangle } from 'baize';
import { BRICK, COURT, PADDLE, RADIUS, type State } from './court.ts';

export function draw(state: DeepReadonly<State>, { context, width, height }: Frame, { token, say }: Assets): void {
  const block = (colour: string, x: number, y: number, across: number, down: number, radius: number): void => {
    context.fillStyle = token(colour);
    roundedRectangle(context, x, y, across, down, radius);
    context.fill();
  };
  const dot = (colour: string, x: number, y: number, radius: number): void =>
    block(colour, x - radius, y - radius, 2 * radius, 2 * radius, radius);
  const write = (text: string, size: number, x: number, y: number, align: CanvasTextAlign = 'center'): void => {
    context.fillStyle = token('table-ink');
    context.font = `600 ${size}px ${token('font')}`;
    context.textAlign = align;
    context.fillText(text, x, y, width - 24);
  };

  const sky = context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, token('table'));
  sky.addColorStop(1, token('table-light'));
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  context.strokeStyle = token('table-light');
  context.lineWidth = 2;
  context.strokeRect(1, COURT.top, width - 2, height);

  write(String(state.score), 26, width / 2, 38);
  write(say(phrase('paddle.wall', { wall: state.wall })), 15, 14, 34, 'left');
  for (let life = 0; life < state.lives; life++) dot('accent', width - 20 - life * 18, 29, 5);
  state.bricks.forEach((stands, index) => {
    const row = Math.floor(index / BRICK.columns);
    const x = BRICK.left + (index % BRICK.columns) * BRICK.width;
    if (stands) block(`row-${row}`, x + 2, BRICK.top + row * BRICK.height + 2, BRICK.width - 4, BRICK.height - 4, 4);
  });
  block('accent', state.paddle - PADDLE.width / 2, PADDLE.y, PADDLE.width, PADDLE.height, PADDLE.height / 2);

  const { x, y, across, down } = state.ball;
  for (let ago = state.phase === 'over' ? -1 : 5; ago >= 0; ago--) {
    context.globalAlpha = ago === 0 ? 1 : 0.3 - ago * 0.05;
    dot('table-ink', x - across * ago * 0.012, y - down * ago * 0.012, RADIUS - ago * 0.5);
  }
  if (state.phase === 'playing') return;
  write(say(state.phase === 'over' ? 'paddle.over' : 'game.title'), 40, width / 2, 350);
  write(say(state.phase === 'over' ? 'paddle.again' : 'paddle.serve'), 16, width / 2, 390);
  if (state.phase === 'serving') write(say('paddle.steer'), 16, width / 2, 416);
  if (state.phase === 'serving') write(say(state.guided ? 'paddle.guided' : 'paddle.guide'), 13, width / 2, 452);
}
