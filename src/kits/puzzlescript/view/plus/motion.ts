// Tweens and the smooth camera. Both shift the same pieces, so they are kept in the view's state and drawn together.
import type { Change } from '../../../../player/board.ts';
import { smoothScreenOf } from '../../rules/plus/camera.ts';
import { settingsIn } from '../../rules/plus/rules.ts';
import type { Catalogue, Plus } from '../../rules/runtime/catalogue.ts';
import type { Event, State } from '../../rules/state.ts';
import type { Now, PlusUi, Slide } from './ui.ts';

/** A camera's speed is given for frames of this length. */
const FRAME_MS = 1000 / 60;
/** In cells. */
const NEAR_ENOUGH = 0.004;

/** How far back a slide still is, as a part of a cell, when `rest` of its time is left. */
export function setback({ easing, snap }: NonNullable<Plus['tween']>, rest: number): number {
  // After the linear one, the easings come in threes for each power from 2: in, out, and both.
  const power = Math.floor((easing + 4) / 3);
  const into = (t: number): number => t ** power;
  const out = (t: number): number => 1 - into(1 - t);
  const eased = [rest < 0.5 ? into(2 * rest) / 2 : (1 + out(2 * rest - 1)) / 2, into(rest), out(rest)][
    (easing + 2) % 3
  ];
  return Math.floor(eased * snap + 1e-9) / snap;
}

/** Starts what a move or an undo sets in motion. */
export function setOff(
  catalogue: Catalogue,
  ui: PlusUi,
  { events, before, after }: Pick<Change<State, Event>, 'events' | 'before' | 'after'>,
): PlusUi {
  const hasJumped = events.some(({ type }) => type === 'loaded' || type === 'restarted');
  const slides: Slide[] = [];
  for (const event of catalogue.plus?.tween && !hasJumped ? events : []) {
    if (event.type !== 'moved') continue;
    const { object, from, to } = event;
    slides.push({ ...to, layer: catalogue.objects[object].layer, back: { x: from.x - to.x, y: from.y - to.y } });
  }
  const from = ui.corner ?? before.camera;
  const isThere = from.x === after.camera.x && from.y === after.camera.y;
  const glides = smoothScreenOf(settingsIn(catalogue, after)) && !hasJumped && !isThere;
  return { ...ui, slides, rest: 1, corner: glides ? from : undefined };
}

/** The view's state a frame later. It is the same value while nothing moves. */
export function advance(catalogue: Catalogue, { ui, view, time, settings }: Now): PlusUi {
  if (ui.slides.length === 0 && !ui.corner) return ui.movedAt === undefined ? ui : { ...ui, movedAt: undefined };
  const ms = settings.motion === 'less' ? Infinity : time - (ui.movedAt ?? time - FRAME_MS);
  const rest = Math.max(0, ui.rest - ms / (catalogue.plus?.tween?.ms ?? 1));
  const speed = smoothScreenOf(settingsIn(catalogue, view))?.speed ?? 1;
  const remaining = (1 - speed) ** (ms / FRAME_MS);
  const { camera } = view;
  const [x, y] = (['x', 'y'] as const).map((axis) => ((ui.corner ?? camera)[axis] - camera[axis]) * remaining);
  const corner = Math.hypot(x, y) > NEAR_ENOUGH ? { x: camera.x + x, y: camera.y + y } : undefined;
  return { ...ui, rest, slides: rest > 0 ? ui.slides : [], corner, movedAt: time };
}
