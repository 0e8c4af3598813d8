// Looks for leaks by playing a move twice: once as it was, and once with everything changed that a seat may not see.
import { sameData } from '../../../src/core/data.ts';
import type { Random } from '../../../src/core/random.ts';
import type { Card, State } from '../../../src/kits/cards/rules/state.ts';
import { idFor } from '../../../src/kits/cards/rules/state.ts';
import type { Catalogue } from '../../../src/kits/cards/rules/zones.ts';
import type { Ply } from './games.ts';

/** The ids, before the move, of the cards that the seat sees during it; or nothing if a shuffle loses track of one. */
function seenDuring(catalogue: Catalogue, { after }: Ply, seat: number): Set<number> | undefined {
  const first = new Map<number, number>();
  const seen = new Set<number>();
  for (const event of after.events) {
    if (event.type === 'shuffled' || event.type === 'revealed') return undefined;
    if (event.type !== 'moved' || !event.secret) continue;
    const [was, is] = event.secret;
    first.set(is.id, first.get(was.id) ?? was.id);
    if (catalogue.canSee(seat, event.to)) seen.add(first.get(is.id) as number);
  }
  return seen;
}

/** Swaps hidden cards about, gives them other ids, and has the other seats pick other cards. */
function disguise(catalogue: Catalogue, state: State, seat: number, kept: (card: Card) => boolean, random: Random) {
  const places = state.piles.flatMap((pile, zone) =>
    catalogue.canSee(seat, zone)
      ? []
      : pile.map((card, index) => ({ card, zone, index })).filter(({ card }) => !kept(card)),
  );
  // A card can swap only with one that could be where it is.
  const sortOf = ({ card, zone }: (typeof places)[number]): string => {
    const { deck, played } = catalogue.design(card.design);
    return catalogue.zones[zone].kind === 'slot' ? `slot ${zone}` : `${deck} ${played === 'drawn'}`;
  };
  const piles = state.piles.map((pile) => pile.slice());
  for (const sort of new Set(places.map(sortOf))) {
    const alike = places.filter((place) => sortOf(place) === sort);
    const designs = random.shuffle(alike.map(({ card }) => card.design));
    for (const [at, { card, zone, index }] of alike.entries())
      piles[zone][index] = { ...card, design: designs[at], id: card.id + 1e6 };
  }
  state.piles = piles;
}

function pickAgain(catalogue: Catalogue, { choice, piles }: State, seat: number, random: Random): void {
  choice?.picked.forEach((ids, other) => {
    const hand = piles[catalogue.handOf(other)].map((card) => idFor(card, other));
    if (other !== seat) choice.picked[other] = random.shuffle(hand).slice(0, ids.length);
  });
}

/** What differs in what the seat is sent, if anything does. */
export function leakIn(catalogue: Catalogue, ply: Ply, seat: number, random: Random): string | undefined {
  const { before, after, move } = ply;
  const other = before.pose((state) => {
    disguise(catalogue, state, seat, () => false, random);
    pickAgain(catalogue, state, seat, random);
  });
  if (!sameData(other.view(seat), before.view(seat))) return 'the view';

  const seen = seenDuring(catalogue, ply, seat);
  if (!seen) return undefined;
  // Laying one of a pair is a promise that its twin is in the hand, and laying a partner that a card for it is.
  const laid = /lay|pair/.test(move.type) ? after.state.stack.find((play) => play.needsPartner)?.design : undefined;
  const partners = laid === undefined ? [] : (catalogue.design(laid).partners ?? []);
  // Everyone is told whether a player holds a card that is named.
  const named = after.events.flatMap((event) => (event.type === 'named' ? [event.design] : []));
  const isKept = ({ id, design }: Card): boolean =>
    seen.has(id) || design === laid || named.includes(design) || partners.includes(catalogue.design(design).type);
  const played = before.pose((state) => disguise(catalogue, state, seat, isKept, random)).play(move, ply.seat);
  if (!played.ok) return 'whether the move is legal';
  if (!sameData(played.table.told(seat), after.told(seat))) return 'the events';
  return sameData(played.table.view(seat), after.view(seat)) ? undefined : 'the next view';
}
