// The invisible buttons over the board, for the keyboard and screen readers. Only one is a tab stop; arrows move between them.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { sameData } from '../../core/data.ts';
import { plainCode } from '../../stage/engine/input.ts';
import { centreOf, type Point, type Target } from '../../stage/scene.ts';
import { isFocusLost } from './focus.ts';
import type { Shell } from './shell.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether a board leaves the arrow keys to move between its targets. */
export const walksTargets = ({ keys = {} }: Shell['tabletop']['board']): boolean =>
  !Object.keys(keys).some((action) => keys[action].includes('ArrowLeft'));

/** The nearest target to a point, or the nearest in a direction, where straying to one side counts against it. */
function nearestTarget(targets: readonly Target[], from: Point, way?: Point, leastAhead = 1): Target | undefined {
  let nearest: Target | undefined;
  let least = Infinity;
  for (const target of targets) {
    const x = centreOf(target).x - from.x;
    const y = centreOf(target).y - from.y;
    const ahead = way ? x * way.x + y * way.y : Math.hypot(x, y);
    const cost = way ? ahead + 2 * Math.abs(x * way.y - y * way.x) : ahead;
    if ((way && ahead < leastAhead) || cost >= least) continue;
    nearest = target;
    least = cost;
  }
  return nearest;
}

/** Neighbours on one layer may overlap by their edges. */
const isStacked = (a: Target, b: Target): boolean =>
  Math.abs(a.x - b.x) < 0.7 * a.width && Math.abs(a.y - b.y) < 0.7 * a.height;

/**
 * Page Down and Page Up go through the open targets in order, so that no shape can put one out of the arrows' reach.
 * With Shift, the arrows stop at blocked targets too, and the page keys go down and up a stack.
 */
function targetForKey(code: string, shiftKey: boolean, targets: readonly Target[], current: Target) {
  const stops = targets.filter((target) => shiftKey || !target.blocked || target === current);
  if (ARROWS[code]) return nearestTarget(stops, centreOf(current), ARROWS[code], shiftKey ? current.width / 3 : 1);
  const step = code === 'PageUp' ? -1 : 1;
  if (!shiftKey) return stops[(stops.indexOf(current) + stops.length + step) % stops.length];
  const stack = stops.filter((target) => isStacked(current, target));
  return stack[stack.indexOf(current) - step];
}

/** A button, with all that it was made from. */
interface Kept {
  readonly target: Target;
  readonly isStop: boolean;
  readonly language: string;
  readonly button: VNode;
}

/** A press and a click as close as this are one act of a screen reader's. */
const SAME_ACT_MS = 20;

export function Targets({ shell, targets, isActive }: { shell: Shell; targets: readonly Target[]; isActive: boolean }) {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef<Target | undefined>(undefined);
  const kept = useRef(new Map<string, Kept>());
  const pressed = useRef<MouseEvent | undefined>(undefined);
  /** Whether the last tap came from a key or a screen reader. */
  const isKeyed = useRef(false);
  const present = (): Target | undefined =>
    targets.find((target) => target.id === last.current?.id) ??
    nearestTarget(
      targets.filter(({ blocked }) => !blocked),
      last.current ? centreOf(last.current) : { x: 0, y: 0 },
    );
  const focus = (target?: Target) =>
    target &&
    (layer.current?.children[targets.indexOf(target)] as HTMLElement | undefined)?.focus({ preventScroll: true });
  // Taps and mouse clicks were handled on the way down. Only keys and screen readers, whose click count is 0, act here.
  const onClick = (event: MouseEvent, { id }: Target): void => {
    const press = pressed.current;
    isKeyed.current = (press && event.timeStamp - press.timeStamp < SAME_ACT_MS ? press : event).detail === 0;
    if (isKeyed.current) shell.send('tap', id);
  };

  useLayoutEffect(() => {
    if (!isActive) return undefined;
    // The focused button goes when its piece does, and the keyboard carries on from the nearest.
    if (isKeyed.current && isFocusLost()) focus(present());
    const { keys = {} } = shell.tabletop.board;
    const steer = (event: KeyboardEvent): void => {
      const current = present();
      const code = plainCode(event.code);
      const isBound = Object.keys(keys).some((action) => keys[action].some((key) => plainCode(key) === code));
      if (!current || isBound || event.altKey || !/^(Arrow|Page)/.test(code)) return;
      // A tray or a system's panel may lie over the board.
      if ((event.target as Element).closest('[role="dialog"], .front, input, textarea')) return;
      event.preventDefault();
      const isInside = layer.current?.contains(document.activeElement);
      focus(isInside ? targetForKey(code, event.shiftKey, targets, current) : current);
    };
    document.addEventListener('keydown', steer);
    return () => document.removeEventListener('keydown', steer);
  }, [targets, isActive]);

  const makeButton = (target: Target, isStop: boolean) => (
    <button
      key={target.id}
      type="button"
      class={target.blocked ? 'target blocked' : 'target'}
      data-target={target.id}
      style={`left:${target.x}px;top:${target.y}px;width:${target.width}px;height:${target.height}px`}
      tabIndex={isStop ? 0 : -1}
      aria-label={shell.say(target.label)}
      aria-pressed={target.selected}
      onFocus={() => {
        last.current = target;
      }}
      onClick={(event) => onClick(event, target)}
    />
  );

  const language = document.documentElement.lang;
  return useMemo(() => {
    const stop = present();
    const before = kept.current;
    kept.current = new Map();
    // Saying every label again would be much of the cost of a tap, so a button is kept until its target changes.
    const buttonFor = (target: Target) => {
      const isStop = target === stop;
      const old = before.get(target.id);
      const isSame = old?.isStop === isStop && old.language === language && sameData(old.target, target);
      const made = isSame ? old : { target, isStop, language, button: makeButton(target, isStop) };
      kept.current.set(target.id, made);
      return made.button;
    };
    const notePress = (event: MouseEvent): void => {
      pressed.current = event;
    };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only notes the presses of the buttons inside.
      <div ref={layer} onMouseDown={notePress}>
        {targets.map(buttonFor)}
      </div>
    );
  }, [targets, language]);
}
