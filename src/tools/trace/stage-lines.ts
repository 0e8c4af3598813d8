// Writes the stage's lines of a trace, from its value after each frame. A frame seldom falls on a motion's edge, so the
// edges are read off the timetable.
import type { Beat } from '../../stage/beats.ts';
import { type Pose, type Scene, type Size, samePose } from '../../stage/scene.ts';
import { endOf, isStill, poseOn, posesOf, type Stage, type Track } from '../../stage/stage.ts';
import type { Changes, Line } from './format.ts';

type Poses = ReadonlyMap<string, Pose>;
type AnyStage = Stage<unknown>;

/** The share of a motion that counts as an instant. */
const INSTANT = 1e-9;
const HALVINGS = 24;

const isSame = (a?: Pose, b?: Pose): boolean => (a && b ? samePose(a, b) : a === b);
const isCutBetween = (a: Pose, b: Pose): boolean => a.face !== b.face || a.layer !== b.layer;

const shareOf = ({ face, blend }: Pose, shown: string): number =>
  (face === shown ? 1 - (blend?.amount ?? 0) : 0) + (blend?.face === shown ? blend.amount : 0);

/** How much of what one pose shows is another face in the other, from 0 to 1. */
export const faceChange = (a: Pose, b: Pose): number =>
  Math.max(
    ...[a.face, b.face, a.blend?.face ?? a.face, b.blend?.face ?? b.face].map((face) =>
      Math.abs(shareOf(a, face) - shareOf(b, face)),
    ),
  );

function isUnbroken(a?: Pose, b?: Pose): boolean {
  if (!a || !b) return a === b;
  const apart = Math.hypot(
    a.x - b.x,
    a.y - b.y,
    a.turn - b.turn,
    a.scale - b.scale,
    a.stretch - b.stretch,
    a.alpha - b.alpha,
  );
  return a.layer === b.layer && apart + faceChange(a, b) < 1e-4;
}

function changesBetween(before: Poses, after: Poses): Changes {
  const changes: Array<Changes[number]> = [];
  if (before === after) return changes;
  let kept = 0;
  after.forEach((pose, piece) => {
    const old = before.get(piece);
    if (old) kept++;
    if (!isSame(old, pose)) changes.push([piece, pose]);
  });
  if (kept === before.size) return changes;
  before.forEach((_, piece) => {
    if (!after.has(piece)) changes.push([piece, undefined]);
  });
  return changes;
}

/** One board, from when it is drawn afresh. */
export class StageTrace {
  private stage?: AnyStage;
  private scene?: Scene;
  private painted: Poses = new Map();
  private view: unknown;
  private beats = 0;
  private readonly numbers = new WeakMap<Beat<unknown>, number>();
  private readonly playing = new Set<Beat<unknown>>();
  private readonly over = new WeakSet<Beat<unknown>>();
  private readonly begun = new WeakSet<Track>();
  private readonly faces = new Set<string>();

  constructor(
    private readonly write: (line: Line) => void,
    private readonly bodyOf: (face: string) => Size | undefined,
  ) {}

  /** Whether a stage comes of the last one, by time and beats alone. */
  follows(stage: AnyStage): boolean {
    const last = this.stage;
    if (!last || stage === last) return true;
    if (stage.played && stage.played !== last.played) return stage.played.time === last.time;
    return stage.time === last.time && stage.played === last.played && !(isStill(stage) && !stage.played);
  }

  /** `resting` gives the scene of the latest view. */
  frame(stage: AnyStage, time: number, resting: () => Scene): void {
    const last = this.stage;
    if (stage === last) return;
    this.stage = stage;
    const played = stage.played !== last?.played ? stage.played : undefined;
    if (played) this.run(played, stage.time, time);
    if (!played || played.scene !== stage.scene || !stage.queue.every(({ beat }) => this.numbers.has(beat))) {
      this.run(stage, stage.time, time);
    }
    const poses = posesOf(stage);
    const changes = changesBetween(this.painted, poses);
    for (const [piece, pose] of changes) {
      const old = this.painted.get(piece);
      if (!pose || (old && !isCutBetween(old, pose) && old.blend?.face === pose.blend?.face)) continue;
      this.measure(pose);
      if (old && played)
        for (const track of played.tracks.get(piece) ?? []) this.findCut(piece, track, played.time, stage.time);
    }
    this.painted = poses;
    this.write({ type: 'frame', time, at: stage.time, poses: changes });
    if (isStill(stage)) this.write({ type: 'rest', time, poses: changesBetween(poses, resting().pieces) });
  }

