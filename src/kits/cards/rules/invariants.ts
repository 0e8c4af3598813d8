// What must always hold of a card game.
import type { Dealer } from './dealer.ts';
import { movesOf } from './moves.ts';
import { awaitedIn, type Card } from './state.ts';
import { DISCARD, FIRST_DECK } from './zones.ts';

function isAtHome({ catalogue, state }: Dealer, card: Card, zone: number): boolean {
  const design = catalogue.design(card.design);
  const { kind, owner } = catalogue.zones[zone];
  if (kind === 'deck') return catalogue.book.decks[zone - FIRST_DECK].id === design.deck;
  if (kind === 'centre') return state.stack[card.play]?.design === card.design;
  if (zone === DISCARD) return !catalogue.book.decks[catalogue.deckCalled(design.deck) - FIRST_DECK].returns;
  if (state.players[owner].out) return false;
  return kind === 'hand' ? design.played !== 'drawn' : design.slots.includes(catalogue.slotAt(zone));
}

export function invariants(dealer: Dealer): string[] {
  const { state, catalogue, zones } = dealer;
  const broken: string[] = [];
  const counts = new Map<string, number>();
  const ids = new Set<number>();
  state.piles.forEach((pile, zone) => {
    if (zones[zone].kind === 'slot' && pile.length > 1) broken.push(`${zones[zone].name} holds more than one card.`);
    for (const card of pile) {
      if (ids.has(card.id) || ids.has(card.keeperId)) broken.push(`"${card.design}" has another card's id.`);
      ids.add(card.id).add(card.keeperId);
      counts.set(card.design, (counts.get(card.design) ?? 0) + 1);
      if (!isAtHome(dealer, card, zone)) broken.push(`"${card.design}" cannot be in ${zones[zone].name}.`);
    }
  });
  for (const { id, copies } of catalogue.book.designs) {
    if (counts.get(id) !== copies) broken.push(`There are ${counts.get(id) ?? 0} of "${id}", not ${copies}.`);
  }
  const { seats } = awaitedIn(state);
  const isStuck = seats.length === 0 || seats.some((seat) => movesOf(dealer, seat).length === 0);
  if (!state.winners && isStuck) broken.push('The game waits for a move that nobody can make.');
  return broken;
}
