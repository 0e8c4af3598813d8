// The "cards" section of game.jsonc.
import { z } from 'zod';
import { colour, DRAWN, picture, reference, whole, words } from '../../../content/fields.ts';
import { FEWEST_SEATS, MOST_SEATS } from '../rules/book.ts';

const players = () => whole(FEWEST_SEATS, MOST_SEATS);
const deal = () => z.union([whole(0, 30), z.array(whole(0, 30)).min(1).max(MOST_SEATS)]);
const seconds = (initial: number, what: string) => whole(1, 3600).default(initial).describe(what);

/** The fields of a turn, with no defaults, as a variant gives them. */
export const variableTurn = z
  .strictObject({
    draw: whole(0, 9).describe('Cards drawn in a turn.'),
    plays: whole(1, 99).describe('The most cards played in a turn.'),
    drawIfIdle: whole(0, 9).describe('Cards drawn by a player who ends a turn without playing.'),
    keep: whole(0, 999).describe('The most cards kept as a turn ends.'),
    drawing: z
      .enum(['first', 'any-time', 'optional'])
      .describe(
        'When a turn\'s cards are drawn: "first" (the default), at "any-time" its player likes, or "optional".',
      ),
    limits: z.record(reference('types'), whole(0, 99)).describe('The most cards of each type played in a turn.'),
    discardHand: z.boolean().describe('Whether the whole hand is discarded as a turn ends. Default: false.'),
    drawUpTo: whole(0, 30).describe('As a turn ends, its player draws until they hold this many.'),
  })
  .partial();

function turnField(name: 'draw' | 'plays' | 'drawIfIdle' | 'keep', initial: number) {
  const field = variableTurn.shape[name].unwrap();
  return field.default(initial).describe(field.description ?? '');
}

export const settings = z.strictObject({
  players: z
    .strictObject({
      fewest: players().default(FEWEST_SEATS).describe('The fewest players.'),
      most: players().default(MOST_SEATS).describe('The most players.'),
      usual: players().optional().describe('What a new player is offered. Default: the fewest.'),
    })
    .prefault({})
    .describe('How many can play.'),
  seats: z
    .array(
      z.strictObject({
        name: words().describe('What its player is called.'),
        picture: picture(DRAWN.piece).optional().describe('Its portrait.'),
        colour: colour().default('#6b7a8f').describe('The colour behind its portrait.'),
      }),
    )
    .max(MOST_SEATS)
    .default([])
    .describe('A name and a look for each seat. Default: "Player 1" and so on.'),
  deal: deal()
    .default(5)
    .describe('How many cards each player is dealt, or a number for each seat. The last serves the seats after it.'),
  dealFor: z
    .strictObject(
      Object.fromEntries(
        ['2', '3', '4', '5', '6'].map((count) => [count, deal().optional().describe(`With ${count} players.`)]),
      ),
    )
    .prefault({})
    .describe('The deal for a certain number of players, in place of "deal".'),
  lives: whole(1, 99).optional().describe('A player who loses them all is out, and the last one in wins.'),
  lifePicture: picture(DRAWN.piece).optional().describe('What a life looks like. Default: a heart.'),
  turn: variableTurn
    .extend({
      draw: turnField('draw', 1),
      plays: turnField('plays', 1),
      drawIfIdle: turnField('drawIfIdle', 0),
      keep: turnField('keep', 999),
    })
    .prefault({})
    .describe('The shape of a turn.'),
  win: z
    .strictObject({
      slots: whole(1, 99).optional().describe('Filling this many slots wins. Default: all that count.'),
      points: whole(1, 99_999).optional().describe('Reaching this many points wins.'),
      emptyHand: z.boolean().default(false).describe('Whether having no cards left wins.'),
    })
    .prefault({})
    .describe('The ways to win.'),
  turnUp: z.boolean().optional().describe('Whether a card is turned up to start the discard pile. Default: false.'),
  ownDecks: z
    .boolean()
    .optional()
    .describe('Whether each player has a deck and a discard pile, made of the cards that have "each". Default: false.'),
  market: z
    .strictObject({
      deck: reference('decks').optional().describe('The deck that fills it. Default: the first.'),
      size: whole(1, 6).default(5).describe('How many cards are for sale.'),
      buys: whole(1, 99).default(99).describe('The most cards bought in a turn.'),
      keepCoins: z.boolean().default(false).describe('Whether coins that are not spent last beyond the turn.'),
    })
    .optional()
    .describe('A row of cards that players buy with coins.'),
  mostTurns: whole(1, 9999)
    .default(300)
    .describe('After this many turns, the most slots and then the most points win.'),
  takeBacks: whole(0, 99).default(3).describe('How often in a turn a card laid but not paid for can be taken back.'),
  sees: z
    .strictObject({
      hand: z.enum(['owner', 'everyone']).default('owner').describe('Who sees a hand.'),
      slots: z.enum(['owner', 'everyone']).default('everyone').describe("Who sees a player's slots."),
      discard: z.enum(['nobody', 'everyone']).default('everyone').describe('Who sees the discard pile.'),
    })
    .prefault({})
    .describe('Who sees the cards in each zone. Everyone sees the centre, and each deck says for itself.'),
  seconds: z
    .strictObject({
      turn: seconds(60, 'For each play of a turn.'),
      window: seconds(10, 'To answer a card.'),
      choice: seconds(30, 'To pick cards to discard or pass on.'),
    })
    .prefault({})
    .describe('How long each wait lasts before its default is taken.'),
});

export type Settings = z.infer<typeof settings>;
