// The kinds of content that act through hooks: relics, upgrades, omens and curses.
import { z } from 'zod';
import { reference, whole } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { amount, condition, currency, hooks, named, weight } from './fields.ts';
import { fileFor } from './template.ts';

const HOOKS = `// "on" is one of: deal, boardStarts, afterMove, stuck, cleared, lost, prices, gains.`;

export const relics = defineKind({
  name: 'relics',
  one: 'relic',
  schema: z.strictObject({
    ...named(),
    weight: weight(),
    found: condition().optional().describe('It is found by itself once this holds, and only then turns up elsewhere.'),
    hooks: hooks().default([]).describe('When it acts, and what it does. With none, it is a trophy.'),
  }),
  template: fileFor(
    'A relic helps for as long as it is held, and is shown in the museum once found.',
    `"text": "Everything costs a tenth less.",
  // Without "found", it turns up in shops, choices and gifts.
  "found": { "fact": "wins", "atLeast": 3 },
  ${HOOKS}
  "hooks": [{ "on": "prices", "percent": -10 }]`,
  ),
});

export const upgrades = defineKind({
  name: 'upgrades',
  one: 'upgrade',
  schema: z.strictObject({
    ...named('What one rank does, in a few words.'),
    currency: currency().optional().describe('Default: the first lasting currency, or else the first.'),
    prices: z.array(amount()).min(1).max(20).describe('One for each rank.'),
    hooks: hooks().min(1),
  }),
  template: fileFor(
    'An upgrade is bought in a shop that has "upgrades", and lasts for good. Its hooks act once for each rank.',
    `"text": "You earn a tenth more.",
  "prices": [20, 50, 100],
  ${HOOKS}
  "hooks": [{ "on": "gains", "percent": 10 }]`,
  ),
});

export const omens = defineKind({
  name: 'omens',
  one: 'omen',
  schema: z.strictObject({
    ...named(),
    bonus: whole(0, 1000).default(50).describe("The percentage that it adds to a board's rewards."),
    look: reference('looks').optional().describe('A look that is worn while it lasts.'),
    hooks: hooks().default([]),
  }),
  template: fileFor(
    'An omen is a hardship that a player may take on for one board, for a larger reward.',
    `"text": "A loss costs a boon.",
  "bonus": 25,
  ${HOOKS}
  "hooks": [{ "on": "lost", "effects": [{ "verb": "takeBoon", "what": "any" }] }]`,
  ),
});

export const curses = defineKind({
  name: 'curses',
  one: 'curse',
  schema: z.strictObject({ ...named(), hooks: hooks().min(1) }),
  template: fileFor(
    'A curse falls on the next board, after a failed trial or from an event.',
    `"text": "This board pays half.",
  ${HOOKS}
  "hooks": [{ "on": "gains", "percent": -50 }]`,
  ),
});
