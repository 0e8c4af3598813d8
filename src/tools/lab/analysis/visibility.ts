// Finds what should not be on show: a piece twice over, or a secret face.
import type { Pose } from '../../../stage/scene.ts';
import { LIMITS } from './findings.ts';
import { differenceBetween, distance, figure } from './measures.ts';
import type { Detector } from './viewer.ts';

const isSolid = (pose?: Pose): pose is Pose => pose !== undefined && pose.alpha > 0.5;
const isAlike = (a: Pose, b: Pose): boolean => a.face === b.face && distance(a, b) <= LIMITS.place;

/** Two pieces of a scene that are alike in every way. */
export const duplicates: Detector = (viewer, flag) => (line) => {
  if (line.type !== 'scene' || viewer.board.cuts) return;
  for (const [piece, pose] of line.poses) {
    if (!viewer.shows(pose)) continue;
    for (const [other, beside] of viewer.scene) {
      if (beside.layer !== pose.layer || other === piece || differenceBetween(pose, beside)) continue;
      flag('twice', `is the same as ${other}, in the same place and on the same layer`, { piece, other });
      return;
    }
  }
};

/**
 * A stand-in is a piece of no scene, which flies to where a move has put a piece with its face, or from where it has
 * taken one. The piece itself must not be there long before the first arrives, or long after the last has left.
 */
export const standIns: Detector = (viewer, flag) => {
  const arriving = new Map<string, { pose: Pose; since?: number }>();
  const going = new Map<string, { pose: Pose; standIn?: string; since?: number }>();
  const report = (piece: string, other: string, since = Infinity): void => {
    const ms = viewer.at - since;
    if (ms > LIMITS.twiceMs)
      flag('twice', `is on show for ${figure(ms)} ms together with ${other}, which it stands for`, { piece, other });
  };
  const born = new Map<string, number>();
  return (line) => {
    if (viewer.board.cuts) return;
    if (line.type === 'rest') for (const kept of [arriving, going, born]) kept.clear();
    for (const [piece, pose] of line.type === 'scene' ? line.poses : []) {
      const old = viewer.rested.get(piece);
      if (pose && !old) arriving.set(piece, { pose });
      if (old && !pose) going.set(piece, { pose: old });
    }
    if (line.type !== 'frame') return;
    for (const [piece, pose] of line.poses) {
      const due = arriving.get(piece);
      if (due && isSolid(pose) && isAlike(pose, due.pose)) due.since ??= viewer.at;
      const left = going.get(piece);
      if (left && !(isSolid(pose) && isAlike(pose, left.pose)) && going.delete(piece) && left.standIn) {
        report(left.standIn, piece, left.since);
      }
      if (pose && !viewer.replaced.get(piece) && !viewer.known.has(piece)) born.set(piece, viewer.at);
    }
    // A stand-in appears and vanishes at full opacity, so the trace records both moments as breaks.
    for (const { piece, before, after } of viewer.breaks) {
      if (before && after) continue;
      const isStandIn = !viewer.known.has(piece);
      for (const left of isSolid(after) ? going.values() : []) {
        // The last to leave a pile may be a piece of the scene, after stand-ins for the others.
        if (after && (isStandIn || left.standIn) && isAlike(after, left.pose))
          Object.assign(left, { standIn: piece, since: viewer.at });
      }
      for (const [other, { pose, since = Infinity }] of isSolid(before) ? arriving : []) {
        if (before && isAlike(before, pose) && arriving.delete(other) && isStandIn)
          report(piece, other, Math.max(since, born.get(piece) ?? 0));
      }
    }
  };
};

export const secrets: Detector = (viewer, flag) => {
  const told = new WeakSet<object>();
  let isWary = false;
  return (line) => {
    if (line.type === 'move') isWary ||= line.secrets.length > 0;
    if (line.type === 'rest') isWary = false;
    if (line.type !== 'frame' || !isWary) return;
    for (const [piece, pose] of line.poses) {
      const step = viewer.steps.get(piece);
      if (pose && step?.beat?.reveals) viewer.learn(piece, pose.blend?.face ?? pose.face);
      if (!step?.beat?.cause || step.beat.reveals || told.has(step) || !viewer.shows(pose)) continue;
      const { face, blend } = pose;
      const shown = blend && blend.amount > LIMITS.face ? [face, blend.face] : [face];
      // The seat may have seen this very piece, at rest or on purpose, before it was buried.
      const secret = step.beat.cause.secrets.find(
        (each) => shown.includes(each) && !viewer.known.get(piece)?.has(each),
      );
      if (secret === undefined) continue;
      told.add(step);
      flag('secret', `shows "${secret}", which seat ${viewer.board.seat} may not see`, { piece });
    }
  };
};
