// What a game has that can be measured: its levels, its events' puzzles and the parts of its journey, with their names.

import { levelsOf } from '../../player/progress.ts';
import { speaker } from '../../player/words.ts';
import type { LoadedGame } from '../driver/driver.ts';
import { outlineOfJourney } from '../journey/outline.ts';
import type { ItemResult, Measurable, Named, Namer, Unlock } from './experiment.ts';

export interface Outline {
  readonly title: string;
  /** In the game's own order. */
  readonly measurables: readonly Measurable[];
  /** The values of each option, the initial one first. */
  readonly options: ReadonlyMap<string, readonly string[]>;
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
  const options = (tabletop.options ?? []).map(({ id, values, initial = values[0].id }): [string, string[]] => [
    id,
    [...new Set([initial, ...values.map((value) => value.id)])],
  ]);
  return {
    ...journey,
    title: say('game.title'),
    measurables: [...named('level' as const, levels), ...journey.measurables],
    options: new Map(options),
    items: [...named('item' as const, tabletop.items?.all), ...journey.items],
  };
}
