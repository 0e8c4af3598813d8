// What a game has that can be measured: its levels, its events' puzzles and the parts of its journey, with their names.

import { isPuzzle } from '../../core/bots/explorer.ts';
import { levelsOf } from '../../player/progress.ts';
import { speaker } from '../../player/words.ts';
import type { LoadedGame } from '../driver/driver.ts';
import { outlineOfJourney } from '../journey/outline.ts';
import type { ItemResult, Measurable, Named, Namer, Unlock } from './experiment.ts';

/** An option, as a player is offered it. */
export interface Offered {
  readonly id: string;
  readonly name: string;
  readonly initial: string;
  readonly values: ReadonlyArray<{ id: string; name: string }>;
}

export interface Outline {
  readonly title: string;
  /** In the game's own order. */
  readonly measurables: readonly Measurable[];
  /** The values of each option, the initial one first. */
  readonly options: ReadonlyMap<string, readonly string[]>;
  readonly offered: readonly Offered[];
  /** Whether its rules guide a solver, which can then say if a level can be won. */
  readonly isPuzzle: boolean;
  /** Whether it may have more seats than one. */
  readonly hasSeats: boolean;
  /** Whether a level's id changes with each edit. */
  readonly areLevelsHashed: boolean;
  readonly items: readonly Named<ItemResult['kind']>[];
  readonly unlocks: readonly Named<Unlock['kind']>[];
  readonly currencies: readonly Named<'currency'>[];
}

export function outlineOf({ data, tabletop }: LoadedGame): Outline {
  const say = speaker(data.languages[0]);
  const named: Namer = (kind, things = []) =>
    things.map(({ id, name, level }) => ({ kind, id, name: say(name), level }));
  const journey = outlineOfJourney(data, named);
  const levels = levelsOf(tabletop).map(({ id, name }) => ({ id, name, level: id }));
  const offered = (tabletop.options ?? []).map(({ id, name, values, initial = values[0].id }) => ({
    id,
    name: say(name),
    initial,
    values: values.map((value) => ({ id: value.id, name: say(value.name) })),
  }));
  const options = offered.map(({ id, values, initial }): [string, string[]] => [
    id,
    [...new Set([initial, ...values.map((value) => value.id)])],
  ]);
  return {
    ...journey,
    title: say('game.title'),
    measurables: [...named('level' as const, levels), ...journey.measurables],
    options: new Map(options),
    offered,
    isPuzzle: isPuzzle(tabletop.rules),
    hasSeats: tabletop.rules.seats !== undefined,
    areLevelsHashed: levelsOf(tabletop).some(({ isHashed }) => isHashed),
    items: [...named('item' as const, tabletop.items?.all), ...journey.items],
  };
}
