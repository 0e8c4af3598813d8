// The history of a game as one seat was told it.
import { sameData } from '../../core/data.ts';
import { phrase, worded } from '../../core/phrase.ts';
import type { Seat } from '../../core/rules.ts';
import type { AnyCardGame, News } from './game.ts';
import type { Entry } from './ui.ts';

export function newsOf(game: AnyCardGame, event: unknown, seat: Seat): News | undefined {
  const news = game.news?.(event, seat);
  return news === undefined || (typeof news === 'object' && 'line' in news) ? news : { line: news };
}

export function entriesOf(game: AnyCardGame, events: ReadonlyArray<{ id: number }>, seat: Seat): Entry[] {
  const entries: Entry[] = [];
  for (const event of events) {
    const news = newsOf(game, event, seat);
    if (news) entries.push({ ...news, event: event.id });
  }
  return entries;
}

export const receivedIn = (entries: readonly Entry[]): number[] =>
  entries.map(({ received }) => received).filter((id) => id !== undefined);

/** A line that is said several times in a row is given once, with a count. */
export function folded(entries: readonly Entry[]): Entry[] {
  const runs: Array<{ last: Entry; count: number }> = [];
  for (const entry of entries) {
    const run = runs[runs.length - 1];
    if (run && !entry.faces && sameData(run.last.line, entry.line))
      Object.assign(run, { last: entry, count: run.count + 1 });
    else runs.push({ last: entry, count: 1 });
  }
  return runs.map(({ last, count }) =>
    count > 1 ? { ...last, line: phrase('cards.repeated', { line: worded(last.line), count }) } : last,
  );
}

/** The entries that have been shown, when the beat of the event `showing` is playing. */
export const toldBy = (history: readonly Entry[], showing = Infinity): Entry[] =>
  history.filter(({ event }) => event <= showing);
