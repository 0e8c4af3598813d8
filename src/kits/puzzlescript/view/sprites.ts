// Draws objects. One unit of a face is one pixel of a sprite.
import { drawFace, type Face, releaseCanvas } from '../../../stage/faces.ts';
import type { Catalogue, GameObject, Metadata } from '../rules/runtime/catalogue.ts';
import type { Region } from '../rules/runtime/snapshot.ts';
import type { Scene as Sight } from '../rules/state.ts';

/** Sprite pixels to the side of a cell, in plain PuzzleScript. */
export const USUAL_SIDE = 5;

/** A game's own font is sized by the height of a line, which is this much more than the usual type. */
export const FONT_SCALE = 1.4;

export const sideOf = ({ plus }: Catalogue): number => plus?.spriteSize ?? USUAL_SIDE;

/** Visits each pixel of an object that shows. */
export function eachPixel(
  { colours, sprite }: GameObject,
  side: number,
  visit: (colour: string, x: number, y: number) => void,
): void {
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const colour = colours[sprite ? Number(sprite[y]?.[x]) : 0];
      if (colour && colour !== 'transparent' && colour.slice(7) !== '00') visit(colour, x, y);
    }
  }
}

/** By object: whether any of it can be seen. */
export const visibleObjects = (catalogue: Catalogue): boolean[] =>
  catalogue.objects.map((object) => {
    let shows = false;
    eachPixel(object, sideOf(catalogue), () => {
      shows = true;
    });
    return shows;
  });

/** Red, green, blue and opacity, each from 0 to 255. */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5, 7].map((at) => Number.parseInt(colour.slice(at, at + 2) || 'ff', 16));

/** The cells that the camera sees. Its view keeps its size on a level that is smaller. */
export function viewOf({ flickScreen, zoomScreen, smoothScreen }: Metadata, { board, camera }: Sight): Region {
  const { width, height } = flickScreen ?? zoomScreen ?? smoothScreen ?? board;
  return { x: camera.x, y: camera.y, width, height };
}

export function spriteFace(object: GameObject, side: number, isScanlined?: boolean): Face {
  const face: Face = {
    width: side,
    height: side,
    crisp: true,
    draw(context, pixels) {
      const whole = Math.ceil(pixels - 1e-6);
      if (whole - pixels > 1e-6) {
        // Drawn at the next whole scale and shrunk, every pixel of the sprite stays the same size.
        context.imageSmoothingEnabled = true;
        const { canvas } = drawFace(face, whole);
        context.drawImage(canvas, -side / 2, -side / 2, side, side);
        releaseCanvas(canvas);
        return;
      }
      const height = isScanlined ? Math.ceil(whole / 2) / whole : 1;
      eachPixel(object, side, (colour, x, y) => {
        const [red, green, blue, opacity] = channelsOf(colour);
        // Old phones know no colour of eight digits.
        context.fillStyle = `rgba(${red},${green},${blue},${opacity / 255})`;
        context.fillRect(x - side / 2, y - side / 2, 1, height);
      });
    },
  };
  return face;
}
