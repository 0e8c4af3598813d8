// New pieces: those that fall in by chance, and those that a plan or a spawner chooses.
import type { Draws } from '../../../core/random.ts';
import { type Piece, withBadge, withCover, withKind, withSpecial } from './piece.ts';
import type { BadgeRule, Filling, Setup, Spawner } from './setup.ts';
import type { Seen, State } from './state.ts';
import { countCover, FINALE, gone, onBoard, tallyOf } from './tallies.ts';

/** Counted from 1. */
function drawBadge(badges: readonly BadgeRule[], random: Draws): number {
  let total = 0;
  for (let index = 0; index < badges.length; index++) total += badges[index].weight;
  let badge = 0;
  for (let left = random.below(total); left >= 0; badge++) left -= badges[badge].weight;
  return badge;
}

export function newPiece({ setup, badgeChance }: State, random: Draws): Piece {
  // One word settles both: its upper half the kind, and its lower half whether there is a badge.
  const word = random.word();
  const kind = Math.imul(word >>> 16, setup.kinds.length) >> 16;
  if (Math.imul(word & 0xffff, 100) >> 16 >= badgeChance || setup.badges.length === 0) return kind;
  return withBadge(kind, drawBadge(setup.badges, random));
}

/** A plain piece, made into what a filling asks for. */
export function filled(
  { covers }: Pick<Setup, 'covers'>,
  plain: Piece,
  { kind, special, cover, layers }: Filling,
): Piece {
  let piece = kind === undefined ? plain : withKind(plain, kind);
  if (special) piece = withSpecial(piece, special);
  return cover ? withCover(piece, cover, covers[cover - 1], layers) : piece;
}

/** A spawner rests while the board holds its `most`, and gives no more items than the goal asks for. */
function isResting(state: Seen, { cover, most = Infinity }: Spawner): boolean {
  if (!cover) return false;
  const here = tallyOf(state, onBoard(cover));
  const goal = state.setup.goals.tasks?.find(({ verb, of }) => verb === 'bring' && of === cover);
  const hasEnough = goal?.count !== undefined && here + tallyOf(state, gone(cover)) >= goal.count;
  return here >= most || hasEnough || tallyOf(state, FINALE) > 0;
}

export function spawn(state: State, random: Draws, spawner: Spawner): Piece {
  const plain = newPiece(state, random);
  if (isResting(state, spawner) || !random.chance(spawner.chance, 100)) return plain;
  if (spawner.cover) countCover(state, spawner.cover, 1);
  return filled(state.setup, plain, spawner);
}
