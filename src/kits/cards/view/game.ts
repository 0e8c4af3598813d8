// A game's content, arranged for its board to look things up in.
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import { Catalogue, CENTRE, FIRST_DECK } from '../rules/zones.ts';
import type { CardLook, Content } from './content.ts';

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

  cardName(design: string): Wording {
    return phrase(this.look(design).name);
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
    if (kind === 'deck') return phrase(this.content.decks[zone - FIRST_DECK].name);
    if (kind === 'hand') return this.seatName(owner);
    if (kind !== 'slot') return phrase(zone === CENTRE ? 'cards.centre' : 'cards.discardPile');
    return phrase('cards.slotOf', {
      name: this.seatName(owner),
      slot: phrase(this.content.slots[this.slotAt(zone)].name),
    });
  }
}
