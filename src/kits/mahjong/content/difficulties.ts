// Difficulties as content: how boards are dealt, and how much help a player has.
import { z } from 'zod';
import { whole, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { MOST_TILES } from '../rules/places.ts';
import type { Difficulty } from './content.ts';
import { dealEffects } from './effects.ts';
import { order } from './layouts.ts';

const ration = (what: string) =>
  whole(0, 999).optional().describe(`${what} for each board. 0 removes the button. Default: no limit.`);

const schema = z.strictObject({
  name: words().describe('What players see it called.'),
  order: order(),
  kinds: whole(1, 1000)
    .optional()
    .describe('The most kinds on a board, with a group counted as one. Fewer is easier. Default: all.'),
  bury: whole(0, 100).default(0).describe('How often in 100 a tile is put under a twin, which makes order matter.'),
  careless: z
    .strictObject({
      stuck: whole(0, 100).describe('The aim: in how many games of 100 a careless bot gets stuck.'),
      candidates: whole(1, 50).default(10).describe('How many deals to choose from.'),
      games: whole(1, 100).default(20).describe('How many games the bot plays on each.'),
    })
    .optional()
    .describe('Chooses each deal from several, by how a bot that takes any free pair gets on.'),
  hints: ration('Hints'),
  shuffles: ration('Shuffles'),
  undos: ration('Undos'),
  warnings: z
    .boolean()
    .default(false)
    .describe('Whether the player is told as soon as a board can no longer be cleared.'),
  effects: dealEffects(),
});

export const difficulties = defineKind({
  name: 'difficulties',
  one: 'difficulty',
  schema,
  template: (title) => `{
  "name": ${JSON.stringify(title)},
  // How often in 100 a tile is put under one of its own kind, which makes the order matter.
  "bury": 20,
  // Of several deals, keep the one on which a careless bot gets stuck nearest to this many games in 100.
  "careless": { "stuck": 40 },
  // For each board. Leave one out for no limit.
  "hints": 5,
  "shuffles": 2,
  "undos": 10,
  // Whether the player is told as soon as a board can no longer be cleared.
  "warnings": false,
}
`,
});

export function difficultyFrom({ id, value }: { id: string; value: z.infer<typeof schema> }): Difficulty {
  const { name, kinds = MOST_TILES, bury, careless, hints = null, shuffles = null, undos = null } = value;
  const dealing = { variety: kinds, bury, ...(careless && { careless }) };
  return {
    id,
    name,
    dealing,
    rations: { hints, shuffles, undos },
    warns: value.warnings,
    effects: value.effects ?? [],
  };
}

/** For a game that has none of its own. Its name is never shown, since there is nothing to choose. */
export const PLAIN = difficultyFrom({ id: 'plain', value: { name: 'mahjong.difficulty', bury: 0, warnings: false } });
