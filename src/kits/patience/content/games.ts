// The kind of content that describes one patience game.
import { defineKind, whole, words, z } from 'baize/kit';
import { SUITS } from '../rules/cards.ts';
import { CHOICES, MOST_CARDS } from '../rules/game.ts';
import { faultsOf, MOST } from '../rules/game-faults.ts';

const part = <Shape extends z.ZodRawShape>(description: string, shape: Shape) =>
  z.strictObject(shape).optional().describe(description);
const maybe = <Field extends z.ZodType>(field: Field, description: string) => field.optional().describe(description);

const tableau = z.strictObject({
  piles: maybe(z.array(whole(0, MOST_CARDS)).max(MOST.piles), 'How many cards each pile is dealt.'),
  shape: maybe(
    z.array(z.string().max(40)).max(12),
    'In place of piles: rows of overlapping cards, drawn with # for a card and dots between.',
  ),
  faceUp: maybe(
    z.union([whole(1, MOST_CARDS), z.literal('all')]),
    'How many cards of each pile are dealt face up. In a shape, 1 hides the covered cards. Default: "all".',
  ),
  build: maybe(
    z.enum(CHOICES.build),
    'The suit of a card that goes on one a rank higher: alternate colours (the default), the same suit, the same colour, any or none.',
  ),
  runs: maybe(
    z.enum(CHOICES.runs),
    'What moves together: none (the default), a run that free cells and spaces could carry, any built run, a run of one suit, or any face-up cards.',
  ),
  spaces: maybe(z.enum(CHOICES.spaces), 'What may fill an empty pile: any card (the default), a king or none.'),
});

const schema = z.strictObject({
  name: words().describe('What players call it.'),
  note: maybe(words(), 'A few words under its name.'),
  order: maybe(whole(0, 10_000), 'Its place in the list of games.'),
  win: maybe(
    z.enum(CHOICES.win),
    'How it is won: by building up foundations (the default), by making whole suits in the tableau, or by clearing the tableau into a hole or in pairs.',
  ),
  pack: part('The cards. Default: one pack of 52.', {
    copies: maybe(whole(1, MOST.copies), 'How many there are of each card. Default: 1.'),
    suits: maybe(z.array(z.enum(SUITS)).min(1).max(4), 'Default: all four.'),
    ranks: maybe(whole(2, 13), 'How many ranks, counting from the ace. Default: 13.'),
  }),
  tableau: tableau.describe('The piles in the middle of the table.'),
  cells: part('Places that each hold any one card.', {
    count: whole(0, MOST.cells).describe('How many there are.'),
    filled: maybe(whole(0, MOST.cells), 'How many are dealt a card. Default: 0.'),
  }),
  reserve: part('A pile whose top card can be played, and on which nothing is built.', {
    cards: whole(1, MOST_CARDS).describe('How many it is dealt.'),
    fillsSpaces: maybe(z.boolean(), 'Whether it fills an empty pile at once. Default: false.'),
  }),
  stock: part('The cards that the deal leaves over.', {
    to: maybe(z.enum(CHOICES.to), 'Where it deals: to a waste, a card to each pile of the tableau, or to the hole.'),
    draw: maybe(whole(1, MOST.draw), 'How many cards go to the waste at a time. Default: 1.'),
    redeals: maybe(
      z.union([whole(0, MOST.redeals), z.literal('unlimited')]),
      'How many times the waste may be turned over. Default: 0.',
    ),
    needsFullPiles: maybe(z.boolean(), 'Whether every pile must have a card before a row is dealt. Default: false.'),
  }),
  foundations: part('The piles that are built up in suit.', {
    start: maybe(
      z.enum(CHOICES.start),
      'Empty (the default), with the aces, or with one card, on whose rank they all then begin.',
    ),
    takeBack: maybe(z.boolean(), 'Whether a card may come back to the tableau. Default: false.'),
  }),
  hole: part('The pile that takes a card one rank above or below its top card.', {
    first: maybe(z.enum(CHOICES.first), 'What it starts with: any card (the default) or an ace.'),
    wraps: maybe(z.boolean(), 'Whether the ace and the king are neighbours. Default: false.'),
  }),
  pairs: part('Which cards go together.', {
    total: maybe(whole(2, 26), 'What two ranks must add up to. A card of that rank goes alone. Default: the top rank.'),
  }),
});

export const games = defineKind({
  name: 'games',
  one: 'game',
  required: true,
  schema,
  template: (title) => `// A game of patience. After a change, "baize sim" says how many of its deals can be won.
{
  "name": ${JSON.stringify(title)},
  "tableau": {
    // How many cards each pile is dealt. The rest are the stock.
    "piles": [1, 2, 3, 4, 5, 6, 7],
    "faceUp": 1,
    // "alternate", "suit", "colour", "any" or "none".
    "build": "alternate",
    // "none", "cells", "built", "suit" or "any".
    "runs": "built",
    // "any", "king" or "none".
    "spaces": "king",
  },
  "stock": { "draw": 1, "redeals": "unlimited" },
}
`,
  check({ value, at }, report) {
    for (const { path, problem, cure } of faultsOf(value)) report.error(at(path), `${problem} ${cure}`);
  },
});
