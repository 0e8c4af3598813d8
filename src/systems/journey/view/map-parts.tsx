// What both shapes of map share: a sheet that scrolls inside the page, its paths, and the traveller's pin.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { behind } from '../../../player/screens/focus.ts';
import { Icon } from '../../../player/screens/parts.tsx';
import type { Point, Size } from '../../../stage/scene.ts';
import { onCurve } from '../../../stage/scene.ts';
import { lessonNow } from '../rules/queries.ts';
import { PIN } from './icons.ts';
import { pathOf, type Way } from './paths.ts';
import { useGuide } from './screen-context.ts';

export const placed = ({ x, y }: Point): string => `left:${Math.round(x)}px;top:${Math.round(y)}px`;

interface ChartProps {
  size: Size;
  focus: Point;
  /** How far what is on the map hangs below it. */
  overhang?: number;
  children: ComponentChildren;
}

/** It opens with `focus` in the middle of what is not covered, and slides to follow it. */
export function Chart({ size, focus, overhang = 0, children }: ChartProps) {
  const guide = useGuide();
  const { state, app } = guide;
  const ref = useRef<HTMLDivElement>(null);
  const centre = (): void => {
    const frame = ref.current;
    const sheet = frame?.firstElementChild as HTMLElement | null;
    if (!frame || !sheet) return;
    // Setting one direction would interrupt a smooth scroll in the other, so a map that scrolls both ways jumps.
    if (frame.scrollWidth > frame.clientWidth) frame.scrollLeft = sheet.offsetLeft + focus.x - frame.clientWidth / 2;
    // The sheet's borders are the room that the purse and the dock take.
    const clear = frame.clientHeight - (sheet.offsetHeight - sheet.clientHeight);
    frame.scrollTop = sheet.offsetTop + focus.y - clear / 2;
    frame.classList.toggle('slides', app.settings.motion !== 'less' && frame.scrollWidth <= frame.clientWidth);
  };
  useLayoutEffect(centre, [focus.x, focus.y, app.size]);
  // A tip takes its room from the map only once it has been placed.
  useEffect(centre, [lessonNow(guide)]);
  return (
    <div class="chart" ref={ref} {...behind(state.step.type !== 'map')}>
      <div class="chart-sheet" style={`width:${size.width}px;height:${size.height}px;--overhang:${overhang}px`}>
        {children}
      </div>
    </div>
  );
}

/** `walked` paths are behind the player, `open` ones can be taken now, and the rest are `far`. */
export function Paths({ size, ...ways }: { size: Size } & Record<'far' | 'open' | 'walked', readonly Way[]>) {
  return (
    <svg class="paths" width={size.width} height={size.height} aria-hidden="true">
      <path class="bed" d={pathOf(ways.far.concat(ways.open, ways.walked))} />
      <path class="far" d={pathOf(ways.far)} />
      <path class="open" d={pathOf(ways.open)} />
      <path class="walked" d={pathOf(ways.walked)} />
    </svg>
  );
}

/** The points that the pin hops through. The stylesheet has a keyframe for each. */
const HOPS = [0, 0.25, 0.5, 0.75];

/** `isRaised` lifts the pin clear of a stop's stars. */
export function Traveller({ at, way, isRaised }: { at: Point; way?: Way; isRaised?: boolean }) {
  const hops = HOPS.map((share, index) => {
    const { x, y } = way ? onCurve(way, share) : at;
    return `--hop-${index}:translate(${Math.round(x - at.x)}px,${Math.round(y - at.y)}px)`;
  });
  return (
    <span
      class={`traveller ${way ? 'walking' : ''} ${isRaised ? 'raised' : ''}`}
      style={[placed(at), ...hops].join(';')}
    >
      <Icon path={PIN} />
    </span>
  );
}
