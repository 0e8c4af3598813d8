// Lays the camera's view out on whole device pixels, clear of the on-screen buttons, and plans what a turn shows.
import type { Change } from '../../../player/board.ts';
import type { Beat, Cue, Step } from '../../../stage/beats.ts';
import { easeOut } from '../../../stage/easing.ts';
import { cut, glide } from '../../../stage/motions.ts';
import { EMPTY_SCENE, type Scene, type Size, type Viewport } from '../../../stage/scene.ts';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import type { Event, State } from '../rules/state.ts';
import { type Pieces, type Placing, slotOf } from './pieces.ts';
import { sideOf, USUAL_SIDE, viewOf } from './sprites.ts';

/** The room that the buttons take, under the board or beside it. player.css sizes them to match. */
const PAD = { width: 188, narrowWidth: 140, height: 132 };
/** Beside a board in an area narrower than this, the buttons are as small as a finger allows. */
const NARROW = 480;
const LONGEST_GLIDE_MS = 110;
/** Large sprites are scaled by a fraction rather than take less than this share of the room. */
const LEAST_FILL = 0.85;

/** Something that slides on through again turns should not slow down in every cell. */
const steady = (t: number): number => t;

export const isPadBelow = ({ width, height }: Size): boolean => width < height * 1.2;

export const isPadNarrow = (area: Size): boolean => !isPadBelow(area) && area.width < NARROW;

const padWidthIn = (area: Size): number => (isPadBelow(area) ? 0 : isPadNarrow(area) ? PAD.narrowWidth : PAD.width);

/** The space for the board, in CSS pixels. */
const roomIn = ({ width, height }: Size, hasPad: boolean): Size => ({
  width: width - (hasPad ? padWidthIn({ width, height }) : 0),
  height: height - (hasPad && isPadBelow({ width, height }) ? PAD.height : 0),
});

/** `side` is the sprite pixels to the side of a cell. */
export function fit(view: Size, viewport: Viewport, side = USUAL_SIDE, hasPad = true): Placing {
  const { width, pixelRatio } = viewport;
  const room = roomIn(viewport, hasPad);
  const [across, down] = [room.width * pixelRatio, room.height * pixelRatio];
  const most = Math.max(1e-3, Math.min(across / view.width, down / view.height));
  // A sprite pixel is a whole number of device pixels, unless that is impossible or would waste much of the screen.
  const sharp = Math.floor(most / side) * side;
  const isWasteful = side > USUAL_SIDE && sharp < most * LEAST_FILL;
  const cell = (isWasteful ? 0 : sharp) || Math.floor(most) || most;
  const left = Math.min((width * pixelRatio - cell * view.width) / 2, across - cell * view.width);
  return { cell, left: Math.floor(left), top: Math.floor((down - cell * view.height) / 2) };
}

export function sceneOf({ metadata }: Catalogue, pieces: Pieces, state: State, viewport: Viewport): Scene {
  if (state.message !== undefined || state.board.width === 0) return EMPTY_SCENE;
  const view = viewOf(metadata, state);
  const placing = fit(view, viewport);
  const unit = placing.cell / USUAL_SIDE / viewport.pixelRatio;
  return { unit, pieces: pieces.of(state.board, view, placing, viewport.pixelRatio), targets: [] };
}

/** Sounds play at once. With smooth movement, whatever moved glides in from the cell that it left. */
export function plan(catalogue: Catalogue, change: Change<State, Event>, mayGlide = true): Beat<State>[] {
  const { metadata, objects } = catalogue;
  const { camera, again } = change.after;
  const isSteady = mayGlide && camera.x === change.before.camera.x && camera.y === change.before.camera.y;
  // A glide is over before the next turn can come.
  const ms = Math.min(LONGEST_GLIDE_MS, again ? metadata.againMs : metadata.keyRepeatMs, metadata.realtimeMs ?? 1e3);
  const cell = change.to.unit * sideOf(catalogue);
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
