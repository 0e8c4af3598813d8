// The book: all that the rules read of a game's content. Saves are matched to its hash, so a field that a game does not
// use is left out, never given a default.
import { own } from '../../../core/data.ts';
import type { Condition } from '../../../core/effects/condition.ts';
import type { Effect } from '../../../core/effects/effect.ts';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;

export type Sees = 'everyone' | 'owner' | 'nobody';

export interface CardEffect extends Effect {
  /** It is passed over unless this holds. */
  readonly if?: Condition;
  /** Its player picks the card that it acts on, by sight or by naming it. */
  readonly choose?: 'card' | 'name';
  /** The type of card that may be chosen. */
  readonly only?: string;
}

/** What a card does for its owner just by lying in a slot. */
export interface Protection {
  /** The types of card that it stops. */
  readonly from: readonly string[];
  readonly covers: 'slot' | 'player';
  /** Whether it is discarded by the first card that it stops. */
  readonly once: boolean;
}

/** What all the copies of a card share. */
export interface Design {
  readonly id: string;
  readonly type: string;
  readonly deck: string;
  readonly copies: number;
  /** `turn`: from the hand, on its holder's turn or as an answer. `answer`: only as an answer. `drawn`: as it is drawn. */
  readonly played: 'turn' | 'answer' | 'drawn' | 'never';
  /** The types of card that it can answer. */
  readonly answers: readonly string[];
  /** Who may answer it. */
  readonly window: 'others' | 'target' | 'nobody';
  /** How many other cards its player must discard. */
  readonly cost: number;
  readonly pair: boolean;
  /** The slots that it can fill, by number. It takes the first that is empty. */
  readonly slots: readonly number[];
  /** If it has any, it must share one with the top of the discard pile. */
  readonly marks: readonly string[];
  readonly effects: readonly CardEffect[];
  /** In place of `effects`: as an answer, as it is bought, and from its slot as each turn of its owner begins. */
  readonly asAnswer?: readonly CardEffect[];
  readonly whenBought?: readonly CardEffect[];
  readonly eachTurn?: readonly CardEffect[];
  /** The file that it comes from, if that makes a design for each of several marks. */
  readonly card?: string;
  /** How many every player starts with, beside the `copies` in the deck. */
  readonly each?: number;
  readonly price?: number;
  /** How many times an answer opens its window again. */
  readonly repeats?: number;
  /** The types of card that it is played with, what it adds to their amounts, and whether it stays in their slot. */
  readonly partners?: readonly string[];
  readonly boost?: number;
  readonly attaches?: boolean;
  readonly needsPartner?: boolean;
  readonly protects?: Protection;
  /** Those of its verbs that a game may replace with its own, and that this game has not. */
  readonly uses?: readonly string[];
}

interface Deck {
  readonly id: string;
  readonly sees: Sees;
  /** Whether its used cards go back under it, and never to the discard pile. */
  readonly returns: boolean;
  /** Its top card is drawn at the start of every so many turns; 0 for never. */
  readonly every: number;
}

interface TurnShape {
  readonly draw: number;
  readonly plays: number;
  readonly drawIfIdle: number;
  readonly keep: number;
  readonly drawing?: 'first' | 'any-time' | 'optional';
  /** The most cards of each type that are played in a turn. */
  readonly limits?: Readonly<Record<string, number>>;
  readonly discardHand?: boolean;
  readonly drawUpTo?: number;
}

/** Changes to the book that players may choose. None adds a deck or a slot, so a zone's number is the same in all. */
export interface Variant {
  readonly id: string;
  /** By design. */
  readonly copies: Readonly<Record<string, number>>;
  readonly turn?: Partial<TurnShape>;
  readonly win?: Partial<Book['win']>;
  readonly rest: Partial<Pick<Book, 'deals' | 'lives' | 'mostTurns'>>;
}

export interface Book {
  readonly designs: readonly Design[];
  /** Hands are dealt and drawn from the first. */
  readonly decks: readonly Deck[];
  readonly slots: readonly string[];
  readonly sees: { readonly hand: Sees; readonly slots: Sees; readonly discard: Sees };
  /** For each number of seats, from 0, how many cards each is dealt. */
  readonly deals: ReadonlyArray<readonly number[]>;
  /** 0 in a game that nobody can be put out of. */
  readonly lives: number;
  readonly turn: TurnShape;
  /** A number that is 0 is no way to win. */
  readonly win: { readonly slots: number; readonly points: number; readonly emptyHand: boolean };
  readonly mostTurns: number;
  readonly takeBacks: number;
  readonly seconds: { readonly turn: number; readonly window: number; readonly choice: number };
  /** The slots, by number, that do not count towards winning. */
  readonly spare?: readonly number[];
  /** Whether a card is turned up to start the discard pile, whose top card is then never shuffled back. */
  readonly turnUp?: boolean;
  /** The marks in each group that a player can name one of. */
  readonly groups?: Readonly<Record<string, readonly string[]>>;
  /** Whether each player has a deck and a discard pile. */
  readonly ownDecks?: boolean;
  readonly market?: {
    readonly deck: string;
    readonly size: number;
    readonly buys: number;
    readonly keepCoins: boolean;
  };
  readonly variants?: readonly Variant[];
}

export const copiesOf = ({ copies, each = 0 }: Design, seats: number): number => copies + each * seats;

const withVariant = (book: Book, { copies, turn, win, rest }: Variant): Book => ({
  ...book,
  ...rest,
  designs: book.designs.map((design) => ({ ...design, copies: own(copies, design.id) ?? design.copies })),
  turn: { ...book.turn, ...turn },
  win: { ...book.win, ...win },
});

/** The book as it is played with some of its variants. It holds no trace of the others, so adding one voids no save. */
export function bookUnder(book: Book, chosen: readonly string[] = []): Book {
  if (!book.variants) return book;
  const { variants, ...plain } = book;
  const changed = variants.filter(({ id }) => chosen.includes(id)).reduce(withVariant, plain);
  return { ...changed, designs: changed.designs.filter((design) => copiesOf(design, 1) > 0) };
}

export const everyEffectOf = ({ effects, asAnswer = [], whenBought = [], eachTurn = [] }: Design): CardEffect[] =>
  effects.concat(asAnswer, whenBought, eachTurn);
