// The pieces on a canvas, under one camera and at one size. Each frame is compared with the last, and only what changed is
// painted. The ground has a hidden canvas of its own, which moving pieces are painted over.
import type { Camera } from './camera.ts';
import { addDamage, type Bounds, overlap } from './dirty-rectangles.ts';
import { type Cached, type FaceCache, flush } from './faces.ts';
import { type Imprint, Imprints } from './imprints.ts';
import { near, type Point, type Pose, samePose } from './scene.ts';

export type Poses = ReadonlyMap<string, Pose>;

/** A piece as it lies on the canvas, in canvas pixels. */
interface Placed extends Bounds, Point {
  readonly pose: Pose;
  /** Breaks ties between pieces on one layer. */
  order: number;
  /** How many times it has been drawn with this face, turn and size. */
  draws: number;
  imprint: Imprint | undefined;
}

const inPaintingOrder = (a: Placed, b: Placed): number => a.pose.layer - b.pose.layer || a.order - b.order;

const sameLook = (a: Pose, b: Pose): boolean =>
  a.face === b.face &&
  near(a.turn, b.turn) &&
  near(a.scale, b.scale) &&
  near(a.stretch, b.stretch) &&
  !a.blend &&
  !b.blend;

/** A look that has been drawn this many times is likely to last. */
const STEADY_DRAWS = 2;

export class Painting {
  private readonly placed = new Map<string, Placed>();
  private readonly imprints = new Imprints();
  private ground?: CanvasRenderingContext2D;
  private damage: Bounds[] = [];
  private groundDamage: Bounds[] = [];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly faces: FaceCache,
    /** From the scene to the canvas. */
    private readonly lens: Camera,
    /** From a cached face to the canvas. */
    private readonly shrink: number,
    private readonly spareGround: () => CanvasRenderingContext2D | undefined,
  ) {}

  /** `resting` holds the poses that the pieces are moving to. */
  paint(poses: Poses, resting: Poses): void {
    let order = 0;
    poses.forEach((pose, id) => {
      const old = this.placed.get(id);
      const piece = old && samePose(old.pose, pose) ? old : this.move(id, old, pose, resting.get(id));
      piece.order = order++;
    });
    if (this.placed.size > poses.size) this.lift((_, id) => !poses.has(id));

    const { damage, groundDamage } = this;
    if (damage.length + groundDamage.length === 0) return;
    this.damage = [];
    this.groundDamage = [];
    const pieces: Placed[] = [];
    this.placed.forEach((piece) => void pieces.push(piece));
    if (groundDamage.length > 0) this.ground ??= this.spareGround();
    for (const bounds of groundDamage) {
      if (this.ground) this.repaint(this.ground, bounds, pieces, true);
      addDamage(damage, bounds);
    }
    for (const bounds of damage) this.repaint(this.context, bounds, pieces, false);
  }

  /** Takes some pieces off. Those that are still wanted are put back by the next `paint`. */
  lift(isLifted: (pose: Pose, id: string) => boolean): void {
    this.placed.forEach((piece, id) => {
      if (!isLifted(piece.pose, id)) return;
      this.mark(piece);
      this.imprints.drop(piece.imprint);
      this.placed.delete(id);
    });
  }

  /** Frees its canvases. It cannot paint afterwards. */
  discard(): void {
    this.placed.forEach(({ imprint }) => void this.imprints.drop(imprint));
  }

  /** Makes one imprint before it is needed. Gives false if every piece that could use one has it. */
  prepareImprint(): boolean {
    const piece = Array.from(this.placed.values()).find((each) => this.wantsImprint(each));
    if (piece) flush(this.imprint(piece).canvas);
    return piece !== undefined;
  }

  private mark(piece: Placed): void {
    addDamage(piece.pose.layer < 0 ? this.groundDamage : this.damage, piece);
  }

  /** A piece that only slides or fades keeps its imprint, and so moves by whole pixels, until it is drawn exactly at rest. */
  private move(id: string, old: Placed | undefined, pose: Pose, rest: Pose | undefined): Placed {
    const piece = this.place(pose);
    this.placed.set(id, piece);
    this.mark(piece);
    if (!old) return piece;
    this.mark(old);
    // Under a zoom, neighbours that moved by whole pixels would part at their seams.
    if (this.shrink === 1 && sameLook(old.pose, pose) && !(rest && samePose(pose, rest))) {
      piece.draws = old.draws;
      piece.imprint = old.imprint;
    } else this.imprints.drop(old.imprint);
    return piece;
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
    const right = Math.ceil(x + wide);
    const bottom = Math.ceil(y + tall);
    return { pose, x, y, left, top, right, bottom, order: 0, draws: 0, imprint: undefined };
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
    const here = pieces.filter((piece) => overlap(piece, bounds) && piece.pose.layer < 0 === isGround);
    for (const piece of here.sort(inPaintingOrder)) this.drawPiece(context, piece);
    context.restore();
  }

  private drawPiece(context: CanvasRenderingContext2D, piece: Placed): void {
    const { pose } = piece;
    const { face, alpha, blend } = pose;
    if (alpha <= 0) return;
    const imprint = piece.draws++ >= STEADY_DRAWS && this.wantsImprint(piece) ? this.imprint(piece) : piece.imprint;
    if (imprint) {
      context.globalAlpha = Math.min(1, alpha);
      context.drawImage(imprint.canvas, Math.round(piece.x - imprint.x), Math.round(piece.y - imprint.y));
      return;
    }
    // The old face stays solid until the new one is half faded in, or the table would show through both.
    const solid = blend ? Math.min(1, 2 - 2 * blend.amount ** 3) : 1;
    this.drawFace(context, pose, piece, this.faces.get(face), alpha * solid);
    if (blend) this.drawFace(context, pose, piece, this.faces.get(blend.face), alpha * blend.amount);
  }

  /** A pose that is all but at rest counts too, since the resting pose that follows it is not painted again. */
  private isCopied({ turn, scale, stretch }: Pose): boolean {
    return near(turn, 0) && near(scale * this.shrink, 1) && near(scale * this.shrink * stretch, 1);
  }

  private wantsImprint(piece: Placed): boolean {
    const { pose } = piece;
    if (piece.imprint || pose.blend || pose.layer < 0 || !this.imprints.suits(piece)) return false;
    return !this.isCopied(pose) && !this.faces.get(pose.face).crisp;
  }

  private imprint(piece: Placed): Imprint {
    const face = this.faces.get(piece.pose.face);
    piece.imprint = this.imprints.make(piece, (context, centre) => this.drawFace(context, piece.pose, centre, face, 1));
    return piece.imprint;
  }

  private drawFace(context: CanvasRenderingContext2D, pose: Pose, { x, y }: Point, face: Cached, alpha: number): void {
    if (alpha <= 0) return;
    const { canvas, width, height } = face;
    context.globalAlpha = Math.min(1, alpha);
    context.imageSmoothingEnabled = !face.crisp;
    if (this.isCopied(pose)) {
      // On whole pixels a face is copied rather than filtered, which is sharper and quicker.
      context.drawImage(canvas, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
      return;
    }
    const down = pose.scale * this.shrink;
    const across = down * pose.stretch;
    const cos = Math.cos((pose.turn * Math.PI) / 180);
    const sin = Math.sin((pose.turn * Math.PI) / 180);
    context.setTransform(cos * across, sin * across, -sin * down, cos * down, x, y);
    context.drawImage(canvas, -width / 2, -height / 2, width, height);
    context.setTransform(1, 0, 0, 1, 0, 0);
  }
}
