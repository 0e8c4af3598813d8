// The invisible buttons over the board, for the keyboard and screen readers. Only one is a tab stop; arrows move between them.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { centreOf, type Point, type Target } from '../../stage/scene.ts';
import type { Shell } from './shell.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest open target to a point, or the nearest in a direction, where straying to one side counts against it. */
export function nearestTarget(targets: readonly Target[], from: Point, way?: Point): Target | undefined {
  let nearest: Target | undefined;
  let least = Infinity;
  for (const target of targets) {
    const x = centreOf(target).x - from.x;
    const y = centreOf(target).y - from.y;
    const ahead = way ? x * way.x + y * way.y : Math.hypot(x, y);
    const cost = way ? ahead + 2 * Math.abs(x * way.y - y * way.x) : ahead;
    if (target.blocked || (way && ahead < 1) || cost >= least) continue;
    nearest = target;
    least = cost;
  }
  return nearest;
}

/** Page Down and Page Up go through the open targets in order, so that no shape can put one out of the arrows' reach. */
function targetForKey(code: string, targets: readonly Target[], current: Target): Target | undefined {
  if (ARROWS[code]) return nearestTarget(targets, centreOf(current), ARROWS[code]);
  const open = targets.filter((target) => !target.blocked || target === current);
  return open[(open.indexOf(current) + (code === 'PageUp' ? open.length - 1 : 1)) % open.length];
}

export function Targets({ shell, targets, isActive }: { shell: Shell; targets: readonly Target[]; isActive: boolean }) {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef<Target | undefined>(undefined);
  const present = (): Target | undefined =>
    targets.find((target) => target.id === last.current?.id) ??
    nearestTarget(targets, last.current ? centreOf(last.current) : { x: 0, y: 0 });
  const focus = (target?: Target) =>
    target && (layer.current?.children[targets.indexOf(target)] as HTMLElement | undefined)?.focus();

  useLayoutEffect(() => {
    if (!isActive) return undefined;
    // The focused button goes when its piece does, and the keyboard carries on from the nearest.
    if (last.current && document.activeElement === document.body && layer.current?.closest('.keyed')) focus(present());
    const { keys = {} } = shell.tabletop.board;
    const steer = (event: KeyboardEvent): void => {
      const current = present();
      const isBound = Object.keys(keys).some((action) => keys[action].includes(event.code));
      if (!current || isBound || !/^(Arrow|Page)/.test(event.code)) return;
      event.preventDefault();
      const isInside = layer.current?.contains(document.activeElement);
      focus(isInside ? targetForKey(event.code, targets, current) : current);
    };
    document.addEventListener('keydown', steer);
    return () => document.removeEventListener('keydown', steer);
  }, [targets, isActive]);

  return useMemo(() => {
    const stop = present();
    return (
      <div ref={layer}>
        {targets.map((target) => (
          <button
            key={target.id}
            type="button"
            class="target"
            data-target={target.id}
            style={`left:${target.x}px;top:${target.y}px;width:${target.width}px;height:${target.height}px`}
            tabIndex={target === stop ? 0 : -1}
            aria-label={shell.say(target.label)}
            aria-pressed={target.selected}
            onFocus={() => {
              last.current = target;
            }}
            // A click by a finger or the mouse was taken when it came down. One from a key or a screen reader has no count.
            onClick={(event) => event.detail === 0 && shell.send('tap', target.id)}
          />
        ))}
      </div>
    );
  }, [targets, document.documentElement.lang]);
}
