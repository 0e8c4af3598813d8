// A scene says where every piece rests and what can be tapped. Lengths are CSS pixels from the board area's corner.
import type { Phrase } from '../core/phrase.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle by its top left corner. */
export interface Box extends Point, Size {}

/** The board's area. */
export interface Viewport extends Size {
  /** Canvas pixels to a CSS pixel, for art that must fall on whole ones. */
  readonly pixelRatio: number;
}

/** Where a piece's centre is, and how it looks. */
export interface Pose extends Point {
  /** Degrees, clockwise. */
  readonly turn: number;
  readonly scale: number;
  /** Higher is nearer the player. Pieces below 0 are the ground, which is painted once and kept. */
  readonly layer: number;
  /** Names the picture. One name is always one picture, because the painter keeps it. */
  readonly face: string;
  readonly alpha: number;
  /** A further scale along the piece's own width, for beams, squashes and flips. */
  readonly stretch: number;
  /** Another face fading in over this one. */
  readonly blend?: { readonly face: string; readonly amount: number };
}

/** Something to tap. A real, invisible button lies over it, for the keyboard and screen readers. */
export interface Target extends Box {
  readonly id: string;
  readonly label: Phrase;
  readonly selected?: boolean;
  /** Arrow keys pass it by. It can still be tapped, so that it can say why it is blocked. */
  readonly blocked?: boolean;
}

export interface Scene {
  /** CSS pixels to one unit of a face, at scale 1. */
  readonly unit: number;
  /** By a stable id. Pieces on one layer are painted in this order. */
  readonly pieces: ReadonlyMap<string, Pose>;
  /** Where two overlap, the later one is on top. */
  readonly targets: readonly Target[];
}

export const EMPTY_SCENE: Scene = { unit: 1, pieces: new Map(), targets: [] };

export function pose(face: string, x: number, y: number, rest?: Partial<Pose>): Pose {
  const plain = { x, y, turn: 0, scale: 1, layer: 0, face, alpha: 1, stretch: 1 };
  return rest ? Object.assign(plain, rest) : plain;
}

export const near = (a: number, b: number): boolean => Math.abs(a - b) < 1e-6;

export const samePose = (a: Pose, b: Pose): boolean =>
  a === b ||
  (near(a.x, b.x) &&
    near(a.y, b.y) &&
    a.face === b.face &&
    a.layer === b.layer &&
    near(a.turn, b.turn) &&
    near(a.scale, b.scale) &&
    near(a.alpha, b.alpha) &&
    near(a.stretch, b.stretch) &&
    a.blend?.face === b.blend?.face &&
    a.blend?.amount === b.blend?.amount);

/** The topmost target under a point. */
export function targetAt({ targets }: Scene, { x, y }: Point): Target | undefined {
  for (let index = targets.length - 1; index >= 0; index--) {
    const box = targets[index];
    if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height) return box;
  }
  return undefined;
}

export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The point `t` of the way along a Bézier curve. */
export function onCurve(points: readonly Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const inner = points.slice(1).map(({ x, y }, index) => ({
    x: points[index].x + (x - points[index].x) * t,
    y: points[index].y + (y - points[index].y) * t,
  }));
  return onCurve(inner, t);
}
