// What must always hold of a card game.
import { copiesOf } from './book.ts';
import type { Dealer } from './dealer.ts';
import { canAttach, movesOf } from './moves.ts';
import { awaitedIn, type Card } from './state.ts';
import { DISCARD, FIRST_DECK, NOBODY } from './zones.ts';

function isAtHome(dealer: Dealer, card: Card, zone: number, index: number): boolean {
  const { catalogue, state } = dealer;
  const design = catalogue.design(card.design);
  const { kind, owner } = catalogue.zones[zone];
  const play = state.stack[card.play];
  if (!catalogue.isInUse(zone, state.players.length) || state.players[owner]?.out) return false;
  if (kind === 'deck' && owner === NOBODY) return catalogue.book.decks[catalogue.deckAt(zone)].id === design.deck;
  if (kind === 'centre') return play?.design === card.design || play?.partner === card.design;
  if (zone === DISCARD) return !catalogue.book.decks[catalogue.deckCalled(design.deck) - FIRST_DECK].returns;
  if (kind === 'tray') return state.question?.zones[0] === zone;
  if (kind === 'slot' && index > 0) return canAttach(dealer, design, owner, zone);
  if (kind === 'slot') return design.slots.includes(catalogue.slotAt(zone));
  return kind !== 'hand' || design.played !== 'drawn';
}

export function invariants(dealer: Dealer): string[] {
  const { state, catalogue, zones } = dealer;
  const broken: string[] = [];
  const counts = new Map<string, number>();
  const ids = new Set<number>();
  state.piles.forEach((pile, zone) => {
    for (const card of pile) {
      if (ids.has(card.id) || ids.has(card.keeperId)) broken.push(`"${card.design}" has another card's id.`);
      ids.add(card.id).add(card.keeperId);
      counts.set(card.design, (counts.get(card.design) ?? 0) + 1);
      if (!isAtHome(dealer, card, zone, pile.indexOf(card)))
        broken.push(`"${card.design}" cannot be in ${zones[zone].name}.`);
    }
  });
  for (const design of catalogue.book.designs) {
    const [found, wanted] = [counts.get(design.id) ?? 0, copiesOf(design, state.players.length)];
    if (found !== wanted) broken.push(`There are ${found} of "${design.id}", not ${wanted}.`);
  }
  const { seats } = awaitedIn(state);
  const isStuck = seats.length === 0 || seats.some((seat) => movesOf(dealer, seat).length === 0);
  if (!state.winners && isStuck) broken.push('The game waits for a move that nobody can make.');
  return broken;
}
