// Runs the groups of one phase in order, with its loops, passing over those that are asleep.
import type { Board } from './board.ts';
import type { PlannedGroup, Stretch } from './plan.ts';
import { lowestBit } from './snapshot.ts';

const MAX_PASSES = 200;
const MAX_JUMPS = 200;

export function runPhase(board: Board, stretches: Stretch[]): void {
  let changed = false;
  let jumps = 0;
  for (let index = 0; index < stretches.length; index++) {
    const { start, end, isLoop } = stretches[index];
    if (runStretch(board, start, end)) changed = true;
    // A change from before the loop counts too, and costs one more round. Random rules can tell.
    while (isLoop && changed) {
      if (++jumps > MAX_JUMPS) return;
      changed = runStretch(board, start, end);
    }
  }
}

function runStretch(board: Board, start: number, end: number): boolean {
  let changed = false;
  for (let index = start; index < end; index++) {
    const rest = board.awake[index >> 5] >> index;
    if (rest === 0) {
      index |= 31;
      continue;
    }
    index += lowestBit(rest);
    if (index < end && runGroup(board, index)) changed = true;
  }
  return changed;
}

function runGroup(board: Board, index: number): boolean {
  const { awake } = board;
  const group = board.plan.groups[index];
  if (group.rigidNumber !== 0) {
    if (board.rigid.banned.includes(group.rigidNumber)) return false;
    board.rigid.group = group.rigidNumber;
  }
  let passes = 0;
  // A pass that does not wake its own group has left nothing for another pass to do.
  do {
    awake[index >> 5] &= ~(1 << index);
    board.changed = false;
    board.hadEffect = !group.sleeps;
    if (group.isRandom) runRandom(board, group);
    else group.run(board);
    if (board.hadEffect) awake[index >> 5] |= 1 << index;
    if (!board.changed) break;
  } while (++passes < MAX_PASSES && !group.isRandom && (awake[index >> 5] & (1 << index)) !== 0);
  return passes > 0;
}

/** The first run counts the candidates, and the second rewrites the one that is drawn. */
function runRandom(board: Board, group: PlannedGroup): void {
  board.ticket = -1;
  group.run(board);
  if (board.ticket === -1) return;
  board.ticket = board.draw(-1 - board.ticket);
  group.run(board);
}
