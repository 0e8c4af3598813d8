// Choices within an effect: what may be answered, and what an answer does.
import { own } from '../../../core/data.ts';
import type { Design } from './book.ts';
import type { Dealer } from './dealer.ts';
import { idFor, type Move, type Question } from './state.ts';
import type { KitVerb } from './verbs.ts';

const isAllowed = ({ effect: { only } }: Question, { type }: Design): boolean => only === undefined || only === type;

/** Of a slot, only the card that fills it; of a discard pile, only the highest copy of each design. */
function choicesIn(dealer: Dealer, question: Question, zone: number): Move[] {
  const { kind } = dealer.zones[zone];
  const cards = dealer.cardsIn(zone).slice(0, kind === 'slot' ? 1 : undefined);
  const highest = new Map(cards.map((card) => [card.design, card] as const));
  return cards
    .filter((card) => kind !== 'discard' || highest.get(card.design) === card)
    .filter((card) => isAllowed(question, dealer.catalogue.design(card.design)))
    .map((card) => ({ type: 'choose', card: idFor(card, question.seat) }));
}

export function answersTo(dealer: Dealer, question: Question): Move[] {
  const { kind, effect, zones } = question;
  const { designs, groups = {} } = dealer.catalogue.book;
  const named = (name: string): Move => ({ type: 'name', name });
  if (kind === 'mark') return (own(groups, effect.what ?? '') ?? []).map(named);
  if (kind === 'order') return choicesIn(dealer, question, zones[0]);
  if (kind === 'choose') return zones.reduce<Move[]>((all, zone) => all.concat(choicesIn(dealer, question, zone)), []);
  return designs
    .filter((design) => design.played !== 'drawn' && isAllowed(question, design))
    .map(({ id }) => named(id));
}

function actOn(dealer: Dealer, { kind, effect, zones }: Question, zone: number, index: number): void {
  if (kind === 'order') dealer.move(zone, index, zones[1], 'arrange');
  else (dealer.vocabulary.verbs[effect.verb] as KitVerb).onCard?.(dealer, zone, index, effect);
}

/** Everyone hears the name, and whether each player who is asked has such a card. */
function demand(dealer: Dealer, question: Question, design: string): void {
  dealer.turn.emit({ type: 'named', seat: question.seat, design });
  for (const zone of question.zones) {
    const index = dealer.cardsIn(zone).findIndex((card) => card.design === design);
    if (index >= 0) actOn(dealer, question, zone, index);
    else dealer.turn.emit({ type: 'lacked', seat: dealer.zones[zone].owner, design });
  }
}

export function answer(dealer: Dealer, question: Question, move: Move): void {
  const { state } = dealer;
  const { seat, kind, zones } = question;
  dealer.seat = seat;
  if (move.type === 'choose') {
    const indexIn = (zone: number): number => dealer.cardsIn(zone).findIndex((card) => idFor(card, seat) === move.card);
    const [zone] = zones.filter((each) => indexIn(each) >= 0);
    actOn(dealer, question, zone, indexIn(zone));
  } else if (move.type === 'name' && kind === 'mark') {
    state.mark = move.name;
    dealer.turn.emit({ type: 'marked', seat, mark: move.name });
  } else if (move.type === 'name') demand(dealer, question, move.name);
  if (question.left > 1 && answersTo(dealer, question).length > 0) {
    state.question = { ...question, left: question.left - 1 };
    return;
  }
  delete state.question;
  state.waits++;
}
