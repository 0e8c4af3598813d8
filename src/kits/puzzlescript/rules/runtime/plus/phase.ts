// Runs the groups of one phase in Plus, where an order can put another board in play between two variants.
import { beginGroup, MAX_JUMPS, MAX_PASSES, runGroup } from '../phase.ts';
import type { Stretch } from '../plan.ts';
import type { Group } from '../program.ts';
import type { PlusBoard } from './board.ts';

export interface Runner {
  readonly board: PlusBoard;
  /** Carries out the order that a variant has just given, if it gave one. */
  obey(): void;
}

export function runPlusPhase(runner: Runner, stretches: Stretch[]): void {
  let changed = false;
  let jumps = 0;
  for (const { start, end, isLoop } of stretches) {
    for (;;) {
      if (runStretch(runner, start, end)) changed = true;
      if (!isLoop || !changed) break;
      if (++jumps > MAX_JUMPS) return;
      changed = false;
    }
  }
}

function runStretch(runner: Runner, start: number, end: number): boolean {
  let changed = false;
  for (let index = runner.board.agenda.nextDue(start, end); index < end;) {
    const { board } = runner;
    const group = board.plan.groups[index];
    if (!group.variants) changed = runGroup(board, index) || changed;
    else if (beginGroup(board, group, index)) changed = runVariants(runner, group.variants) || changed;
    runner.obey();
    index = runner.board.agenda.nextDue(index + 1, end);
  }
  return changed;
}

/** Goes round the variants until every one has had its turn since the last change. */
function runVariants(runner: Runner, variants: Group['run'][]): boolean {
  let changed = false;
  for (let turn = 0, idle = 0; idle < variants.length && turn < MAX_PASSES * variants.length; turn++) {
    const { board } = runner;
    board.changed = false;
    variants[turn % variants.length](board);
    idle = board.changed ? 0 : idle + 1;
    changed ||= board.changed;
    runner.obey();
  }
  return changed;
}
