// The kinds of content in a card game: cards, their types, decks and slots.
import { z } from 'zod';
import { effectsField } from '../../../content/effects.ts';
import { colour, id, picture, reference, whole, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { vocabularyWith } from '../rules/verbs.ts';

const name = () => words().describe('What players see it called.');
const order = () => whole(0, 9999).optional().describe('Lower comes first. Default: last, in the order of file names.');

/** How a card is played. A type sets these for all its cards, and a card may set them for itself. */
const manner = {
  played: z
    .enum(['turn', 'answer', 'drawn'])
    .optional()
    .describe('"turn": on its holder\'s turn (the default). "answer": only as an answer. "drawn": as it is drawn.'),
  answers: z.array(reference('types')).optional().describe('The types of card that it can answer. Default: none.'),
  window: z
    .enum(['others', 'target', 'nobody'])
    .optional()
    .describe('Who may answer it: all others, the one it is aimed at or drawn by, or nobody (the default).'),
  cost: whole(0, 9).optional().describe('How many other cards its player must discard. Default: 0.'),
  pair: z.boolean().optional().describe('Whether it is played only with another copy of itself. Default: false.'),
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
    picture: picture().optional().describe('The picture on its face.'),
    face: picture().optional().describe('A picture of the whole card, 5 wide to 7 high, in place of the usual layout.'),
    colour: colour().optional().describe("Default: its slot's colour if it has just one, or else its type's."),
    type: reference('types').optional().describe('Default: the first type.'),
    deck: reference('decks').optional().describe('Default: the first deck.'),
    copies: whole(1, 200).default(1).describe('How many there are of it.'),
    slots: z
      .array(reference('slots'))
      .default([])
      .describe('The slots that it can fill. It takes the first empty one.'),
    marks: z
      .array(id())
      .default([])
      .describe('Such as a suit and a rank. A card with marks must share one with the top of the discard pile.'),
    effects: effectsField(vocabularyWith({})).optional(),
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
    picture: picture().optional().describe("The emblem on its cards' backs."),
    back: picture().optional().describe('A picture of the whole back, 5 wide to 7 high.'),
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
    picture: picture().optional().describe('Shown faintly while it is empty.'),
    order: order(),
  }),
  template: (title) => `{
  // Every player has one of each slot. A card names the slots that it can fill.
  "name": ${JSON.stringify(title)},
  "colour": "#2a7d52",
}
`,
});
