// Events between boards: a choice that may have a cost, and may be a gamble or a puzzle.
import { holds } from '../../../core/effects/condition.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { byId, type EventChoice, type JourneyEvent } from './book.ts';
import { add, drawsFor, factsOf, isCorrected, type Journey, purseOf, tally, type Walk } from './context.ts';
import { pay } from './gains.ts';
import { priceNow } from './shops.ts';
import type { Gain, Step } from './state.ts';
import { drawSome, runOwn } from './verbs.ts';

const metKey = (id: string): string => `event.${id}`;

/** No event comes a second time in a journey until every other possible one has come. */
export function drawEvent(walk: Walk, from?: readonly string[]): string | undefined {
  const { book, state } = walk;
  const possible = book.events.filter(
    (event) => event.weight > 0 && (!from || from.includes(event.id)) && holds(event.if, factsOf(walk)),
  );
  const fewest = Math.min(...possible.map(({ id }) => countOf(state.tally, metKey(id))));
  const fresh = possible.filter(({ id }) => countOf(state.tally, metKey(id)) === fewest);
  const [id] = drawSome(fresh, 1, drawsFor(walk, 'event', state.visit?.at, state.visit?.block));
  if (id !== undefined) tally(walk, metKey(id));
  return id;
}

/** What a choice costs in one of its currencies. Whatever changes prices changes this too. */
export const costOf = (journey: Journey, { cost }: EventChoice, currency: string): number =>
  isCorrected(journey) ? priceNow(journey, cost[currency], currency) : cost[currency];

export const canChoose = (journey: Journey, choice: EventChoice): boolean =>
  holds(choice.if, factsOf(journey)) &&
  Object.keys(choice.cost).every((currency) => purseOf(journey, currency) >= costOf(journey, choice, currency));

function taleOf(walk: Walk, event: JourneyEvent, choice: EventChoice, lucky: boolean | undefined, gains: Gain[]): Step {
  const sequel = lucky === false ? choice.otherwise : choice;
  runOwn(walk, sequel?.effects ?? [], gains);
  return { type: 'tale', name: event.name, text: sequel?.text, picture: event.picture, lucky, gains };
}

export function choose(walk: Walk, event: JourneyEvent, choice: EventChoice): Step {
  const gains: Gain[] = [];
  for (const currency of Object.keys(choice.cost)) pay(walk, currency, costOf(walk, choice, currency), gains);
  add(walk, 'events');
  if (choice.puzzle === undefined) {
    const lucky = choice.chance === undefined ? undefined : walk.turn.random.chance(choice.chance, 100);
    return taleOf(walk, event, choice, lucky, gains);
  }
  const puzzle = { event: event.id, choice: choice.id };
  return { type: 'briefing', level: choice.puzzle, effects: [], trials: [], omens: [], puzzle };
}

/** What comes of a puzzle, if its event is still in the game. */
export function afterPuzzle(walk: Walk, puzzle: { event: string; choice: string }, isWon: boolean): Step | undefined {
  const event = byId(walk.book.events, puzzle.event);
  const choice = event && byId(event.choices, puzzle.choice);
  return event && choice && taleOf(walk, event, choice, isWon, []);
}
