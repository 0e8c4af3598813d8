// Where a board's squares lie in its area, and the resting pose of each thing on one.
import { distance, type Point, type Pose, pose, type Viewport } from '../../../stage/scene.ts';
import { FIXED, isCovered, type Piece, PLAIN, specialOf } from '../rules/piece.ts';
import type { Seen } from '../rules/state.ts';
import { FRAME } from './draw-ground.ts';
import { CURSOR, floorFace, pieceFace } from './names.ts';

/** Held pieces lie over the rest, which fall behind them. */
export const LAYERS = {
  frame: -2,
  floor: -1,
  conveyor: -0.5,
  cursor: 0,
  piece: 1,
  held: 2,
  lifted: 3,
  fixture: 3.9,
  light: 4,
  words: 5,
};
const LARGEST_SQUARE = 92;

/** A special or a cover fills its square, and would lie over its neighbours if it grew much. */
export const fillsSquare = (piece: Piece): boolean => isCovered(piece) || specialOf(piece) !== PLAIN;

export const pieceId = (serial: number): string => `piece${serial}`;
export const floorId = (square: number): string => `floor${square}`;

export class Grid {
  /** The side of a square. It and the corner fall on whole pixels, so that pieces at rest are sharp. */
  readonly unit: number;
  readonly left: number;
  readonly top: number;
  readonly centre: Point;

  constructor(
    readonly view: Seen,
    readonly viewport: Viewport,
  ) {
    const { width, height, pixelRatio } = viewport;
    const margin = 2 * FRAME + 0.12;
    const fitting = Math.min(width / (view.width + margin), height / (view.height + margin), LARGEST_SQUARE);
    const snap = (length: number): number => Math.floor(length * pixelRatio) / pixelRatio;
    this.unit = Math.max(1, snap(fitting));
    this.left = snap((width - this.unit * view.width) / 2);
    this.top = snap((height - this.unit * view.height) / 2);
    this.centre = { x: this.left + (this.unit * view.width) / 2, y: this.top + (this.unit * view.height) / 2 };
  }

  /** The centre of a square, which may be above the board. */
  at(square: number): Point {
    const row = Math.floor(square / this.view.width);
    const column = square - row * this.view.width;
    return { x: this.left + (column + 0.5) * this.unit, y: this.top + (row + 0.5) * this.unit };
  }

  /** A point so many squares from a square's centre. */
  beside(square: number, across: number, down: number): Point {
    const { x, y } = this.at(square);
    return { x: x + across * this.unit, y: y + down * this.unit };
  }

  /** In squares, as the crow flies. */
  apart(one: Point, other: Point): number {
    return distance(one, other) / this.unit;
  }

  piece(piece: Piece, square: number): Pose {
    return poseAt(pieceFace(this.view.setup, piece), this.at(square), {
      layer: piece & FIXED ? LAYERS.held : LAYERS.piece,
    });
  }

  floor(layers: number, square: number): Pose {
    return poseAt(floorFace(layers), this.at(square), { layer: LAYERS.floor });
  }

  cursor(square: number): Pose {
    return poseAt(CURSOR, this.at(square), { layer: LAYERS.cursor });
  }
}

export const poseAt = (face: string, { x, y }: Point, rest?: Partial<Pose>): Pose => pose(face, x, y, rest);
