// Turns a move's events into beats, and opens a board.
import { own } from '../../../core/data.ts';
import { clamp } from '../../../core/numbers.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Stamped } from '../../../core/rules.ts';
import type { Change } from '../../../player/board.ts';
import type { Beat, Step } from '../../../stage/beats.ts';
import { glide, vanish } from '../../../stage/motions.ts';
import { paced } from '../../../stage/pace.ts';
import type { Scene } from '../../../stage/scene.ts';
import { isWon } from '../rules/goals.ts';
import { isCovered, isPiece } from '../rules/piece.ts';
import { squaresOf } from '../rules/plans.ts';
import { NO_FLOOR } from '../rules/setup.ts';
import { CLEARED, type Event, MOVES_MADE, type Seen, type Trip } from '../rules/state.ts';
import type { Content } from './content.ts';
import { Flourishes } from './flourishes.ts';
import { fillsSquare, Grid, LAYERS, pieceId } from './grid.ts';
import { drop, hop, pass, sprout, swirl } from './motions.ts';
import { CURSOR } from './names.ts';
import { planWave } from './plan-wave.ts';
import { durationOf, isEnough, planSkip } from './skip.ts';
import { taskLook } from './tasks.ts';

/** A move earns a cheer for clearing this share of the board, and a louder one at each step up. */
const CHEERS = [0.22, 0.4, 0.7];
/** A cascade of more milliseconds is hurried, mostly in its pauses, since frames would miss much quicker motions. */
const PATIENCE_MS = 12_000;
const QUICKEST = { motions: 0.85, pauses: 0.2 };
const BEGIN_WAVES = ['match', 'deliver', 'clear'];

/** The piece that is raised in `scene` goes over the other, since it may lie over it already. */
export function swapSteps(grid: Grid, scene: Scene, journeys: readonly Trip[]): Step[] {
  const [first, second] = journeys.map(({ serial }) => scene.pieces.get(pieceId(serial))?.layer ?? 0);
  return journeys.map(({ serial, piece, to }, index) => ({
    piece: pieceId(serial),
    motion: pass(grid.piece(piece, to), index === (second > first ? 1 : 0)),
  }));
}

/** Any move ends a selection, whoever made it. */
function letGo(grid: Grid, scene: Scene): Beat<Seen> {
  const { serials, pieces } = grid.view;
  const steps: Step[] = scene.pieces.has(CURSOR)
    ? [{ piece: CURSOR, motion: vanish({}, { ms: 110 }), leaves: true }]
    : [];
  for (const square of squaresOf(grid.view)) {
    const piece = pieceId(serials[square]);
    if ((scene.pieces.get(piece)?.layer ?? 0) < LAYERS.lifted) continue;
    steps.push({ piece, motion: glide(grid.piece(pieces[square], square), { ms: 110 }) });
  }
  return { name: 'let go', steps, exclusive: false };
}

function fallStep(grid: Grid, { serial, piece, from, to }: Trip): Step {
  const { width, floor } = grid.view;
  const rest = grid.piece(piece, to);
  if (from >= 0) return { piece: pieceId(serial), motion: drop(rest, (to - from) / width, grid.unit) };
  // A new piece comes from just above its column, which holes may have made short.
  let first = to % width;
  while (floor[first] === NO_FLOOR) first += width;
  const above = from + first - (to % width);
  const motion = drop(rest, (to - above) / width, grid.unit, grid.at(first).y);
  return { piece: pieceId(serial), motion, enters: { ...grid.piece(piece, above), alpha: 0 } };
}

/** A covered piece stays where it is, though its kind may change. */
function shuffleStep(grid: Grid, { serial, piece, to }: Trip): Step {
  const rest = grid.piece(piece, to);
  const motion = isCovered(piece) ? glide(rest) : swirl(rest, grid.centre);
  return { piece: pieceId(serial), motion, delay: 300, enters: { ...rest, alpha: 0 } };
}

function banner(grid: Grid, key: number, lines: readonly Phrase[], time = 0): Beat<Seen>[] {
  const notes = new Flourishes(grid, key, 'banner');
  lines.forEach((line, index) => {
    notes.words(time + 1300 * index, grid.centre, line, 'banner', 0.56, 1400);
  });
  return notes.beats(false);
}

function planWin(content: Content, grid: Grid, key: number, bonus: number): Beat<Seen>[] {
  const { view, centre, unit } = grid;
  const lights = new Flourishes(grid, key, 'confetti');
  const squares = squaresOf(view);
  for (let burst = 0; burst < 7; burst++) {
    const at = grid.at(squares[Math.floor(((burst * 0.382 + 0.2) % 1) * squares.length)]);
    const { colour } = content.kinds[view.setup.kinds[burst % view.setup.kinds.length]];
    lights.ring(110 * burst, at, colour, 3.5);
    lights.scatter(110 * burst, at, burst % 2 === 0 ? 'spark' : 'shard', colour, 15, 2.4);
  }
  const notes = new Flourishes(grid, key, 'notes');
  notes.words(0, centre, 'match.popUp.won', 'good', 1.1, 1400);
  const spare = phrase('match.popUp.spare', { count: view.moves, points: bonus });
  if (bonus > 0) notes.words(250, { x: centre.x, y: centre.y + 1.1 * Math.max(unit, 40) }, spare, 'plain', 0.5, 1150);
  const pace = 700 / Math.max(view.width, view.height);
  const steps = squares
    .filter((square) => isPiece(view.pieces[square]))
    .map((square) => ({
      piece: pieceId(view.serials[square]),
      motion: hop(0.35 * unit),
      delay: 200 + pace * grid.apart(centre, grid.at(square)),
    }));
  return [
    ...lights.beats(),
    ...notes.beats(false),
    { name: 'win', event: key, steps, view, flourish: true, cues: [{ sound: 'win' }] },
  ];
}

