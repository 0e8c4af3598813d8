// A new player meets the systems one at a time.
import { type Facts, holds } from '../../../core/effects/condition.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { SYSTEMS, type System } from './book.ts';
import { revealPlaces } from './run-map.ts';
import { factsOf, hasArrived, note, type Walk } from './walk.ts';

export const ARRIVED = 1;
export const LOOKED_AT = 2;

/** Brings a system in, with a banner and a dot. */
export function arrive(walk: Walk, system: System): void {
  if (hasArrived(walk, system)) return;
  note(walk, `met.${system}`, ARRIVED);
  walk.state.news.push({ is: 'system', id: system });
  revealPlaces(walk);
}

/** Turns every system on without a word, if the player asks for that pace or has finished a journey. */
export function arriveAllIfDue(walk: Walk): void {
  const { options, ledger } = walk.state;
  if (options.pace !== 'all' && countOf(ledger, 'journeys') === 0) return;
  for (const system of SYSTEMS) if (!hasArrived(walk, system)) note(walk, `met.${system}`, LOOKED_AT);
  revealPlaces(walk);
}

/** After each board, brings in the first system whose time has come. At the quick pace facts count double, and two may come. */
export function arriveNext(walk: Walk): void {
  const speed = walk.state.options.pace === 'quick' ? 2 : 1;
  const facts: Facts = (key) => factsOf(walk)(key) * speed;
  const staged = Object.keys(walk.book.staging) as System[];
  const due = staged.filter((system) => !hasArrived(walk, system) && holds(walk.book.staging[system], facts));
  for (const system of due.slice(0, speed)) arrive(walk, system);
}
