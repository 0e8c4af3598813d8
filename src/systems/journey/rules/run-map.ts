// The map of a run's season: rows of places, joined by paths that branch and meet but never cross.

import type { Effect } from '../../../core/effects/effect.ts';
import type { Counts } from '../../../core/effects/venue.ts';
import { upTo } from '../../../core/numbers.ts';
import type { Draws } from '../../../core/random.ts';
import { type Block, byId, type Climb, type Mechanic, type Run, type Season, type Site } from './book.ts';
import { drawsFor, hasArrived, isTall, type Journey, type Walk } from './context.ts';
import type { Seen, Spot } from './state.ts';

/** For each row, the lanes that each lane leads to in the next. */
type Links = Array<Map<number, number[]>>;

/** Walks paths up the rows, each a lane left, straight on or a lane right. Two cross only by swapping lanes. */
function drawPaths({ lanes, paths }: Run, rows: number, random: Draws): Links {
  const links: Links = Array.from({ length: rows }, () => new Map());
  const starts = random.shuffle(upTo(lanes));
  for (let path = 0; path < paths; path++) {
    let lane = starts[path % lanes];
    for (const row of links) {
      const from = lane;
      const isOpen = (to: number): boolean => to >= 0 && to < lanes && (to === from || !row.get(to)?.includes(from));
      lane = random.pick([from - 1, from, from + 1].filter(isOpen));
      const known = row.get(from) ?? [];
      row.set(from, known.includes(lane) ? known : known.concat(lane).sort((a, b) => a - b));
    }
  }
  return links;
}

function drawPlace(weights: Counts, avoid: readonly string[], random: Draws): string {
  const ids = Object.keys(weights).sort();
  const draw = (): string => ids[random.weighted(ids.map((id) => weights[id]))];
  // A place that is the same as a neighbour is drawn again, once. That makes repeats rarer, but not impossible.
  const first = draw();
  return avoid.includes(first) ? draw() : first;
}

export function layOut(run: Run, season: Season, random: Draws): Spot[] {
  const last = season.rows.length;
  const spots: Spot[] = [];
  drawPaths(run, last, random).forEach((links, row) => {
    for (const lane of Array.from(links.keys()).sort((a, b) => a - b)) {
      const id = `${row}.${lane}`;
      const near = spots.filter((spot) => spot.next.includes(id) || spot.id === `${row}.${lane - 1}`);
      const place = drawPlace(
        season.rows[row],
        near.map((spot) => spot.place),
        random,
      );
      const next = row === last - 1 ? [`${last}.0`] : (links.get(lane) ?? []).map((to) => `${row + 1}.${to}`);
      spots.push({ id, row, lane, place, next });
    }
  });
  return spots.concat({ id: `${last}.0`, row: last, lane: (run.lanes - 1) / 2, place: season.great, next: [] });
}

/** The mechanic that a block waits for, if any. */
export function mechanicOf(block: Block): Mechanic | undefined {
  if (block.block === 'choose') return block.from;
  if (block.block === 'board') return undefined;
  return block.block === 'shop' ? 'shops' : block.block === 'event' ? 'events' : undefined;
}

/** The mechanic that a place on the map waits for, if any. */
export const mechanicAt = ({ blocks: [first] }: Site): Mechanic | undefined =>
  first.block === 'board' && first.omen ? 'omens' : mechanicOf(first);

function isShown(journey: Journey, place: Site): boolean {
  const system = mechanicAt(place);
  return system === undefined || hasArrived(journey, system);
}

/** Replaces each place whose mechanic has yet to arrive with a plain board, and restores it once the mechanic has. */
export function revealPlaces(walk: Walk): void {
  const { book, state } = walk;
  if (book.map.shape !== 'run') return;
  const { places, seasons } = book.map;
  const candidates = (byId(seasons, state.season)?.rows ?? []).map((row) => Object.keys(row).sort());
  const standIn = ([] as string[])
    .concat(...candidates)
    .map((id) => byId(places, id))
    .find((place) => place?.blocks[0].block === 'board' && isShown(walk, place));
  for (const spot of state.spots) {
    const planned = byId(places, spot.planned ?? spot.place);
    if (!planned || !standIn || spot.row < state.path.length || spot.next.length === 0) continue;
    spot.place = isShown(walk, planned) ? planned.id : standIn.id;
    if (spot.place === planned.id) delete spot.planned;
    else spot.planned = planned.id;
  }
}

export function enterSeason(walk: Walk, run: Run, season: Season): void {
  const { state } = walk;
  state.season = season.id;
  state.path = [];
  state.spots = layOut(run, season, drawsFor(walk, 'map'));
  revealPlaces(walk);
}

/** The ids of the spots that can be gone to next. None, once the great board is passed. */
export function spotsAhead({ spots, path }: Seen): readonly string[] {
  const here = byId(spots, path[path.length - 1]);
  return here ? here.next : spots.filter((spot) => spot.row === 0).map((spot) => spot.id);
}

/** Each row draws from its own stretch of the season's levels, which run from the easiest to the hardest. */
export function levelAt(journey: Journey, season: Season, spot: Seen['spots'][number]): string {
  const { levels, greatLevels, rows } = season;
  const stretch = levels.slice(
    Math.floor((spot.row * levels.length) / rows.length),
    Math.ceil(((spot.row + 1) * levels.length) / rows.length),
  );
  return drawsFor(journey, 'level', spot.id).pick(stretch.length > 0 ? stretch : greatLevels);
}

export const CLIMBING = ['count', 'percent', 'amount'] as const;

function climbed({ upTo, tall = 0, ...effect }: Climb, share: number, isOnTall: boolean): Effect | undefined {
  const field = CLIMBING.find((name) => effect[name] !== undefined) ?? 'amount';
  const from = effect[field] ?? 0;
  const value = from + Math.round((upTo - from) * share) + (isOnTall ? tall : 0);
  return value === 0 || (value < 0 && field !== 'amount') ? undefined : { ...effect, [field]: value };
}

export const climbAt = (journey: Journey, season: Season, row: number): Effect[] =>
  season.climb
    .map((climb) => climbed(climb, Math.min(1, row / season.rows.length), isTall(journey)))
    .filter((effect) => effect !== undefined);
