// The journey's part of the effect language. Its verbs act on the whole journey, and can stand in a list beside a kit's.
import { own } from '../../../core/data.ts';
import { amountOf, type Effect, NO_AIM, runEffect, type Verb, type Vocabulary } from '../../../core/effects/effect.ts';
import { countOf } from '../../../core/effects/venue.ts';
import type { Draws } from '../../../core/random.ts';
import { withAmounts } from './amounts.ts';
import type { Relic } from './book.ts';
import type { Journey, Walk } from './context.ts';
import { earn, gain, pay } from './gains.ts';
import type { Gain } from './state.ts';

/** In place of an id: one drawn at random. */
export const ANY = 'any';

/** What the journey's verbs act on. `gains` collects what they hand over, and `bonus` is the percentage that omens add. */
interface Giving {
  readonly walk: Walk;
  readonly gains: Gain[];
  readonly bonus: number;
}

/** Relics that are not held and can turn up. One that has a condition must have been found by it first. */
export const relicsAbout = ({ book, state }: Journey): Relic[] =>
  book.relics.filter(
    ({ id, weight, found }) =>
      weight > 0 &&
      !state.relics.includes(id) &&
      (!found || (!state.daily && countOf(state.ledger, `found.${id}`) > 0)),
  );

/** Up to `wanted` different things, drawn by their weights. */
export function drawSome<T extends { id: string; weight?: number }>(
  things: readonly T[],
  wanted: number,
  random: Draws,
): string[] {
  const left = things.filter(({ weight = 1 }) => weight > 0);
  const drawn: string[] = [];
  while (drawn.length < wanted && left.length > 0) {
    drawn.push(left.splice(random.weighted(left.map(({ weight = 1 }) => weight)), 1)[0].id);
  }
  return drawn;
}

/** A verb that gains or loses one thing at a time, named or drawn from `about`. */
const handOver = (
  kind: Gain['kind'],
  what: string,
  each: number,
  about: (walk: Walk) => ReadonlyArray<{ id: string }>,
): Verb<Giving> => ({
  what,
  act({ walk, gains }, _, effect) {
    for (let times = amountOf(effect); times > 0; times--) {
      const [id] = effect.what === ANY ? drawSome(about(walk), 1, walk.turn.random) : [effect.what];
      if (id !== undefined) gain(walk, { kind, id, amount: each }, gains);
    }
  },
});

const named = (ids: readonly string[]) => ids.map((id) => ({ id }));

const verbs: Record<string, Verb<Giving>> = {
  give: {
    what: 'currencies',
    act: ({ walk, gains, bonus }, _, effect) => earn(walk, effect.what ?? '', amountOf(effect), gains, bonus),
  },
  take: {
    what: 'currencies',
    act: ({ walk, gains }, _, effect) => pay(walk, effect.what ?? '', amountOf(effect), gains),
  },
  giveBoon: handOver('boon', 'boons', 1, ({ book }) => book.boons),
  takeBoon: handOver('boon', 'boons', -1, ({ state }) => named(Object.keys(state.satchel).sort())),
  giveRelic: handOver('relic', 'relics', 1, relicsAbout),
  giveLook: handOver('look', 'looks', 1, ({ book, state }) =>
    book.looks.filter(({ id, price }) => price !== undefined && countOf(state.ledger, `owned.${id}`) === 0),
  ),
  curse: handOver('curse', 'curses', 1, ({ book, state }) =>
    book.curses.filter(({ id }) => !state.curses.includes(id)),
  ),
  liftCurse: handOver('curse', 'curses', -1, ({ state }) => named(state.curses)),
  changeLives: {
    amount: 'signed',
    act: ({ walk, gains }, _, effect) => gain(walk, { kind: 'life', id: '', amount: amountOf(effect) }, gains),
  },
};

export const VOCABULARY: Vocabulary<Giving> = { verbs, places: {} };

export const isOwnVerb = ({ verb }: Effect): boolean => own(verbs, verb) !== undefined;

/** Runs the journey's own effects from a list, and returns the rest, which are the kit's. */
export function runOwn(walk: Walk, effects: readonly Effect[], gains: Gain[], bonus = 0): Effect[] {
  const rest: Effect[] = [];
  for (const effect of withAmounts(walk, effects)) {
    if (isOwnVerb(effect)) runEffect(VOCABULARY, { walk, gains, bonus }, effect, NO_AIM, walk.turn.random);
    else rest.push(effect);
  }
  return rest;
}
