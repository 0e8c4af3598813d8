// Paints poses on one canvas from cached faces. It compares each frame with the last and paints only what changed, so a
// still board costs nothing. The ground has a hidden canvas of its own, which moving pieces are painted over.

import type { Camera } from './camera.ts';
import { addDamage, type Bounds, overlap } from './dirty-rectangles.ts';
import type { Frame } from './engine/engine.ts';
import { type Cached, type Face, FaceCache } from './faces.ts';
import { near, type Pose, samePose } from './scene.ts';

type Poses = ReadonlyMap<string, Pose>;

/** A piece as it lies on the canvas, in canvas pixels. */
interface Placed extends Bounds {
  pose: Pose;
  x: number;
  y: number;
  /** Breaks ties between pieces on one layer. */
  order: number;
}

const inPaintingOrder = (a: Placed, b: Placed): number => a.pose.layer - b.pose.layer || a.order - b.order;

/** Painting under one camera, at one size. */
class Painting {
  private placed = new Map<string, Placed>();
  private ground?: CanvasRenderingContext2D;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly faces: FaceCache,
    /** From the scene to the canvas. */
    private readonly lens: Camera,
    /** From a cached face to the canvas. */
    private readonly shrink: number,
    private readonly spareGround: () => CanvasRenderingContext2D | undefined,
  ) {}

  paint(poses: Poses): void {
    const damage: Bounds[] = [];
    const groundDamage: Bounds[] = [];
    const mark = (piece: Placed): void => addDamage(piece.pose.layer < 0 ? groundDamage : damage, piece);
    const before = this.placed;
    this.placed = new Map();
    poses.forEach((pose, id) => {
      const old = before.get(id);
      const piece = old && samePose(old.pose, pose) ? old : this.place(pose);
      if (piece === old) before.delete(id);
      else mark(piece);
      piece.order = this.placed.size;
      this.placed.set(id, piece);
    });
    before.forEach(mark);

    if (damage.length + groundDamage.length === 0) return;
    const pieces = Array.from(this.placed.values());
    if (groundDamage.length > 0) this.ground ??= this.spareGround();
    for (const bounds of groundDamage) {
      if (this.ground) this.repaint(this.ground, bounds, pieces, true);
      addDamage(damage, bounds);
    }
    for (const bounds of damage) this.repaint(this.context, bounds, pieces, false);
  }

  private place(pose: Pose): Placed {
    const x = this.lens.x + pose.x * this.lens.zoom;
    const y = this.lens.y + pose.y * this.lens.zoom;
    const face = this.faces.get(pose.face);
    const other = pose.blend ? this.faces.get(pose.blend.face) : face;
    const half = (Math.abs(pose.scale) * this.shrink) / 2;
    const across = Math.max(face.width, other.width) * half * Math.abs(pose.stretch);
    const down = Math.max(face.height, other.height) * half;
    const cos = Math.abs(Math.cos((pose.turn * Math.PI) / 180));
    const sin = Math.sqrt(1 - cos * cos);
    const wide = across * cos + down * sin + 1;
    const tall = across * sin + down * cos + 1;
    const left = Math.floor(x - wide);
    const top = Math.floor(y - tall);
    return { pose, x, y, order: 0, left, top, right: Math.ceil(x + wide), bottom: Math.ceil(y + tall) };
  }

  private repaint(context: CanvasRenderingContext2D, bounds: Bounds, pieces: Placed[], isGround: boolean): void {
    const left = Math.max(0, bounds.left);
    const top = Math.max(0, bounds.top);
    const width = Math.min(context.canvas.width, bounds.right) - left;
    const height = Math.min(context.canvas.height, bounds.bottom) - top;
    if (width <= 0 || height <= 0) return;
    context.save();
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    context.clearRect(left, top, width, height);
    if (!isGround && this.ground) {
      context.drawImage(this.ground.canvas, left, top, width, height, left, top, width, height);
    }
    const here = pieces.filter((piece) => piece.pose.layer < 0 === isGround && overlap(piece, bounds));
    for (const piece of here.sort(inPaintingOrder)) {
      const { face, alpha, blend } = piece.pose;
      // The old face stays solid until the new one is half faded in, or the table would show through both.
      this.draw(context, piece, this.faces.get(face), blend ? alpha * Math.min(1, 2 - 2 * blend.amount ** 3) : alpha);
      if (blend) this.draw(context, piece, this.faces.get(blend.face), alpha * blend.amount);
    }
    context.restore();
  }

  private draw(context: CanvasRenderingContext2D, { pose, x, y }: Placed, face: Cached, alpha: number): void {
    if (alpha <= 0) return;
    const down = pose.scale * this.shrink;
    const across = down * pose.stretch;
    context.globalAlpha = Math.min(1, alpha);
    context.imageSmoothingEnabled = !face.crisp;
    if (near(pose.turn, 0) && near(across, 1) && near(down, 1)) {
      // On whole pixels a face is copied rather than filtered, which is sharper and quicker. A pose that is all but at
      // rest counts too, since the resting pose that follows it is not painted again.
      context.drawImage(
        face.canvas,
        Math.round(x - face.width / 2),
        Math.round(y - face.height / 2),
        face.width,
        face.height,
      );
      return;
    }
    const cos = Math.cos((pose.turn * Math.PI) / 180);
    const sin = Math.sin((pose.turn * Math.PI) / 180);
    context.setTransform(cos * across, sin * across, -sin * down, cos * down, x, y);
    context.drawImage(face.canvas, -face.width / 2, -face.height / 2, face.width, face.height);
    context.setTransform(1, 0, 0, 1, 0, 0);
  }
}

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

  constructor(private readonly faceOf: (name: string) => Face) {}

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
        this.faces = new FaceCache(this.faceOf, pixels);
      }
      const x = Math.round(camera.x * pixelRatio);
      const y = Math.round(camera.y * pixelRatio);
      const lens = { zoom: camera.zoom * pixelRatio, x, y };
      const spareGround = () => this.emptyGround(width, height);
      this.painting = new Painting(wiped(context), this.faces, lens, camera.zoom / detail, spareGround);
      this.framing = framing;
    } else if (poses === this.poses) {
      this.faces?.prepareNext();
      return;
    }
    // A deal that drew its faces as they arrived would stutter, so it waits for them once, before it begins.
    if (resting !== this.resting && poses.size < resting.size / 2) {
      for (const { face } of Array.from(resting.values())) this.faces?.prepare(face);
    }
    this.resting = resting;
    this.poses = poses;
    this.painting.paint(poses);
  }

  /** Drops every cached face, as when the language changes or the browser has thrown its canvases away. */
  forget(): void {
    this.faces?.clear();
    this.faces = undefined;
    this.painting = undefined;
  }

  private emptyGround(width: number, height: number): CanvasRenderingContext2D | undefined {
    this.ground ??= document.createElement('canvas');
    if (this.ground.width !== width || this.ground.height !== height) Object.assign(this.ground, { width, height });
    const context = this.ground.getContext('2d');
    return context ? wiped(context) : undefined;
  }
}
