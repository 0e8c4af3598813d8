// The start of a game: the cards in their box, and the deal.
import { upTo } from '../../../core/numbers.ts';
import { copiesOf, type Design, FEWEST_SEATS, MOST_SEATS } from './book.ts';
import { type Dealer, freshCard } from './dealer.ts';
import type { Player, State, Why } from './state.ts';
import { type Catalogue, DISCARD, FIRST_DECK } from './zones.ts';

export function newPlayer({ book: { lives, market } }: Catalogue): Player {
  const player = { lives, points: 0, skips: 0, out: false };
  return market ? { ...player, coins: 0 } : player;
}

/** Every card is in its deck. */
export function boxed(catalogue: Catalogue, seats: number): State {
  if (!upTo(MOST_SEATS + 1).includes(seats, FEWEST_SEATS)) {
    throw new Error(`A card game has from ${FEWEST_SEATS} to ${MOST_SEATS} seats, not ${seats}.`);
  }
  const piles: State['piles'] = upTo(catalogue.countZones(seats)).map(() => []);
  for (const design of catalogue.book.designs) {
    const zone = catalogue.deckCalled(design.deck);
    piles[zone] = piles[zone].concat(upTo(copiesOf(design, seats)).map(() => freshCard(design.id, 0)));
  }
  const players = upTo(seats).map(() => newPlayer(catalogue));
  const counts = { turns: 0, playsLeft: 0, takeBacks: 0, cardMoves: 0, waits: 0 };
  return { players, turn: 0, phase: 'begin', ...counts, stack: [], winners: null, piles, choice: null };
}

/** Moves the highest card of a deck that is wanted. Says whether there was one. */
function moveHighest(
  dealer: Dealer,
  deck: number,
  to: number,
  why: Why,
  isWanted: (design: Design) => boolean,
): boolean {
  let index = dealer.cardsIn(deck).length - 1;
  while (index >= 0 && !isWanted(dealer.designAt(deck, index))) index--;
  if (index >= 0) dealer.move(deck, index, to, why);
  return index >= 0;
}

/** What everyone starts with makes up their own deck if they have one, and otherwise goes to their hand. */
function giveStartingCards(dealer: Dealer): void {
  const { catalogue } = dealer;
  const { designs, ownDecks } = catalogue.book;
  for (const { id, deck, each = 0 } of designs) {
    for (const _ of upTo(each)) {
      for (const seat of dealer.seatsIn()) {
        const to = ownDecks ? catalogue.deckOf(seat) : dealer.handOf(seat);
        moveHighest(dealer, catalogue.deckCalled(deck), to, 'deal', (design) => design.id === id);
      }
    }
  }
  // Taking the highest copies has left the others lower than chance would.
  for (const deck of catalogue.book.decks) {
    if (designs.some((design) => design.each && design.deck === deck.id)) dealer.shuffle(catalogue.deckCalled(deck.id));
  }
  if (ownDecks) for (const seat of dealer.seatsIn()) dealer.shuffle(catalogue.deckOf(seat));
}

const canBeHeld = ({ played }: Design): boolean => played !== 'drawn';
const isPlain = ({ marks, effects }: Design): boolean => marks.length > 0 && effects.length === 0;

/** Cards that are played as they are drawn are passed over, and the deck is then shuffled again. */
export function deal(dealer: Dealer): void {
  const { catalogue } = dealer;
  const { book } = catalogue;
  for (const deck of upTo(book.decks.length)) dealer.shuffle(FIRST_DECK + deck);
  giveStartingCards(dealer);
  const counts = book.deals[dealer.state.players.length];
  for (const round of upTo(Math.max(...counts))) {
    for (const seat of dealer.seatsIn().filter((other) => round < counts[other])) {
      moveHighest(dealer, catalogue.deckOf(seat), dealer.handOf(seat), 'deal', canBeHeld);
    }
  }
  if (book.turnUp)
    [isPlain, canBeHeld].some((isWanted) => moveHighest(dealer, FIRST_DECK, DISCARD, 'turnUp', isWanted));
  if (!book.ownDecks) dealer.shuffle(FIRST_DECK);
  else if (!book.designs.every(canBeHeld)) for (const seat of dealer.seatsIn()) dealer.shuffle(catalogue.deckOf(seat));
}
