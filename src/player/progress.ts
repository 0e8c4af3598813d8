// What the profile says about levels and options. The screens and the app both ask here, so they cannot disagree.
import { own } from '../core/data.ts';
import type { Outcome } from '../core/rules.ts';
import { isMode, type LevelRecord, NO_RECORD, type Profile, slotOf } from './saves/profile.ts';
import type { AppState } from './state.ts';
import type { AnyTabletop, Chapter, Choice, Level, Mode, Option } from './tabletop.ts';

const ONLY_LEVEL: readonly Level[] = [{ id: 'main', name: 'game.title' }];

export const levelsOf = (tabletop: AnyTabletop): readonly Level[] =>
  tabletop.levels?.length ? tabletop.levels : ONLY_LEVEL;

type Played = Pick<Choice, 'level' | 'daily'>;

export const dayOf = ({ level, daily }: Played): string => `${daily}${isMode(level) ? level : ''}`;

export const recordOf = (profile: Profile, played: Played): LevelRecord =>
  (played.daily ? own(profile.days, dayOf(played)) : own(profile.levels, played.level)) ?? NO_RECORD;

export const modeOf = (game: AnyTabletop, choice?: Played): Mode | undefined =>
  game.modes?.find(({ id }) => id === choice?.level);

/** The mode that Play leads to, if there is one. */
export const mainModeOf = (game: AnyTabletop): Mode | undefined => game.modes?.[0];

/** The tabletop that a choice is played at: the game's own, or a mode's. */
export const tabletopFor = (game: AnyTabletop, choice?: Played): AnyTabletop => modeOf(game, choice) ?? game;

/** Whether a saved board's level or mode is still in the game. */
export const isOffered = (game: AnyTabletop, played: Played): boolean =>
  modeOf(game, played) !== undefined || levelsOf(game).some(({ id }) => id === played.level);

/** Whether a person at this device, and not only a bot, is among the winners. */
export const isWonByPerson = (tabletop: AnyTabletop, choice: Choice, { winners }: Outcome): boolean =>
  winners.some((seat) => (choice.seat === undefined ? !tabletop.bots?.(choice).includes(seat) : seat === choice.seat));

export const helpOf = (game: AnyTabletop, { ledger }: Profile): readonly Chapter[] | undefined =>
  mainModeOf(game)?.helpFor(ledger) ?? game.help;

/** A test of whether a level has been won, by itself or in the main mode. */
export function hasWon(game: AnyTabletop, profile: Profile): (level: Pick<Level, 'id'>) => boolean {
  const inMode = mainModeOf(game)?.levelsWon(profile.ledger) ?? [];
  return ({ id }) => recordOf(profile, { level: id }).wins > 0 || inMode.includes(id);
}

/** How many levels from the first are open. All up to the furthest one won are, so adding a level locks nobody out. */
export function countOpen(tabletop: AnyTabletop, { profile, tryOut }: AppState): number {
  const levels = levelsOf(tabletop);
  if (tryOut || !tabletop.inOrder) return levels.length;
  return Math.min(levels.length, levels.map(hasWon(tabletop, profile)).lastIndexOf(true) + 2);
}

export function levelAfter(tabletop: AnyTabletop, choice: Choice): Level | undefined {
  const levels = levelsOf(tabletop);
  return choice.daily ? undefined : levels[levels.findIndex((level) => level.id === choice.level) + 1];
}

/** Whether the player has yet to open a board of any kind. */
export const isNewPlayer = ({ ledger, levels, boards }: Profile): boolean =>
  [ledger, levels, boards].every((record) => Object.keys(record).length === 0);

/** The next level of a game played in order, until all are won. */
export function levelToBeat(tabletop: AnyTabletop, state: AppState): Level | undefined {
  const level = levelsOf(tabletop)[countOpen(tabletop, { ...state, tryOut: false }) - 1];
  return tabletop.inOrder && !hasWon(tabletop, state.profile)(level) ? level : undefined;
}

/** The choice of the board last played, if it is unfinished and its level is still there. */
export function boardToContinue(tabletop: AnyTabletop, { boards, recent }: Profile): Choice | undefined {
  const choice = own(boards, recent[0])?.choice;
  const isThere = choice && slotOf(choice) === recent[0] && isOffered(tabletop, choice);
  return isThere ? choice : undefined;
}

/** Each option's value: the chosen one if the option still has it, or else its initial one. */
export function valuesOf(
  options: readonly Option[] = [],
  chosen: Readonly<Record<string, string>> = {},
): Record<string, string> {
  const values: Record<string, string> = {};
  for (const { id, values: offered, initial } of options) {
    values[id] = offered.find((value) => value.id === own(chosen, id))?.id ?? initial ?? offered[0].id;
  }
  return values;
}

/** Leaves each option that the maker has switched off with its one value. */
export const withFixed = (options: readonly Option[] | undefined, fixed: Readonly<Record<string, string>> = {}) =>
  options?.map((option): Option => {
    const values = option.values.filter(({ id }) => id === own(fixed, option.id));
    return values.length > 0 ? { ...option, values, initial: values[0].id } : option;
  });
