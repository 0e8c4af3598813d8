// A zone is a place where cards lie. A game declares its zones once, and both its rules and its board read them.
import type { Phrase } from '../phrase.ts';
import type { Seat } from '../rules.ts';

/**
 * - `hand`: a fan for its owner, and a count beside their name for everyone else.
 * - `opponent`: only that count, even for its owner.
 * - `pile`: squared up, with the top card showing. `slot`: a pile whose lower cards peep out, as attachments do.
 * - `column`: spread downwards. `row`: side by side. `trick`: each card lies towards the seat that played it.
 * - `tray`: cards to choose among, shown large over the table. `aside`: out of sight, such as tricks that are won.
 */
export type ZoneKind = 'hand' | 'opponent' | 'pile' | 'slot' | 'column' | 'row' | 'trick' | 'tray' | 'aside';

export type Sees = 'everyone' | 'owner' | 'nobody';

export interface Zone {
  readonly id: string;
  readonly kind: ZoneKind;
  /** For a screen reader. */
  readonly name?: Phrase;
  /** Its owner. With no `at`, it lies beside that seat's name. */
  readonly seat?: Seat;
  /** Default: its owner for a hand, and otherwise everyone. */
  readonly sees?: Sees;
  /** Its centre (of the first card, for a column or a pile) on a grid of cards, which is fitted to the screen. */
  readonly at?: { readonly x: number; readonly y: number };
  /** Its size on that grid. Default: 1. */
  readonly scale?: number;
  /** How many cards it makes room for: across a hand or a row, down a column, or fanned on top of a pile. */
  readonly span?: number;
  /** Where zones overlap, the higher lies on top. From 0 to 30. */
  readonly layer?: number;
  /** What the pack draws in its empty space. */
  readonly mark?: string;
  /** Which of the pack's backs its cards have. */
  readonly back?: string;
  /** Nothing is drawn when it is empty. */
  readonly isBare?: boolean;
  /** It shows how many cards it holds. */
  readonly isCounted?: boolean;
}

/** A card as one seat sees it. */
export interface Card {
  /** The same for as long as the seat can follow the card. */
  readonly id: number;
  /** Left out if it is face down. */
  readonly face?: string;
  /** Degrees, clockwise. */
  readonly tilt?: number;
  /** In a trick, who played it. */
  readonly seat?: Seat;
  /** A few characters on its corner, such as a price. */
  readonly badge?: string;
  /** In a hand, it stands out as chosen. */
  readonly isRaised?: boolean;
}

/** What a seat sees in a zone. */
export interface Contents {
  /** The top card is the last. */
  readonly cards: readonly Card[];
  /** How many more lie face down beneath them, which the seat cannot tell apart. */
  readonly hidden?: number;
}

export interface Pile extends Zone, Contents {}

export const countOf = ({ cards, hidden = 0 }: Contents): number => cards.length + hidden;

export function canSee(
  { kind, seat: owner, sees = kind === 'hand' ? 'owner' : 'everyone' }: Zone,
  seat: Seat,
): boolean {
  return sees === 'everyone' || (sees === 'owner' && owner === seat);
}
