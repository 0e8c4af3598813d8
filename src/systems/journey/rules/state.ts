// The state of a journey, its moves and its events. Everything in it is kept by id, so content can change under a save.
import type { DeepReadonly } from '../../../core/data.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import type { Counts, Modifiers } from '../../../core/effects/venue.ts';
import type { Mechanic } from './book.ts';

export interface Setup {
  /** The kit's options, and `pace`. */
  readonly options: Readonly<Record<string, string>>;
  readonly screen: Modifiers['screen'];
  /** The player's lifetime counters and finds. ledger.ts lists its keys. */
  readonly ledger: Counts;
  /** The date, for a daily run: it has no outset, every mechanic, no upgrades, and tall boards. */
  readonly daily?: string;
  /** The levels that were won before the first journey, for a route that counts them. */
  readonly won?: readonly string[];
  /** As in the player's `Choice`. */
  readonly edition?: number;
  readonly isTryOut?: boolean;
}

/** Something gained, or lost if `amount` is below 0. */
export interface Gain {
  kind: 'currency' | 'boon' | 'relic' | 'upgrade' | 'look' | 'curse' | 'life';
  /** Empty for a life. */
  id: string;
  amount: number;
}

/** A place on the map of a run's season. */
export interface Spot {
  /** Its row and lane, as `2.1`. */
  id: string;
  row: number;
  lane: number;
  place: string;
  /** The place that will stand here once its mechanic has arrived. */
  planned?: string;
  /** The ids of the spots that its paths lead to. */
  next: string[];
}

/** A board that is about to be played. */
export interface Briefing {
  type: 'briefing';
  level: string;
  /** What the place and the row do to the deal. */
  effects: readonly Effect[];
  /** The set of pieces that the stop has drawn. */
  pieces?: readonly string[];
  /** On offer: at most one trial and any of the omens may be taken. */
  trials: string[];
  omens: string[];
  /** An omen that the place imposes. */
  imposed?: string;
  /** If it is an event's puzzle, which is played with no boons or charms and costs no life. */
  puzzle?: { event: string; choice: string };
}

export interface Offer {
  sells: 'boon' | 'relic' | 'life' | 'upgrade' | 'moves';
  id: string;
  /** How many moves. */
  amount?: number;
  /** Before rises and relics. `priceOf` gives the price now. */
  price: number;
  currency: string;
}

/** What the journey is waiting for. */
export type Step =
  | { type: 'outset' }
  | { type: 'map' }
  | Briefing
  | { type: 'board' }
  | {
      type: 'result';
      won: boolean;
      stars: number;
      /** The seals newly earned. */
      seals: string[];
      trial?: { id: string; met: boolean };
      gains: Gain[];
    }
  | { type: 'shop'; shop: string; offers: Offer[] }
  | { type: 'choose'; gains: Gain[] }
  | { type: 'event'; event: string }
  /** A gift, or what came of an event's choice. `lucky` is set after a gamble or a puzzle. */
  | { type: 'tale'; name: string; text?: string; picture?: string; lucky?: boolean; gains: Gain[] }
  | { type: 'end'; won: boolean };

/** What the journey counts on a board whose game does not count it. */
export interface ScoreSheet {
  moves: number;
  /** A hash of the position before the first move. */
  opening?: string;
  /** How many of each have been used. */
  boons: Record<string, number>;
}

/** The board in play. It stays through its result. */
export interface Match<Board> {
  /** Counts the boards of this journey, so that a view can tell one from the next. */
  serial: number;
  briefing: Briefing;
  trial?: string;
  omens: string[];
  curses: string[];
  modifiers: Modifiers;
  /** A hash of the kit's setup. */
  content: string;
  /** The kit's facts as they stand, with `stars` and `score` once it is won. */
  facts: Counts;
  stuck: boolean;
  /** How many times each hook has acted on this board. */
  acted: Record<string, number>;
  sheet?: ScoreSheet;
  /** The boons bought since the deal. */
  bought?: Record<string, number>;
  /** Whether the game has been lost, and waits because a boon or a purchase could still save it. */
  isLastChance?: true;
  /** The kit's state, or in a view the kit's view. */
  board: Board;
}

