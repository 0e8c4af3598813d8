// The kinds of content that wait on a condition: trials, deeds, looks and the tutorial's lessons.
import { z } from 'zod';
import { colour, DRAWN, picture, reference, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { EXITS, MECHANICS } from '../rules/book.ts';
import { ANY } from '../rules/verbs.ts';
import { amount, condition, currency, effects, level, named, someEffects, tokens } from './fields.ts';
import { fileFor } from './template.ts';

export const trials = defineKind({
  name: 'trials',
  one: 'trial',
  schema: z.strictObject({
    ...named('Default: its goal, in words.'),
    goal: condition().describe('It must hold when the board is won.'),
    reward: effects()
      .default([{ verb: 'giveBoon', what: ANY }])
      .describe('What success brings. Default: a boon.'),
    curse: reference('curses').optional().describe('What a failure brings. Default: any curse.'),
    levels: z.array(level()).min(1).optional().describe('It is offered only on these. Default: all.'),
  }),
  template: fileFor(
    'A trial is offered before a board. Success gives a boon, and failure curses the next board.',
    `"goal": { "fact": "board.boonsUsed", "atMost": 0 }`,
  ),
});

export const deeds = defineKind({
  name: 'deeds',
  one: 'deed',
  schema: z.strictObject({
    ...named('Default: its goal, in words.'),
    goal: condition().describe('The deed is done once this holds.'),
    reward: someEffects('What it pays, once.'),
  }),
  template: fileFor('A deed is a goal for a lifetime.', `"goal": { "fact": "bestStreak", "atLeast": 5 }`),
});

export const looks = defineKind({
  name: 'looks',
  one: 'look',
  schema: z.strictObject({
    ...named('A few words under its name.'),
    slot: z
      .enum(['pieces', 'tiles', 'floor', 'frame', 'table', 'page', 'effects'])
      .describe('One look is worn in each slot, and no two slots may change the same thing.'),
    unlock: condition().optional().describe('It is given once this holds, or with a price is on sale from then.'),
    price: amount().optional().describe('What it costs, if it is sold.'),
    currency: currency().optional().describe('Default: the first lasting currency, or else the first.'),
    tokens: tokens().default({}).describe('Colours, by token.'),
    pictures: z
      .record(picture(DRAWN.piece), picture(DRAWN.illustration))
      .default({})
      .describe("The picture to draw in place of each of the game's."),
    backdrop: picture().optional().describe('A picture behind everything.'),
    colours: z
      .record(z.string(), colour())
      .optional()
      .describe('A new colour for each of these kinds of piece or pictures, which keep their light and shade.'),
    leave: z.enum(EXITS).optional().describe('How cleared pieces leave the board.'),
  }),
  check({ value: { tokens, pictures, backdrop, colours, leave }, at }, report) {
    if (Object.keys({ ...tokens, ...pictures, ...colours }).length > 0 || backdrop || leave) return;
    report.error(
      at(),
      'This look changes nothing. Give it "tokens", "pictures", "colours", a "backdrop" or a "leave".',
    );
  },
  template: fileFor(
    'A look changes colours or pictures. It is unlocked, bought, or both.',
    `// One of: pieces, tiles, floor, frame, table, page, effects.
  "slot": "table",
  "unlock": { "fact": "wins", "atLeast": 5 },
  "tokens": { "table": "#1f2a52", "table-light": "#3a4c8f" }`,
  ),
});

export const lessons = defineKind({
  name: 'lessons',
  one: 'lesson',
  schema: z.strictObject({
    text: words().describe('What it says.'),
    picture: picture(DRAWN.illustration).optional().describe('Shown beside the text.'),
    when: z
      .enum(['map', 'briefing', 'board', 'stuck', 'result', 'shop', 'choose', 'event'])
      .describe('The moment that it waits for.'),
    if: condition().optional().describe('It also waits for this to hold.'),
    levels: z.array(level()).min(1).optional().describe('It also waits for a briefing or a board of one of these.'),
    system: z.enum(MECHANICS).optional().describe('It also waits for this system to arrive.'),
  }),
  template: (
    title,
  ) => `// A step of the tutorial, shown once. Those that are due together come in the order of their files' names.
{
  "text": ${JSON.stringify(title)},
  // One of: map, briefing, board, stuck, result, shop, choose, event.
  "when": "map"
}
`,
});
