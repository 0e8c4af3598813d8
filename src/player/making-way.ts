// The board draws back from a banner, a tip or a result, so that none of them hides a piece.
import { sameData } from '../core/data.ts';
import { clamp } from '../core/numbers.ts';
import { type Camera, WHOLE_BOARD } from '../stage/camera.ts';
import { type Box, centreOf, type Scene, type Size } from '../stage/scene.ts';
import type { Actions, Play } from './state.ts';
import { type Playing, withPlay } from './world.ts';

/** The least scale of a board that is still being played. */
export const SMALLEST = 0.35;
/** A board's frame may reach this far past its last target, in CSS pixels. */
const RIM = 8;
const GLIDE_MS = 260;

/** How the board is seen: as the player has zoomed it, or else as it has drawn back. */
export function cameraOf({ camera, scale }: Play): Camera {
  if (camera.zoom > 1 || !scale) return camera;
  const { from, to, progress } = scale;
  const left = (1 - progress) ** 2;
  const part = (name: keyof Camera): number => to[name] + (from[name] - to[name]) * left;
  return { zoom: part('zoom'), x: part('x'), y: part('y') };
}

/** Shrinks a scene towards the middle of the area's top edge, until its targets lie within the height `room`. */
export function keptAbove({ targets }: Scene, area: Size, room: number): Camera {
  const foot = targets.reduce((most, { y, height }) => Math.max(most, y + height + RIM), 0) || area.height;
  const zoom = clamp(room / foot, SMALLEST, 1);
  return { zoom, x: (area.width * (1 - zoom)) / 2, y: 0 };
}

/** Shows a part of the scene in the middle of `room`, and never larger than it was. */
export function fittedIn(room: Box, part: Box): Camera {
  const zoom = clamp(Math.min(room.width / part.width, room.height / part.height), 0.05, 1);
  const [to, from] = [centreOf(room), centreOf(part)];
  return { zoom, x: to.x - from.x * zoom, y: to.y - from.y * zoom };
}

export function makeWay(state: Playing, { to, endsZoom }: Actions['makeWay']): Playing {
  const { play } = state;
  const camera = endsZoom ? WHOLE_BOARD : play.camera;
  if (camera === play.camera && sameData(to, play.scale?.to ?? WHOLE_BOARD)) return state;
  return withPlay(state, { camera, scale: { from: cameraOf(play), to, progress: 0 } });
}

/** The board stays as it is under a finger. */
export function easeScale(state: Playing, ms: number): Playing {
  const { scale, touch } = state.play;
  if (!scale || scale.progress === 1 || (touch && state.sheets.length === 0)) return state;
  const progress = state.settings.motion === 'less' ? 1 : Math.min(1, scale.progress + ms / GLIDE_MS);
  return withPlay(state, { scale: { ...scale, progress } });
}
