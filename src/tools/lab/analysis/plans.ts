// Finds what a plan leaves undone: changes with no motion, beats that end in the wrong place, and a queue with no end.
import type { Pose } from '../../../stage/scene.ts';
import { UNPLANNED } from '../../../stage/stage.ts';
import { LIMITS } from './findings.ts';
import { differenceBetween, figure } from './measures.ts';
import type { Detector, Viewer } from './viewer.ts';

function changeBetween(viewer: Viewer, from?: Pose, to?: Pose): string | undefined {
  if (!viewer.shows(from) && !viewer.shows(to)) return undefined;
  if (from && to) return differenceBetween(from, to);
  return from ? 'its going' : 'its coming';
}

export const leftovers: Detector = (viewer, flag) => {
  let takenBackAt = -1;
  const check = (piece: string): void => {
    const { line, beat, after } = viewer.steps.get(piece) ?? {};
    if (!line || !beat || beat.name !== UNPLANNED || beat.time === takenBackAt) return;
    const change = changeBetween(viewer, line.from, viewer.scene.get(piece));
    if (!change) return;
    if (after?.plan === beat.plan) flag('ending', `is left out of place by ${change}`, { piece, beat: after });
    else flag('unplanned', `is left to the default glide, for ${change}`, { piece });
  };
  return (line) => {
    // A pinch that takes a tap back is no move, and no board plans for it.
    if (line.type === 'action' && line.name === 'takeBack') takenBackAt = line.time;
    if (line.type === 'step' && !viewer.board.cuts) check(line.piece);
    for (const [piece, pose] of line.type === 'rest' ? line.poses : []) {
      const change = changeBetween(viewer, viewer.poses.get(piece), pose);
      if (change) flag('ending', `differs from the view in the last frame, by ${change}`, { piece });
    }
  };
};

export const queues: Detector = (viewer, flag) => {
  /** The stage's time when it was last still, or last given something new to show. */
  let since: number | undefined;
  let isFlagged = false;
  return (line) => {
    if (line.type === 'rest' || line.type === 'move' || line.type === 'action') since = undefined;
    if (line.type === 'rest') isFlagged = false;
    if (line.type === 'frame') since ??= line.at;
    if (isFlagged) return;
    if (line.type === 'beat' && !(line.due <= LIMITS.queueMs)) {
      isFlagged = true;
      flag('queue', `A beat is not due to end for ${figure(line.due / 1000)} s`, { beat: viewer.beats.get(line.beat) });
    } else if (line.type === 'start' && viewer.at - (since ?? Infinity) > LIMITS.queueMs) {
      isFlagged = true;
      flag('queue', `Beats have played for over ${LIMITS.queueMs / 1000} s with no input`, {
        beat: viewer.beats.get(line.beat),
      });
    }
  };
};
