// The "journey" section of game.jsonc.
import { z } from 'zod';
import { DRAWN, insteadOf, picture, reference, whole } from '../../../content/fields.ts';
import { MECHANICS } from '../rules/book.ts';
import { condition, fixedEffects, hooks, named, percentage, someEffects, stars } from './fields.ts';
import { position, stretch } from './maps.ts';

const route = z.strictObject({
  stops: z
    .array(reference('stops'))
    .min(1)
    .max(500)
    .optional()
    .describe('In order. Default: a stop for every level, which needs no file.'),
  stretches: insteadOf(
    'stops',
    z
      .array(stretch)
      .max(100)
      .optional()
      .describe('For a route of every level: the rewards, scenery and so on of its stops, each from a level onwards.'),
  ),
  positions: z
    .record(z.string(), position())
    .optional()
    .describe('For stops that have no file: how far across and down the map each level is, as percentages.'),
  ground: picture(DRAWN.map).optional().describe('In place of "map": a picture that is repeated down the map.'),
  map: picture(DRAWN.map).optional().describe('The drawn map.'),
  height: whole(30, 10_000)
    .optional()
    .describe("The map's height, as a percentage of its width. Default: to suit the stops."),
  stall: reference('shops').optional().describe('The shop that can be visited from the map.'),
  stallOnBoard: z.boolean().optional().describe('Whether the stall also opens on a board, for its boons and moves.'),
  eventChance: percentage().default(50).describe('The percentage of first wins that an event follows.'),
  countsWins: z
    .boolean()
    .optional()
    .describe('For a game that gains a route after its release: whether levels already won count as stops won.'),
  starReward: someEffects('What each new star pays.'),
  sealReward: someEffects('What each new seal pays.'),
});

const run = z.strictObject({
  seasons: z.array(reference('seasons')).min(1).max(50).describe('In order.'),
  lanes: whole(1, 5).default(3).describe('The most places in a row.'),
  paths: whole(1, 10).default(4).describe('How many paths are drawn through the rows.'),
  redeals: whole(0, 99).default(1).describe('How many boards may be dealt afresh in one run.'),
  daily: z.boolean().default(true).describe('Whether there is a daily run.'),
});

const difficulty = {
  lives: whole(1, 99).optional().describe('Default: 3 on a run, and no lives on a route.'),
  mercy: hooks().optional().describe('Help that is always in force, usually with an "if".'),
  curses: whole(1, 1000)
    .optional()
    .describe('The strength of curses and cursed badges, as a percentage. Default: 100.'),
};

const RENAMEABLE = [
  'stops',
  'chambers',
  'seasons',
  'places',
  'currencies',
  'boons',
  'relics',
  'upgrades',
  'curses',
  'looks',
  'deeds',
  'lessons',
] as const;

export const settings = z.strictObject({
  route: route.optional().describe('Fixed stops on a drawn map.'),
  run: run.optional().describe('A new map of branching paths each time.'),
  freePlay: z.boolean().default(true).describe('Whether single boards can be played beside the journey.'),
  ending: z.strictObject(named('What happens.')).optional().describe('The scene that ends a journey that is won.'),
  firstBoard: fixedEffects().optional().describe('They shape each deal, until a new player has won a board.'),
  ...difficulty,
  stars: stars("the game's own stars, or three for any win."),
  difficulties: z
    .record(z.string(), z.strictObject(difficulty))
    .default({})
    .describe("What differs at each of the kit's difficulties."),
  satchel: whole(1, 99).default(6).describe('No boon can be bought while the satchel holds this many.'),
  startBoons: z
    .record(reference('boons'), whole(1, 99))
    .default({})
    .describe('How many of each boon a journey begins with.'),
  offers: z
    .strictObject({
      trials: whole(0, 3).default(2).describe('How many trials.'),
      omens: whole(0, 3).default(2).describe('How many omens.'),
      trialChance: percentage().optional().describe('The percentage of boards that offer trials. Default: 100.'),
    })
    .prefault({})
    .describe('How many of each are offered before a board.'),
  staging: z
    .partialRecord(z.enum(MECHANICS), condition())
    .default({})
    .describe('When each system arrives, in order. One that is not here is there from the start.'),
  renamed: z
    .partialRecord(z.enum(RENAMEABLE), z.record(z.string(), z.string()))
    .default({})
    .describe('By kind of content: "old id": "new id".'),
});

export type Settings = z.output<typeof settings>;
