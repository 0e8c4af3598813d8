// What every part of a journey's rules works with: the content, the kit, the state and the turn.
import { own } from '../../../core/data.ts';
import type { Facts } from '../../../core/effects/condition.ts';
import type { AnyVenue, Counts } from '../../../core/effects/venue.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { Random } from '../../../core/random.ts';
import type { Seat, Turn } from '../../../core/rules.ts';
import { type Book, byId, type Difficulty, type Mechanic } from './book.ts';
import type { JourneyEvent, Seen, State } from './state.ts';

export interface JourneyVenue extends AnyVenue {
  /** The seat that the player takes on the game's board. Default: the first. */
  readonly seat?: Seat;
  /** Whether it was made from a tabletop with no venue, so that the journey must count moves and play boons itself. */
  readonly isPlain?: boolean;
}

/** A journey's content and its state, which is all that it takes to read one. */
export interface Journey {
  readonly book: Book;
  readonly state: Seen;
}

/** A journey while a move is being played on it. */
export interface Walk extends Journey {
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

/** A generator that depends only on the seed and its purpose, and not on earlier draws. So a daily run is the same for all. */
export const drawsFor = ({ state }: Journey, ...purpose: Array<string | number | undefined>): Random =>
  Random.seeded([state.seed, state.season, ...purpose].join(' '));

export const isMet = (book: Book, ledger: Counts, system: Mechanic): boolean =>
  !book.staging[system] || countOf(ledger, `met.${system}`) > 0;

/** Until a mechanic has arrived, it is hidden everywhere. */
export const hasArrived = ({ book, state }: Journey, system: Mechanic): boolean =>
  state.daily !== undefined || isMet(book, state.ledger, system);

export const difficultyOf = ({ book, state }: Journey): Difficulty =>
  own(book.difficulties, state.options.difficulty) ?? book.usual;

export const purseOf = ({ book, state }: Journey, currency: string): number =>
  byId(book.currencies, currency)?.lasting
    ? countOf(state.ledger, `purse.${currency}`)
    : countOf(state.purse, currency);

export const boonsHeld = ({ state }: Journey): number =>
  Object.keys(state.satchel).reduce((sum, id) => sum + state.satchel[id], 0);

export const isTall = ({ state }: Journey): boolean => state.screen.height > state.screen.width;

/** Whether it was begun after the first release, and so has the corrections made since. */
export const isCorrected = ({ state }: Journey): boolean => (state.edition ?? 1) >= 2;

/** Facts about the journey that is under way, as opposed to the player's lifetime. */
export const JOURNEY_FACTS: Readonly<Record<string, (journey: Journey) => number>> = {
  lives: ({ state }) => state.lives ?? 0,
  boonsHeld,
  relicsHeld: ({ state }) => state.relics.length,
  journeyWins: ({ state }) => countOf(state.tally, 'wins'),
  failures: ({ state }) => own(state.stops, state.visit?.at ?? '')?.failures ?? countOf(state.tally, 'failures'),
  tall: (journey) => Number(isTall(journey)),
  omensTaken: ({ state }) => state.match?.omens.length ?? 0,
  stopsWon: ({ book: { map }, state }) =>
    map.shape === 'route'
      ? map.stops.filter(({ id }) => own(state.stops, id)?.wins).length
      : countOf(state.tally, 'wins'),
};

/** The options of the board in play, or else the journey's, each as `difficulty.hard`. */
export function optionsNow({ state }: Journey): string[] {
  const options = state.match?.modifiers.options ?? state.options;
  return Object.keys(options).map((id) => `${id}.${options[id]}`);
}

/** A fact's key up to its first dot, and the rest. */
export function splitKey(key: string): [string, string] {
  const [name] = key.split('.', 1);
  return [name, key.slice(name.length + 1)];
}

export const factsOf =
  (journey: Journey): Facts =>
  (key) => {
    const [name, of] = splitKey(key);
    if (name === 'option') return Number(optionsNow(journey).includes(of));
    if (name === 'omen') return Number(journey.state.match?.omens.includes(of) === true);
    if (name === 'board') return countOf(journey.state.match?.facts ?? {}, of);
    if (name === 'purse') return purseOf(journey, of);
    return own(JOURNEY_FACTS, key)?.(journey) ?? countOf(journey.state.ledger, key);
  };
