// A block is the plate that holds a seat's picture, name, counters and small zones. These are its shapes, about its centre.
import { upTo } from '../../core/numbers.ts';
import type { Point, Size } from '../scene.ts';

export interface Spot extends Point {
  readonly scale: number;
}

/** A `block` is for a row of seats, a `strip` is the player's own on an upright screen, and a `badge` sits at a side. */
export type ShapeName = 'block' | 'strip' | 'badge';

export interface Shape extends Size {
  readonly name: ShapeName;
  readonly portrait: Spot;
  /** The left end of the name, or its middle on a badge. */
  readonly label: Point & { readonly width: number; readonly size: number };
  readonly counters: Point & { readonly width: number };
  readonly hand: Point;
  readonly slots: readonly Spot[];
}

export interface Block extends Spot {
  readonly shape: Shape;
}

const SLOT_PITCH = 35;
/** More slots than this go on a second line. */
const SLOTS_IN_LINE = 5;

export const leastWidth = (slots: number): number =>
  Math.max(114, 9 + Math.ceil(slots / Math.ceil((slots || 1) / SLOTS_IN_LINE)) * SLOT_PITCH);

function block(width: number, slots: number): Shape {
  const lines = Math.ceil(slots / SLOTS_IN_LINE);
  const across = Math.ceil(slots / (lines || 1));
  const height = 57 + lines * 46;
  const [left, top] = [-width / 2, -height / 2];
  const pitch = Math.min(44, (width - 9) / (across || 1));
  return {
    name: 'block',
    width,
    height,
    portrait: { x: left + 17, y: top + 16, scale: 0.24 },
    label: { x: left + 33, y: top + 16, width: width - 38, size: 16 },
    counters: { x: -11, y: height / 2 - 14.5, width: width - 32 },
    hand: { x: width / 2 - 14, y: height / 2 - 15.5 },
    slots: upTo(slots).map((slot) => ({
      x: ((slot % across) - (across - 1) / 2) * pitch,
      y: top + 52 + Math.floor(slot / across) * 46,
      scale: 0.305,
    })),
  };
}

function strip(width: number, slots: number): Shape {
  const pitch = Math.min(47, (width - 174) / Math.max(1, slots));
  const left = -width / 2;
  const room = width - 80 - pitch * slots;
  return {
    name: 'strip',
    width,
    height: slots > 0 ? 70 : 56,
    portrait: { x: left + 33, y: 0, scale: slots > 0 ? 0.5 : 0.42 },
    label: { x: left + 66, y: -12, width: room, size: 19 },
    counters: { x: left + 64 + room / 2, y: 13, width: room },
    hand: { x: left + 52, y: 14 },
    slots: upTo(slots).map((slot) => ({ x: width / 2 - 7 - (slots - slot - 0.5) * pitch, y: 0, scale: pitch / 110 })),
  };
}

const badge = (width: number): Shape => ({
  name: 'badge',
  width,
  height: 98,
  portrait: { x: 0, y: -22, scale: 0.42 },
  label: { x: 0, y: 12, width: width - 8, size: 15 },
  counters: { x: 0, y: 33, width: width - 6 },
  hand: { x: 24, y: -12 },
  slots: [],
});

export const shapeOf = (name: ShapeName, width: number, slots: number): Shape =>
  ({ block, strip, badge })[name](Math.round(width), slots);

/** A point of a block's shape, on the table. */
export const within = (on: Block, { x, y, scale = 1 }: Point & { scale?: number }): Spot => ({
  x: on.x + x * on.scale,
  y: on.y + y * on.scale,
  scale: scale * on.scale,
});
