// The board draws back from the notices at its foot, so that none of them hides a piece.
import { clamp } from '../core/numbers.ts';
import type { Camera } from '../stage/camera.ts';
import type { Size } from '../stage/scene.ts';
import type { Play } from './state.ts';
import { type Playing, viewportOf, withPlay } from './world.ts';

const SMALLEST = 0.45;
/** A board's frame may reach this far past its last target, in CSS pixels. */
const RIM = 8;
/** The change of scale in a millisecond. */
const PACE = 0.0012;

/** How the board is seen: as the player has zoomed it, or else drawn back towards the middle of its top edge. */
export function cameraOf({ camera, scale }: Play, { width }: Size): Camera {
  if (camera.zoom > 1 || !scale || scale.now === 1) return camera;
  return { zoom: scale.now, x: (width * (1 - scale.now)) / 2, y: 0 };
}

/** `room` is the height of the board's area that notices leave clear, and is absent if there are none. */
export function makeWay(state: Playing, room: number | undefined): Playing {
  const { stage, scale } = state.play;
  const { targets } = stage.scene;
  const foot = targets.reduce((most, { y, height }) => Math.max(most, y + height + RIM), 0) || viewportOf(state).height;
  const to = room === undefined ? 1 : clamp(room / foot, SMALLEST, 1);
  return to === (scale?.to ?? 1) ? state : withPlay(state, { scale: { now: scale?.now ?? 1, to } });
}

/** The board stays as it is under a finger. */
export function easeScale(state: Playing, ms: number): Playing {
  const { scale, touch } = state.play;
  if (!scale || scale.now === scale.to || touch) return state;
  const most = state.settings.motion === 'less' ? 1 : ms * PACE;
  return withPlay(state, { scale: { ...scale, now: clamp(scale.to, scale.now - most, scale.now + most) } });
}
