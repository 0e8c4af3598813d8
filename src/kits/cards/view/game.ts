// A game's content, arranged for its board to look things up in.
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import { Catalogue, CENTRE, FIRST_DECK } from '../rules/zones.ts';
import type { CardLook, Content, Look } from './content.ts';

const SEAT_COLOURS = ['#c8503c', '#3a78c2', '#2f8f5b', '#b9801d', '#8a56c2', '#2a8c96'];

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

  seatLook(seat: Seat): Pick<Look, 'picture' | 'colour'> {
    return this.content.seats[seat] ?? { colour: SEAT_COLOURS[seat] };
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

  /** The face of the back of a deck's cards, by the deck's zone. */
  back(deck = FIRST_DECK): string {
    return `back ${deck - FIRST_DECK}`;
  }
}

/** The board's own state. */
export interface Ui {
  /** The card of the hand that is held up. */
  readonly held?: number;
  /** It was already up when the finger came down on it, so that letting go plays it. */
  readonly isPressedAgain?: boolean;
  /** Where the finger is that drags it, in CSS pixels. */
  readonly drag?: { readonly x: number; readonly y: number };
  /** When the drag began, by the engine's clock. */
  readonly grabbedAt?: number;
  /** A zone whose cards are shown large. */
  readonly peek?: number;
  /** When the player last passed, ended a turn or took a card back, by the engine's clock. */
  readonly declinedAt?: number;
  /** The last thing that happened. */
  readonly news?: Wording;
}
