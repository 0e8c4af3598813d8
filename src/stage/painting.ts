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
  /** How many times it has been drawn with this turn and size. */
  draws: number;
  /** At most one for each of its faces. */
  imprints: readonly Imprint[];
}

const NO_IMPRINTS: readonly Imprint[] = [];

const inPaintingOrder = (a: Placed, b: Placed): number => a.pose.layer - b.pose.layer || a.order - b.order;

const sameShape = (a: Pose, b: Pose): boolean =>
  near(a.turn, b.turn) && near(a.scale, b.scale) && near(a.stretch, b.stretch);

const isWhole = (length: number): boolean => near(length, Math.round(length));

/** A turn and size that have been drawn this many times are likely to last. */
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
      this.imprints.drop(piece.imprints);
      this.placed.delete(id);
    });
  }

  /** Frees its canvases. It cannot paint afterwards. */
  discard(): void {
    this.placed.forEach(({ imprints }) => void this.imprints.drop(imprints));
  }

  /** Makes one imprint before it is needed. Gives false if every piece that could use one has it. */
  prepareImprint(): boolean {
    const piece = Array.from(this.placed.values()).find(
      (each) => !each.imprints[0] && this.wantsImprint(each, each.pose.face),
    );
    if (piece) flush(this.imprint(piece, piece.pose.face).canvas);
    return piece !== undefined;
  }

  private mark(piece: Placed): void {
    addDamage(piece.pose.layer < 0 ? this.groundDamage : this.damage, piece);
  }

  /** A piece that only slides or fades keeps its imprints, and so moves by whole pixels, until it is drawn exactly at rest. */
  private move(id: string, old: Placed | undefined, pose: Pose, rest: Pose | undefined): Placed {
    const piece = this.place(pose);
    this.placed.set(id, piece);
    this.mark(piece);
    if (!old) return piece;
    this.mark(old);
    const isSteady = sameShape(old.pose, pose);
    // Under a zoom, neighbours that moved by whole pixels would part at their seams.
    const mayRound = isSteady && this.shrink === 1 && !(rest && samePose(pose, rest));
    if (mayRound) piece.draws = old.draws;
    if (old.imprints.length === 0) return piece;
    const fits = ({ face, x, y }: Imprint): boolean =>
      isSteady &&
      (face === pose.face || face === pose.blend?.face) &&
      (mayRound || (isWhole(piece.x - x) && isWhole(piece.y - y)));
    piece.imprints = old.imprints.filter(fits);
    this.imprints.drop(old.imprints.filter((imprint) => !fits(imprint)));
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
    return { pose, x, y, left, top, right, bottom, order: 0, draws: 0, imprints: NO_IMPRINTS };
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
    const { face, alpha, blend } = piece.pose;
    // The old face stays solid until the new one is half faded in, or the table would show through both.
    this.show(context, piece, face, blend ? alpha * Math.min(1, 2 - 2 * blend.amount ** 3) : alpha);
    if (blend) this.show(context, piece, blend.face, alpha * blend.amount);
    piece.draws++;
  }

  private show(context: CanvasRenderingContext2D, piece: Placed, face: string, alpha: number): void {
    if (alpha <= 0) return;
    context.globalAlpha = Math.min(1, alpha);
    let imprint = piece.imprints.length > 0 ? piece.imprints.find((each) => each.face === face) : undefined;
    if (!imprint && piece.draws >= STEADY_DRAWS && this.wantsImprint(piece, face)) imprint = this.imprint(piece, face);
    if (imprint) context.drawImage(imprint.canvas, Math.round(piece.x - imprint.x), Math.round(piece.y - imprint.y));
    else this.drawFace(context, piece.pose, piece, this.faces.get(face));
  }

  /** A pose that is all but at rest counts too, since the resting pose that follows it is not painted again. */
  private isCopied({ turn, scale, stretch }: Pose): boolean {
    return near(turn, 0) && near(scale * this.shrink, 1) && near(scale * this.shrink * stretch, 1);
  }

  private wantsImprint(piece: Placed, face: string): boolean {
    const { pose } = piece;
    return this.imprints.suits(piece) && pose.layer >= 0 && !this.isCopied(pose) && !this.faces.get(face).crisp;
  }

  private imprint(piece: Placed, face: string): Imprint {
    const imprint = this.imprints.make(piece, face, (context, centre) =>
      this.drawFace(context, piece.pose, centre, this.faces.get(face)),
    );
    piece.imprints = piece.imprints.concat(imprint);
    return imprint;
  }

  private drawFace(context: CanvasRenderingContext2D, pose: Pose, { x, y }: Point, face: Cached): void {
    const { canvas, width, height } = face;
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
