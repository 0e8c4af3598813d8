// Shows a view of very many cells as a few strips, so that its cost follows the screen's pixels and not the cells.
import type { Face } from '../../../stage/faces.ts';
import { type Pose, pose } from '../../../stage/scene.ts';
import { cellAt, type Region, type Snapshot } from '../rules/runtime/snapshot.ts';
import { bitmapFace } from './bitmap.ts';
import { Pieces, type Placing } from './pieces.ts';

/** A view of more cells than this is drawn in strips, and nothing in it glides. */
export const MOST_CELLS = 10_000;
const STRIPS = 32;

export class PiecesOrStrips extends Pieces {
  /** The faces of the latest strips, by name. */
  private readonly strips = new Map<string, Face>();

  override face(name: string): Face {
    return this.strips.get(name) ?? super.face(name);
  }

  override of(board: Snapshot, region: Region, placing: Placing, pixelRatio: number): Map<string, Pose> {
    const width = Math.min(region.width, board.width - region.x);
    const height = Math.min(region.height, board.height - region.y);
    return width * height > MOST_CELLS
      ? this.inStrips(board, { ...region, width, height }, placing, pixelRatio)
      : super.of(board, region, placing, pixelRatio);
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
