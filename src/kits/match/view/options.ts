// What a player chooses before a board: the difficulty and the board mode, from those that the game offers.
import type { Option } from '../../../player/tabletop.ts';
import { DIFFICULTIES, MODES } from '../rules/level.ts';
import type { Content } from './content.ts';

function offer<Value extends string>(id: string, all: readonly Value[], usual: Value, listed = all) {
  const values = all.filter((value) => listed.includes(value));
  return { id, values, initial: values.includes(usual) ? usual : values[0] };
}

export const offered = ({ offers = {} }: Content) =>
  [
    offer('difficulty', DIFFICULTIES, 'normal', offers.difficulties),
    offer('mode', MODES, 'classic', offers.modes),
  ] as const;

/** A choice of one is no choice. */
export const optionsOf = (content: Content): Option[] =>
  offered(content)
    .filter(({ values }) => values.length > 1)
    .map(({ id, values, initial }) => ({
      id,
      name: `match.options.${id}.title`,
      values: values.map((value) => ({
        id: value,
        name: `match.options.${id}.${value}`,
        note: `match.options.${id}.about.${value}`,
      })),
      initial,
    }));

/** A value that is not on offer counts as the initial one. */
export function chosenOf(content: Content, options: Readonly<Record<string, string>>) {
  const [difficulty, mode] = offered(content);
  return {
    difficulty: difficulty.values.find((value) => value === options.difficulty) ?? difficulty.initial,
    mode: mode.values.find((value) => value === options.mode) ?? mode.initial,
  };
}
