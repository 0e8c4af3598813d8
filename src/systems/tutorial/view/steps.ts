// A tutorial's steps, and what each lets the player do on the game's own board.
import { sameData } from '../../../core/data.ts';
import type { Gesture, Moment } from '../../../player/board.ts';
import type { AnyReaction } from '../../../player/gestures.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { centreOf, type Scene, targetAt } from '../../../stage/scene.ts';

export interface Step {
  readonly text: string;
  readonly point?: readonly string[];
  readonly control?: string;
  readonly until?: 'move' | 'tap' | 'next' | 'end';
}

export interface Tutorial {
  readonly level: string;
  readonly hidesLevel?: boolean;
  readonly options?: Readonly<Record<string, string>>;
  readonly seed: string;
  readonly comesFirst: boolean;
  readonly picture?: string;
  /** Those of the practice board, if there is one. */
  readonly steps?: readonly Step[];
  /** Those that are laid over the game's own levels, by id. */
  readonly levels?: Readonly<Record<string, readonly Step[]>>;
}

type Now = Moment<unknown, unknown, unknown>;
type AnyBoard = AnyTabletop['board'];

/** The action of the tutorial's own buttons. Its payload is `start`, `next` or `leave`. */
export const TUTORIAL = 'tutorial';

export const endOf = ({ until, point, control }: Step) => until ?? (point ? 'move' : control ? 'tap' : 'next');

/** A swipe may make its move before it has left its piece, so it is taken to end on the neighbour that it heads for. */
function landingOf(gesture: Gesture & { type: 'drag' | 'release' }, scene: Scene) {
  const start = scene.targets.find(({ id }) => id === gesture.fromTarget);
  const [x, y] = [gesture.at.x - gesture.from.x, gesture.at.y - gesture.from.y];
  if (!start || gesture.target !== start.id || Math.hypot(x, y) < start.width / 8) return gesture.target;
  const centre = centreOf(start);
  return targetAt(
    scene,
    Math.abs(x) > Math.abs(y)
      ? { x: centre.x + Math.sign(x) * start.width, y: centre.y }
      : { x: centre.x, y: centre.y + Math.sign(y) * start.height },
  )?.id;
}

function isAllowed(board: AnyBoard, step: Step, gesture: Gesture, now: Now, reaction: AnyReaction): boolean {
  const { point = [], control } = step;
  if (gesture.type === 'action' && (gesture.name === control || gesture.name === 'back')) return true;
  if (gesture.type === 'press' && gesture.target !== undefined) return point.includes(gesture.target);
  if (reaction.move === undefined) return gesture.type !== 'action';
  // A swipe or a held key may make the very move that the control does.
  if (control) return sameData(reaction.move, board.read({ type: 'action', name: control }, now)?.move);
  if (!('from' in gesture) || !point.includes(gesture.fromTarget ?? '')) return false;
  return point.length === 1 || point.includes(landingOf(gesture, now.scene) ?? '');
}

/** The game's tabletop, with a board that takes only what the step asks for. */
export function guidedBy(step: Step, tabletop: AnyTabletop, isPractice = false): AnyTabletop {
  const { board } = tabletop;
  const end = endOf(step);
  const isFree = end === 'end' || (end === 'move' && !step.point && !step.control);
  const refusal = { toast: end === 'next' ? 'tutorial.readFirst' : 'tutorial.followRing' };
  return {
    ...tabletop,
    board: {
      ...board,
      ...(isPractice && { name: () => 'tutorial.title' }),
      menu: () => [],
      // The remaining steps take the place of the result.
      holds: (now) => now.outcome !== undefined || end === 'next' || (board.holds?.(now) ?? false),
      read(gesture, now) {
        if (gesture.type === 'action' && gesture.name === TUTORIAL) return {};
        if (isFree) return board.read(gesture, now);
        // A board may deal or tidy itself, but its own idle hint would point somewhere else.
        if (gesture.type === 'tick') return board.read({ type: 'tick', isDown: () => false }, { ...now, idle: 0 });
        const reaction = board.read(gesture, now);
        if (!reaction && (gesture.type !== 'action' || gesture.name !== 'undo')) return undefined;
        const asked = end === 'next' ? { text: step.text } : step;
        if (isAllowed(board, asked, gesture, now, reaction ?? {})) return reaction;
        return gesture.type === 'press' || gesture.type === 'action' ? refusal : undefined;
      },
    },
  };
}
