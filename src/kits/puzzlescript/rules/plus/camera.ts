// Where the view is in Plus, whose `smoothscreen` has a target that the picture glides after.
import { clamp } from '../../../../core/numbers.ts';
import { cornerFor } from '../camera.ts';
import type { Metadata, Size, SmoothScreen } from '../runtime/catalogue.ts';
import type { Point } from '../state.ts';

/** The other two cameras win over `smoothscreen`. */
export const smoothScreenOf = ({ flickScreen, zoomScreen, smoothScreen }: Metadata): SmoothScreen | undefined =>
  flickScreen || zoomScreen ? undefined : smoothScreen;

/** The target's near edge along one axis. Without `was`, it starts afresh from the player. */
function edgeOf(smooth: SmoothScreen, side: keyof Size, level: Size, player: number, was: number | undefined): number {
  const box = smooth.box[side];
  const furthest = level[side] - smooth[side];
  const centred = player - (smooth[side] >> 1);
  if (smooth.flick) return box * clamp(Math.floor((centred + (box >> 1)) / box), 0, Math.floor(furthest / box));
  return clamp(clamp(was ?? centred, centred - Math.ceil(box / 2) + 1, centred + (box >> 1)), 0, furthest);
}

/** With no player, the view stays where it was. */
export function follow(settings: Metadata, level: Size, player: Point | undefined, was: Point, snaps: boolean): Point {
  const smooth = smoothScreenOf(settings);
  if (!smooth && !settings.flickScreen && !settings.zoomScreen) return { x: 0, y: 0 };
  if (!player) return was;
  if (!smooth) return cornerFor(settings, level, player) ?? was;
  return {
    x: edgeOf(smooth, 'width', level, player.x, snaps ? undefined : was.x),
    y: edgeOf(smooth, 'height', level, player.y, snaps ? undefined : was.y),
  };
}
