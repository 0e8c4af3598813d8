// The zones of a table, numbered: the centre, the discard pile, the decks, and then each seat's hand and slots.
// Zones that few games have come after those of the last possible seat, so that they change no other zone's number.
import { upTo } from '../../../core/numbers.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Book, bookUnder, type Design, everyEffectOf, MOST_SEATS, type Sees } from './book.ts';

export const CENTRE = 0;
export const DISCARD = 1;
export const FIRST_DECK = 2;
export const NOBODY: Seat = -1;

export interface Zone {
  /** Such as `centre`, `discard`, `deck:main`, `hand:0` or `slot:0:herb`. */
  readonly name: string;
  readonly kind: 'centre' | 'discard' | 'deck' | 'hand' | 'slot' | 'market' | 'played' | 'tray';
  /** -1 for a zone that is nobody's. */
  readonly owner: Seat;
  readonly sees: Sees;
}

/** A seat's own deck and discard pile, and the tray where it looks at cards from a deck. */
const OWN_ZONES = ['deck', 'discard', 'tray'] as const;

/** A book, with what is looked up in it at every move. */
export class Catalogue {
  readonly zones: Zone[];
  /** The cards for sale, and those played this turn from a player's own deck. */
  readonly market: number;
  readonly played: number;
  readonly hasProtection: boolean;
  private readonly variations = new Map<string, Catalogue>();
  private readonly verbs = new Set<string>();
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
    for (const design of designs) for (const verb of design.uses ?? []) this.verbs.add(verb);
    this.hasProtection = designs.some(({ protects }) => protects);
    this.market = this.zones.length;
    this.played = this.market + 1;
    if (book.market || book.ownDecks || this.uses('split') || this.hasTrays) this.addRareZones();
  }

  private addRareZones(): void {
    const { zones, book } = this;
    for (const kind of ['market', 'played'] as const) zones.push({ name: kind, kind, owner: NOBODY, sees: 'everyone' });
    for (const { id, sees } of book.decks) zones.push({ name: `half:${id}`, kind: 'deck', owner: NOBODY, sees });
    const sees = { deck: 'nobody', discard: book.sees.discard, tray: 'owner' } as const;
    for (const owner of upTo(MOST_SEATS)) {
      for (const kind of OWN_ZONES) zones.push({ name: `own-${kind}:${owner}`, kind, owner, sees: sees[kind] });
    }
  }

  /** The catalogue of the book as it is played with these variants. */
  under(variants: readonly string[] = []): Catalogue {
    if (!this.book.variants) return this;
    const key = variants.join(' ');
    const found = this.variations.get(key) ?? new Catalogue(bookUnder(this.book, variants));
    this.variations.set(key, found);
    return found;
  }

  uses(verb: string): boolean {
    return this.verbs.has(verb);
  }

  private get hasTrays(): boolean {
    return this.uses('arrange') || this.uses('arrange-in');
  }

  /** How many piles a state has. */
  countZones(seats: number): number {
    return this.zones.length > this.market ? this.zones.length : this.handOf(seats);
  }

  /** Whether a card can ever be in a zone. */
  isInUse(zone: number, seats: number): boolean {
    const { kind, owner } = this.zones[zone];
    if (owner >= seats) return false;
    if (zone < this.market) return true;
    if (kind === 'market') return this.book.market !== undefined;
    if (kind === 'tray') return this.hasTrays;
    if (kind === 'played' || owner !== NOBODY) return this.book.ownDecks === true;
    const { id } = this.book.decks[this.deckAt(zone)];
    return this.book.designs.some((design) =>
      everyEffectOf(design).some(({ verb, what }) => verb === 'split' && what === id),
    );
  }

  /** Where the top half of a deck lies once it is split. */
  halfOf(deck: number): number {
    return this.played + 1 + deck - FIRST_DECK;
  }

  /** Which of the book's decks a zone is, or is half of. */
  deckAt(zone: number): number {
    return zone - (zone > this.played ? this.halfOf(FIRST_DECK) : FIRST_DECK);
  }

  ownZone(kind: (typeof OWN_ZONES)[number], seat: Seat): number {
    return this.played + 1 + this.book.decks.length + seat * OWN_ZONES.length + OWN_ZONES.indexOf(kind);
  }

  /** The deck that a seat draws from. */
  deckOf(seat: Seat): number {
    return this.book.ownDecks ? this.ownZone('deck', seat) : FIRST_DECK;
  }

  /** Whether a slot counts towards winning. */
  counts(zone: number): boolean {
    return !this.book.spare?.includes(this.slotAt(zone));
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
