// The stage turns beats into a timetable of tracks, and reads every piece's pose off it. It is a value: nothing here
// changes in place, and nothing needs a browser.
import type { Beat, Cue, Step } from './beats.ts';
import { coasting, cut, glide, MOMENT, type Motion, vanish } from './motions.ts';
import { type Pose, type Scene, samePose } from './scene.ts';

/** One step, given its time and the pose that it carries on from. */
export interface Track {
  readonly beat: Beat<unknown>;
  readonly start: number;
  readonly from: Pose;
  readonly motion: Motion;
  readonly enters: boolean;
  readonly leaves: boolean;
}

interface Timed<View> {
  readonly beat: Beat<View>;
  readonly start: number;
  readonly end: number;
  readonly begun: boolean;
}

export interface Stage<View> {
  /** Milliseconds. It stands still while nothing plays. */
  readonly time: number;
  /** Where everything will rest once the queue is empty. */
  readonly scene: Scene;
  readonly queue: readonly Timed<View>[];
  /** Only for pieces that are moving or have yet to, in order of start. */
  readonly tracks: ReadonlyMap<string, readonly Track[]>;
  /** The stage as it was before time last moved. A trace needs it to see steps that began and ended within one frame. */
  readonly played?: Stage<View>;
}

/** What happens to a piece that differs between two scenes and has no planned motion. */
export type Unplanned = 'glide' | 'cut';

/** The name of the beat that holds those pieces. */
export const UNPLANNED = 'unplanned';

export const stillStage = <View>(scene: Scene): Stage<View> => ({ time: 0, scene, queue: [], tracks: new Map() });

export const endOf = (track: Track): number => track.start + track.motion.ms;

const isCut = ({ motion }: Track): boolean => motion.ms === 0;

export function poseOn(tracks: readonly Track[], time: number): Pose | undefined {
  for (let index = tracks.length - 1; index >= 0; index--) {
    const track = tracks[index];
    if (time < track.start) continue;
    if (time < endOf(track)) return track.motion.at(track.from, (time - track.start) / track.motion.ms);
    return track.leaves ? undefined : track.motion.at(track.from, 1);
  }
  return tracks[0].enters ? undefined : tracks[0].from;
}

/** The poses to paint now. */
export function posesOf<View>({ scene, tracks, time }: Stage<View>): ReadonlyMap<string, Pose> {
  if (tracks.size === 0) return scene.pieces;
  const poses = new Map(scene.pieces);
  tracks.forEach((own, piece) => {
    const now = poseOn(own, time);
    if (now) poses.set(piece, now);
    else poses.delete(piece);
  });
  return poses;
}

const isExclusive = <View>({ beat }: Timed<View>): boolean => beat.exclusive !== false;

/** The exclusive beat that is playing, if one is. */
export const currentBeat = <View>(stage: Stage<View>): Beat<View> | undefined => stage.queue.find(isExclusive)?.beat;

const freeAt = <View>({ queue, time }: Stage<View>): number =>
  queue.filter(isExclusive).reduce((latest, { end }) => Math.max(latest, end), time);

/** Milliseconds until a new beat could begin. */
export const backlogOf = <View>(stage: Stage<View>): number => freeAt(stage) - stage.time;

export const isStill = <View>(stage: Stage<View>): boolean => stage.queue.length === 0;

/** Adds beats to a copy of a stage's timetable. */
class Timetable<View> {
  readonly queue: Timed<View>[];
  readonly tracks: Map<string, readonly Track[]>;
  /** When the next beat may begin. */
  free: number;
  /** When each piece's last step so far ends. */
  readonly planned = new Map<string, number>();

  constructor(private readonly stage: Stage<View>) {
    this.queue = stage.queue.slice();
    this.tracks = new Map(stage.tracks);
    this.free = freeAt(stage);
  }

  poseAt(piece: string, time: number): Pose | undefined {
    const own = this.tracks.get(piece);
    return own ? poseOn(own, time) : this.stage.scene.pieces.get(piece);
  }

