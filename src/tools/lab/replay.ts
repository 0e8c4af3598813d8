// Plays a log again on the game as it is now, and says whether it holds and what happened in it.

import { hashText, isRecord, sameData, throughJson } from '../../core/data.ts';
import { type Entry, LOG_VERSION } from '../../core/log.ts';
import { sum } from '../../core/numbers.ts';
import { AUTHORITY, saveState } from '../../core/rules.ts';
import { type AnyTable, enter, Table } from '../../core/table.ts';
import { isOffered, isWonByPerson, tabletopFor } from '../../player/progress.ts';
import { setUp } from '../../player/saves/boards.ts';
import type { PlayedGame } from '../../player/saves/play-log.ts';
import type { Choice } from '../../player/tabletop.ts';
import type { LoadedGame } from '../driver/driver.ts';
import { standingOf } from '../journey/outline.ts';

/** Where a recorded game ended: a hash of its whole state and, to show a reader what differs, a journey's purse. */
interface Ending {
  hash: string;
  purse?: Record<string, number>;
}

/** A game in a play log. One that a bot recorded also has its ending. */
export type LoggedGame = PlayedGame & { ending?: Ending };

export interface Replayed {
  level: string;
  options: Choice['options'];
  /**
   * `verified`: every move is legal from the start. `changed`: so they are, but the game is not the one that they were
   * played on. `partial`: they are legal from a saved position, which has to be taken on trust.
   */
  verdict: 'verified' | 'changed' | 'partial' | 'failed';
  fault?: string;
  outcome?: 'won' | 'lost' | 'drawn' | 'unfinished';
  score?: number;
  moves: number;
  undos: number;
  seconds: number;
  /** On a journey. */
  boards?: number;
  purse?: Record<string, number>;
}

const worldAt = ({ data, tabletop }: LoadedGame) => ({ data, tabletop, now: () => 0, today: () => '' });

const inOrder = (_key: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

function endingOf(loaded: LoadedGame, choice: Choice, state: unknown): Ending {
  const hash = hashText(JSON.stringify(saveState(tabletopFor(loaded.tabletop, choice).rules, state), inOrder));
  return { hash, purse: standingOf(loaded.data, choice.level, state)?.purse };
}

export function recordOf(
  loaded: LoadedGame,
  choice: Choice,
  seed: string,
  { state, entries, times }: { state: unknown; entries: Entry<unknown>[]; times: number[] },
): LoggedGame {
  const log = { version: LOG_VERSION, ...setUp(worldAt(loaded), choice), seed, entries };
  return { choice, log, times, ending: endingOf(loaded, choice, state) };
}

/** A log that cannot be played to its end. */
export class Unsound extends Error {}

/** A log's own setup is never trusted: it must equal the one that the game makes today. */
function open(loaded: LoadedGame, { choice, log }: LoggedGame): AnyTable {
  if (!isOffered(loaded.tabletop, choice)) throw new Unsound('The game no longer has this level.');
  const world = worldAt(loaded);
  const { setup } = setUp(world, choice);
  if (!sameData(throughJson(setup ?? null), log.setup ?? null)) {
    throw new Unsound('The level is not set up as it was in the log.');
  }
  return Table.replay(tabletopFor(world.tabletop, choice).rules, { ...log, setup, entries: [] });
}

/** Plays a log, and shows `visit` each legal entry with the table before it. Throws `Unsound`. */
export function walk(
  loaded: LoadedGame,
  played: LoggedGame,
  visit?: (table: AnyTable, index: number) => void,
): AnyTable {
  try {
    let table = open(loaded, played);
    for (const [index, entry] of played.log.entries.entries()) {
      const next = enter(table, entry);
      if (!next.ok) throw new Unsound(`Entry ${index + 1} is refused (${next.reason}).`);
      visit?.(table, index);
      table = next.table;
    }
    return table;
  } catch (thrown) {
    // Rules may throw anything at a saved position that has been damaged.
    if (thrown instanceof Unsound || !played.log.from) throw thrown;
    throw new Unsound('The saved position that it starts from cannot be played.');
  }
}

function outcomeOf({ tabletop }: LoadedGame, choice: Choice, table: AnyTable): Replayed['outcome'] {
  const outcome = table.outcome();
  if (!outcome) return 'unfinished';
  if (isWonByPerson(tabletopFor(tabletop, choice), choice, outcome)) return 'won';
  return outcome.winners.length === 0 && table.seats > 1 ? 'drawn' : 'lost';
}

function difference(recorded: Ending | undefined, now: Ending): string | undefined {
  if (!recorded || sameData(recorded, now)) return undefined;
  const currency = Object.keys(recorded.purse ?? {}).find((id) => recorded.purse?.[id] !== now.purse?.[id]);
  if (currency === undefined) return 'It ends in another position than it did.';
  return `It ends with ${now.purse?.[currency] ?? 0} ${currency}, and not ${recorded.purse?.[currency]}.`;
}

export function verify(loaded: LoadedGame, played: LoggedGame): Replayed {
  const { choice, log, times, ending } = played;
  const undos = log.entries.filter((entry) => 'undo' in entry).length;
  const moves = log.entries.filter(({ seat }) => seat !== AUTHORITY).length - undos;
  const summary = {
    level: choice.level,
    options: choice.options,
    moves,
    undos,
    seconds: Math.round(sum(times) / 1000),
  };
  try {
    const table = walk(loaded, played);
    const now = endingOf(loaded, choice, table.state);
    const fault = difference(ending, now);
    const isSame = ending !== undefined || setUp(worldAt(loaded), choice).content === log.content;
    return {
      ...summary,
      verdict: fault ? 'failed' : log.from ? 'partial' : isSame ? 'verified' : 'changed',
      fault,
      outcome: outcomeOf(loaded, choice, table),
      score: table.outcome()?.score,
      ...standingOf(loaded.data, choice.level, table.state),
    };
  } catch (thrown) {
    if (!(thrown instanceof Unsound)) throw thrown;
    return { ...summary, verdict: 'failed', fault: thrown.message };
  }
}
