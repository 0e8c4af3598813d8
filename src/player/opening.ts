// What a board is told as it opens for a seat.
import { pastOf } from '../core/history.ts';
import type { Seat } from '../core/rules.ts';
import { tabletopFor } from './progress.ts';
import { isPassedRound } from './seats.ts';
import type { Settings } from './settings.ts';
import type { Play } from './state.ts';
import type { Choice } from './tabletop.ts';
import { isLocal, type World } from './world.ts';

export function firstUi(
  world: World,
  { table, choice, seat }: { table: Play['table']; choice: Choice; seat: Seat },
  resumed: boolean,
  settings?: Settings,
): unknown {
  const isShared = isPassedRound(world, table, choice);
  const past = () => (isLocal(table) ? pastOf(table, seat) : table.past());
  const opening = { level: choice.level, resumed, settings, isShared, past };
  return tabletopFor(world.tabletop, choice).board.ui?.(table.view(seat), opening);
}
