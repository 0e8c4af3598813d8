// What a player stands to lose if their journey is replaced by another.
import { countOf } from '../../../core/effects/venue.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Journey } from '../rules/queries.ts';

export function holdingsOf({ book, state }: Journey): Phrase[] {
  const { tally, purse, relics } = state;
  const coins = book.currencies.filter(({ id }) => countOf(purse, id) > 0);
  return [
    phrase('journey.holdings.won', { count: countOf(tally, 'wins') }),
    ...coins.map(({ id, name }) => phrase('journey.holdings.purse', { name: phrase(name), count: purse[id] })),
    ...(relics.length > 0 ? [phrase('journey.holdings.relics', { count: relics.length })] : []),
  ];
}
