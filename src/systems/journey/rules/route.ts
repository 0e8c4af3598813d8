// A route: which stops and chambers are open, and what winning one pays.
import { own } from '../../../core/data.ts';
import { holds } from '../../../core/effects/condition.ts';
import { type Book, byId, type Route, type Stop } from './book.ts';
import { add, factsOf, hasArrived, type Journey, type Walk } from './context.ts';
import type { Gain, Seen, StopRecord } from './state.ts';
import { runOwn } from './verbs.ts';

export const recordAt = ({ state }: Journey, id: string): Seen['stops'][string] =>
  own(state.stops, id) ?? { wins: 0, failures: 0, stars: 0, seals: [] };

export const isWon = (journey: Journey, id: string): boolean => recordAt(journey, id).wins > 0;

/** The stops, and then the chambers. A run has none. */
export const allStops = (map: Book['map']): Stop[] => (map.shape === 'route' ? map.stops.concat(map.chambers) : []);

/** The stop or chamber that is being visited. */
export const stopVisited = ({ book, state }: Journey): Stop | undefined => byId(allStops(book.map), state.visit?.at);

/** The index of the stop after the furthest won. */
const reachOf = (journey: Journey, stops: readonly Stop[]): number =>
  stops.map(({ id }) => isWon(journey, id)).lastIndexOf(true) + 1;

/** Every stop up to the one after the furthest won, so that a stop added earlier in the route blocks nobody. */
export const openStops = (journey: Journey, { stops }: Route): Stop[] =>
  journey.state.isTryOut ? stops.slice() : stops.slice(0, reachOf(journey, stops) + 1);

/** The stop to win next. Nothing, once the last is won. */
export const nextStop = (journey: Journey, { stops }: Route): Stop | undefined => stops[reachOf(journey, stops)];

/** Whether the move `finish` would end the journey well, rather than abandon it. */
export const isComplete = (journey: Journey): boolean =>
  journey.book.map.shape === 'route' && !nextStop(journey, journey.book.map);

export const openChambers = (journey: Journey, { chambers }: Route): Stop[] =>
  chambers.filter(
    ({ id, beside = '', opens }) =>
      journey.state.isTryOut ||
      (hasArrived(journey, 'chambers') &&
        isWon(journey, beside) &&
        (isWon(journey, id) || holds(opens, factsOf(journey)))),
  );

function recordToChange(walk: Walk, id: string): StopRecord {
  const { seals, ...rest } = recordAt(walk, id);
  walk.state.stops[id] = { ...rest, seals: seals.slice() };
  return walk.state.stops[id];
}

export function loseStop(walk: Walk, { id }: Stop): void {
  recordToChange(walk, id).failures++;
}

/** Pays for the win, and for each star and seal that is new. Returns those seals. */
export function winStop(walk: Walk, route: Route, stop: Stop, stars: number, gains: Gain[], bonus: number): string[] {
  const record = recordToChange(walk, stop.id);
  const isEarned = ({ id, goal }: Stop['seals'][number]): boolean =>
    !record.seals.includes(id) && holds(goal, factsOf(walk));
  const seals = hasArrived(walk, 'seals') ? stop.seals.filter(isEarned).map(({ id }) => id) : [];
  const newStars = Math.max(0, stars - record.stars);
  runOwn(walk, record.wins === 0 ? stop.reward : stop.returnReward, gains, bonus);
  for (let star = 0; star < newStars; star++) runOwn(walk, route.starReward, gains, bonus);
  for (const _ of seals) runOwn(walk, route.sealReward, gains, bonus);
  if (stop.beside !== undefined && record.wins === 0) add(walk, 'chambers');
  add(walk, `cleared.${stop.id}`);
  add(walk, 'stars', newStars);
  add(walk, 'seals', seals.length);
  Object.assign(record, {
    wins: record.wins + 1,
    failures: 0,
    stars: record.stars + newStars,
    seals: record.seals.concat(seals),
  });
  return seals;
}
