// Makes the pieces that show a region of a board, and their faces.
import type { Face } from '../../../stage/faces.ts';
import { type Pose, pose } from '../../../stage/scene.ts';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import { cellAt, eachObject, type Region, type Snapshot } from '../rules/runtime/snapshot.ts';
import { bitmapFace } from './bitmap.ts';
import { sideOf, spriteFace, visibleObjects } from './sprites.ts';

/** A view of more cells than this is drawn in strips, and nothing in it glides. */
const MOST_CELLS = 10_000;
const STRIPS = 32;

/** The side of a cell and the region's corner, in device pixels. */
export interface Placing {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
}

/** A piece is a slot on the screen, since nothing in the language says which crate is which. */
export const slotOf = (layer: number, x: number, y: number): string => `${layer} ${x} ${y}`;

export class Pieces {
  private readonly shows: boolean[];
  /** The faces of the latest strips, by name. */
  private readonly strips = new Map<string, Face>();

  constructor(private readonly catalogue: Catalogue) {
    this.shows = visibleObjects(catalogue);
  }

  face(name: string): Face {
    const { catalogue } = this;
    const object = catalogue.objects.find((each) => each.name === name) ?? { name, layer: 0, colours: [] };
    return this.strips.get(name) ?? spriteFace(object, sideOf(catalogue), catalogue.metadata.scanline);
  }

  of(board: Snapshot, region: Region, placing: Placing, pixelRatio: number): Map<string, Pose> {
    const shown = {
      ...region,
      width: Math.min(region.width, board.width - region.x),
      height: Math.min(region.height, board.height - region.y),
    };
    if (shown.width * shown.height > MOST_CELLS) return this.inStrips(board, shown, placing, pixelRatio);
    const { objects } = this.catalogue;
    const pieces = new Map<string, Pose>();
    const centre = (edge: number, index: number): number => (edge + (index + 0.5) * placing.cell) / pixelRatio;
    const place = (object: number, column: number, row: number): void => {
      if (!this.shows[object]) return;
      const [x, y] = [column - region.x, row - region.y];
      let slot = slotOf(objects[object].layer, x, y);
      // A faulty rule, or the mouse, can leave two objects in one slot.
      while (pieces.has(slot)) slot += '+';
      pieces.set(slot, pose(objects[object].name, centre(placing.left, x), centre(placing.top, y), { layer: object }));
    };
    eachObject(board, place, region);
    return pieces;
  }

  /** A strip is some whole columns. It is named for what it holds, so a move redraws only the strips that it changes. */
  private inStrips(board: Snapshot, region: Region, { cell, left, top }: Placing, pixelRatio: number) {
    const columns = Math.ceil(region.width / STRIPS);
    const hashes = hashStrips(board, region.x, columns);
    const pieces = new Map<string, Pose>();
    for (let x = 0; x < region.width; x += columns) {
      const strip = { ...region, x: region.x + x, width: Math.min(columns, region.width - x) };
      const [from, to] = [x, x + strip.width].map((edge) => Math.round(edge * cell));
      const name = `strip ${[strip.x, strip.y, strip.width, strip.height, hashes[x / columns]]}`;
      this.strips.delete(name);
      this.strips.set(name, bitmapFace(this.catalogue, board, strip, (to - from) / (strip.width * cell)));
      const middle = top + Math.round(region.height * cell) / 2;
      pieces.set(`strip ${x}`, pose(name, (left + (from + to) / 2) / pixelRatio, middle / pixelRatio));
    }
    for (const name of Array.from(this.strips.keys()).slice(0, -4 * STRIPS)) this.strips.delete(name);
    return pieces;
  }
}

/** A word at the edge of two strips counts in both. */
function hashStrips({ words, height }: Snapshot, x: number, columns: number): Int32Array {
  const hashes = new Int32Array(STRIPS);
  const [first, size] = [cellAt(x, 0, height), columns * (height + 1)];
  for (let at = 0; at < words.length; at += 3) {
    const cell = words[at + 1] * 32 - first;
    for (let strip = Math.max(0, Math.floor(cell / size)); strip < STRIPS && strip * size < cell + 32; strip++) {
      for (let part = 0; part < 3; part++) {
        hashes[strip] = Math.imul(hashes[strip] ^ (hashes[strip] >>> 15) ^ words[at + part], 0x9e3779b1);
      }
    }
  }
  return hashes;
}
