// The kinds of content that a match game has, apart from levels.
import { z } from 'zod';
import { effectsField } from '../../../content/effects.ts';
import { colour, DRAWN, insteadOf, picture, whole, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { MOST_COVER_LAYERS } from '../rules/piece.ts';
import { vocabularyWith } from '../rules/verbs.ts';
import { SHAPES, type Shape } from '../view/shapes.ts';
import { specialPictures } from './settings.ts';

const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];

const name = () => words().describe('What players call it.');
const text = () => words().optional().describe('What How to play says of it. Default: made from its other fields.');
const emblem = () => picture(DRAWN.piece).optional().describe('Default: a sign for its first effect.');
const effects = () => effectsField(vocabularyWith());
const pictures = () =>
  z.array(picture(DRAWN.piece)).min(1).max(MOST_COVER_LAYERS).optional().describe('For one layer, two, and so on.');
const layers = () =>
  whole(1, MOST_COVER_LAYERS)
    .default(1)
    .describe('How many times it must be broken. It loses at most one layer to each wave.');
const spreads = () =>
  z.boolean().default(false).describe('Whether it takes another piece after each move that breaks none of it.');

export const kinds = defineKind({
  name: 'kinds',
  one: 'kind',
  required: true,
  schema: z.strictObject({
    name: name(),
    colour: colour().describe('The colour of its shape, and of its sparks and beams.'),
    shape: z.enum(SHAPE_NAMES).optional().describe('An outline, which is drawn as a gem.'),
    picture: insteadOf('shape', picture(DRAWN.piece).optional().describe('A picture, in place of a shape.')),
    specials: specialPictures().describe('For each special of this kind, a picture of the whole piece.'),
  }),
  check({ value, at }, report) {
    if (value.shape && value.picture) report.error(at(['shape']), 'Give a "shape" or a "picture", not both.');
    if (!value.shape && !value.picture)
      report.error(at(), 'Give this kind a "shape", such as "heart", or a "picture".');
  },
  template: (title) => `// A kind of piece. Name it in a level's "kinds" to put it on that board.
{
  "name": ${JSON.stringify(title)},
  "colour": "#f2f0e6",
  // One of: ${SHAPE_NAMES.join(', ')}.
  // Or, in its place, "picture": the name of a file in images/.
  "shape": "moon"
}
`,
});

export const covers = defineKind({
  name: 'covers',
  one: 'cover',
  schema: z.strictObject({
    name: name(),
    text: text(),
    colour: colour().default('#bfe6ff').describe('The colour of its shards, and of the cover if it has no pictures.'),
    pictures: pictures(),
    layers: layers(),
    brokenBy: z
      .array(z.enum(['match', 'neighbour', 'blast']))
      .min(1)
      .describe('A match of its own piece, a match beside it, or a special or effect that clears its square.'),
    canMatch: z
      .boolean()
      .default(false)
      .describe('Whether the piece beneath can be part of a match. It goes with "match" in "brokenBy".'),
    canMove: z.boolean().default(false).describe('Whether the piece beneath can be swapped and fall, cover and all.'),
    spreads: spreads(),
  }),
  check({ value: { canMatch, brokenBy }, at }, report) {
    if (canMatch === brokenBy.includes('match')) return;
    const message = canMatch
      ? 'Its piece can match, but a match does not break it, so the match would never end. Add "match".'
      : 'No match can break it, because its piece cannot match. Set "canMatch" to true, or remove "match".';
    report.error(at(['brokenBy']), message);
  },
  template: (
    title,
  ) => `// A cover lies over a piece. Put it on a board with a level's "legend", or with the verb "cover".
{
  "name": ${JSON.stringify(title)},
  "colour": "#bfe6ff",
  "layers": 2,
  // Any of "match" (of its own piece), "neighbour" (a match beside it) and "blast" (a special, badge or boon).
  "brokenBy": ["match", "blast"],
  "canMatch": true,
  "canMove": false,
  "spreads": false
}
`,
});

