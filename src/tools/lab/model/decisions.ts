// Reads a log as the decisions that its player made, and the time that they took.

import { AUTHORITY } from '../../../core/rules.ts';
import { tabletopFor } from '../../../player/progress.ts';
import { JOURNEY } from '../../../systems/journey/view/mode-id.ts';
import type { LoadedGame } from '../../driver/driver.ts';
import { isChore, noteOnJourney, paceKindOf } from '../../journey/model.ts';
import { type LoggedGame, Unsound, walk } from '../replay.ts';
import { Shares } from '../simulation/tally.ts';
import { type Decision, onBoard } from './features.ts';

export interface Decisions {
  readonly board: Decision[];
  readonly journey: Decision[];
  /** By kind of step: the milliseconds spent, and the moves that they came to. */
  readonly pace: Map<string, [ms: number, moves: number]>;
  readonly fault?: string;
}

/** A longer pause is a break, and counts for only this much. */
const LONGEST_PAUSE_MS = 120_000;

export function decisionsIn(loaded: LoadedGame, played: LoggedGame): Decisions {
  const { tabletop } = loaded;
  const { choice, log, times } = played;
  const isJourney = choice.level === JOURNEY;
  const pace = new Shares();
  const decisions: Decisions = { board: [], journey: [], pace };
  try {
    const bots = tabletopFor(tabletop, choice).bots?.(choice) ?? [];
    walk(loaded, played, (table, index) => {
      const entry = log.entries[index];
      const move = 'undo' in entry ? undefined : entry.move;
      // A pretend player neither undoes nor reads banners, so that time is spread over the moves that stand.
      const isMove = entry.seat !== AUTHORITY && !(isJourney && move && isChore(move));
      const ms = Math.min(times[index] ?? 0, LONGEST_PAUSE_MS);
      // A time of 0 is one that is not known.
      if (ms > 0) pace.add(isJourney ? paceKindOf(table.state) : 'board', ms, move === undefined ? -1 : Number(isMove));
      if (move === undefined || !isMove || bots.includes(entry.seat)) return;
      if (isJourney) noteOnJourney(tabletop, table, move, decisions);
      else decisions.board.push(...onBoard(tabletop, table.rules, table.state, entry.seat, move));
    });
    return decisions;
  } catch (thrown) {
    if (!(thrown instanceof Unsound)) throw thrown;
    return { board: [], journey: [], pace: new Map(), fault: thrown.message };
  }
}
