// Runs beside a game as it is built, and tells the journey's checks what the game offers.
import { levelsOf, valuesOf } from '../../../player/progress.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { sampleBoard } from './venue.ts';

export interface Survey {
  readonly levels: readonly string[];
  /** The values of each option, the initial one first. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  readonly facts: readonly string[];
  readonly verbs: readonly string[];
}

export default function survey(game: AnyTabletop): Survey {
  const initials = valuesOf(game.options);
  const options: Record<string, string[]> = {};
  for (const { id, values } of game.options ?? []) {
    const ids = [initials[id], ...values.map((value) => value.id).filter((value) => value !== initials[id])];
    // A journey has one player, so a value that only seats more people is no choice on one.
    const peopleWith = (value: string) => sampleBoard(game, { [id]: value }).people.length;
    const people = ids.map((value) => (game.bots ? peopleWith(value) : 1));
    options[id] = ids.filter((_, index) => people[index] === Math.min(...people));
  }
  return {
    levels: levelsOf(game).map(({ id }) => id),
    options,
    facts: Object.keys(game.facts?.(sampleBoard(game).state) ?? {}),
    verbs: Object.keys(game.verbs ?? {}),
  };
}
