// How large a game may be. Each limit is far above real use, and keeps a mistake from taking minutes or gigabytes.
import type { Report } from './diagnostic.ts';
import type { Tree } from './syntax/tree.ts';

export const LIMITS = {
  characters: 5_000_000,
  objects: 10_000,
  legendLines: 20_000,
  /** Summed over the legend. */
  members: 1_000_000,
  /** A movement sound counts once for each member of its property. */
  sounds: 20_000,
  layers: 2000,
  rules: 20_000,
  wordsInRule: 1000,
  /** After expansion. `terms` counts the cells and terms of all the variants. */
  variants: 100_000,
  terms: 2_000_000,
  winConditions: 1000,
  /** Pixels to the side of a sprite, in Plus. */
  spriteSize: 512,
  cells: 5_000_000,
  cellsInLevel: 1_000_000,
  /** A level takes a bit for each cell of each plane. */
  bitsInLevel: 1_000_000_000,
};

export const count = (limit: number): string => limit.toLocaleString('en-GB');

export function checkSize({ objects, legend, sounds, layers, rules, winConditions }: Tree, report: Report): boolean {
  const excess = [
    { what: 'objects', limit: LIMITS.objects, place: objects[LIMITS.objects]?.name },
    { what: 'lines in its legend', limit: LIMITS.legendLines, place: legend[LIMITS.legendLines]?.key },
    { what: 'sounds', limit: LIMITS.sounds, place: sounds[LIMITS.sounds]?.[0] },
    { what: 'layers', limit: LIMITS.layers, place: layers[LIMITS.layers]?.[0] },
    { what: 'rules', limit: LIMITS.rules, place: rules[LIMITS.rules]?.words[0] },
    { what: 'win conditions', limit: LIMITS.winConditions, place: winConditions[LIMITS.winConditions]?.[0] },
  ].find(({ place }) => place);
  if (excess) report.fatal(excess.place, `A game may have ${count(excess.limit)} ${excess.what}. Remove some.`);
  return !excess;
}
