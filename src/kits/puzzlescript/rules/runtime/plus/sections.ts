// The sections of a game in Plus: which one an entry is in, what follows an entry, and which are locked.
import type { Catalogue, Plus, Section } from '../catalogue.ts';

/** The name of the section that is played once all the others are solved. */
export const WIN_SECTION = '__WIN__';

/** The sections that the menu shows, and that have to be solved. */
export const listed = ({ sections }: Plus): Section[] => sections.filter(({ name }) => name !== WIN_SECTION);

export const sectionOf = ({ sections }: Plus, entry: number): string | undefined =>
  sections.filter(({ first }) => first <= entry).pop()?.name;

/** The names that are solved once an entry's section is. */
export function solving(plus: Plus, entry: number, solved: readonly string[]): readonly string[] {
  const name = sectionOf(plus, entry);
  return name === undefined || name === WIN_SECTION || solved.includes(name) ? solved : solved.concat(name);
}

export interface Onward {
  /** `finish` is the menu too, at the end of the game. */
  readonly next: number | 'menu' | 'finish';
  readonly solved: readonly string[];
}

/** Where the game goes once an entry is won or dismissed. */
export function onward({ entries }: Catalogue, plus: Plus, entry: number, before: readonly string[]): Onward {
  const isAll = (names: readonly string[]): boolean => names.length === listed(plus).length;
  const solved = solving(plus, entry, before);
  if (entry + 1 >= entries.length) return isAll(before) ? { next: 'finish', solved: before } : { next: 'menu', solved };
  const following = sectionOf(plus, entry + 1);
  if (following === sectionOf(plus, entry)) return { next: entry + 1, solved: before };
  const ending = plus.sections.find(({ name }) => name === WIN_SECTION);
  if (ending && isAll(solved)) return { next: ending.first, solved };
  return { next: following === WIN_SECTION ? 'menu' : entry + 1, solved };
}

/** How many of the listed sections may be chosen, from the first on. */
export function unlocked(plus: Plus, solved: readonly string[]): number {
  const areSolved = listed(plus).map(({ name }) => solved.includes(name));
  const lock = plus.levelSelect?.lock;
  if (!lock) return areSolved.length;
  const bound = 'ahead' in lock ? areSolved.lastIndexOf(true) + lock.ahead : solved.length + lock.rollover - 1;
  return bound < 0 ? areSolved.length : bound + 1;
}
