// Follows the lines of one board of a trace, and knows at each what is on show. The detectors ask it.
import type { Pose, Size } from '../../../stage/scene.ts';
import type { BeatLine, BoardLine, Changes, Line, MoveLine } from '../../trace/format.ts';
import { type Kind, LIMITS } from './findings.ts';
import type { Solid } from './measures.ts';

export type LineOf<Type> = Line & { type: Type };

interface Played extends BeatLine {
  /** The move that it was queued with, or after. */
  readonly move: number;
  readonly cause?: MoveLine;
  /** Beats that are queued together have one number here. */
  readonly plan: number;
}

export interface Stepping {
  readonly line: LineOf<'step'>;
  readonly beat?: Played;
  /** The beat of the piece's step before. */
  readonly after?: Played;
}

/** `beat` is by default that of the piece's latest step. */
export type Flag = (kind: Kind, message: string, about: { piece?: string; other?: string; beat?: Played }) => void;

/** Is given each line once the viewer has taken it. */
export type Detector = (viewer: Viewer, flag: Flag) => (line: Line) => void;

function applyTo(poses: Map<string, Pose>, changes: Changes, replaced: Map<string, Pose | undefined>): void {
  replaced.clear();
  for (const [piece, pose] of changes) {
    replaced.set(piece, poses.get(piece));
    if (pose) poses.set(piece, pose);
    else poses.delete(piece);
  }
}

export class Viewer {
  time: number;
  frames = 0;
  /** The stage's time at the last two frames. */
  at = 0;
  earlier = 0;
  unit = 1;
  readonly poses = new Map<string, Pose>();
  /** Where pieces are to rest. */
  readonly scene = new Map<string, Pose>();
  /** What the last frame, and the last scene, replaced. */
  readonly replaced = new Map<string, Pose | undefined>();
  readonly rested = new Map<string, Pose | undefined>();
  /** The faces that each piece has had in scenes, or has been revealed with. */
  readonly known = new Map<string, Set<string>>();
  readonly steps = new Map<string, Stepping>();
  /** The breaks in poses that fell between the last two frames. */
  breaks: LineOf<'break'>[] = [];
  order: readonly string[] = [];
  /** The order at the frame before the last. */
  orderBefore: readonly string[] = [];
  readonly beats = new Map<number, Played>();
  cause?: MoveLine;
  private plans = 0;
  private painted: readonly string[] = [];
  private coming: LineOf<'break'>[] = [];
  private readonly bodies = new Map<string, Size>();

  constructor(
    readonly board: BoardLine,
    public move: number,
  ) {
    this.time = board.time;
  }

  take(line: Line): void {
    if ('time' in line) this.time = line.time;
    switch (line.type) {
      case 'move':
        this.cause = line;
        this.move += line.entries.length;
        return;
      case 'face':
        this.bodies.set(line.name, line);
        return;
      case 'scene':
        applyTo(this.scene, line.poses, this.rested);
        for (const [piece, pose] of line.poses) if (pose) this.learn(piece, pose.face);
        this.unit = line.unit;
        this.order = line.order;
        this.plans++;
        return;
      case 'beat':
        this.beats.set(line.beat, { ...line, move: this.move, cause: this.cause, plan: this.plans });
        return;
      case 'step':
        this.steps.set(line.piece, { line, beat: this.beats.get(line.beat), after: this.steps.get(line.piece)?.beat });
        return;
      case 'break':
        this.coming.push(line);
        return;
      case 'frame':
        applyTo(this.poses, line.poses, this.replaced);
        [this.earlier, this.at] = [this.frames++ > 0 ? this.at : line.at, line.at];
        [this.orderBefore, this.painted] = [this.painted, this.order];
        [this.breaks, this.coming] = [this.coming, []];
    }
  }

  /** In the frame before the last. */
  poseBefore(piece: string): Pose | undefined {
    return this.replaced.has(piece) ? this.replaced.get(piece) : this.poses.get(piece);
  }

  /** Whether a step of the piece's ran between the last two frames. */
  isStepping(piece: string): boolean {
    const step = this.steps.get(piece)?.line;
    return step !== undefined && step.at + step.ms >= this.earlier - 1e-3;
  }

  /** A face that could not be measured counts as one unit square. */
  learn(piece: string, face: string): void {
    this.known.set(piece, (this.known.get(piece) ?? new Set<string>()).add(face));
  }

  solid(pose: Pose): Solid {
    const { width, height } = this.bodies.get(pose.face) ?? { width: 1, height: 1 };
    const scale = Math.abs(pose.scale) * this.unit;
    return { pose, width: width * scale * Math.abs(pose.stretch), height: height * scale };
  }

  /** Whether it is solid enough to see, more than a pixel each way, and in the window. */
  shows(pose: Pose | undefined): pose is Pose {
    if (!pose || pose.alpha <= LIMITS.opacity) return false;
    const { width, height } = this.solid(pose);
    const { area, window } = this.board;
    const isBeyond = (at: number, room: number, whole: number): boolean =>
      Math.abs(at - room / 2) > whole - room / 2 + Math.hypot(width, height) / 2;
    const isOutside = isBeyond(pose.x, area.width, window.width) || isBeyond(pose.y, area.height, window.height);
    return !(Math.min(width, height) <= LIMITS.place || isOutside);
  }
}
