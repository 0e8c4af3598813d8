// What a journey is assembled from, and the helpers that its route and its run share.
import type { Reading, Thing, VenueTerms } from '../../../content/kit.ts';
import { quote } from '../../../content/names.ts';
import { byId } from '../rules/book.ts';
import type { Checker } from './checker.ts';
import type { Settings } from './settings.ts';

export interface Making {
  readonly game: Reading<Settings>;
  readonly venue: VenueTerms;
  readonly check: Checker;
}

export type ValueOf<K> = K extends { schema: { _output: infer Value } } ? Value : never;

/** The things that a list in game.jsonc names, in its order. */
export function inOrder<Value>(
  { game }: Making,
  all: Thing<Value>[],
  ids: readonly string[],
  list: string[],
): Thing<Value>[] {
  ids.forEach((id, index) => {
    if (ids.indexOf(id) < index)
      game.report.error(game.settings.at([...list, index]), `${quote(id)} is listed twice. Remove one.`);
  });
  for (const thing of all) {
    if (!ids.includes(thing.id))
      game.report.warn(thing.at(), `This is left out. List it under journey.${list.join('.')} in game.jsonc.`);
  }
  return ids.flatMap((id) => byId(all, id) ?? []);
}
