// Faces are the pictures of pieces. A kit draws each once, and the painter keeps it at the size on screen.
import type { Say } from '../core/phrase.ts';

/** What a face may be drawn with. */
export interface Art {
  /** One of the game's pictures. It may still be loading just after the page opens: the face is then drawn again. */
  picture(name: string): HTMLImageElement | undefined;
  /** The value of a style token, by its name without the dashes: `accent`, `font`. */
  token(name: string): string;
  say: Say;
}

export interface Face {
  /** In the scene's units. Whatever is drawn outside is cut off, so allow for glows and shadows. */
  readonly width: number;
  readonly height: number;
  /** The solid part, about the centre, without glows and shadows. The analyser tests overlaps with it. Default: all. */
  readonly body?: { readonly width: number; readonly height: number };
  /** Pixel art: it is never smoothed. */
  readonly crisp?: boolean;
  /** The scale at which it is kept, for a face that is mostly shown larger or smaller than 1. Default: 1. */
  readonly detail?: number;
  /** The face that a tap is likely to turn this into. It is drawn beforehand, when a frame has time to spare. */
  readonly next?: string;
  /**
   * Draws in units, about the centre. A canvas does not scale `shadowBlur` and shadow offsets, and some browsers round
   * tiny font sizes, so `pixels` gives the canvas pixels to a unit.
   */
  draw(context: CanvasRenderingContext2D, pixels: number): void;
}

/** About 32 MB. Past it, the faces that have gone longest unused are dropped. */
const MOST_PIXELS = 8_000_000;
/** However small, a canvas counts as this many pixels, so that there are never more than 800. */
const LEAST_COST = 10_000;
/** Old phones make no canvas with a longer side. */
const LONGEST_SIDE = 4096;

export interface Cached {
  readonly canvas: HTMLCanvasElement;
  /** Its size on screen at scale 1, in canvas pixels. */
  readonly width: number;
  readonly height: number;
  readonly crisp: boolean;
}

const costOf = ({ canvas }: Cached): number => Math.max(LEAST_COST, canvas.width * canvas.height);

/** For each context that a cache is drawing a face on, the cache's way to get a part of it. */
const partsFor = new WeakMap<CanvasRenderingContext2D, (name: string, part: Face) => Cached>();

/**
 * Draws a part that many faces have in common, such as the body of a tile. A cache draws it only once, and copies it to the
 * nearest whole pixel. The context must be as the face was given it. One name is always one picture, and may be
 * that of a whole face. The part must have the `detail` of the face that it is drawn on.
 */
export function drawPart(context: CanvasRenderingContext2D, pixels: number, name: string, part: Face): void {
  const cached = partsFor.get(context)?.(name, part);
  if (!cached) {
    part.draw(context, pixels);
    return;
  }
  const { width, height } = context.canvas;
  context.save();
  context.setTransform(1, 0, 0, 1, 0, 0);
  context.drawImage(cached.canvas, (width - cached.canvas.width) >> 1, (height - cached.canvas.height) >> 1);
  context.restore();
}

export function drawFace(face: Face, pixels: number, begin?: (context: CanvasRenderingContext2D) => void): Cached {
  const width = Math.max(1, Math.round(face.width * pixels));
  const height = Math.max(1, Math.round(face.height * pixels));
  const shrink = Math.min(face.detail ?? 1, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * shrink);
  canvas.height = Math.ceil(height * shrink);
  const context = canvas.getContext('2d');
  if (context) {
    context.imageSmoothingEnabled = !face.crisp;
    context.imageSmoothingQuality = 'high';
    context.setTransform(pixels * shrink, 0, 0, pixels * shrink, canvas.width / 2, canvas.height / 2);
    if (shrink === (face.detail ?? 1)) begin?.(context);
    face.draw(context, pixels * shrink);
  }
  return { canvas, width, height, crisp: face.crisp === true };
}

/** An iPhone counts a canvas against the page until it is collected, unless its size is first set to nothing. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
  canvas.height = 0;
}

let sink: CanvasRenderingContext2D | null | undefined;

/** Makes the browser draw a canvas now. It would put that off until the canvas was first copied, in some frame. */
export function flush(canvas: HTMLCanvasElement): void {
  sink ??= Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');
  sink?.clearRect(0, 0, 1, 1);
  sink?.drawImage(canvas, 0, 0);
}

export class FaceCache {
  /** In order of last use, roughly: a face is moved to the end only once the cache is half full. */
  private readonly kept = new Map<string, Cached>();
  private readonly expected = new Set<string>();
  private held = 0;
  /** The faces that were drawn without a picture that they asked for. */
  private readonly unfinished = new Set<string>();

  constructor(
    private readonly faceOf: (name: string) => Face,
    /** Canvas pixels to a unit. */
    readonly pixels: number,
    /** Counts the times that a picture has been asked for before it was ready. */
    private readonly misses = () => 0,
  ) {}

  /** A `part` of a face has no name that `faceOf` knows, so it comes with its own drawing. */
  get(name: string, part?: Face): Cached {
    const known = this.kept.get(name);
    if (known && this.held > MOST_PIXELS / 2 && this.kept.delete(name)) this.kept.set(name, known);
    return known ?? this.draw(name, part);
  }

  /** Draws a face before it is needed, if there is room to spare. */
  prepare(name: string): void {
    if (!this.kept.has(name) && this.held <= MOST_PIXELS / 2) flush(this.draw(name).canvas);
  }

  /** Prepares one of the faces that others have named as `next`. Gives false if there is none. */
  prepareNext(): boolean {
    const { value } = this.expected.values().next();
    if (value !== undefined && this.expected.delete(value)) this.prepare(value);
    return value !== undefined;
  }

  /** Gives the names of the faces that it has dropped. */
  dropUnfinished(): string[] {
    const names = Array.from(this.unfinished);
    this.unfinished.clear();
    for (const name of names) this.drop(name);
    return names;
  }

  clear(): void {
    for (const name of Array.from(this.kept.keys())) this.drop(name);
  }

  private drop(name: string): void {
    const face = this.kept.get(name);
    if (!face) return;
    this.kept.delete(name);
    this.held -= costOf(face);
    releaseCanvas(face.canvas);
  }

  private draw(name: string, part?: Face): Cached {
    const missed = this.misses();
    const face = part ?? this.faceOf(name);
    const drawn = drawFace(face, this.pixels, (context) =>
      partsFor.set(context, (partName, drawing) => {
        if (this.unfinished.has(partName)) this.unfinished.add(name);
        return this.get(partName, drawing);
      }),
    );
    if (this.misses() > missed) this.unfinished.add(name);
    this.held += costOf(drawn);
    for (const old of this.held > MOST_PIXELS ? Array.from(this.kept.keys()) : []) {
      if (this.held > MOST_PIXELS) this.drop(old);
    }
    this.kept.set(name, drawn);
    if (face.next !== undefined && this.held < MOST_PIXELS / 2) this.expected.add(face.next);
    return drawn;
  }
}
