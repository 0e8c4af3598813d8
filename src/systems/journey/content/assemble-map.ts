// Makes the route or the run from its files, and checks it.
import type { Reading, Thing, VenueTerms } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import { type Block, byId, type Route, type Run, type Season, type Stop } from '../rules/book.ts';
import { CLIMBING } from '../rules/run-map.ts';
import { type At, below, type Checker } from './checker.ts';
import { chambers, places, seasons, stops } from './maps.ts';
import type { Settings } from './settings.ts';

export interface Making {
  readonly game: Reading<Settings>;
  readonly venue: VenueTerms;
  readonly check: Checker;
}

type ValueOf<K> = K extends { schema: { _output: infer Value } } ? Value : never;

/** The things that a list in game.jsonc names, in its order. */
function inOrder<Value>({ game }: Making, all: Thing<Value>[], ids: readonly string[], list: string[]): Thing<Value>[] {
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

function stopOf(
  { game, venue, check }: Making,
  { id, value, at }: Thing<ValueOf<typeof stops>>,
  usual: number[],
): Stop {
  const seals = Object.entries(value.seals).map(([seal, goal]) => ({ id: seal, goal }));
  if (seals.length > 3) game.report.error(at(['seals']), 'A stop has at most three seals.');
  for (const seal of seals) check.goal(seal.goal, below(at, 'seals', seal.id), true);
  const level = check.level(value.level, below(at, 'level')) ?? (venue.levels.length === 1 ? venue.levels[0] : id);
  if (value.level === undefined && !venue.levels.includes(level)) {
    const cure = `Add one, or name another with "level".${suggest(id, venue.levels)}`;
    game.report.error(at(), `There is no level ${quote(id)} for this to play. ${cure}`);
  }
  check.stars(value.stars, at);
  for (const [option, chosen] of Object.entries(value.options ?? {})) {
    const here = below(at, 'options', option);
    check.among(option, Object.keys(venue.options), 'option', here);
    if (Object.hasOwn(venue.options, option)) check.among(chosen, venue.options[option], 'choice', here);
  }
  check.effects(value.reward, below(at, 'reward'));
  check.effects(value.returnReward, below(at, 'returnReward'));
  return { id, ...value, level, at: value.at ?? usual, seals };
}

/** A road that winds up the map from the bottom. */
const onRoad = (index: number, count: number): number[] => [
  [32, 62, 70, 40, 28, 56][index % 6],
  Math.round((1000 * (count - index - 0.3)) / (count + 0.4)) / 10,
];

export function routeOf(making: Making, settings: NonNullable<Settings['route']>): Route {
  const { game, check } = making;
  const listed = inOrder(making, game.all(stops), settings.stops, ['route', 'stops']);
  const onRoute = listed.map((thing, index) => stopOf(making, thing, onRoad(index, listed.length)));
  const aside = game.all(chambers).map((thing) => {
    const { beside = settings.stops[0], opens } = thing.value;
    check.goal(opens, below(thing.at, 'opens'));
    if (byId(game.all(stops), beside))
      check.among(beside, settings.stops, 'stop on the route called', below(thing.at, 'beside'));
    const [across, down] = byId(onRoute, beside)?.at ?? [0, 0];
    return { ...stopOf(making, thing, [across < 50 ? 84 : 14, down]), beside };
  });
  for (const { id, at } of game.all(chambers)) {
    if (byId(game.all(stops), id))
      game.report.error(at(), `A stop already has the id ${quote(id)}. Rename one of them.`);
  }
  check.effects(settings.starReward, below(game.settings.at, 'route', 'starReward'));
  check.effects(settings.sealReward, below(game.settings.at, 'route', 'sealReward'));
  const height = settings.height ?? Math.max(120, 30 * (onRoute.length + 0.4));
  return { shape: 'route', ...settings, height, stops: onRoute, chambers: aside };
}

function blocksOf({ check }: Making, { blocks }: ValueOf<typeof places>, at: At): Block[] {
  return blocks.map((block, index) => {
    const here = below(at, 'blocks', index);
    if (block.block === 'gift' || block.block === 'reward') check.effects(block.effects, below(here, 'effects'));
    if (block.block !== 'board') return block;
    check.effects(block.effects, below(here, 'effects'), 'deal', false);
    return { ...block, level: check.level(block.level, below(here, 'level')) };
  });
}

function seasonOf({ game, venue, check }: Making, { id, value, at }: Thing<ValueOf<typeof seasons>>): Season {
  const all = game.all(places);
  const hasBoard = (place?: (typeof all)[number]) => place?.value.blocks.some(({ block }) => block === 'board');
  const { great = all.find(hasBoard)?.id } = value;
  if (great === undefined || (byId(all, great) && !hasBoard(byId(all, great)))) {
    game.report.error(
      at(['great']),
      'A season ends in a great board, so "great" must name a place that has a "board" block.',
    );
  }
  const levels = check.levels(value.levels, below(at, 'levels')) ?? venue.levels;
  const greatLevels = check.levels(value.greatLevels, below(at, 'greatLevels')) ?? levels.slice(-1);
  // It is checked at its highest, since at 0 it is left out.
  const highest = value.climb.map(({ upTo, tall: _, ...effect }) => ({
    ...effect,
    [CLIMBING.find((field) => effect[field] !== undefined) ?? 'amount']: upTo || 1,
  }));
  check.effects(highest, below(at, 'climb'), 'deal', false);
  const rows = value.rows ?? Array(4).fill(Object.fromEntries(all.map((place) => [place.id, 1])));
  return { id, ...value, rows, levels, great: great ?? '', greatLevels };
}

export function runOf(making: Making, settings: NonNullable<Settings['run']>): Run {
  const { game } = making;
  return {
    shape: 'run',
    ...settings,
    seasons: inOrder(making, game.all(seasons), settings.seasons, ['run', 'seasons']).map((thing) =>
      seasonOf(making, thing),
    ),
    places: game.all(places).map(({ id, value, at }) => ({ id, ...value, blocks: blocksOf(making, value, at) })),
  };
}
