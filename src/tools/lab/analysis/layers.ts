// Finds pieces that pass through each other, and piles that rearrange as they lie.
import { between } from '../../../stage/motions.ts';
import type { Pose } from '../../../stage/scene.ts';
import { LIMITS } from './findings.ts';
import { angle, distance, figure, overlapOf } from './measures.ts';
import type { Detector, Viewer } from './viewer.ts';

const ranks = new WeakMap<readonly string[], Map<string, number>>();

function rankIn(order: readonly string[], piece: string): number {
  if (!ranks.has(order)) ranks.set(order, new Map(order.map((each, index) => [each, index])));
  return ranks.get(order)?.get(piece) ?? order.length;
}

/** A piece at an instant between the last two frames. */
function poseAt(viewer: Viewer, piece: string, at: number, before: Pose, after: Pose): Pose {
  const exact = viewer.breaks.find((line) => line.piece === piece && Math.abs(line.at - at) < 1e-3)?.after;
  return (
    exact ??
    between(before, after, viewer.at > viewer.earlier ? (at - viewer.earlier) / (viewer.at - viewer.earlier) : 1)
  );
}

/** How deeply two pieces overlap as their order changes, if it has. */
function crossingOf(viewer: Viewer, one: string, other: string): number {
  const [a, b, wasA, wasB] = [
    viewer.poses.get(one),
    viewer.poses.get(other),
    viewer.poseBefore(one),
    viewer.poseBefore(other),
  ];
  if (!a || !b || !wasA || !wasB) return 0;
  const isOver = (a.layer - b.layer || rankIn(viewer.order, one) - rankIn(viewer.order, other)) > 0;
  const wasOver = (wasA.layer - wasB.layer || rankIn(viewer.orderBefore, one) - rankIn(viewer.orderBefore, other)) > 0;
  if (isOver === wasOver) return 0;
  const instants = viewer.breaks
    .filter(({ piece, before, after }) => (piece === one || piece === other) && before?.layer !== after?.layer)
    .map(({ at }) => at);
  const depths = (instants.length > 0 ? instants : [viewer.earlier]).map((at) => {
    const [first, second] = [poseAt(viewer, one, at, wasA, a), poseAt(viewer, other, at, wasB, b)];
    return first.alpha * second.alpha > LIMITS.opacity ? overlapOf(viewer.solid(first), viewer.solid(second)) : 0;
  });
  return Math.min(...depths);
}

/** Pairs on one layer that a new scene lists the other way round. */
function* reordered({ order, orderBefore, poses }: Viewer): Iterable<[string, string]> {
  const layers = new Map<number, string[]>();
  for (const piece of order) {
    const layer = poses.get(piece)?.layer;
    if (layer === undefined) continue;
    // Kept in their old order, so that only those that are out of it are looked at.
    const earlier = layers.get(layer) ?? [];
    let place = earlier.length;
    while (place > 0 && rankIn(orderBefore, earlier[place - 1]) > rankIn(orderBefore, piece))
      yield [piece, earlier[--place]];
    earlier.splice(place, 0, piece);
    layers.set(layer, earlier);
  }
}

export const crossings: Detector = (viewer, flag) => (line) => {
  if (line.type !== 'frame' || viewer.frames === 1 || viewer.board.cuts) return;
  const check = (piece: string, other: string): boolean => {
    const depth = crossingOf(viewer, piece, other);
    if (depth <= LIMITS.overlap + 1e-9) return false;
    flag('layer', `passes through ${other}, which it overlaps by ${figure(depth)} px`, { piece, other });
    return true;
  };
  for (const [piece, pose] of line.poses) {
    const old = viewer.replaced.get(piece);
    if (!old || !pose || old.layer === pose.layer) continue;
    const [low, high] = [Math.min(old.layer, pose.layer), Math.max(old.layer, pose.layer)];
    for (const [other, { layer }] of viewer.poses) {
      const couldCross = (layer >= low && layer <= high) || viewer.replaced.has(other);
      if (other !== piece && couldCross && check(piece, other)) break;
    }
  }
  if (viewer.order !== viewer.orderBefore) for (const [piece, other] of reordered(viewer)) check(piece, other);
};

function isPile(viewer: Viewer, one: Pose, other: Pose): boolean {
  const [a, b] = [viewer.solid(one), viewer.solid(other)];
  const isSameSize = Math.abs(a.width - b.width) + Math.abs(a.height - b.height) <= LIMITS.place;
  return isSameSize && distance(one, other) <= LIMITS.pile * Math.min(a.width, a.height);
}

export const piles: Detector = (viewer, flag) => (line) => {
  if (line.type !== 'scene' || viewer.board.cuts) return;
  for (const [piece, pose] of line.poses) {
    const old = viewer.rested.get(piece);
    if (!old || !pose) continue;
    const isNudged = distance(old, pose) > LIMITS.place + 1e-9 || angle(old, pose) > LIMITS.turn + 1e-9;
    if ((!isNudged && old.layer === pose.layer) || !isPile(viewer, old, pose)) continue;
    for (const [other, beside] of viewer.scene) {
      const was = viewer.rested.has(other) ? viewer.rested.get(other) : beside;
      if (other === piece || !was || !isPile(viewer, pose, beside) || !isPile(viewer, old, was)) continue;
      const isSwapped = (old.layer - was.layer) * (pose.layer - beside.layer) < 0;
      if (!isNudged && !isSwapped) continue;
      const how = isNudged
        ? `shifts by ${figure(distance(old, pose))} px and ${figure(angle(old, pose))} degrees`
        : 'changes places';
      flag('pile', `${how} in a pile with ${other}`, { piece, other });
      break;
    }
  }
};