  add(beat: Beat<View>): void {
    const start = beat.waits ? this.queue.reduce((last, { end }) => Math.max(last, end), this.free) : this.free;
    const ends = new Map<string, number>();
    let end = start;
    for (const step of beat.steps) {
      const isNow = beat.immediate && this.poseAt(step.piece, start) && this.poseAt(step.piece, this.stage.time);
      const begins = (ends.get(step.piece) ?? (isNow ? this.stage.time : start)) + (step.delay ?? 0);
      if (!this.lay(beat, step, begins)) continue;
      ends.set(step.piece, begins + step.motion.ms);
      this.planned.set(step.piece, begins + step.motion.ms);
      end = Math.max(end, begins + step.motion.ms);
    }
    this.queue.push({ beat, start, end, begun: false });
    if (beat.exclusive !== false) this.free = end;
  }

  /**
   * Lays a step over whatever its piece was to do from then on. One that was yet to enter does so early, and one that
   * is nowhere cannot move.
   */
  private lay(beat: Beat<View>, { piece, motion, enters, leaves = false }: Step, start: number): boolean {
    const present = this.poseAt(piece, start);
    const from = present ?? enters ?? this.tracks.get(piece)?.find((track) => track.start >= start)?.from;
    if (!from) return false;
    const earlier = (this.tracks.get(piece) ?? []).filter((track) => track.start <= start);
    const running = earlier.filter((track) => track.start < start - MOMENT).pop();
    const was = running && endOf(running) > start + MOMENT && poseOn([running], start - MOMENT);
    // A piece that is caught on the move does not stop dead.
    const carried = was && !earlier.some(isCut) ? coasting(motion, was, from) : motion;
    this.tracks.set(piece, earlier.concat({ beat, start, from, motion: carried, enters: !present, leaves }));
    return true;
  }
}

/** The step that takes a piece from wherever its beats leave it to its place in the scene, if they differ. */
function catchUp<View>(table: Timetable<View>, piece: string, to: Pose | undefined, how: Unplanned): Step | undefined {
  const last = table.poseAt(piece, Infinity);
  if (last && to ? samePose(last, to) : last === to) return undefined;
  const delay = Math.max(0, (table.planned.get(piece) ?? 0) - table.free);
  if (!to) return { piece, delay, motion: how === 'cut' ? cut({}) : vanish(), leaves: true };
  return { piece, delay, motion: how === 'cut' ? cut(to) : glide(to), enters: { ...to, alpha: 0 } };
}

/** Queues beats that lead to a new scene. Whatever they leave out of place is brought there, so nothing teleports. */
export function perform<View>(
  stage: Stage<View>,
  scene: Scene,
  beats: readonly Beat<View>[],
  unplanned: Unplanned = 'glide',
): Stage<View> {
  const table = new Timetable(stage);
  for (const beat of beats) table.add(beat);
  const steps: Step[] = [];
  const settle = (_: unknown, piece: string): void => {
    const step = catchUp(table, piece, scene.pieces.get(piece), unplanned);
    if (step) steps.push(step);
  };
  scene.pieces.forEach((to, piece) => {
    if (to !== stage.scene.pieces.get(piece) || table.tracks.has(piece)) settle(to, piece);
  });
  stage.scene.pieces.forEach((_, piece) => {
    if (!scene.pieces.has(piece)) settle(_, piece);
  });
  table.planned.forEach((_, piece) => {
    if (!scene.pieces.has(piece) && !stage.scene.pieces.has(piece)) settle(_, piece);
  });
  if (steps.length > 0) table.add({ name: UNPLANNED, steps, exclusive: false });
  return { time: stage.time, scene, queue: table.queue, tracks: table.tracks, played: stage.played };
}

/** Moves time on. Returns the cues of the beats that begin meanwhile. */
export function advanceStage<View>(stage: Stage<View>, ms: number): { stage: Stage<View>; cues: Cue[] } {
  const cues: Cue[] = [];
  if (isStill(stage)) return { stage, cues };
  const time = stage.time + ms;
  const queue: Timed<View>[] = [];
  for (const timed of stage.queue) {
    const begins = !timed.begun && timed.start <= time;
    if (begins) cues.push(...(timed.beat.cues ?? []));
    if (timed.end > time) queue.push(begins ? { ...timed, begun: true } : timed);
  }
  const tracks = new Map<string, readonly Track[]>();
  stage.tracks.forEach((own, piece) => {
    if (endOf(own[own.length - 1]) <= time) return;
    // A piece that is never left alone would otherwise gather tracks without end.
    tracks.set(piece, own.length > 1 && own[1].start <= time ? own.slice(1) : own);
  });
  return { stage: { time, scene: stage.scene, queue, tracks, played: { ...stage, played: undefined } }, cues };
}
