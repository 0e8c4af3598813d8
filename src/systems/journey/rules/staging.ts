// A new player meets the mechanics one at a time.
import { type Facts, holds } from '../../../core/effects/condition.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { MECHANICS, type Mechanic } from './book.ts';
import { factsOf, hasArrived, note, type Walk } from './context.ts';
import { revealPlaces } from './run-map.ts';

export const ARRIVED = 1;
export const LOOKED_AT = 2;

/** Brings a mechanic in, with a banner and a dot. */
export function arrive(walk: Walk, system: Mechanic): void {
  if (hasArrived(walk, system)) return;
  note(walk, `met.${system}`, ARRIVED);
  walk.state.news.push({ is: 'system', id: system });
  revealPlaces(walk);
}

/** Turns every mechanic on with no banner, if the player asks for that pace or has finished a journey. */
export function arriveAllIfDue(walk: Walk): void {
  const { options, ledger } = walk.state;
  if (options.pace !== 'all' && countOf(ledger, 'journeys') === 0) return;
  for (const system of MECHANICS) if (!hasArrived(walk, system)) note(walk, `met.${system}`, LOOKED_AT);
  revealPlaces(walk);
}

/** After each board, brings in the first mechanic whose time has come. At the quick pace facts count double, and two may come. */
export function arriveNext(walk: Walk): void {
  const speed = walk.state.options.pace === 'quick' ? 2 : 1;
  const facts: Facts = (key) => factsOf(walk)(key) * speed;
  const staged = Object.keys(walk.book.staging) as Mechanic[];
  const due = staged.filter((system) => !hasArrived(walk, system) && holds(walk.book.staging[system], facts));
  for (const system of due.slice(0, speed)) arrive(walk, system);
}
