// A bot for a page, which thinks a slice in each frame so that nothing else waits for it.
import type { Random } from '../random.ts';
import type { Seat } from '../rules.ts';
import type { Table } from '../table.ts';
import { searchFrom, USUAL_ITERATIONS } from './tree.ts';

/** Begins to think for a seat that has a move. Each call of the result thinks a slice, and the last gives the move. */
export type Thinker = <Setup, State, Move, Event, View>(
  table: Table<Setup, State, Move, Event, View>,
  seat: Seat,
  random: Random,
) => () => Move | undefined;

/** Slices are counted rather than timed, so a slow phone takes longer and makes the same move. */
export const treeSearch =
  ({ iterations = USUAL_ITERATIONS, perFrame = 10 } = {}): Thinker =>
  (table, seat, random) => {
    const search = searchFrom(table, seat, random);
    const isForced = table.moves(seat).length === 1;
    return () => (isForced || (search?.run(perFrame).iterations ?? 0) >= iterations ? search?.best() : undefined);
  };
