// Lays the camera's view out on whole device pixels, clear of the on-screen buttons, and plans what a turn shows.
import type { Change } from '../../../player/board.ts';
import type { Beat, Cue, Step } from '../../../stage/beats.ts';
import { easeOut } from '../../../stage/easing.ts';
import { cut, glide } from '../../../stage/motions.ts';
import { type Pose, pose, type Scene, type Size, type Viewport } from '../../../stage/scene.ts';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import type { Event, State } from '../rules/state.ts';
import { eachInView, eachPixel, SIDE, sizeOfView } from './sprites.ts';

/** The room that the buttons take, under the board or beside it. player.css sizes them to match. */
const PAD = { width: 188, height: 132 };
const LONGEST_GLIDE_MS = 110;

/** Something that slides on through again turns should not slow down in every cell. */
const steady = (t: number): number => t;

export const isPadBelow = ({ width, height }: Size): boolean => width < height * 1.2;

/** A piece is a slot on the screen, since nothing in the language says which crate is which. */
const slotOf = (layer: number, x: number, y: number): string => `${layer} ${x} ${y}`;

/** The side of a cell and the view's corner, in device pixels. */
export function fit(view: Size, viewport: Viewport): { cell: number; left: number; top: number } {
  const { width, height, pixelRatio } = viewport;
  const isBelow = isPadBelow(viewport);
  const across = (isBelow ? width : width - PAD.width) * pixelRatio;
  const down = (isBelow ? height - PAD.height : height) * pixelRatio;
  const most = Math.min(across / view.width, down / view.height);
  // Only a view too large for one device pixel to a sprite pixel is drawn smaller than that.
  const cell = Math.max(1, Math.floor(most / SIDE) * SIDE || Math.floor(most));
  const left = Math.min((width * pixelRatio - cell * view.width) / 2, across - cell * view.width);
  return { cell, left: Math.floor(left), top: Math.floor((down - cell * view.height) / 2) };
}

export function createScene(catalogue: Catalogue): (state: State, viewport: Viewport) => Scene {
  const { objects } = catalogue;
  const shows: boolean[] = [];
  objects.forEach((object, index) => {
    eachPixel(object, () => {
      shows[index] = true;
    });
  });
  return (state, viewport) => {
    const pieces = new Map<string, Pose>();
    if (state.message !== undefined || state.board.width === 0) return { unit: 1, pieces, targets: [] };
    const { cell, left, top } = fit(sizeOfView(catalogue, state), viewport);
    const centre = (edge: number, index: number): number => (edge + (index + 0.5) * cell) / viewport.pixelRatio;
    eachInView(catalogue, state, (object, x, y) => {
      if (!shows[object]) return;
      let slot = slotOf(objects[object].layer, x, y);
      // A faulty rule can leave two objects in one slot.
      while (pieces.has(slot)) slot += '+';
      pieces.set(slot, pose(objects[object].name, centre(left, x), centre(top, y), { layer: object }));
    });
    return { unit: cell / SIDE / viewport.pixelRatio, pieces, targets: [] };
  };
}

/** Sounds play at once. With smooth movement, whatever moved glides in from the cell that it left. */
export function plan({ metadata, objects }: Catalogue, change: Change<State, Event>): Beat<State>[] {
  const { camera, again } = change.after;
  const isSteady = camera.x === change.before.camera.x && camera.y === change.before.camera.y;
  // A glide is over before the next turn can come.
  const ms = Math.min(LONGEST_GLIDE_MS, again ? metadata.againMs : metadata.keyRepeatMs, metadata.realtimeMs ?? 1e3);
  const cell = change.to.unit * SIDE;
  const steps: Step[] = [];
  const cues: Cue[] = [];
  for (const event of change.events) {
    if (event.type === 'sound') cues.push({ sound: event.seed });
    if (event.type !== 'moved' || change.settings.smooth !== 'on' || !isSteady) continue;
    const { object, from, to } = event;
    const piece = slotOf(objects[object].layer, to.x - camera.x, to.y - camera.y);
    const rest = change.to.pieces.get(piece);
    if (!rest) continue;
    const enters = { ...rest, x: rest.x + (from.x - to.x) * cell, y: rest.y + (from.y - to.y) * cell };
    steps.push(
      { piece, enters, motion: cut(enters) },
      { piece, motion: glide(rest, { ms, ease: again ? steady : easeOut }) },
    );
  }
  return [{ name: 'turn', steps, cues, exclusive: false, flourish: true }];
}