export interface StopRecord {
  wins: number;
  /** Losses since the last win. */
  failures: number;
  stars: number;
  seals: string[];
}

export interface State<Board = unknown> {
  /** Offers are drawn from this and the place, so that leaving and coming back does not change them. */
  seed: string;
  options: Record<string, string>;
  screen: Modifiers['screen'];
  daily?: string;
  ledger: Record<string, number>;
  /** As in the setup, until the outset is left. */
  won?: readonly string[];
  edition?: number;
  isTryOut?: boolean;

  step: Step;
  /** The stop, chamber or spot being visited, and the index of its block. */
  visit?: { at: string; block: number };
  match?: Match<Board>;
  /** Announcements that the player has yet to see, oldest first. */
  news: News[];
  over: boolean;

  /** Only currencies that are not lasting; the others are in the ledger. Read either with `purseOf`. */
  purse: Record<string, number>;
  satchel: Record<string, number>;
  relics: string[];
  /** They fall on the next board. */
  curses: string[];
  /** What is held but has no file in the game at present. It comes back if its file does. */
  shelved?: { relics: string[]; satchel: Record<string, number> };
  /** `null` if the difficulty has none. */
  lives: number | null;
  /** Counts for this journey alone: `boards`, `wins`, `redeals`, each hook's uses, events met and wares bought. */
  tally: Record<string, number>;

  /** On a route. */
  stops: Record<string, StopRecord>;
  /** On a run: the season, its map, and the spots passed so far. */
  season: string;
  spots: Spot[];
  path: string[];
}

export type News =
  { is: 'system'; id: Mechanic } | { is: 'relic' | 'look'; id: string } | { is: 'deed'; id: string; gains: Gain[] };

export type Seen<Board = unknown> = DeepReadonly<State<Board>>;

export type Move<BoardMove = unknown> =
  | { type: 'board'; move: BoardMove }
  /** Leaves an outset, a result, a shop, a tale or the end; backs out of a route's briefing; takes nothing from a choice. */
  | { type: 'continue' }
  /** Goes from the outset straight to the first board. It is never listed. */
  | { type: 'quickStart' }
  | { type: 'go'; to: string }
  /** `omens` and `boosters` are in the order of the offer. With no booster chosen, the list is left out. */
  | { type: 'begin'; trial?: string; omens: string[]; boosters?: string[] }
  /** Uses a boon on a game that does not play boons itself. */
  | { type: 'boon'; id: string }
  /** The board's area has changed, as when a phone is turned. It is never listed, and is legal off the board. */
  | { type: 'resize'; width: number; height: number }
  | { type: 'redeal' }
  | { type: 'giveUp' }
  | { type: 'stall' }
  | { type: 'buy'; offer: number }
  | { type: 'take'; gain: number }
  | { type: 'choose'; choice: string }
  /** Ends a route whose last stop is won, or abandons any journey from its map. */
  | { type: 'finish' }
  | { type: 'option'; id: string; value: string }
  | { type: 'buyLook'; look: string }
  /** Wears a look, or takes it off if it is worn. */
  | { type: 'wear'; look: string }
  /** The oldest news has been read. */
  | { type: 'read' }
  /** A mechanic that has a dot has been looked at. */
  | { type: 'see'; system: Mechanic }
  | { type: 'learn'; lesson: string };

export type CharmKind = 'relic' | 'upgrade' | 'omen' | 'curse' | 'mercy';

/** The kit's own events come through unchanged, beside these. */
export type JourneyEvent =
  | { type: 'journey.atWork'; kind: CharmKind; charm: string }
  | { type: 'journey.gained'; gain: Gain }
  /** A board has been dealt. The kit's events of its start follow. */
  | { type: 'journey.dealt' }
  | { type: 'journey.noted'; key: string; value: number };
