// All that a journey needs of the match rules, but for how a level is set up.
import type { Venue } from '../../../core/effects/venue.ts';
import { finalScore, isStuck } from './goals.ts';
import { act, createRules } from './rules.ts';
import type { Setup } from './setup.ts';
import { COUNTED, type Event, type Move, type Seen, type State } from './state.ts';
import { type Verbs, vocabularyWith } from './verbs.ts';

export const FACTS = [...COUNTED, 'movesLeft', 'floorLeft', 'coversLeft', 'score'];

export function named(names: readonly string[], numbers: readonly number[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (let index = 0; index < names.length; index++) counts[names[index]] = numbers[index];
  return counts;
}

export function factsOf(state: Seen): Record<string, number> {
  const facts = named(COUNTED, state.counts);
  facts.movesLeft = state.moves;
  facts.floorLeft = state.floorLeft;
  facts.coversLeft = state.coversLeft;
  facts.score = finalScore(state);
  return facts;
}

/** `own` are the verbs of a game's own `src/`. */
export function createVenue(own?: Verbs): Omit<Venue<Setup, State, Move, Event, Seen>, 'setupFor'> {
  const words = vocabularyWith(own);
  return {
    rules: createRules(own),
    act: (state, effects, turn) => act(words, state, effects, turn),
    facts: factsOf,
    stuck: isStuck,
    boonsLeft: ({ setup, boons }) =>
      named(
        setup.boons.map(({ id }) => id),
        boons,
      ),
    earned: ({ setup, purse }) => named(setup.currencies, purse),
  };
}
