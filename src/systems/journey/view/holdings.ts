// What a player stands to lose if their journey is replaced by another.
import { countOf } from '../../../core/effects/venue.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Journey } from '../rules/queries.ts';
import { amountOf } from './questions.ts';

export function holdingsOf(journey: Journey): Phrase[] {
  const { book, state } = journey;
  const { tally, purse, relics } = state;
  const coins = book.currencies.filter(({ id }) => countOf(purse, id) > 0);
  return [
    phrase('journey.holdings.won', { count: countOf(tally, 'wins') }),
    ...coins.map(({ id }) => amountOf(journey, id, purse[id])),
    ...(relics.length > 0 ? [phrase('journey.holdings.relics', { count: relics.length })] : []),
  ];
}
