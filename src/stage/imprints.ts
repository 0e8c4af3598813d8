// A piece that is turned or scaled takes up to 30 times as long to draw as one that is copied pixel for pixel, where there
// is no graphics card to do it. So while it keeps its turn and size, it is drawn once as an imprint, and that is copied.
import type { Bounds } from './dirty-rectangles.ts';
import { releaseCanvas } from './faces.ts';
import type { Point } from './scene.ts';

/** Its point is where the piece's centre lies on its canvas. */
export interface Imprint extends Point {
  readonly face: string;
  readonly canvas: HTMLCanvasElement;
}

/** A smaller piece is drawn in less time than it takes to make a canvas for it. */
const LEAST_PIXELS = 10_000;
/** About 8 MB. */
const MOST_PIXELS = 2_000_000;

export class Imprints {
  private held = 0;

  /** Whether a piece is large enough to need an imprint, and there is room for it. */
  suits({ left, top, right, bottom }: Bounds): boolean {
    const pixels = (right - left) * (bottom - top);
    return pixels >= LEAST_PIXELS && this.held + pixels <= MOST_PIXELS;
  }

  make(piece: Bounds & Point, face: string, draw: (context: CanvasRenderingContext2D, centre: Point) => void): Imprint {
    const canvas = document.createElement('canvas');
    canvas.width = piece.right - piece.left;
    canvas.height = piece.bottom - piece.top;
    this.held += canvas.width * canvas.height;
    const imprint = { face, canvas, x: piece.x - piece.left, y: piece.y - piece.top };
    const context = canvas.getContext('2d');
    if (context) draw(context, imprint);
    return imprint;
  }

  drop(imprints: readonly Imprint[]): void {
    for (const { canvas } of imprints) {
      this.held -= canvas.width * canvas.height;
      releaseCanvas(canvas);
    }
  }
}
