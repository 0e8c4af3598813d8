// The zones of a table, numbered: the centre, the discard pile, the decks, and then each seat's hand and slots.
import { upTo } from '../../../core/numbers.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Book, type Design, MOST_SEATS, type Sees } from './book.ts';

export const CENTRE = 0;
export const DISCARD = 1;
export const FIRST_DECK = 2;
export const NOBODY: Seat = -1;

export interface Zone {
  /** Such as `centre`, `discard`, `deck:main`, `hand:0` or `slot:0:herb`. */
  readonly name: string;
  readonly kind: 'centre' | 'discard' | 'deck' | 'hand' | 'slot';
  /** -1 for a zone that is nobody's. */
  readonly owner: Seat;
  readonly sees: Sees;
}

/** A book, with what is looked up in it at every move. */
export class Catalogue {
  readonly zones: Zone[];
  private readonly designs = new Map<string, Design>();
  private readonly slotZones: number[][] = [];

  constructor(readonly book: Book) {
    const { designs, decks, slots, sees } = book;
    for (const design of designs) this.designs.set(design.id, design);
    this.zones = [
      { name: 'centre', kind: 'centre', owner: NOBODY, sees: 'everyone' },
      { name: 'discard', kind: 'discard', owner: NOBODY, sees: sees.discard },
    ];
    for (const deck of decks)
      this.zones.push({ name: `deck:${deck.id}`, kind: 'deck', owner: NOBODY, sees: deck.sees });
    for (const owner of upTo(MOST_SEATS)) {
      this.zones.push({ name: `hand:${owner}`, kind: 'hand', owner, sees: sees.hand });
      this.slotZones.push(slots.map((_, slot) => this.zones.length + slot));
      for (const slot of slots)
        this.zones.push({ name: `slot:${owner}:${slot}`, kind: 'slot', owner, sees: sees.slots });
    }
  }

  design(id: string): Design {
    const design = this.designs.get(id);
    if (!design) throw new Error(`There is no card called "${id}".`);
    return design;
  }

  handOf(seat: Seat): number {
    return FIRST_DECK + this.book.decks.length + seat * (1 + this.book.slots.length);
  }

  slotsOf(seat: Seat): readonly number[] {
    return this.slotZones[seat];
  }

  /** Which of its owner's slots a zone is. */
  slotAt(zone: number): number {
    return zone - this.handOf(this.zones[zone].owner) - 1;
  }

  deckCalled(id: string): number {
    return FIRST_DECK + this.book.decks.findIndex((deck) => deck.id === id);
  }

  canSee(seat: Seat, zone: number): boolean {
    const { sees, owner } = this.zones[zone];
    return sees === 'everyone' || (sees === 'owner' && owner === seat);
  }
}
