// What a journey's content may name in a game whose kit has no venue: learnt by running the game, and from its boons.
import { z } from 'zod';
import { defineKind, type Reading, type VenueTerms } from '../../../content/kit.ts';
import { quote } from '../../../content/names.ts';
import { VOCABULARY } from '../rules/verbs.ts';
import type { Survey } from '../view/survey.ts';
import { fixedEffects, named } from './fields.ts';
import { fileFor } from './template.ts';

export const boons = defineKind({
  name: 'boons',
  one: 'boon',
  schema: z.strictObject({ ...named(), effects: fixedEffects() }),
  template: fileFor(
    'A boon is carried in the satchel, and used from the bar during a board. It costs no move.',
    `"text": "One more life.",
  // The game's own "verbs" can be used here too.
  "effects": [{ "verb": "changeLives", "amount": 1 }]`,
  ),
});

export function termsFrom(game: Reading<unknown>, { levels, options, facts, verbs }: Survey): VenueTerms {
  for (const verb of verbs.filter((name) => Object.hasOwn(VOCABULARY.verbs, name))) {
    game.report.error(
      game.code ?? game.settings.at(),
      `A journey has a verb called ${quote(verb)}. Rename the game's.`,
    );
  }
  const vocabulary = {
    verbs: Object.fromEntries(verbs.map((name) => [name, { amount: 'signed' as const, act() {} }])),
    places: {},
  };
  const context = { vocabulary, lists: {}, hasAim: false };
  return {
    levels,
    options,
    boons: game.all(boons).map(({ id, value }) => ({ id, ...value })),
    facts: [...new Set(['movesMade', 'boonsUsed', ...facts])],
    deal: context,
    play: context,
  };
}
