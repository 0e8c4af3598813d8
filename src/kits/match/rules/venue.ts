// All that a journey needs of the match rules, but for how a level is set up.
import type { Venue } from '../../../core/effects/venue.ts';
import { factsOf, named } from './facts.ts';
import { isStuck } from './goals.ts';
import { act, createRules } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Event, Move, Seen, State } from './state.ts';
import { type Verbs, vocabularyWith } from './verbs.ts';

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
