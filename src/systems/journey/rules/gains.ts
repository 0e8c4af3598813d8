// The one way that anything is gained or lost on a journey.
import { countOf } from '../../../core/effects/venue.ts';
import { byId, type Mechanic } from './book.ts';
import { percentOf, scaled, scalersOf } from './charms.ts';
import { add, hasArrived, note, purseOf, tell, type Walk } from './context.ts';
import { arrive } from './staging.ts';
import type { Gain } from './state.ts';

/** Getting something brings its mechanic, if that has yet to arrive. */
const SYSTEM_OF: Partial<Record<Gain['kind'], Mechanic>> = { boon: 'boons', relic: 'relics', look: 'looks' };

function changePurse(walk: Walk, currency: string, amount: number): number {
  const before = purseOf(walk, currency);
  const after = Math.max(0, before + amount);
  if (byId(walk.book.currencies, currency)?.lasting) note(walk, `purse.${currency}`, after);
  else walk.state.purse[currency] = after;
  if (amount > 0) add(walk, `earned.${currency}`, amount);
  return after - before;
}

function changeSatchel({ state }: Walk, boon: string, amount: number): number {
  const before = countOf(state.satchel, boon);
  const after = Math.max(0, before + amount);
  if (after > 0) state.satchel[boon] = after;
  else delete state.satchel[boon];
  return after - before;
}

function changeList(list: string[], id: string, amount: number): number {
  if (list.includes(id) === amount > 0) return 0;
  if (amount > 0) list.push(id);
  else list.splice(list.indexOf(id), 1);
  return Math.sign(amount);
}

/** Marks a thing as the player's for good, and counts it the first time. */
function keep(walk: Walk, key: string, counter: string): number {
  if (countOf(walk.state.ledger, key) > 0) return 0;
  note(walk, key, 1);
  add(walk, counter);
  return 1;
}

/** Returns how much really changed. */
function change(walk: Walk, { kind, id, amount }: Gain): number {
  const { state } = walk;
  switch (kind) {
    case 'currency':
      return changePurse(walk, id, amount);
    case 'boon':
      return changeSatchel(walk, id, amount);
    case 'relic':
      keep(walk, `found.${id}`, 'relics');
      return changeList(state.relics, id, amount);
    case 'curse':
      return amount > 0 && !hasArrived(walk, 'curses') ? 0 : changeList(state.curses, id, amount);
    case 'look':
      return keep(walk, `owned.${id}`, 'looks');
    case 'upgrade':
      add(walk, `rank.${id}`, amount);
      return amount;
    case 'life': {
      if (state.lives === null) return 0;
      // Only a lost board takes the last life.
      const gained = Math.max(Math.min(0, 1 - state.lives), amount);
      state.lives += gained;
      return gained;
    }
  }
}

/** Makes a gain, and adds what came of it to `gains`. Returns whether anything did. */
export function gain(walk: Walk, wanted: Gain, gains: Gain[] = []): boolean {
  const amount = change(walk, wanted);
  if (amount === 0) return false;
  const { kind, id } = wanted;
  const system = SYSTEM_OF[kind];
  if (system && amount > 0) arrive(walk, system);
  tell(walk, { type: 'journey.gained', gain: { kind, id, amount } });
  const same = gains.find((other) => other.kind === kind && other.id === id && other.amount > 0 === amount > 0);
  if (same) same.amount += amount;
  else gains.push({ kind, id, amount });
  return true;
}

/** Pays out a currency, with what charms add to it and a `bonus` percentage. */
export function earn(walk: Walk, currency: string, amount: number, gains: Gain[], bonus = 0): boolean {
  const scalers = amount > 0 ? scalersOf(walk, 'gains', currency) : [];
  for (const { kind, charm } of scalers) tell(walk, { type: 'journey.atWork', kind, charm: charm.id });
  return gain(walk, { kind: 'currency', id: currency, amount: scaled(amount, bonus + percentOf(scalers)) }, gains);
}

export const pay = (walk: Walk, currency: string, amount: number, gains?: Gain[]): boolean =>
  gain(walk, { kind: 'currency', id: currency, amount: -amount }, gains);
