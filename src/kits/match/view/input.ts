// What gestures mean: a swap by two taps, a drag or a key; a boon and its aim; and the hint that idling brings.
import { own } from '../../../core/data.ts';
import type { Gesture, Moment, Reaction } from '../../../player/board.ts';
import type { Beat, Step } from '../../../stage/beats.ts';
import { easeOut } from '../../../stage/easing.ts';
import { glide, shake, vanish } from '../../../stage/motions.ts';
import type { Point } from '../../../stage/scene.ts';
import { FIXED } from '../rules/piece.ts';
import type { Move, Seen, Swap } from '../rules/state.ts';
import { areNeighbours, isSquare, swapMove } from '../rules/swaps.ts';
import { Flourishes } from './flourishes.ts';
import { Grid, pieceId } from './grid.ts';
import { beckon } from './motions.ts';
import { CURSOR } from './names.ts';
import { WHITE } from './paint.ts';
import { swapSteps } from './plan.ts';
import { poseOf, type Ui } from './scene.ts';

export type Now = Moment<Seen, Move, Ui>;
type Answer = Reaction<Seen, Move, Ui> | undefined;

export const HINT_AFTER = 6000;
/** A drag becomes a swap at this share of a square. */
const PULL = 0.36;

export const BOON = 'boon ';
/** The keys that swap the selected piece, and the way that each does. */
export const KEYS = { swapUp: ['KeyW'], swapLeft: ['KeyA'], swapDown: ['KeyS'], swapRight: ['KeyD'] };
const WAYS = {
  swapUp: { x: 0, y: -1 },
  swapLeft: { x: -1, y: 0 },
  swapDown: { x: 0, y: 1 },
  swapRight: { x: 1, y: 0 },
};

/** Goes to a new state of the view's own, raising and lowering pieces and moving the cursor to match. */
function becoming({ view, viewport, ui: was }: Now, change: Ui): Reaction<Seen, Move, Ui> {
  const ui = { ...change, hint: was.hint };
  const grid = new Grid(view, viewport);
  const ms = ui.held && was.held ? 70 : 110;
  const steps: Step[] = [];
  new Set([was.selected, was.held?.square, ui.selected, ui.held?.square]).forEach((square) => {
    if (!isSquare(view, square)) return;
    steps.push({
      piece: pieceId(view.serials[square]),
      motion: glide(poseOf(grid, ui, square), { ms }),
    });
  });
  if (ui.selected !== undefined) {
    const rest = grid.cursor(ui.selected);
    steps.push({
      piece: CURSOR,
      motion: glide(rest, { ms: 110, ease: easeOut }),
      enters: { ...rest, scale: 1.3, alpha: 0 },
    });
  } else if (was.selected !== undefined) {
    steps.push({ piece: CURSOR, motion: vanish({}, { ms: 110 }), leaves: true });
  }
  return { ui, beats: [{ name: 'select', steps, exclusive: false }] };
}

const withBeat = (reaction: Reaction<Seen, Move, Ui>, ...beats: Beat<Seen>[]): Reaction<Seen, Move, Ui> => ({
  ...reaction,
  beats: (reaction.beats ?? []).concat(beats),
});

function refusedSwap(now: Now, from: number, to: number, reason: string): Answer {
  const { view, viewport, scene } = now;
  const grid = new Grid(view, viewport);
  const cues = [{ sound: 'refused', say: reason }];
  const held = [from, to].filter((square) => view.pieces[square] & FIXED);
  if (held.length > 0) {
    const steps = held.map((square) => ({
      piece: pieceId(view.serials[square]),
      motion: shake({ by: grid.unit / 10 }),
      delay: 110,
    }));
    return {
      ...withBeat(becoming(now, {}), { name: 'held', steps, exclusive: false }),
      toast: reason,
      cues: [{ sound: 'refused' }],
    };
  }
  const trip = (start: number, end: number) => ({
    serial: view.serials[start],
    piece: view.pieces[start],
    from: start,
    to: end,
  });
  const steps = swapSteps(grid, scene, [trip(from, to), trip(to, from)]).concat(
    swapSteps(grid, scene, [trip(to, to), trip(from, from)]),
  );
  return withBeat(becoming(now, {}), { name: 'swap back', steps, cues });
}

const trySwap = (now: Now, from: number, to: number): Answer => ({
  move: swapMove(now.view, from, to),
  ifRefused: (reason) => refusedSwap(now, from, to, reason),
});

function swapTowards(now: Now, from: number, way: Point): Answer {
  const to = from + Math.sign(way.x) + Math.sign(way.y) * now.view.width;
  return isSquare(now.view, to) && areNeighbours(now.view, from, to) ? trySwap(now, from, to) : becoming(now, {});
}

