// The kinds of content that a player meets between boards: events and shops.
import { z } from 'zod';
import { id, insteadOf, whole, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { amount, condition, currency, level, named, someEffects, weight } from './fields.ts';
import { fileFor } from './template.ts';

const sequel = () => ({
  text: words().optional().describe('What the player is told afterwards.'),
  effects: someEffects('What comes of it.'),
});

const choice = z.strictObject({
  name: words().describe('The words on its button.'),
  if: condition().optional().describe('It can be chosen only while this holds.'),
  cost: z.record(currency(), amount()).default({}).describe('How much of each currency it costs.'),
  ...sequel(),
  chance: whole(1, 99).optional().describe('Makes it a gamble, which is won this percentage of times.'),
  puzzle: insteadOf('chance', level().optional().describe('Makes it a puzzle: this level must be won.')),
  otherwise: z.strictObject(sequel()).optional().describe('What comes of losing the gamble or the puzzle.'),
});

export const events = defineKind({
  name: 'events',
  one: 'event',
  schema: z.strictObject({
    ...named('The scene.'),
    weight: weight(),
    if: condition().optional().describe('It comes only while this holds.'),
    choices: z.record(id(), choice).describe('Each by an id of your choosing.'),
  }),
  check({ value, at }, report) {
    const choices = Object.entries(value.choices);
    if (choices.length < 1 || choices.length > 5) report.error(at(['choices']), 'An event has from 1 to 5 choices.');
    else if (choices.every(([, { if: needs, cost }]) => needs || Object.keys(cost).length > 0)) {
      report.warn(at(['choices']), 'A player cannot walk away from this. Add a choice with no "cost" and no "if".');
    }
    for (const [name, { chance, puzzle, otherwise }] of choices) {
      if (chance !== undefined && puzzle !== undefined) {
        report.error(at(['choices', name, 'chance']), 'Give "chance" or "puzzle", not both.');
      } else if (otherwise && chance === undefined && puzzle === undefined) {
        report.error(at(['choices', name, 'otherwise']), 'This can never happen. Add a "chance" or a "puzzle".');
      }
    }
  },
  template: fileFor(
    'An event is a scene with a choice. A choice may have a "cost", and be a gamble ("chance") or a "puzzle".',
    `"text": "Something glints at the bottom of a well.",
  "choices": {
    "reach": {
      "name": "Reach in",
      "chance": 60,
      "text": "You fish it out.",
      "effects": [{ "verb": "giveBoon", "what": "any" }],
      "otherwise": { "text": "It was only the moon." }
    },
    "leave": { "name": "Walk on", "text": "You leave it be." }
  }`,
  ),
});

const ware = z.strictObject({
  sells: z.enum(['boon', 'relic', 'life', 'moves']).describe('The sort of ware. Moves are sold only on a board.'),
  amount: whole(1, 999).optional().describe('How many moves.'),
  what: z.string().optional().describe('The boon or relic. Default: one drawn at random.'),
  price: amount().describe('What it costs at first.'),
  currency: currency().optional().describe('Default: the first currency that is not lasting, or else the first.'),
});

export const shops = defineKind({
  name: 'shops',
  one: 'shop',
  schema: z.strictObject({
    ...named("The keeper's greeting."),
    wares: z.array(ware).max(24).default([]).describe('What is on sale.'),
    rise: whole(0, 1000)
      .default(25)
      .describe("The percentage that a ware's price rises by with each purchase, until a board is won."),
    upgrades: z.boolean().default(false).describe('Whether it also sells every upgrade.'),
  }),
  template: fileFor(
    'A shop is a route\'s "stall", or a block of a place on a run.',
    `"wares": [
    // Without "what", a ware is drawn at random.
    { "sells": "boon", "price": 20 },
    { "sells": "relic", "price": 80 }
  ],
  "rise": 25,
  "upgrades": true`,
  ),
});
