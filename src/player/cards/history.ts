// The history of a game as one seat was told it.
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

/** The entries that have been shown, when the beat of the event `showing` is playing. */
export const toldBy = (history: readonly Entry[], showing = Infinity): Entry[] =>
  history.filter(({ event }) => event <= showing);
