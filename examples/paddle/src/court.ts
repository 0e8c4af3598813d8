// The state of the game, and one step of its motion. Lengths are pixels and speeds are pixels a second.

export const COURT = { width: 360, height: 640, top: 56 };
export const PADDLE = { y: 560, width: 76, height: 12, speed: 420 };
export const BRICK = { columns: 8, rows: 5, width: 42, height: 22, left: 12, top: 110 };
export const RADIUS = 6;

export interface State {
  phase: 'serving' | 'playing' | 'over';
  paddle: number;
  ball: { x: number; y: number; across: number; down: number };
  /** Row by row; true while the brick stands. */
  bricks: boolean[];
  wall: number;
  lives: number;
  score: number;
  /** Whether the ball waits for the player: see guide.ts. */
  guided?: boolean;
  /** Whether a finger came down while the ball was in flight, and has yet to lift. */
  steering?: boolean;
}

const fullWall = (): boolean[] => Array(BRICK.columns * BRICK.rows).fill(true);
const speedOf = (wall: number): number => 270 + 40 * wall;
const onPaddle = (x: number) => ({ x, y: PADDLE.y - RADIUS, across: 0, down: 0 });

export function newGame(): State {
  const paddle = COURT.width / 2;
  return { phase: 'serving', paddle, ball: onPaddle(paddle), bricks: fullWall(), wall: 1, lives: 3, score: 0 };
}

export function movePaddle(state: State, to: number): State {
  const paddle = Math.max(PADDLE.width / 2, Math.min(COURT.width - PADDLE.width / 2, to));
  return { ...state, paddle, ball: state.phase === 'serving' ? onPaddle(paddle) : state.ball };
}

/** Sends the ball up, leaning by -1 (hard left) to 1. */
function strike(state: State, lean: number): State {
  const speed = speedOf(state.wall);
  const across = lean * 0.8 * speed;
  return { ...state, phase: 'playing', ball: { ...state.ball, across, down: -Math.sqrt(speed ** 2 - across ** 2) } };
}

export const serve = (state: State): State => strike(state, 0.4);

function brickAt({ bricks }: State, x: number, y: number): number | undefined {
  const column = Math.floor((x - BRICK.left) / BRICK.width);
  const index = Math.floor((y - BRICK.top) / BRICK.height) * BRICK.columns + column;
  return column >= 0 && column < BRICK.columns && bricks[index] ? index : undefined;
}

function breakBrick(state: State, index: number, bounce: Partial<State['ball']>): State {
  const bricks = state.bricks.map((stands, other) => stands && other !== index);
  const next = { ...state, bricks, ball: { ...state.ball, ...bounce }, score: state.score + 10 * state.wall };
  if (bricks.includes(true)) return next;
  return { ...next, phase: 'serving', ball: onPaddle(state.paddle), bricks: fullWall(), wall: state.wall + 1 };
}

function loseBall(state: State): State {
  const lives = state.lives - 1;
  return { ...state, lives, phase: lives > 0 ? 'serving' : 'over', ball: onPaddle(state.paddle) };
}

function step(state: State, seconds: number): State {
  let { across, down } = state.ball;
  const x = state.ball.x + across * seconds;
  const y = state.ball.y + down * seconds;
  const ahead = brickAt(state, x, y + Math.sign(down) * RADIUS);
  if (ahead !== undefined) return breakBrick(state, ahead, { down: -down });
  const beside = brickAt(state, x + Math.sign(across) * RADIUS, y);
  if (beside !== undefined) return breakBrick(state, beside, { across: -across });
  const lean = (x - state.paddle) / (PADDLE.width / 2 + RADIUS);
  const isAtPaddle = y + RADIUS >= PADDLE.y && y < PADDLE.y + PADDLE.height;
  if (down > 0 && isAtPaddle && Math.abs(lean) <= 1) return strike(state, lean);
  if (y > COURT.height + RADIUS) return loseBall(state);
  if (x < RADIUS) across = Math.abs(across);
  if (x > COURT.width - RADIUS) across = -Math.abs(across);
  if (y < COURT.top + RADIUS) down = Math.abs(down);
  return { ...state, ball: { x, y, across, down } };
}

/** Moves in steps shorter than the ball, so that it cannot pass through anything in a long frame. */
export function moveBall(state: State, seconds: number): State {
  const steps = Math.ceil((Math.hypot(state.ball.across, state.ball.down) * seconds) / RADIUS);
  let next = state;
  for (let done = 0; done < steps && next.phase === 'playing'; done++) next = step(next, seconds / steps);
  return next;
}
