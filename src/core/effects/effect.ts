// The effect language: a verb, where it acts and how much. Badges, boons and hardships are lists of effects.
// A kit supplies the verbs and the places, and numbers the spots (squares, tiles) that they act on.
import { own } from '../data.ts';
import type { Draws } from '../random.ts';

export interface Effect {
  readonly verb: string;
  /** The thing that the verb puts or gives, such as a cover or a currency. */
  readonly what?: string;
  /** How much. Most verbs take it to be 1 if it is left out. */
  readonly amount?: number;
  /** The name of a place. */
  readonly where?: string;
  /** How far the place extends, for one that can. */
  readonly reach?: number;
  /** Acts on only this many of the place's spots, drawn at random from those that the verb fits. */
  readonly count?: number;
  /** The same, as a share of those spots, rounded up. */
  readonly percent?: number;
}

export interface Verb<World> {
  /** The list that `what` must be in, by the kit's name for it. Without this, the verb takes no `what`. */
  readonly what?: string;
  /** Whether it takes no `amount`, or one that may be below 0. Default: it takes one of 1 or more. */
  readonly amount?: 'none' | 'signed';
  /** Whether the verb would do anything at a spot. A verb without this acts on the whole game and takes no `where`. */
  fits?(world: World, spot: number, effect: Effect): boolean;
  /** For a verb that acts on the whole game: whether it would do anything. Default: yes. */
  able?(world: World, effect: Effect): boolean;
  /** `spots` holds at least one spot for a verb with `fits`, and none otherwise. */
  act(world: World, spots: readonly number[], effect: Effect): void;
}

export interface Region<World> {
  /** Whether it lies about a spot that is aimed at. */
  readonly aimed?: boolean;
  /** Whether it takes a `reach`. */
  readonly reaches?: boolean;
  /** Always in the same order. */
  spots(world: World, aim: number, effect: Effect): readonly number[];
}

export interface Vocabulary<World> {
  readonly verbs: Readonly<Record<string, Verb<World>>>;
  readonly places: Readonly<Record<string, Region<World>>>;
}

/** The aim of effects that have none. */
export const NO_AIM = -1;

export const amountOf = (effect: Effect): number => effect.amount ?? 1;

/** A percentage of a number, which keeps its sign and does not round to 0. */
export const shareOf = (value: number, percent: number): number =>
  Math.sign(value) * Math.max(1, Math.round((Math.abs(value) * percent) / 100));

/** An effect at a percentage of its strength: on more or fewer spots if it says how many, and otherwise by its amount. */
export function atStrength(effect: Effect, strength: number): Effect {
  const { count, percent, amount } = effect;
  if (count !== undefined) return { ...effect, count: shareOf(count, strength) };
  if (percent !== undefined) return { ...effect, percent: Math.min(100, shareOf(percent, strength)) };
  return amount === undefined ? effect : { ...effect, amount: shareOf(amount, strength) };
}

function lookUp<T>(known: Readonly<Record<string, T>>, sort: string, name = ''): T {
  const found = own(known, name);
  if (!found) throw new Error(`There is no ${sort} called "${name}".`);
  return found;
}

/** Whether a player must choose a spot for these effects. */
export const needsAim = <World>({ places }: Vocabulary<World>, effects: readonly Effect[]): boolean =>
  effects.some(({ where }) => where !== undefined && lookUp(places, 'place', where).aimed === true);

/** Whether an effect would do anything. It draws nothing from the generator. */
export function canAct<World>(vocabulary: Vocabulary<World>, world: World, effect: Effect, aim: number): boolean {
  const verb = lookUp(vocabulary.verbs, 'verb', effect.verb);
  if (!verb.fits) return verb.able?.(world, effect) ?? true;
  const spots = lookUp(vocabulary.places, 'place', effect.where).spots(world, aim, effect);
  return spots.some((spot) => verb.fits?.(world, spot, effect));
}

/** Leaves `count` of the spots in the list, in the order drawn. */
function keepSome(spots: number[], count: number, random: Draws): void {
  if (count >= spots.length) return;
  for (let index = 0; index < count; index++) {
    const drawn = index + random.below(spots.length - index);
    const held = spots[index];
    spots[index] = spots[drawn];
    spots[drawn] = held;
  }
  spots.length = count;
}

export function runEffect<World>(
  vocabulary: Vocabulary<World>,
  world: World,
  effect: Effect,
  aim: number,
  random: Draws,
): void {
  const verb = lookUp(vocabulary.verbs, 'verb', effect.verb);
  if (!verb.fits) {
    if (verb.able?.(world, effect) ?? true) verb.act(world, [], effect);
    return;
  }
  const place = lookUp(vocabulary.places, 'place', effect.where);
  const spots: number[] = [];
  for (const spot of place.spots(world, aim, effect)) if (verb.fits(world, spot, effect)) spots.push(spot);
  if (effect.count !== undefined) keepSome(spots, effect.count, random);
  else if (effect.percent !== undefined) keepSome(spots, Math.ceil((spots.length * effect.percent) / 100), random);
  if (spots.length > 0) verb.act(world, spots, effect);
}

/** What the effects in a content file may name, for checking them. */
export interface EffectContext<World> {
  readonly vocabulary: Vocabulary<World>;
  /** The names that `what` may take, by the name of their list. */
  readonly lists: Readonly<Record<string, readonly string[]>>;
  /** Whether these effects have a spot to be aimed at. */
  readonly hasAim: boolean;
  /** Whether a verb can act on a place. Default: every verb can act on every place. */
  suits?(verb: string, place: string): boolean;
}
