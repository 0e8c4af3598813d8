// Faces are the pictures of pieces. A kit draws each once, and the painter keeps it at the size on screen.
import type { Say } from '../core/phrase.ts';

/** What a face may be drawn with. */
export interface Art {
  /** One of the game's pictures, loaded. */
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
  /**
   * Draws in units, about the centre. A canvas does not scale `shadowBlur` and shadow offsets, and some browsers round
   * tiny font sizes, so `pixels` gives the canvas pixels to a unit.
   */
  draw(context: CanvasRenderingContext2D, pixels: number): void;
}

/** About 32 MB. Past it the cache starts again, since the faces in use soon come back. */
const MOST_PIXELS = 8_000_000;
/** Old phones make no canvas with a longer side. */
const LONGEST_SIDE = 4096;

export interface Cached {
  readonly canvas: HTMLCanvasElement;
  /** Its size on screen at scale 1, in canvas pixels. */
  readonly width: number;
  readonly height: number;
  readonly crisp: boolean;
}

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

export class FaceCache {
  private readonly kept = new Map<string, Cached>();
  private held = 0;

  constructor(
    private readonly faceOf: (name: string) => Face,
    /** Canvas pixels to a unit. */
    readonly pixels: number,
  ) {}

  get(name: string): Cached {
    const known = this.kept.get(name);
    if (known) return known;
    const drawn = drawFace(this.faceOf(name), this.pixels);
    const area = drawn.canvas.width * drawn.canvas.height;
    if (this.held + area > MOST_PIXELS) {
      this.kept.clear();
      this.held = 0;
    }
    this.held += area;
    this.kept.set(name, drawn);
    return drawn;
  }
}
