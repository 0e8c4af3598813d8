// All that a journey needs of the match rules, but for how a level is set up.

import { amountOf } from '../../../core/effects/effect.ts';
import type { Venue } from '../../../core/effects/venue.ts';
import { refuseBoon } from './boons.ts';
import type { Diversions } from './cascade.ts';
import { factsOf, named } from './facts.ts';
import { isStuck } from './goals.ts';
import { act, createRules } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Event, Move, Seen, State } from './state.ts';
import { type Verbs, vocabularyWith } from './verbs.ts';

/** `own` are the verbs of a game's own `src/`. */
export function createVenue(
  own?: Verbs,
  diversions?: Diversions,
): Omit<Venue<Setup, State, Move, Event, Seen>, 'setupFor'> {
  const words = { ...vocabularyWith(own), diversions };
  return {
    rules: createRules(own, diversions),
    act: (state, effects, turn) => act(words, state, effects, turn),
    facts: factsOf,
    stuck: isStuck,
    boonsLeft: ({ setup, boons }) =>
      named(
        setup.boons.map(({ id }) => id),
        boons,
      ),
    addBoon(state, boon) {
      state.boons = state.boons.map((uses, index) => uses + Number(state.setup.boons[index].id === boon));
    },
    rescues: (state) =>
      state.setup.boons
        .filter(({ effects }) => effects.some((effect) => effect.verb === 'addMoves' && amountOf(effect) > 0))
        .map(({ id }) => ({ boon: id, move: { boon: id } }))
        .filter(({ move }) => !refuseBoon(words, state, move)),
    earned: ({ setup, purse }) => named(setup.currencies, purse),
  };
}
