// What every part of a journey's rules works with: the content, the kit, the state and the turn.
import { own } from '../../../core/data.ts';
import type { Facts } from '../../../core/effects/condition.ts';
import type { AnyVenue, Counts } from '../../../core/effects/venue.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { Random } from '../../../core/random.ts';
import type { Seat, Turn } from '../../../core/rules.ts';
import { type Book, byId, type Difficulty, type System } from './book.ts';
import type { JourneyEvent, Seen, State } from './state.ts';

export interface JourneyVenue extends AnyVenue {
  /** The seat that the player takes on the game's board. Default: the first. */
  readonly seat?: Seat;
  /** Whether it was made from a tabletop with no venue, so that the journey must count moves and play boons itself. */
  readonly isPlain?: boolean;
}

/** Enough to read a journey. */
export interface Sight {
  readonly book: Book;
  readonly state: Seen;
}

/** Enough to change one. */
export interface Walk extends Sight {
  readonly state: State;
  readonly venue: JourneyVenue;
  readonly turn: Turn<unknown>;
}

export function tell({ turn }: Walk, event: JourneyEvent): void {
  if (turn.listening) turn.emit(event);
}

export function note(walk: Walk, key: string, value: number): void {
  if (countOf(walk.state.ledger, key) === value) return;
  walk.state.ledger[key] = value;
  tell(walk, { type: 'journey.noted', key, value });
}

export const add = (walk: Walk, key: string, amount = 1): void =>
  note(walk, key, countOf(walk.state.ledger, key) + amount);

export function tally({ state }: Walk, key: string, amount = 1): void {
  state.tally[key] = countOf(state.tally, key) + amount;
}

/** A generator for one purpose, which is the same however the journey came to it. So a daily run is the same for all. */
export const drawsFor = ({ state }: Sight, ...purpose: Array<string | number | undefined>): Random =>
  Random.seeded([state.seed, state.season, ...purpose].join(' '));

export const isMet = (book: Book, ledger: Counts, system: System): boolean =>
  !book.staging[system] || countOf(ledger, `met.${system}`) > 0;

/** Until a system has arrived, it is hidden everywhere. */
export const hasArrived = ({ book, state }: Sight, system: System): boolean =>
  state.daily !== undefined || isMet(book, state.ledger, system);

export const difficultyOf = ({ book, state }: Sight): Difficulty =>
  own(book.difficulties, state.options.difficulty) ?? book.usual;

export const purseOf = ({ book, state }: Sight, currency: string): number =>
  byId(book.currencies, currency)?.lasting
    ? countOf(state.ledger, `purse.${currency}`)
    : countOf(state.purse, currency);

export const boonsHeld = ({ state }: Sight): number =>
  Object.keys(state.satchel).reduce((sum, id) => sum + state.satchel[id], 0);

export const isTall = ({ state }: Sight): boolean => state.screen.height > state.screen.width;

/** Facts about the journey in hand, beside the ledger's. */
export const JOURNEY_FACTS: Readonly<Record<string, (sight: Sight) => number>> = {
  lives: ({ state }) => state.lives ?? 0,
  boonsHeld,
  relicsHeld: ({ state }) => state.relics.length,
  journeyWins: ({ state }) => countOf(state.tally, 'wins'),
  failures: ({ state }) => own(state.stops, state.visit?.at ?? '')?.failures ?? countOf(state.tally, 'failures'),
  tall: (sight) => Number(isTall(sight)),
};

export const factsOf =
  (sight: Sight): Facts =>
  (key) => {
    const [name, of] = key.split('.');
    if (name === 'board') return countOf(sight.state.match?.facts ?? {}, of);
    if (name === 'purse') return purseOf(sight, of);
    return own(JOURNEY_FACTS, key)?.(sight) ?? countOf(sight.state.ledger, key);
  };