  private measure(pose?: Pose): void {
    for (const name of [pose?.face, pose?.blend?.face]) {
      if (name === undefined || this.faces.has(name)) continue;
      this.faces.add(name);
      const body = this.bodyOf(name);
      if (body) this.write({ type: 'face', name, width: body.width, height: body.height });
    }
  }

  /** Writes all that happens on a timetable, from its own time until another. */
  private run(stage: AnyStage, until: number, time: number): void {
    this.notePlans(stage, time);
    for (const { beat, start, end } of stage.queue) {
      if (start > until || this.over.has(beat)) continue;
      if (!this.playing.has(beat)) this.noteEdge('start', beat, time);
      this.playing.add(beat);
      if (end > until) continue;
      this.noteEdge('end', beat, time);
      this.playing.delete(beat);
      this.over.add(beat);
    }
    stage.tracks.forEach((own, piece) => {
      for (let index = 0; index < own.length && own[index].start <= until; index++) {
        const track = own[index];
        const next = own[index + 1]?.start ?? Infinity;
        if (next === track.start) continue;
        if (!this.begun.has(track)) this.noteStep(piece, own, track);
        const end = endOf(track);
        if (end <= stage.time || end > Math.min(until, next + 1e-6) || track.motion.ms === 0) continue;
        // Once its last track is over, a piece is wherever the scene says.
        const ended = track.leaves ? undefined : track.motion.at(track.from, 1);
        const after = next === Infinity ? stage.scene.pieces.get(piece) : ended;
        this.noteBreak(piece, end, 'end', track.motion.at(track.from, 1 - INSTANT), after);
      }
    });
  }

  private notePlans({ scene, queue, tracks, time: at }: AnyStage, time: number): void {
    const fresh = queue.filter(({ beat }) => !this.numbers.has(beat));
    if (scene === this.scene && fresh.length === 0) return;
    const poses = changesBetween(this.scene?.pieces ?? new Map(), scene.pieces);
    for (const [, pose] of poses) this.measure(pose);
    const passing = Array.from(tracks.keys()).filter((piece) => !scene.pieces.has(piece));
    this.write({ type: 'scene', unit: scene.unit, poses, order: Array.from(scene.pieces.keys()).concat(passing) });
    this.scene = scene;
    for (const { beat, end } of fresh) {
      const { name, event, reveals } = beat;
      this.numbers.set(beat, ++this.beats);
      this.write({ type: 'beat', time, beat: this.beats, name, event, reveals, due: end - at });
    }
  }

  private noteEdge(type: 'start' | 'end', beat: Beat<unknown>, time: number): void {
    this.write({
      type,
      time,
      beat: this.numbers.get(beat) ?? 0,
      view: beat.view === this.view ? undefined : beat.view,
    });
    this.view = beat.view;
  }

  private noteStep(piece: string, own: readonly Track[], track: Track): void {
    const { start, from, motion, beat, leaves } = track;
    this.begun.add(track);
    const earlier = own.filter((other) => other.start < start);
    const before = earlier.length > 0 ? poseOn(earlier, start) : own[0].enters ? undefined : own[0].from;
    this.write({
      type: 'step',
      at: start,
      piece,
      beat: this.numbers.get(beat) ?? 0,
      motion: motion.name,
      ms: motion.ms,
      from: before,
    });
    const after = motion.ms > 0 ? motion.at(from, INSTANT) : leaves ? undefined : motion.at(from, 1);
    this.noteBreak(piece, start, 'start', before, after);
  }

  /** Bisects to find the instant at which a motion changes its piece's face or layer. */
  private findCut(piece: string, { start, from, motion }: Track, since: number, until: number): void {
    let low = Math.max(INSTANT, (since - start) / motion.ms);
    let high = Math.min(1 - INSTANT, (until - start) / motion.ms);
    if (!(low < high)) return;
    const first = motion.at(from, low);
    if (!isCutBetween(first, motion.at(from, high))) return;
    for (let left = HALVINGS; left > 0; left--) {
      const middle = (low + high) / 2;
      if (isCutBetween(first, motion.at(from, middle))) high = middle;
      else low = middle;
    }
    this.noteBreak(piece, start + high * motion.ms, 'within', motion.at(from, low), motion.at(from, high));
  }

  private noteBreak(piece: string, at: number, edge: 'start' | 'end' | 'within', before?: Pose, after?: Pose): void {
    // Most pieces come and go unseen.
    if (isUnbroken(before, after) || ((before?.alpha ?? 0) < 1e-4 && (after?.alpha ?? 0) < 1e-4 && !(before && after)))
      return;
    this.measure(before);
    this.measure(after);
    this.write({ type: 'break', at, piece, edge, before, after });
  }
}
