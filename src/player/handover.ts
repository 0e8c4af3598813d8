// Moves that are played for people on this device: to spare them a hand-over, or the wait once they are out.
import { nextPly } from '../core/referee.ts';
import type { AnyTable } from '../core/table.ts';
import { react } from './gestures.ts';
import { firstUi } from './opening.ts';
import { recordProgress } from './saves/boards.ts';
import { peopleAt, seatToShow } from './seats.ts';
import { showStill } from './stage-updates.ts';
import { isKept, type Playing, type World } from './world.ts';

/** A game that bots cannot finish in this many moves is shown again where they have got to. */
const MOST_SKIPPED = 5000;

/**
 * Covers the table and turns it to the next person, if it is another's move. If the players have asked for fewer
 * hand-overs, a person who has only one move has it played for them.
 */
export function handOver(world: World, state: Playing): Playing {
  const { table, choice } = state.play;
  const seat = seatToShow(world, table, choice, state.play.seat);
  if (seat === state.play.seat) return state;
  const moves = table.moves(seat);
  if (moves.length === 1 && state.settings.handovers === 'fewer') return react(world, state, { move: moves[0] }, seat);
  const ui = firstUi(world, { table, choice, seat }, true, state.settings);
  return showStill({ ...state, toast: undefined }, { seat, view: table.view(seat), ui, handover: true });
}

/** Lets bots play on unseen, until the game ends or a person is needed. */
export function skipAhead(world: World, state: Playing): Playing {
  const { play } = state;
  if (!isKept(play)) return state;
  const people = peopleAt(world, play.table, play.choice);
  let table: AnyTable = play.table;
  for (let count = 0; count < MOST_SKIPPED && people.every((seat) => table.moves(seat).length === 0); count++) {
    const ply = nextPly(table);
    const played = ply && table.play(ply.move, ply.seat);
    if (!played?.ok) break;
    table = played.table;
  }
  const ui = firstUi(world, { ...play, table }, true, state.settings);
  return recordProgress(world, showStill(state, { table, view: table.view(play.seat), ui, deadline: undefined }));
}
