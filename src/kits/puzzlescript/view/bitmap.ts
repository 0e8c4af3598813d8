// Draws many cells as one face, at a cost that follows its pixels: for the list of levels, and for a view of more cells
// than could each be a piece.
import { drawFace, type Face, releaseCanvas } from '../../../stage/faces.ts';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import { eachObject, type Region, type Snapshot } from '../rules/runtime/snapshot.ts';
import { sideOf, spriteFace } from './sprites.ts';

function pixelsOf(sprite: Face, size: number): ImageData | undefined {
  const { canvas } = drawFace(sprite, size / sprite.width);
  const image = canvas.getContext('2d')?.getImageData(0, 0, size, size);
  releaseCanvas(canvas);
  return image;
}

/** Puts a square of pixels over an image, with its corner at `corner`. */
function blend({ data, width }: ImageData, corner: number, sprite: ImageData): void {
  const from = sprite.data;
  for (let y = 0, at = 0; y < sprite.width; y++) {
    for (let x = 0, to = (corner + y * width) * 4; x < sprite.width; x++, at += 4, to += 4) {
      const opacity = from[at + 3] + data[to + 3] * (1 - from[at + 3] / 255);
      const share = from[at + 3] / (opacity || 1);
      for (let channel = 0; channel < 3; channel++)
        data[to + channel] += (from[at + channel] - data[to + channel]) * share;
      data[to + 3] = opacity;
    }
  }
}

/** `stretch` widens it a little, so that faces side by side can meet on whole pixels. */
export function bitmapFace(catalogue: Catalogue, board: Snapshot, region: Region, stretch = 1): Face {
  const side = sideOf(catalogue);
  const [width, height] = [region.width * side * stretch || 1, region.height * side || 1];
  return {
    width,
    height,
    draw(context, pixels) {
      // Cells are put together on whole pixels and then scaled once, so that no seams show between them.
      const cell = Math.min(side, Math.ceil(pixels * side - 1e-6));
      const size = { width: region.width * cell || 1, height: region.height * cell || 1 };
      const image = context.createImageData(size.width, size.height);
      const sprites: Array<ImageData | undefined> = [];
      const draw = (object: number, x: number, y: number): void => {
        sprites[object] ??= pixelsOf(spriteFace(catalogue.objects[object], side), cell);
        const sprite = sprites[object];
        if (sprite) blend(image, ((y - region.y) * size.width + x - region.x) * cell, sprite);
      };
      eachObject(board, draw, region);
      const canvas = Object.assign(document.createElement('canvas'), size);
      canvas.getContext('2d')?.putImageData(image, 0, 0);
      context.imageSmoothingEnabled = pixels < 2;
      context.drawImage(canvas, -width / 2, -height / 2, width, height);
      releaseCanvas(canvas);
    },
  };
}
