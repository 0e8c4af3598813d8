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
  /** The face that a tap is likely to turn this into. It is drawn beforehand, while the board is still. */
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

export function drawFace(face: Face, pixels: number): Cached {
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
    face.draw(context, pixels * shrink);
  }
  return { canvas, width, height, crisp: face.crisp === true };
}

/** An iPhone counts a canvas against the page until it is collected, unless its size is first set to nothing. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
  canvas.height = 0;
}

export class FaceCache {
  /** In order of last use, roughly: a face is moved to the end only once the cache is half full. */
  private readonly kept = new Map<string, Cached>();
  private readonly expected = new Set<string>();
  private held = 0;
  private sink?: CanvasRenderingContext2D | null;

  constructor(
    private readonly faceOf: (name: string) => Face,
    /** Canvas pixels to a unit. */
    readonly pixels: number,
  ) {}

  get(name: string): Cached {
    const known = this.kept.get(name);
    if (known && this.held > MOST_PIXELS / 2 && this.kept.delete(name)) this.kept.set(name, known);
    return known ?? this.draw(name);
  }

  /** Draws a face before it is needed, if there is room to spare. */
  prepare(name: string): void {
    if (this.kept.has(name) || this.held > MOST_PIXELS / 2) return;
    const { canvas } = this.draw(name);
    // A browser puts off its drawing until a canvas is first copied.
    this.sink ??= Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');
    this.sink?.clearRect(0, 0, 1, 1);
    this.sink?.drawImage(canvas, 0, 0);
  }

  /** Prepares one of the faces that others have named as `next`. */
  prepareNext(): void {
    const { value } = this.expected.values().next();
    if (value !== undefined && this.expected.delete(value)) this.prepare(value);
  }

  clear(): void {
    this.kept.forEach((face, name) => {
      this.drop(face, name);
    });
    if (this.sink) releaseCanvas(this.sink.canvas);
    this.sink = undefined;
  }

  private drop(face: Cached, name: string): void {
    this.kept.delete(name);
    this.held -= costOf(face);
    releaseCanvas(face.canvas);
  }

  private draw(name: string): Cached {
    const face = this.faceOf(name);
    const drawn = drawFace(face, this.pixels);
    this.held += costOf(drawn);
    this.kept.forEach((old, oldName) => {
      if (this.held > MOST_PIXELS) this.drop(old, oldName);
    });
    this.kept.set(name, drawn);
    if (face.next !== undefined && this.held < MOST_PIXELS / 2) this.expected.add(face.next);
    return drawn;
  }
}
