// The kinds of content in a card game: cards, their types, decks, slots and marks.
import { z } from 'zod';
import { colour, DRAWN, id, picture, reference, whole, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { effects } from './effects.ts';

const name = () => words().describe('What players see it called.');
const order = () => whole(0, 9999).optional().describe('Lower comes first. Default: last, in the order of file names.');

/** How a card is played. A type sets these for all its cards, and a card may set them for itself. */
const manner = {
  played: z
    .enum(['turn', 'answer', 'drawn', 'never'])
    .optional()
    .describe(
      '"turn": on its holder\'s turn (the default). "answer": only as an answer. "drawn": as it is drawn. Or "never".',
    ),
  answers: z.array(reference('types')).optional().describe('The types of card that it can answer. Default: none.'),
  window: z
    .enum(['others', 'target', 'nobody'])
    .optional()
    .describe('Who may answer it: all others, the one it is aimed at or drawn by, or nobody (the default).'),
  cost: whole(0, 9).optional().describe('How many other cards its player must discard. Default: 0.'),
  pair: z.boolean().optional().describe('Whether it is played only with another copy of itself. Default: false.'),
  repeats: whole(1, 99).optional().describe('How many times an answer opens its window again, for everyone in it.'),
  partners: z
    .array(reference('types'))
    .min(1)
    .optional()
    .describe('Makes it a partner, played with a card of these types.'),
  boost: whole(1, 99).optional().describe("What a partner adds to each amount in the other card's effects."),
  attaches: z.boolean().optional().describe('Whether a partner stays with the other card in its slot. Default: false.'),
  needsPartner: z.boolean().optional().describe('Whether it is played only after a partner. Default: false.'),
};

export const types = defineKind({
  name: 'types',
  one: 'type',
  required: true,
  schema: z.strictObject({
    name: name(),
    text: words().optional().describe('What How to play says of these cards.'),
    colour: colour().describe('The colour of these cards.'),
    order: order(),
    ...manner,
  }),
  template: (title) => `{
  "name": ${JSON.stringify(title)},
  "colour": "#3b6fb6",
  // When these cards are played: on your "turn", only as an "answer", or as they are "drawn".
  "played": "turn",
  // Who may answer one before it acts: "others", its "target" or "nobody".
  "window": "nobody",
  // The types of card that these can answer.
  "answers": [],
}
`,
});

export const cards = defineKind({
  name: 'cards',
  one: 'card',
  required: true,
  schema: z.strictObject({
    name: name(),
    text: words().optional().describe('The line on its face, which says what it does.'),
    picture: picture(DRAWN.illustration).optional().describe('The picture on its face.'),
    face: picture(DRAWN.card)
      .optional()
      .describe('A picture of the whole card, 5 wide to 7 high, in place of the usual layout.'),
    colour: colour()
      .optional()
      .describe("Default: a mark's colour, its slot's if it has just one, or else its type's."),
    type: reference('types').optional().describe('Default: the first type.'),
    deck: reference('decks').optional().describe('Default: the first deck.'),
    copies: whole(1, 200)
      .optional()
      .describe('How many there are of it in its deck. Default: 1, or none if it has "each".'),
    each: whole(1, 30)
      .optional()
      .describe('How many more every player starts with: in their own deck, or else in hand.'),
    variant: reference('variants').optional().describe('It is in the game only while this variant is on.'),
    price: whole(0, 99).optional().describe('The coins that it costs in the market.'),
    slots: z
      .array(reference('slots'))
      .default([])
      .describe('The slots that it can fill. It takes the first empty one.'),
    marks: z
      .array(id())
      .default([])
      .describe('Such as a suit and a rank. A card with marks must share one with the top of the discard pile.'),
    inEach: z
      .array(reference('marks'))
      .min(1)
      .max(12)
      .optional()
      .describe('Makes a card like this for each of these marks, such as one of every colour.'),
    effects: effects('What it does, in order.'),
    asAnswer: effects('What it does as an answer, in place of "effects".'),
    whenBought: effects('What it does as it is bought.'),
    eachTurn: effects("What it does from its slot, as each of its owner's turns begins."),
    protects: z
      .strictObject({
        from: z.array(reference('types')).min(1).describe('The types of card that it stops.'),
        covers: z
          .enum(['slot', 'player'])
          .default('player')
          .describe('Its own slot, or its owner and all their slots.'),
        once: z.boolean().default(false).describe('Whether it is discarded by the first card that it stops.'),
      })
      .optional()
      .describe('What it protects while it lies in a slot.'),
    ...manner,
  }),
  template: (title) => `{
  "name": ${JSON.stringify(title)},
  "text": "Draw two cards.",
  // A file in images/, without its ending.
  // "picture": "acorn",
  // A file in content/types/, which gives the card its colour and says when it is played. Default: the first.
  // "type": "trick",
  "copies": 2,
  "effects": [{ "verb": "draw", "where": "self", "amount": 2 }],
}
`,
});

export const decks = defineKind({
  name: 'decks',
  one: 'deck',
  required: true,
  schema: z.strictObject({
    name: name(),
    text: words().optional().describe('What How to play says of it.'),
    colour: colour().describe("The colour of its cards' backs."),
    picture: picture(DRAWN.illustration).optional().describe("The emblem on its cards' backs."),
    back: picture(DRAWN.card).optional().describe('A picture of the whole back, 5 wide to 7 high.'),
    order: order().describe('Lower comes first. Hands are dealt and drawn from the first deck.'),
    sees: z.enum(['nobody', 'everyone']).default('nobody').describe('Who sees its cards.'),
    returns: z.boolean().default(false).describe('Whether its used cards go back under it, never to the discard pile.'),
    every: whole(1, 999).optional().describe('Its top card is drawn at the start of every so many turns.'),
  }),
  template: (title) => `{
  "name": ${JSON.stringify(title)},
  "colour": "#34306b",
  // Hands are dealt from the deck with the lowest order.
  "order": 9999,
  // Whether its used cards go back under it, never to the discard pile.
  "returns": true,
  // Its top card is drawn at the start of every so many turns.
  "every": 5,
}
`,
});

export const slots = defineKind({
  name: 'slots',
  one: 'slot',
  schema: z.strictObject({
    name: name(),
    colour: colour().describe('The colour of the slot, and of the cards that fit only it.'),
    picture: picture(DRAWN.piece).optional().describe('Shown faintly while it is empty.'),
    counts: z.boolean().default(true).describe('Whether filling it counts towards winning.'),
    order: order(),
  }),
  template: (title) => `{
  // Every player has one of each slot. A card names the slots that it can fill.
  "name": ${JSON.stringify(title)},
  "colour": "#2a7d52",
}
`,
});

export const marks = defineKind({
  name: 'marks',
  one: 'mark',
  schema: z.strictObject({
    name: name(),
    colour: colour().optional().describe('The colour of the mark, and of the cards that have it.'),
    picture: picture(DRAWN.piece).optional().describe('Shown on faces. Default: the start of its name.'),
    group: id().optional().describe('Such as "colour". The verb "name-mark" asks for one of a group.'),
    order: order(),
  }),
  template: (title) => `{
  // A card lists its marks in "marks" or "inEach". This file gives one of them a name and a look.
  "name": ${JSON.stringify(title)},
  "colour": "#b3283f",
  // A wild card has its player name one mark of a group.
  "group": "colour",
}
`,
});