/** The pull of a finger along whichever way it has gone further, in squares. */
function pullOf({ scene }: Now, from: Point, at: Point): Point {
  const x = (at.x - from.x) / scene.unit;
  const y = (at.y - from.y) / scene.unit;
  return Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
}

function tap(now: Now, square: number): Answer {
  const { selected } = now.ui;
  if (selected !== undefined && areNeighbours(now.view, selected, square)) return trySwap(now, selected, square);
  return { ...becoming(now, square === selected ? {} : { selected: square }), cues: [{ sound: 'select' }] };
}

function readPointer(gesture: Extract<Gesture, { at: Point }>, now: Now): Answer {
  const { aiming, held, selected } = now.ui;
  const square = [Number(gesture.target)].find((target) => isSquare(now.view, target));
  if (aiming !== undefined) {
    if (gesture.type !== 'release') return undefined;
    return square === undefined ? becoming(now, {}) : { ui: {}, move: { boon: aiming, at: square } };
  }
  if (gesture.type === 'press') {
    return becoming(now, square === undefined ? {} : { selected, held: { square, pull: { x: 0, y: 0 } } });
  }
  if (!held) return undefined;
  const pull = pullOf(now, gesture.from, gesture.at);
  if (Math.abs(pull.x + pull.y) >= PULL) return swapTowards(now, held.square, pull);
  if (gesture.type === 'release') return tap(now, held.square);
  return now.view.pieces[held.square] & FIXED
    ? undefined
    : becoming(now, { selected, held: { square: held.square, pull } });
}

function chooseBoon(now: Now, boon: string): Answer {
  if (now.ui.aiming === boon) return becoming(now, {});
  const isAimed = now.moves().some((move) => 'boon' in move && move.boon === boon && move.at !== undefined);
  if (isAimed) return { ...becoming(now, { aiming: boon }), toast: 'match.aim' };
  const ifRefused = (reason: string) => ({ toast: reason === 'refused.illegal' ? 'match.refused.useless' : reason });
  return { move: { boon }, ifRefused };
}

function readAction(name: string, now: Now): Answer {
  if (name === 'back') return now.ui.aiming === undefined ? undefined : becoming(now, {});
  const way = own<Point>(WAYS, name);
  if (way) return now.ui.selected === undefined ? undefined : swapTowards(now, now.ui.selected, way);
  return name.startsWith(BOON) ? chooseBoon(now, name.slice(BOON.length)) : undefined;
}

const isSwap = (move: Move | undefined): move is Swap => move !== undefined && 'from' in move;

/** The bot plays out every move, which holds a frame for long once moves times squares is more than this. */
const MOST_THOUGHT = 20_000;

/** On a huge board the lowest swap will do, since it stirs the most. */
function swapToHint(now: Now): Swap | undefined {
  const swaps = now.moves().filter(isSwap);
  if (swaps.length * now.view.pieces.length > MOST_THOUGHT) return swaps[swaps.length - 1];
  return [now.suggest(), ...swaps].find(isSwap);
}

function hint(now: Now): Answer {
  const { ui, view, time } = now;
  const { hint: seconds = HINT_AFTER / 1000 } = view.setup;
  if (seconds === false || now.idle < 1000 * seconds || ui.held || ui.aiming) return undefined;
  if (ui.hint && time - ui.hint.time < HINT_AFTER) return undefined;
  const swap = ui.hint?.swap ?? swapToHint(now);
  if (!swap) return undefined;
  const grid = new Grid(view, now.viewport);
  const lean = (from: number, to: number): Step => ({
    piece: pieceId(view.serials[from]),
    motion: beckon(grid.at(to)),
  });
  const steps = [lean(swap.from, swap.to), lean(swap.to, swap.from)];
  const lights = new Flourishes(grid, Math.round(time), 'hinted');
  for (const delay of [0, 500]) for (const at of [swap.from, swap.to]) lights.ring(delay, grid.at(at), WHITE, 1.7);
  const labelAt = (square: number) => now.scene.targets.find(({ id }) => id === String(square))?.label ?? '';
  const cues = ui.hint ? [] : [{ say: 'match.hinted' }, { say: labelAt(swap.from) }, { say: labelAt(swap.to) }];
  return {
    ui: { ...ui, hint: { swap, time } },
    beats: [{ name: 'hint', steps, exclusive: false }, ...lights.beats()],
    cues,
  };
}

export function readGesture(gesture: Gesture, now: Now): Answer {
  if (now.outcome) return undefined;
  if (gesture.type === 'tick') return hint(now);
  return gesture.type === 'action' ? readAction(gesture.name, now) : readPointer(gesture, now);
}
