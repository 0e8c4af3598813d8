// Which relics, upgrades, omens, curses and mercies are in force, and what they do to prices and gains.
import { holds } from '../../../core/effects/condition.ts';
import { atStrength, shareOf } from '../../../core/effects/effect.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { byId, type Charm, type Hook, type HookMoment } from './book.ts';
import { difficultyOf, factsOf, type Journey } from './context.ts';
import type { CharmKind } from './state.ts';

interface Held {
  readonly kind: CharmKind;
  readonly charm: Charm;
  /** How many times its hooks act: an upgrade's rank. */
  readonly times: number;
}

export const rankOf = ({ state }: Journey, upgrade: string): number => countOf(state.ledger, `rank.${upgrade}`);

function hookAt(hook: Hook, strength: number): Hook {
  const effects = hook.effects?.map((effect) => atStrength(effect, strength));
  return { ...hook, effects, percent: hook.percent && shareOf(hook.percent, strength) };
}

/** A curse, as strong as the difficulty makes it. */
function curseOf(journey: Journey, id: string): Charm | undefined {
  const curse = byId(journey.book.curses, id);
  const { curses: strength } = difficultyOf(journey);
  return curse && strength ? { ...curse, hooks: curse.hooks.map((hook) => hookAt(hook, strength)) } : curse;
}

/** In the order that they act: hardships first, so that help can undo them. An event's puzzle has none. */
export function charmsOf(journey: Journey): Held[] {
  const { book, state } = journey;
  if (state.match?.briefing.puzzle) return [];
  const held: Held[] = [];
  const hold = (kind: CharmKind, charm: Charm | undefined, times = 1): void => {
    const isTrophy = kind === 'relic' && charm?.hooks.length === 0;
    if (charm && !isTrophy && times > 0) held.push({ kind, charm, times });
  };
  for (const id of state.match?.curses ?? []) hold('curse', curseOf(journey, id));
  for (const id of state.match?.omens ?? []) hold('omen', byId(book.omens, id));
  for (const id of state.relics) hold('relic', byId(book.relics, id));
  if (!state.daily) for (const upgrade of book.upgrades) hold('upgrade', upgrade, rankOf(journey, upgrade.id));
  hold('mercy', { id: 'mercy', name: 'journey.mercy', hooks: difficultyOf(journey).mercy });
  return held;
}

export interface Ready extends Held {
  readonly hook: Hook;
  /** What its uses are counted under. */
  readonly key: string;
}

export function hooksAt(journey: Journey, moment: HookMoment): Ready[] {
  const hooks: Ready[] = [];
  for (const held of charmsOf(journey)) {
    held.charm.hooks.forEach((hook, index) => {
      if (hook.on === moment) hooks.push({ ...held, hook, key: `${held.kind}.${held.charm.id}.${index}` });
    });
  }
  return hooks;
}

/** The hooks that change a price or a gain in this currency. */
export const scalersOf = (journey: Journey, moment: 'prices' | 'gains', currency: string): Ready[] =>
  hooksAt(journey, moment).filter(
    ({ hook }) => (hook.currency ?? currency) === currency && holds(hook.if, factsOf(journey)),
  );

export const percentOf = (scalers: readonly Ready[]): number =>
  scalers.reduce((sum, { hook, times }) => sum + (hook.percent ?? 0) * times, 0);

/** An amount that was above 0 stays so. */
export const scaled = (amount: number, percent: number): number =>
  Math.max(Math.min(amount, 1), Math.round((amount * (100 + percent)) / 100));
