// What the analyser looks for, the limit of each, and what it says of one. docs/analyser.md states the same numbers.
import type { Size } from '../../../stage/scene.ts';

export const LIMITS = {
  /** A pose may break by no more than these: pixels, degrees, and shares of scale, of a face and of opacity. */
  place: 1,
  turn: 1,
  scale: 0.01,
  face: 0.05,
  opacity: 0.05,
  /** A frame's step may be so many times the larger of its neighbours', where no frame is longer than `frameMs`. */
  step: 3,
  frameMs: 34,
  /** Pixels by which two pieces may overlap as their order changes. */
  overlap: 2,
  /** How long a piece and its stand-in may both be on show. */
  twiceMs: 200,
  /** Pieces of one size are a pile if their centres are within this share of the shorter side. */
  pile: 0.1,
  /** A motion over so many pixels, degrees or hundredths of scale, and frames, must vary its speed by this share. */
  linear: { distance: 8, frames: 4, variation: 0.1 },
  queueMs: 15_000,
};

export const KINDS = {
  jump: 'Make the motion begin at the pose that it is given and end on its own, and ease it in or out.',
  gap: 'Carry on from the pose that the motion is given, not from one worked out beforehand.',
  layer: 'Change the layer where the pieces are clear of each other, or while one is edge on.',
  appears: 'Let it enter with no opacity or no size.',
  vanishes: 'Fade or shrink it before it leaves.',
  twice: 'Move the piece itself, or keep it away until its stand-in has arrived.',
  ending: 'End its last step on its pose in the new scene.',
  pile: 'Work out a resting pose from the piece alone, not from its place in the pile.',
  unplanned: "Give it a step in the board's plan.",
  linear: 'Give the motion an easing.',
  secret: "Hide it in the rules' tell, or mark the beat with reveals.",
  queue: 'Shorten the beats, or let them overlap.',
};

export type Kind = keyof typeof KINDS;

/** Alike findings are reported once. This describes the first of them. */
export interface Finding {
  kind: Kind;
  message: string;
  count: number;
  /** Milliseconds by the engine's clock. */
  time: number;
  piece?: string;
  /** The piece that it crosses or doubles. */
  other?: string;
  beat?: string;
  motion?: string;
  event?: { id: number; type?: string };
  /** Counted from the trace's beginning. Each later board counts as one. */
  move: number;
  seed: string;
  level: string;
  seat: number;
  window: Size;
}

/** Findings are alike if they differ only in numbers. */
const likenessOf = ({ kind, beat, motion, piece = '' }: Finding): string =>
  JSON.stringify([kind, beat, motion, piece.replace(/[\d.]+/g, '')]);

/** More sorts than this would help nobody, and a damaged trace could hold any number. */
const MOST_SORTS = 200;

export function gather(sorts: Map<string, Finding>, finding: Finding): void {
  const likeness = likenessOf(finding);
  const first = sorts.get(likeness);
  if (first) first.count += finding.count;
  else if (sorts.size < MOST_SORTS) sorts.set(likeness, { ...finding });
}
