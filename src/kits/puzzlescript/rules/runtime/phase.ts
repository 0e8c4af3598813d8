// Runs the groups of one phase in order, with its loops, passing over those that have nothing to do.
import type { Board } from './board.ts';
import type { PlannedGroup, Stretch } from './plan.ts';

export const MAX_PASSES = 200;
export const MAX_JUMPS = 200;

export function runPhase(board: Board, stretches: Stretch[]): void {
  const { agenda } = board;
  let changed = false;
  let jumps = 0;
  for (let stretch = 0; stretch < stretches.length;) {
    const { start, end, isLoop } = stretches[stretch];
    for (let index = agenda.nextDue(start, end); index < end; index = agenda.nextDue(index + 1, end)) {
      if (runGroup(board, index)) changed = true;
    }
    // A change from before the loop counts too, and costs one more round. Random rules can tell.
    if (!isLoop || !changed) stretch++;
    else if (++jumps > MAX_JUMPS) return;
    else changed = false;
  }
}

/** Whether a group has what it needs and is not banned. If so, rigid marks are now made in its name. */
export function beginGroup(board: Board, group: PlannedGroup, index: number): boolean {
  const { needs } = group;
  for (let need = 0; need < needs.length; need++) {
    if (board.present[needs[need]] !== 0) continue;
    board.agenda.suspend(index);
    return false;
  }
  if (group.rigidNumber !== 0) {
    if (board.rigid.banned.includes(group.rigidNumber)) return false;
    board.rigid.group = group.rigidNumber;
  }
  return true;
}

export function runGroup(board: Board, index: number): boolean {
  const { agenda } = board;
  const group = board.plan.groups[index];
  if (!beginGroup(board, group, index)) return false;
  let passes = 0;
  // A pass that does not wake its own group has left nothing for another pass to do.
  do {
    agenda.sleep(index);
    board.changed = false;
    board.hadEffect = false;
    if (group.isRandom) runRandom(board, group);
    else group.run(board);
    if (board.hadEffect || !group.sleeps) agenda.wake(index);
  } while (board.changed && ++passes < MAX_PASSES && !group.isRandom && agenda.isAwake(index));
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
