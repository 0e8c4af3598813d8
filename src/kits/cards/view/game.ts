// A game's content, arranged for its board to look things up in.
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import { Catalogue, CENTRE, NOBODY } from '../rules/zones.ts';
import type { CardLook, Content, MarkLook } from './content.ts';

export class Game extends Catalogue {
  constructor(readonly content: Content) {
    super(content.book);
  }

  /** Where a design comes in the order of a hand. */
  rank(design: string): number {
    return this.book.designs.indexOf(this.design(design));
  }

  look(design: string): CardLook {
    return this.content.cards[this.rank(design)];
  }

  markLook(mark: string): MarkLook {
    return this.content.marks.find(({ id }) => id === mark) ?? { id: mark };
  }

  markName(mark: string): Wording {
    const { name } = this.markLook(mark);
    return name ? phrase(name) : { text: mark };
  }

  /** A card that comes in every colour is called by its colour too. */
  cardName(design: string): Wording {
    const card = phrase(this.look(design).name);
    const { card: file, marks } = this.design(design);
    return file ? phrase('cards.label.marked', { mark: this.markName(marks[0]), card }) : card;
  }

  /** Its name and what it does. */
  cardLine(design: string): Wording {
    const { text } = this.look(design);
    return text
      ? phrase('cards.label.card', { card: this.cardName(design), text: phrase(text) })
      : this.cardName(design);
  }

  seatName(seat: Seat): Wording {
    const { seats } = this.content;
    return seats[seat] ? phrase(seats[seat].name) : phrase('cards.player', { seat: seat + 1 });
  }

  zoneName(zone: number): Wording {
    const { kind, owner } = this.zones[zone];
    if (kind === 'deck' && owner === NOBODY) {
      const deck = phrase(this.content.decks[this.deckAt(zone)].name);
      return zone < this.market ? deck : phrase('cards.half', { deck });
    }
    if (kind === 'hand') return this.seatName(owner);
    if (kind === 'market' || kind === 'played' || kind === 'tray') return phrase(`cards.${kind}`);
    if (owner === NOBODY) return phrase(zone === CENTRE ? 'cards.centre' : 'cards.discardPile');
    if (kind !== 'slot')
      return phrase(kind === 'deck' ? 'cards.ownDeck' : 'cards.ownDiscard', { name: this.seatName(owner) });
    return phrase('cards.slotOf', {
      name: this.seatName(owner),
      slot: phrase(this.content.slots[this.slotAt(zone)].name),
    });
  }
}
