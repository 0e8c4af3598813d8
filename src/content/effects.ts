// Effects as content files write them. The schema knows their fields. Their verbs and places are checked later, once
// those of the game's own src/ are known.
import { z } from 'zod';
import { isRecord, own } from '../core/data.ts';
import type { Effect, EffectContext, Verb, Vocabulary } from '../core/effects/effect.ts';
import type { Choices, Report } from './diagnostics.ts';
import { whole } from './fields.ts';
import type { Reading, Thing } from './kit.ts';
import { listOf, quote, suggest } from './names.ts';

const MOST_EFFECTS = 20;
const LARGEST = 10_000;

/** A list of effects. The kit's verbs and places are offered to editors. */
export function effectsField<World>({ verbs, places }: Vocabulary<World>) {
  const named = (description: string, names: object) => z.string().meta({ description, examples: Object.keys(names) });
  const effect = z
    .strictObject({
      verb: named('What is done.', verbs),
      what: z.string().optional().describe('The thing that the verb puts or gives.'),
      amount: whole(-LARGEST, LARGEST).optional().describe('How much. Default: 1.'),
      where: named('The place where it is done.', places).optional(),
      reach: whole(0, 100).optional().describe('How far the place extends on each side.'),
      count: whole(1, LARGEST).optional().describe('Acts on only this many spots of the place, at random.'),
      percent: whole(1, 100).optional().describe('Acts on only this share of the place, at random.'),
    })
    .meta({ title: 'Effect' });
  return z.array(effect).min(1).max(MOST_EFFECTS).describe('What it does, in order.');
}

type Complain = (field: keyof Effect, message: string) => void;

function checkWhat<World>(
  { verb: name, what }: Effect,
  verb: Verb<World>,
  context: EffectContext<World>,
  complain: Complain,
) {
  if (verb.what === undefined) {
    if (what !== undefined) complain('what', `${quote(name)} takes no "what". Remove it.`);
    return;
  }
  const names = own(context.lists, verb.what) ?? [];
  const cure = names.length > 0 ? suggest(what ?? '', names) : ` The game has no ${verb.what} yet: add one.`;
  if (what === undefined) complain('verb', `${quote(name)} needs "what", naming one of the ${verb.what}.${cure}`);
  else if (!names.includes(what)) complain('what', `${quote(what)} is not one of the ${verb.what}.${cure}`);
}

function placesFor<World>(verb: string, { vocabulary: { places }, hasAim, suits }: EffectContext<World>): string[] {
  return Object.keys(places).filter((name) => (hasAim || !places[name].aimed) && (suits?.(verb, name) ?? true));
}

function checkWhere<World>(effect: Effect, context: EffectContext<World>, complain: Complain) {
  const { vocabulary, suits = () => true } = context;
  const usable = placesFor(effect.verb, context);
  const choices = `Use ${listOf(usable.map(quote))}.`;
  const { where } = effect;
  if (where === undefined) return complain('verb', `${quote(effect.verb)} needs "where". ${choices}`);
  const place = own(vocabulary.places, where);
  if (!place) return complain('where', `There is no place called ${quote(where)}.${suggest(where, usable)}`);
  if (!suits(effect.verb, where)) complain('where', `${quote(effect.verb)} cannot act on ${quote(where)}. ${choices}`);
  else if (!usable.includes(where))
    complain('where', `${quote(where)} needs a spot to aim at, and this has none. ${choices}`);
  if (effect.reach !== undefined && !place.reaches) complain('reach', `${quote(where)} takes no "reach". Remove it.`);
  if (effect.count !== undefined && effect.percent !== undefined)
    complain('percent', 'Give "count" or "percent", not both.');
}

function checkEffect<World>(effect: Effect, context: EffectContext<World>, complain: Complain): void {
  const { verbs } = context.vocabulary;
  const verb = own(verbs, effect.verb);
  if (!verb) {
    complain('verb', `There is no verb called ${quote(effect.verb)}.${suggest(effect.verb, Object.keys(verbs))}`);
    return;
  }
  checkWhat(effect, verb, context, complain);
  if (effect.amount !== undefined && verb.amount === 'none') {
    const hint = verb.fits ? ' To act on only some spots, use "count".' : '';
    complain('amount', `${quote(effect.verb)} takes no "amount". Remove it.${hint}`);
  } else if (effect.amount !== undefined && effect.amount < 1 && verb.amount !== 'signed') {
    complain('amount', `The amount for ${quote(effect.verb)} must be 1 or more.`);
  }
  if (verb.fits) {
    checkWhere(effect, context, complain);
    return;
  }
  for (const field of ['where', 'reach', 'count', 'percent'] as const) {
    if (effect[field] !== undefined)
      complain(field, `${quote(effect.verb)} acts on the whole game. Remove "${field}".`);
  }
}

function choicesFor<World>(effect: Effect, context: EffectContext<World>): Choices {
  const { verbs, places } = context.vocabulary;
  const verb = own(verbs, effect.verb);
  const onlyIf = (isTaken: unknown) => (isTaken ? undefined : null);
  return {
    verb: Object.keys(verbs),
    what: verb?.what === undefined ? null : (own(context.lists, verb.what) ?? []),
    amount: onlyIf(verb?.amount !== 'none'),
    where: verb?.fits ? placesFor(effect.verb, context) : null,
    reach: onlyIf(own(places, effect.where ?? '')?.reaches),
    count: onlyIf(verb?.fits && effect.percent === undefined),
    percent: onlyIf(verb?.fits && effect.count === undefined),
  };
}

/** Checks the `effects` of a content file. */
export function checkEffects<World>(
  thing: Thing<{ readonly effects: readonly Effect[] }>,
  context: EffectContext<World>,
  report: Report,
): void {
  thing.value.effects.forEach((effect, index) => {
    report.offer(thing.at(['effects', index]), choicesFor(effect, context));
    checkEffect(effect, context, (field, message) => report.error(thing.at(['effects', index, field]), message));
  });
}

/** The verbs that a game's `src/game.ts` adds to the kit's. Faulty ones are reported and left out. */
export async function ownVerbs<World>(game: Reading<unknown>, kit: object): Promise<Record<string, Verb<World>>> {
  const place = game.code;
  const exported = place && (await game.own());
  if (!place || exported === undefined) return {};
  const verbs = isRecord(exported) ? (exported.verbs ?? {}) : undefined;
  if (!isRecord(verbs)) {
    game.report.error(place, 'This game exports its verbs by name: export default { verbs: { ... } }.');
    return {};
  }
  const usable = Object.entries(verbs).filter(([name, verb]) => {
    if (Object.hasOwn(kit, name)) game.report.error(place, `The kit has a verb called ${quote(name)}. Rename yours.`);
    if (isRecord(verb) && typeof verb.act === 'function') return true;
    game.report.error(place, `The verb ${quote(name)} needs a function "act".`);
    return false;
  });
  return Object.fromEntries(usable) as Record<string, Verb<World>>;
}
