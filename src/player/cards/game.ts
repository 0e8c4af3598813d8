// What a game tells the card table: where its cards lie, what can be done with them, and what its events mean.
import type { Card, Pile } from '../../core/cards/zones.ts';
import type { DeepReadonly } from '../../core/data.ts';
import type { Phrase } from '../../core/phrase.ts';
import type { Seat } from '../../core/rules.ts';
import type { Flourish } from '../../stage/cards/flourishes.ts';
import type { Arrow, Pack, SeatLook, Standing } from '../../stage/cards/spread.ts';
import type { Settings } from '../settings.ts';

/** One way to make a legal move. */
export interface Offer<Move> {
  readonly move: Move;
  /** The card to take hold of, by its id or its face, and then any that go with it. With none, it is a button. */
  readonly cards?: ReadonlyArray<number | string>;
  /** The zone where they go, or that they are aimed at. */
  readonly to?: string;
  /** An arrow follows the finger, and it must be let go on the zone. */
  readonly isAimed?: boolean;
  /** One tap plays it. Otherwise the first tap holds the card up. */
  readonly isQuick?: boolean;
  /** A zone that plays it when tapped, such as a stock. */
  readonly zone?: string;
  /** The words on its button. */
  readonly label?: Phrase;
  /** The colour of its button, where the player chooses among several. */
  readonly colour?: string;
}

/** Several cards to be chosen. The player may change their mind until they press the button. */
export interface Selection<Move> {
  readonly count: number;
  /** Ids of the cards to choose from. */
  readonly among: readonly number[];
  readonly label: Phrase;
  /** The moves to play, one after another. The cards are in the order that they were chosen. */
  moves(cards: readonly Card[]): Move[];
}

/** A line of the history. */
export interface News {
  readonly line: Phrase;
  /** Cards to picture beside it. */
  readonly faces?: readonly string[];
  /** The id of a card that the reader is given. It is marked in their hand until their next move. */
  readonly received?: number;
  /** The score sheet comes up as it is told. */
  readonly showsScores?: boolean;
}

/** How an event is shown. The cards that it moves are found by comparing the views before and after it. */
export interface Showing extends Flourish {
  /** Names its beat and its sound, and chooses how its cards fly. Default: the event's `why`, or else its `type`. */
  readonly name?: string;
  /** Events in a row with one group are shown together. Default: those that move cards, by name. */
  readonly group?: string;
}

/** The first row is the heading, and the last is the totals. */
export type ScoreSheet = ReadonlyArray<ReadonlyArray<Phrase | number>>;

type Seen<View> = DeepReadonly<View>;

export interface CardTableGame<View, Move, Event = never> {
  readonly pack: Pack;
  piles(view: Seen<View>, screen: { readonly isUpright: boolean; readonly settings: Settings }): readonly Pile[];
  offers(view: Seen<View>, settings: Settings): ReadonlyArray<Offer<Move>>;
  selection?(view: Seen<View>): Selection<Move> | undefined;
  /** The move to try when a card is put where nothing is offered, so that the rules say why not. */
  attempt?(view: Seen<View>, card: Card, to: string | undefined): Move | undefined;
  /** Whether cards that can be played glow. Default: yes. */
  readonly glows?: boolean;
  /** For a game of many quick moves: cards fly faster, and faster still while the player is ahead of them. */
  readonly isBrisk?: boolean;
  /** The zone that the first deal comes from. Default: the first. */
  readonly deck?: string;

  /** Whose view it is. Default: seat 0's. */
  seatOf?(view: Seen<View>): Seat;
  /** For a game of several seats: how each looks, and how each stands. */
  seat?(seat: Seat): SeatLook;
  standings?(view: Seen<View>): readonly Standing[];
  arrow?(view: Seen<View>): Arrow | undefined;

  /** The view just after an event. With it, a move is shown an event at a time, and otherwise all at once. */
  advance?(view: Seen<View>, event: Event): Seen<View>;
  /** The view before the events that start the game. Default: the deal is shown all at once. */
  beforeDeal?(view: Seen<View>): Seen<View>;
  /** `view` is from just after the event. */
  show?(event: Event, view: Seen<View>): Showing | undefined;
  /** What `seat` reads and hears of an event. */
  news?(event: Event, seat: Seat): News | Phrase | undefined;

  /** What is awaited, and why. With this the table has a panel, with buttons and a history. */
  prompt?(view: Seen<View>): { readonly text: Phrase; readonly note?: Phrase };
  /** The seconds that the deadline allows, while the panel should count them down. */
  clock?(view: Seen<View>, settings: Settings): number | undefined;
  scores?(view: Seen<View>): ScoreSheet;
}

/** For the table's own code, which never looks inside a game's types. */
export type AnyCardGame = CardTableGame<unknown, unknown, unknown>;
