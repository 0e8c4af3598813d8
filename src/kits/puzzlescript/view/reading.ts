// What keys, buttons and fingers mean. A held key repeats by the game's own intervals, and so does a held swipe.
import type { Gesture, Moment, Reaction } from '../../../player/board.ts';
import type { Point } from '../../../stage/scene.ts';
import type { Metadata } from '../rules/runtime/catalogue.ts';
import type { Key, Move, State } from '../rules/state.ts';

export const KEYS = {
  up: ['ArrowUp', 'KeyW'],
  left: ['ArrowLeft', 'KeyA'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
  action: ['KeyX', 'KeyC', 'Space', 'Enter', 'NumpadEnter'],
  restart: ['KeyR'],
};

/** How far a finger goes, in CSS pixels, before it is swiping. */
const SWIPE = 24;
/** A swipe repeats only once the finger has rested this long, so that a slow one is still one move. */
const SWIPE_REST_MS = 400;

type Input = Key | 'undo' | 'restart';

export interface Ui {
  /** The inputs that repeat, the next in turn first. */
  readonly held: readonly Input[];
  /** When the next repeat comes. */
  readonly due: number;
  /** The last direction played and when, for `throttle_movement`. */
  readonly last?: { readonly input: Input; readonly time: number };
  /** The finger that is down: where its next swipe is measured from, and the way that it last swiped. */
  readonly finger?: { readonly anchor: Point; readonly way?: Key };
}

export const AT_REST: Ui = { held: [], due: 0 };

type Now = Moment<State, Move, Ui>;
type Answer = Reaction<State, Move, Ui>;

const isDirection = (name: string): boolean => /^(up|down|left|right)$/.test(name);

/** Input that the rules refuse, as during an again chain, is dropped without a word. */
function send(input: Input, before: Ui, { time, view }: Now): Answer {
  const ui = isDirection(input) ? { ...before, last: { input, time } } : before;
  const ifRefused = () => ({ ui: before });
  if (input === 'undo') return { ui, undo: true, ifRefused };
  return { ui, move: { type: input === 'action' && view.message !== undefined ? 'dismiss' : input }, ifRefused };
}

/** Keys that are held together take turns, and come faster so that a diagonal is as quick as a straight line. */
const gap = ({ keyRepeatMs, throttleMovement }: Metadata, count: number): number =>
  keyRepeatMs / (throttleMovement ? 1 : Math.sqrt(count));

function press(metadata: Metadata, input: Input, ui: Ui, now: Now, rest = 0): Answer {
  const repeats = input === 'action' ? !metadata.noRepeatAction && now.view.message === undefined : input !== 'restart';
  const held = ui.held.filter((other) => other !== input).concat(repeats ? input : []);
  const holding = { ...ui, held, due: now.time + Math.max(rest, gap(metadata, held.length || 1)) };
  const { last } = ui;
  if (metadata.throttleMovement && last?.input === input && now.time - last.time < metadata.keyRepeatMs) {
    return { ui: holding };
  }
  return send(input, holding, now);
}

function repeat(metadata: Metadata, isDown: (input: string) => boolean, now: Now): Answer | undefined {
  const { ui, time } = now;
  // A finger may have lifted unheard while a menu was open.
  const swiping = time - ui.due < SWIPE_REST_MS ? ui.finger?.way : undefined;
  // A key that was down when a message came up must not close it unread.
  const held = ui.held.filter((input) => now.view.message === undefined && (isDown(input) || input === swiping));
  // Frames do not add up exactly.
  if (held.length === 0 || time + 1e-6 < ui.due)
    return held.length < ui.held.length ? { ui: { ...ui, held } } : undefined;
  const wait = gap(metadata, held.length);
  // The time by which a frame overshoots is carried over, but not the time spent in a menu.
  const due = (time - ui.due < wait ? ui.due : time) + wait;
  return send(held[0], { ...ui, held: held.slice(1).concat(held[0]), due }, now);
}

function swipe(metadata: Metadata, at: Point, now: Now): Answer | undefined {
  const { ui } = now;
  if (!ui.finger) return undefined;
  const x = at.x - ui.finger.anchor.x;
  const y = at.y - ui.finger.anchor.y;
  // A thumb moves in an arc, so turning a corner takes a longer stroke than setting off.
  if (Math.hypot(x, y) < (ui.finger.way ? 2 * SWIPE : SWIPE)) return undefined;
  const way = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
  const next: Ui = { ...ui, finger: { anchor: at, way } };
  if (way !== ui.finger.way) return press(metadata, way, { ...next, held: [] }, now, SWIPE_REST_MS);
  return { ui: { ...next, due: now.time + SWIPE_REST_MS } };
}

/** A quick flick may be over before any drag is seen. A finger that has not swiped at all has tapped. */
function lift(metadata: Metadata, at: Point, now: Now): Answer | undefined {
  const { ui } = now;
  if (!ui.finger) return undefined;
  const answer = ui.finger.way ? { ui } : (swipe(metadata, at, now) ?? send('action', ui, now));
  const lifted = { ...(answer.ui ?? ui), finger: undefined };
  return { ...answer, ui: lifted, ifRefused: () => ({ ui: lifted }) };
}

export function read(metadata: Metadata, gesture: Gesture, now: Now): Answer | undefined {
  // A sheet's "start again" is left to the shell, which goes back past any checkpoint.
  if (gesture.type === 'action' && gesture.payload) return undefined;
  if (now.outcome) return gesture.type === 'action' ? {} : undefined;
  switch (gesture.type) {
    case 'action':
      return /^(up|down|left|right|action|undo|restart)$/.test(gesture.name)
        ? press(metadata, gesture.name as Input, now.ui, now)
        : undefined;
    case 'tick':
      return repeat(metadata, gesture.isDown, now);
    case 'press':
      return { ui: { ...now.ui, finger: { anchor: gesture.at } } };
    case 'drag':
      return swipe(metadata, gesture.at, now);
    default:
      return lift(metadata, gesture.at, now);
  }
}
