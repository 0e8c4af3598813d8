// The kinds of content that maps are made of: a route's stops and chambers, and a run's seasons and places.
import { z } from 'zod';
import { DRAWN, id, insteadOf, picture, reference, whole, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { CLIMBING } from '../rules/run-map.ts';
import {
  condition,
  effects,
  fixedEffects,
  level,
  named,
  percentage,
  scenery,
  someEffects,
  stars,
  tokens,
} from './fields.ts';
import { fileFor } from './template.ts';

/** Across and down a map. A long one needs fractions. */
export const position = () => z.tuple([z.number().min(0).max(100), z.number().min(0).max(100)]);

const music = () => reference('music').optional().describe('The piece that plays there.');

const stopFields = () => ({
  ...named('Its note.'),
  picture: picture(DRAWN.piece).optional().describe('Its mark on the map.'),
  level: level().optional().describe("Default: the level with this file's name, or the game's only level."),
  options: z
    .record(z.string(), z.string())
    .optional()
    .describe('Options of the game that are fixed here, such as "players": "3".'),
  stars: stars("the journey's."),
  at: position().optional().describe('Across and down the map, as percentages. Default: along a winding road.'),
  scenery: scenery(),
  music: music(),
  reward: someEffects('What the first win pays.'),
  returnReward: someEffects('What each win after the first pays.'),
  seals: z.record(id(), condition()).default({}).describe('Up to three side goals, each by an id of your choosing.'),
  levels: insteadOf(
    'level',
    z.array(level()).min(2).max(100).optional().describe('In place of "level": one is drawn for each try.'),
  ),
  pieces: z
    .array(z.array(z.string()).min(1))
    .min(1)
    .max(100)
    .optional()
    .describe("Sets of kinds of piece. One is drawn for each try, in place of the level's."),
  tokens: tokens().optional().describe('Colours while it is played, by token, such as those of the frame.'),
  onReturn: z
    .strictObject({
      effects: fixedEffects().describe('They shape the deal, once for each earlier win here.'),
      times: whole(1, 20).default(3).describe('The most times over.'),
    })
    .optional()
    .describe('Makes it harder each time that it has been won.'),
});

const { name, text, level: _, levels, at, reward, returnReward, seals, ...shared } = stopFields();

/** What a run of stops without files have in common. Nothing has a default, so that earlier stretches show through. */
export const stretch = z.strictObject({
  from: level().describe('The level at which it begins.'),
  ...shared,
  reward: reward.unwrap(),
  returnReward: returnReward.unwrap(),
  seals: seals.unwrap().optional().describe('Up to three side goals for each of its stops.'),
});

const REWARD = `// For example: "reward": [{ "verb": "give", "what": "coins", "amount": 20 }], and "returnReward" likewise.`;

export const stops = defineKind({
  name: 'stops',
  one: 'stop',
  listedAt: ['journey', 'route', 'stops'],
  schema: z.strictObject(stopFields()),
  template: fileFor(
    'A stop on the route. List it under journey.route.stops in game.jsonc. It plays the level of the same name, or its "level".',
    `"text": "A note about this place.",
  ${REWARD}
  "seals": { "unaided": { "fact": "board.boonsUsed", "atMost": 0 } }`,
  ),
});

export const chambers = defineKind({
  name: 'chambers',
  one: 'chamber',
  schema: z.strictObject({
    ...stopFields(),
    beside: reference('stops').optional().describe('The stop whose win opens it. Default: the first.'),
    opens: condition().optional().describe('Anything else that it waits for.'),
  }),
  template: fileFor(
    'A side chamber, off the route and "beside" a stop. It plays the level of the same name, or its "level".',
    `${REWARD}
  "opens": { "fact": "stars", "atLeast": 3 }`,
  ),
});

const block = z.discriminatedUnion('block', [
  z.strictObject({
    block: z.literal('board').describe('A board to play.'),
    level: level().optional().describe("The level. Default: one of the season's."),
    effects: fixedEffects().optional().describe('They shape the deal.'),
    omen: z.boolean().optional().describe('Whether an omen lies on it.'),
  }),
  z.strictObject({
    block: z.literal('shop').describe('A visit to a shop.'),
    shop: reference('shops').describe('Which shop.'),
  }),
  z.strictObject({
    block: z.literal('choose').describe('The player takes one of several things.'),
    from: z.enum(['relics', 'boons']).describe('The sort of thing.'),
    count: whole(1, 5).default(3).describe('How many are offered.'),
  }),
  z.strictObject({
    block: z.literal('gift').describe('Effects that simply happen.'),
    text: words().optional().describe("What the player is told. Default: the place's text."),
    effects: effects(),
  }),
  z.strictObject({
    block: z.literal('event').describe('A scene with a choice.'),
    from: z.array(reference('events')).min(1).optional().describe('The events to draw from. Default: any.'),
    chance: percentage().optional().describe('The percentage of visits on which it comes. Default: 100.'),
  }),
  z.strictObject({
    block: z.literal('reward').describe('What the board before it pays. Omens and relics add to it.'),
    effects: effects(),
  }),
]);

export const places = defineKind({
  name: 'places',
  one: 'place',
  schema: z.strictObject({
    ...named('What to expect there.'),
    blocks: z.array(block).min(1).max(12).describe('What happens there, in order.'),
  }),
  check({ value: { blocks }, at }, report) {
    blocks.forEach(({ block: name }, index) => {
      if (name !== 'reward' || ['board', 'reward'].includes(blocks[index - 1]?.block)) return;
      report.error(at(['blocks', index]), 'A reward is what a board pays. Put it after a board, or make it a "gift".');
    });
  },
  template: fileFor(
    "A kind of place on a run's map. Give it a weight in a season's rows.",
    `// In order, any of: board, reward, choose, shop, gift, event.
  "blocks": [{ "block": "board" }, { "block": "choose", "from": "relics", "count": 3 }]`,
  ),
});

const climb = fixedEffects().element.extend({
  count: whole(0, 10_000).optional().describe('On how many spots it acts at first.'),
  percent: percentage().optional().describe('On what share of its place it acts at first.'),
  upTo: whole(-10_000, 10_000).describe('What its "count", "percent" or "amount" has risen to by the great board.'),
  tall: whole(-10_000, 10_000).optional().describe('Added to it on a tall screen, where boards play easier.'),
});

export const seasons = defineKind({
  name: 'seasons',
  one: 'season',
  listedAt: ['journey', 'run', 'seasons'],
  schema: z.strictObject({
    ...named('A line as it begins.'),
    scenery: scenery(),
    music: music(),
    rows: z
      .array(z.record(reference('places'), whole(0, 1000)))
      .min(1)
      .max(40)
      .optional()
      .describe('For each row, the weight of each place. Default: four rows of every place.'),
    great: reference('places').optional().describe('The place that ends it. Default: the first with a board.'),
    levels: z.array(level()).min(1).optional().describe('From the easiest to the hardest. Default: all.'),
    greatLevels: z.array(level()).min(1).optional().describe('For the great board. Default: the last of "levels".'),
    climb: z.array(climb).max(20).default([]).describe('Effects on the deal that grow from row to row.'),
  }),
  check({ value, at }, report) {
    value.rows?.forEach((row, index) => {
      if (!Object.values(row).some(Boolean))
        report.error(at(['rows', index]), 'Give a place in this row a weight above 0.');
    });
    value.climb.forEach((effect, index) => {
      if (CLIMBING.some((field) => effect[field] !== undefined)) return;
      report.error(at(['climb', index]), 'Give the "count", "percent" or "amount" that this starts from.');
    });
  },
  template: fileFor(
    'A season of the run. List it under journey.run.seasons in game.jsonc.',
    `// For example: "rows": [{ "board": 1 }, { "board": 3, "shop": 1 }], "great": "summit", "levels": ["easy", "hard"].
  "text": "The way begins."`,
  ),
});