export const blockers = defineKind({
  name: 'blockers',
  one: 'blocker',
  schema: z.strictObject({
    name: name(),
    text: text(),
    colour: colour().default('#c8925a').describe('The colour of its shards, and of the blocker if it has no pictures.'),
    pictures: pictures(),
    layers: layers(),
    brokenBy: z
      .array(z.enum(['neighbour', 'blast']))
      .default(['neighbour', 'blast'])
      .describe('A match beside it, or a special or effect that clears its square. With [] it is a wall.'),
    canMove: z
      .boolean()
      .default(false)
      .describe('Whether it falls and can be swapped. If not, pieces slide around it.'),
    spreads: spreads(),
  }),
  check({ value: { spreads, brokenBy }, at }, report) {
    if (spreads && brokenBy.length === 0)
      report.error(at(['spreads']), 'It would fill the board, since nothing breaks it. Give it a "brokenBy".');
  },
  template: (
    title,
  ) => `// A blocker fills a square, and pieces slide around it. Put it on a board with a level's "legend".
{
  "name": ${JSON.stringify(title)},
  "colour": "#c8925a",
  "layers": 2,
  // Either or both of "neighbour" (a match beside it) and "blast" (a special, badge or boon). With neither it is a wall.
  "brokenBy": ["neighbour", "blast"]
}
`,
});

export const items = defineKind({
  name: 'items',
  one: 'item',
  schema: z.strictObject({
    name: name(),
    text: text(),
    colour: colour().default('#ffc83d').describe('The colour of its sparks, and of the item if it has no picture.'),
    picture: picture(DRAWN.piece).optional().describe('Default: a small sack.'),
    points: whole(0, 10_000).default(500).describe('For bringing one down.'),
  }),
  template: (
    title,
  ) => `// An item is brought down to an exit. Put it on a board with a level's "legend", and ask for it in "goals.bring".
{
  "name": ${JSON.stringify(title)},
  "colour": "#ffc83d"
}
`,
});

export const badges = defineKind({
  name: 'badges',
  one: 'badge',
  schema: z.strictObject({
    name: name(),
    text: text(),
    picture: emblem(),
    weight: whole(0, 100).default(10).describe('How often it is drawn, beside the other badges.'),
    cursed: z.boolean().default(false).describe('A cursed badge does not appear on the easiest setting.'),
    effects: effects(),
  }),
  template: (
    title,
  ) => `// A badge is a mark that a new piece may fall with. Its effects happen when that piece is cleared.
{
  "name": ${JSON.stringify(title)},
  "weight": 10,
  "cursed": false,
  "effects": [{ "verb": "work", "where": "around" }]
}
`,
});

export const boons = defineKind({
  name: 'boons',
  one: 'boon',
  schema: z.strictObject({
    name: name(),
    text: text(),
    picture: emblem(),
    booster: z.boolean().optional().describe('A booster is chosen before the first move, and is never aimed.'),
    effects: effects(),
  }),
  template: (
    title,
  ) => `// A boon is used from the bar, and costs no move. A level grants it in "boons", and a journey can too.
{
  "name": ${JSON.stringify(title)},
  "text": "Clears a row.",
  // With "square", "around", "row", "column" or "kind", the player chooses a square.
  "effects": [{ "verb": "clear", "where": "row" }]
}
`,
});

export const hardships = defineKind({
  name: 'hardships',
  one: 'hardship',
  schema: z.strictObject({
    name: name(),
    text: text(),
    picture: emblem(),
    every: whole(1, 999).optional().describe('It acts after every so many moves. Default: once, as the board starts.'),
    effects: effects(),
  }),
  template: (title) => `// A hardship makes a board harder. A level carries it in "hardships".
{
  "name": ${JSON.stringify(title)},
  // Without "every", it acts once, as the board starts.
  "every": 5,
  "effects": [{ "verb": "thicken", "where": "board", "count": 2 }]
}
`,
});
