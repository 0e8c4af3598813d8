// Variants: changes to a game's rules and cards that its players switch on.
import { z } from 'zod';
import { reference, whole, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import { settings, variableTurn } from './settings.ts';

const { deal, lives, win, mostTurns } = settings.shape;
const { slots, points, emptyHand } = win.unwrap().shape;

export const variants = defineKind({
  name: 'variants',
  one: 'variant',
  schema: z.strictObject({
    name: words().describe('What its switch is called, on the title screen and in the lobby.'),
    text: words().optional().describe('What How to play says of it.'),
    order: whole(0, 9999).optional().describe('Lower comes first. Where two set the same thing, the later one holds.'),
    on: z.boolean().default(false).describe('Whether it is on until a player turns it off.'),
    copies: z
      .record(reference('cards'), whole(0, 200))
      .default({})
      .describe('How many there are of some cards, in place of their own "copies". 0 takes a card out.'),
    deal: deal.unwrap().optional().describe('In place of "deal" and "dealFor".'),
    lives: lives.describe('In place of "lives".'),
    turn: variableTurn.optional().describe('Each field is in place of that of "turn".'),
    win: z
      .strictObject({
        slots,
        points,
        emptyHand: emptyHand.unwrap().optional().describe('Whether having no cards left wins.'),
      })
      .optional()
      .describe('Each field is in place of that of "win".'),
    mostTurns: mostTurns.unwrap().optional().describe('In place of "mostTurns".'),
  }),
  template: (title) => `{
  // Players switch it on and off. A card with "variant" is in the game only while that variant is on.
  "name": ${JSON.stringify(title)},
  "text": "You may play two cards in a turn.",
  // It can set "deal", "lives", "turn", "win" and "mostTurns", as game.jsonc does, and the "copies" of any card.
  "turn": { "plays": 2 },
}
`,
});
