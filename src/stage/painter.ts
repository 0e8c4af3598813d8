// Paints poses on one canvas from cached faces, and keeps those for as long as the canvas's size and the camera allow.
// A still board costs nothing.
import type { Camera } from './camera.ts';
import type { Frame } from './engine/engine.ts';
import { type Face, FaceCache } from './faces.ts';
import { Painting, type Poses } from './painting.ts';

function wiped(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
  context.setTransform(1, 0, 0, 1, 0, 0);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  return context;
}

export class Painter {
  private faces?: FaceCache;
  private painting?: Painting;
  private ground?: HTMLCanvasElement;
  private framing = '';
  private poses?: Poses;
  private resting?: Poses;

  /** Whether nothing is left that could be drawn beforehand. */
  isPrepared = true;

  /** `misses` counts the times that a picture has been asked for before it was ready. */
  constructor(
    private readonly faceOf: (name: string) => Face,
    private readonly misses?: () => number,
  ) {}

  /** The camera is from the canvas's corner, in CSS pixels. `resting` holds the poses that the pieces are moving to. */
  paint({ context, pixelRatio }: Frame, poses: Poses, unit: number, camera: Camera, resting = poses): void {
    const { width, height } = context.canvas;
    const framing = [width, height, pixelRatio, unit, camera.zoom, camera.x, camera.y].join();
    if (!this.painting || framing !== this.framing) {
      // Faces are drawn again only at whole steps of zoom, or a pinch would redraw them all in every frame.
      const detail = Math.ceil(camera.zoom);
      const pixels = unit * pixelRatio * detail;
      if (this.faces?.pixels !== pixels) {
        this.faces?.clear();
        this.faces = new FaceCache(this.faceOf, pixels, this.misses);
      }
      const x = Math.round(camera.x * pixelRatio);
      const y = Math.round(camera.y * pixelRatio);
      const lens = { zoom: camera.zoom * pixelRatio, x, y };
      const spareGround = () => this.emptyGround(width, height);
      this.painting?.discard();
      this.painting = new Painting(wiped(context), this.faces, lens, camera.zoom / detail, spareGround);
      this.framing = framing;
    } else if (poses === this.poses) return;
    // A deal that drew its faces as they arrived would stutter, so it waits for them once, before it begins.
    if (resting !== this.resting && poses.size < resting.size / 2) {
      for (const { face } of Array.from(resting.values())) this.faces?.prepare(face);
    }
    this.resting = resting;
    this.poses = poses;
    this.painting.paint(poses, resting);
    this.isPrepared = false;
  }

  /** Draws one thing that is likely to be needed soon. Call it when there is time to spare. */
  prepareNext(): void {
    this.isPrepared = !this.faces?.prepareNext() && !(this.poses === this.resting && this.painting?.prepareImprint());
  }

  /** Drops the faces that were drawn without their pictures, now that those have come. */
  forgetUnfinished(): void {
    const names = this.faces?.dropUnfinished() ?? [];
    this.painting?.lift(({ face, blend }) => names.includes(face) || names.includes(blend?.face as string));
    this.poses = undefined;
    this.resting = undefined;
  }

  /** Drops every cached face, as when the language changes or the browser has thrown its canvases away. */
  forget(): void {
    this.faces?.clear();
    this.faces = undefined;
    this.painting?.discard();
    this.painting = undefined;
  }

  private emptyGround(width: number, height: number): CanvasRenderingContext2D | undefined {
    this.ground ??= document.createElement('canvas');
    if (this.ground.width !== width || this.ground.height !== height) Object.assign(this.ground, { width, height });
    const context = this.ground.getContext('2d');
    return context ? wiped(context) : undefined;
  }
}