/** What is shown and said once the board is still. */
function planEnd(grid: Grid, key: number, before: Seen, after: Seen): Beat<Seen>[] {
  const cleared = after.counts[CLEARED] - before.counts[CLEARED];
  const loudness = CHEERS.filter((share) => cleared >= Math.max(12, share * squaresOf(after).length)).length;
  const cheer = new Flourishes(grid, key, 'cheer');
  if (loudness > 0 && !isWon(after))
    cheer.words(0, grid.centre, `match.cheers.${loudness}`, 'good', 0.8 + 0.15 * loudness, 900);
  const say = phrase('match.said', { cleared: phrase('match.cleared', { count: cleared }), count: after.moves });
  return [...cheer.beats(), { name: 'rest', steps: [], exclusive: false, cues: [{ say }] }];
}

function goalLines(content: Content, { setup }: Seen): Phrase[] {
  const { goals, influences } = setup;
  const lines: Phrase[] = [];
  if (goals.floor) lines.push('match.goals.floor');
  if (goals.collect.length > 0) lines.push('match.goals.collect');
  for (const task of goals.tasks ?? []) lines.push(taskLook(content, setup, task).words);
  if (goals.score > 0) lines.push(phrase('match.goals.score', { count: goals.score }));
  for (const { id } of influences) {
    const look = own(content.hardships, id);
    if (look) lines.push(phrase('match.goals.hardship', { name: phrase(look.name) }));
  }
  return lines;
}

/** The ground fades in, and the pieces spring up from the middle outwards. */
function planOpening(content: Content, grid: Grid, scene: Scene): Beat<Seen>[] {
  const { view } = grid;
  const pace = 480 / Math.max(view.width, view.height);
  const steps: Step[] = [];
  const large = squaresOf(view)
    .filter((square) => fillsSquare(view.pieces[square]))
    .map((square) => pieceId(view.serials[square]));
  scene.pieces.forEach((rest, piece) => {
    if (rest.layer < 0) steps.push({ piece, motion: glide(rest, { ms: 120 }), enters: { ...rest, alpha: 0 } });
    else if (rest.layer === LAYERS.fixture) steps.push({ piece, motion: glide(rest), enters: { ...rest, alpha: 0 } });
    else
      steps.push({
        piece,
        motion: large.includes(piece) ? glide(rest, { ms: 240 }) : sprout(rest),
        enters: { ...rest, scale: 0 },
        delay: 60 + pace * grid.apart(grid.centre, rest),
      });
  });
  const goals = view.counts[MOVES_MADE] === 0 ? banner(grid, 0, goalLines(content, view), 250) : [];
  return [...goals, { name: 'open', steps, exclusive: false }];
}

export function planChange(
  content: Content,
  { cause, events, before, after, from, to, viewport }: Change<Seen, Event>,
): Beat<Seen>[] {
  const grid = new Grid(after, viewport);
  if (cause !== 'move') return cause === 'start' ? planOpening(content, grid, to) : [];
  const beats = [letGo(new Grid(before, viewport), from)];
  // On a journey, a move may leave the board alone.
  if (events.length === 0) return beats;
  let view = before;
  let wave: Stamped<Event>[] = [];
  let finale: number | undefined;
  const last = events[events.length - 1];
  for (const event of events) {
    const { type: name, id } = event;
    if (event.type === 'win') break;
    if (event.type === 'finale') finale = beats.length;
    // Only a board that has just been filled can be left, and the first event of a wave finds it so.
    if (wave.length === 0 && BEGIN_WAVES.includes(name) && isEnough(beats, finale)) {
      beats.push(...planSkip(grid, id, beats, from, to));
      break;
    }
    if (event.type === 'swap') {
      view = { ...before, moves: before.moves - 1 };
      beats.push({ name, event: id, view, steps: swapSteps(grid, from, event.journeys), cues: [{ sound: name }] });
    } else if (event.type === 'wave') {
      view = { ...after, ...event.tally };
      beats.push(...planWave(content, grid, wave, event));
      wave = [];
    } else if (event.type === 'fall') {
      beats.push({ name, event: id, view, steps: event.journeys.map((trip) => fallStep(grid, trip)) });
    } else if (event.type === 'flow') {
      beats.push({ name: 'fall', event: id, view, steps: content.machinery?.stepsOf(event, after, viewport) ?? [] });
    } else if (event.type === 'convey') {
      const steps = content.machinery?.stepsOf(event, after, viewport) ?? [];
      beats.push({ name, event: id, view, steps, cues: [{ sound: name }] });
    } else if (event.type === 'shuffle') {
      const steps = event.journeys.map((trip) => shuffleStep(grid, trip));
      beats.push(...banner(grid, id, ['match.popUp.shuffle']), {
        name,
        event: id,
        view,
        steps,
        cues: [{ sound: name, say: 'match.popUp.shuffle' }],
      });
    } else {
      wave.push(event);
    }
  }
  for (const event of events) if (event.type === 'win') beats.push(...planWin(content, grid, event.id, event.bonus));
  const pace = PATIENCE_MS / (durationOf(beats) + 1);
  const hurried = paced(beats, clamp(pace, QUICKEST.motions, 1), clamp(pace ** 3, QUICKEST.pauses, 1));
  return hurried.concat(planEnd(grid, last.id, before, after));
}
