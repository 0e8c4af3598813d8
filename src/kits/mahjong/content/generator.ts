// Proposes layouts that fit a phone: a silhouette that is the same on both sides, terraces upon it, and special tiles.
import { type Commission, type Generator, mechanicsAt, type Proposal } from '../../../content/generator.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Draws } from '../../../core/random.ts';
import { type Coordinates, tidyPlaces } from '../rules/places.ts';
import type { Content } from './content.ts';
import { layoutFile, layouts } from './layouts.ts';

/** A silhouette gives the share of the full width that a row has, from its top (0) to its foot (1). */
const SILHOUETTES: ReadonlyArray<(down: number) => number> = [
  () => 1,
  (down) => 1.1 - 1.6 * Math.abs(down - 0.5),
  (down) => 0.4 + 1.2 * Math.abs(down - 0.5),
  (down) => 0.3 + 0.75 * down,
  (down) => 1.05 - 0.75 * down,
  (down) => 1.05 - 2.6 * (down - 0.5) ** 2,
  (down) => (Math.abs(down - 0.5) < 0.25 ? 1 : 0.5),
  (down) => (Math.abs(down - 0.5) < 0.3 ? 0.55 : 1),
  (down) => (down < 0.55 ? 0.45 + 1.1 * down : down < 0.9 ? 0.45 : 0.8),
];

/** How near a place is to a summit, where `across` is 0 in the middle and 1 at the side. Lower is nearer. */
const RELIEFS: ReadonlyArray<(across: number, down: number) => number> = [
  (across, down) => across + 2 * Math.abs(down - 0.5),
  (across, down) => Math.max(across, 2 * Math.abs(down - 0.5)),
  (across, down) => across + 0.4 * Math.abs(down - 0.5),
  (across, down) => across + 3 * Math.abs(Math.abs(down - 0.5) - 0.28),
  (across, down) => Math.abs(across - 0.55) + Math.abs(down - 0.5),
  (across, down) => Math.min(across, 2 * Math.abs(down - 0.5)) + 0.2 * across,
];

/** In the order in which players should meet them. */
const SPECIALS: readonly Effect[] = [
  { verb: 'veil', where: 'board', percent: 15 },
  { verb: 'cover', where: 'top', count: 3 },
  { verb: 'seal', where: 'board', count: 2 },
  { verb: 'heapRubble', amount: 4, where: 'board', count: 3 },
];

/** Rows are centred, so one with an odd number of tiles lies half a tile across from one with an even number. */
function groundOf(random: Draws, columns: number, rows: number): Coordinates[] {
  const silhouette = random.pick(SILHOUETTES);
  const isBricked = random.chance(1, 3);
  return Array.from({ length: rows }, (_, row) => {
    const wanted = clamp(Math.round(columns * silhouette(row / (rows - 1))), 2, columns);
    const tiles = isBricked ? wanted : wanted + ((columns - wanted) % 2);
    return Array.from({ length: tiles }, (_, index): Coordinates => [2 * index + 1 - tiles, 2 * row, 0]);
  }).flat();
}

function placesOf(random: Draws, size: number): Coordinates[] {
  const [columns, rows] = [
    clamp(Math.round(5 + 1.5 * size) + random.below(2), 5, 7),
    clamp(Math.round(5 + 3 * size) + random.below(2), 5, 10),
  ];
  const relief = random.pick(RELIEFS);
  const rankOf = ([x, y]: Coordinates) => Math.round(100 * relief(Math.abs(x) / (columns - 1), y / (2 * rows - 2)));
  let layer = groundOf(random, columns, rows);
  const places = [...layer];
  for (let z = 1; z < 2 + Math.round(2 * size) + 1 && layer.length > 2; z++) {
    const highest = layer.map(rankOf).toSorted((one, other) => one - other)[Math.floor(layer.length * 0.5)];
    const above = layer.filter((place) => rankOf(place) <= highest);
    if (above.length === layer.length) break;
    layer = above.map(([x, y]) => [x, y, z]);
    places.push(...layer);
  }
  // Only the middle column can make the count odd. Its highest tile has nothing upon it.
  const odd = places.length % 2 === 1 ? places.findLast(([x]) => x === 0) : undefined;
  return tidyPlaces(places.filter((place) => place !== odd));
}

function propose(commission: Commission<Content>): Proposal {
  const { content, random, number, index, count, effort } = commission;
  const isUsed = ({ verb }: Effect) =>
    content.layouts.some(({ effects }) => effects?.some((effect) => effect.verb === verb));
  const { known, fresh } = mechanicsAt(
    commission,
    SPECIALS.filter((special) => !isUsed(special)),
  );
  const specials = fresh ? [fresh] : random.shuffle([...SPECIALS.filter(isUsed), ...known]).slice(0, random.below(3));
  const places = placesOf(random, clamp((0.1 + index / Math.max(1, count - 1)) * effort + effort - 1, 0, 1.5));
  const traps = (amount: number): Effect[] =>
    amount === 0
      ? []
      : [
          { verb: 'buryTwins', amount },
          { verb: 'addTraps', amount },
        ];
  return {
    dial: { from: -60, to: 100, start: 0 },
    introduces: fresh?.verb,
    text: (setting) => layoutFile(`Layout ${number}`, undefined, places, [...traps(setting), ...specials]),
  };
}

/** With shuffles to spare a bot clears almost any layout, so the curve is of those that it clears unaided. */
export const generator: Generator<Content> = {
  kind: layouts,
  curve: { percent: [80, 100], last: [40, 60], stars: 3 },
  propose,
};
