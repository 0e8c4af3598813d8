// Draws objects, and whole boards for the list of levels. One unit of a face is one pixel of a sprite.
import { drawFace, type Face, releaseCanvas } from '../../../stage/faces.ts';
import type { Catalogue, GameObject, Size } from '../rules/runtime/catalogue.ts';
import { eachObject } from '../rules/runtime/snapshot.ts';
import type { Scene as Sight } from '../rules/state.ts';

/** Sprite pixels to the side of a cell. */
export const SIDE = 5;

/** Visits each pixel of an object that shows. */
export function eachPixel(
  { colours, sprite }: GameObject,
  visit: (colour: string, x: number, y: number) => void,
): void {
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const colour = colours[sprite ? Number(sprite[y]?.[x]) : 0];
      if (colour && colour !== 'transparent') visit(colour, x, y);
    }
  }
}

/** In cells. A camera's view keeps its size on a level that is smaller. */
export const sizeOfView = ({ metadata }: Catalogue, { board }: Sight): Size =>
  metadata.flickScreen ?? metadata.zoomScreen ?? board;

/** Visits the objects that the camera sees, in drawing order, with their cells counted from the view's corner. */
export function eachInView(catalogue: Catalogue, sight: Sight, visit: (object: number, x: number, y: number) => void) {
  const { width, height } = sizeOfView(catalogue, sight);
  eachObject(sight.board, (object, column, row) => {
    const x = column - sight.camera.x;
    const y = row - sight.camera.y;
    if (x >= 0 && y >= 0 && x < width && y < height) visit(object, x, y);
  });
}

export const spriteFace = (object: GameObject, isScanlined?: boolean): Face => ({
  width: SIDE,
  height: SIDE,
  crisp: true,
  draw(context, pixels) {
    const height = isScanlined ? Math.min(1, Math.ceil(Math.round(pixels) / 2) / pixels) : 1;
    eachPixel(object, (colour, x, y) => {
      context.fillStyle = colour;
      context.fillRect(x - SIDE / 2, y - SIDE / 2, 1, height);
    });
  },
});

/** A board is put together at its own size and then scaled once, so that no seams show between cells. */
export function previewFace(catalogue: Catalogue, sight: Sight): Face {
  const view = sizeOfView(catalogue, sight);
  const [width, height] = [view.width * SIDE || 1, view.height * SIDE || 1];
  const sprites: HTMLCanvasElement[] = [];
  const drawCells = (context: CanvasRenderingContext2D): void =>
    eachInView(catalogue, sight, (object, x, y) => {
      sprites[object] ??= drawFace(spriteFace(catalogue.objects[object]), 1).canvas;
      context.drawImage(sprites[object], x * SIDE - width / 2, y * SIDE - height / 2);
    });
  return {
    width,
    height,
    draw(context, pixels) {
      context.imageSmoothingEnabled = pixels < 2;
      const { canvas } = drawFace({ width, height, draw: drawCells }, 1);
      context.drawImage(canvas, -width / 2, -height / 2, width, height);
      sprites.splice(0).concat(canvas).forEach(releaseCanvas);
    },
  };
}
