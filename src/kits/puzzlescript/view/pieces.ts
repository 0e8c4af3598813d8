// Makes the pieces that show a region of a board, and their faces.
import type { Face } from '../../../stage/faces.ts';
import { type Pose, pose } from '../../../stage/scene.ts';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import { eachObject, type Region, type Snapshot } from '../rules/runtime/snapshot.ts';
import { sideOf, spriteFace, visibleObjects } from './sprites.ts';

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

  constructor(protected readonly catalogue: Catalogue) {
    this.shows = visibleObjects(catalogue);
  }

  face(name: string): Face {
    const { catalogue } = this;
    const object = catalogue.objects.find((each) => each.name === name) ?? { name, layer: 0, colours: [] };
    return spriteFace(object, sideOf(catalogue), catalogue.metadata.scanline);
  }

  of(board: Snapshot, region: Region, placing: Placing, pixelRatio: number): Map<string, Pose> {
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
}
