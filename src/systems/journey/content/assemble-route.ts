// Makes a route from its stops' files, or from the game's levels, and checks it.
import type { Thing } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import { own } from '../../../core/data.ts';
import { byId, type Route, type Stop } from '../rules/book.ts';
import { type At, below } from './checker.ts';
import { events } from './encounters.ts';
import { forOldPhones } from './fields.ts';
import { inOrder, type Making, type ValueOf } from './making.ts';
import { chambers, stops } from './maps.ts';
import type { Settings } from './settings.ts';

type RouteSettings = NonNullable<Settings['route']>;
type Fields = ValueOf<typeof stops>;

function checkPieces({ game, venue, check }: Making, sets: Fields['pieces'], at: At): void {
  if (!sets) return;
  const { pieces } = venue;
  if (!pieces) game.report.error(at(), 'This game has no kinds of piece to choose among. Remove "pieces".');
  for (const [index, set] of pieces ? sets.entries() : []) {
    for (const [place, id] of set.entries()) check.among(id, pieces?.ids ?? [], 'kind', below(at, index, place));
    if (new Set(set).size < set.length || set.length > (pieces?.most ?? 0))
      game.report.error(at([index]), `A set has at most ${pieces?.most} kinds, and each only once.`);
  }
}

/** Checks what a stop's file and a stretch can both hold. */
function checkFields(making: Making, fields: Partial<Fields>, at: At): void {
  const { game, venue, check } = making;
  const seals = Object.entries(fields.seals ?? {});
  if (seals.length > 3) game.report.error(at(['seals']), 'A stop has at most three seals.');
  for (const [id, goal] of seals) check.goal(goal, below(at, 'seals', id), true);
  check.stars(fields.stars, at);
  for (const [option, chosen] of Object.entries(fields.options ?? {})) {
    const here = below(at, 'options', option);
    check.among(option, Object.keys(venue.options), 'option', here);
    if (Object.hasOwn(venue.options, option)) check.among(chosen, venue.options[option], 'choice', here);
  }
  check.rewards(fields.reward, below(at, 'reward'));
  check.rewards(fields.returnReward, below(at, 'returnReward'));
  check.effects(fields.onReturn?.effects, below(at, 'onReturn', 'effects'), 'deal', false);
  checkPieces(making, fields.pieces, below(at, 'pieces'));
}

function stopWith(id: string, fields: Fields, level: string, usual: number[]): Stop {
  const seals = Object.entries(fields.seals).map(([seal, goal]) => ({ id: seal, goal }));
  const tokens = fields.tokens && forOldPhones(fields.tokens);
  return { id, ...fields, level, at: fields.at ?? usual, seals, tokens, levels: undefined };
}

function stopOf(making: Making, { id, value, at }: Thing<Fields>, usual: number[]): Stop {
  const { game, venue, check } = making;
  checkFields(making, value, at);
  if (value.levels && value.level !== undefined)
    game.report.error(at(['level']), 'Give "level" or "levels", not both.');
  const levels = check.levels(value.levels, below(at, 'levels'));
  const named = levels?.[0] ?? check.level(value.level, below(at, 'level'));
  const level = named ?? (venue.levels.length === 1 ? venue.levels[0] : id);
  if (named === undefined && !venue.levels.includes(level)) {
    const cure = `Add one, or name another with "level".${suggest(id, venue.levels)}`;
    game.report.error(at(), `There is no level ${quote(id)} for this to play. ${cure}`);
  }
  return { ...stopWith(id, value, level, usual), levels };
}

/** Where a stop lies on a road that winds up the map from the bottom. A long road needs finer positions. */
function onRoad(index: number, count: number, precision = 10): number[] {
  const down = (100 * precision * (count - index - 0.3)) / (count + 0.4);
  return [[32, 62, 70, 40, 28, 56][index % 6], Math.round(down) / precision];
}

/** The levels that are neither a chamber's nor an event's puzzle. */
function levelsOnRoute({ game, venue }: Making): string[] {
  const aside = [
    ...game.all(chambers).flatMap(({ id, value }) => value.levels ?? [value.level ?? id]),
    ...game.all(events).flatMap(({ value }) => Object.values(value.choices).map(({ puzzle }) => puzzle)),
  ];
  return venue.levels.filter((id, index) => !aside.includes(id) && !aside.includes(index + 1));
}

export const fileOfLevel = ({ game, venue }: Pick<Making, 'game' | 'venue'>, level: string) =>
  game.all(stops).find(({ id, value }) => [level, venue.levels.indexOf(level) + 1].includes(value.level ?? id));

/** A stop for each level. One that has a file is made from it, and the rest from the stretches that have begun. */
function everyLevel(making: Making, { stretches = [], positions = {} }: RouteSettings): Stop[] {
  const { game, venue, check } = making;
  const here = below(game.settings.at, 'route');
  const starts = stretches.map(({ from, ...fields }, index) => {
    checkFields(making, fields, below(here, 'stretches', index));
    return { fields, start: venue.levels.indexOf(check.level(from, below(here, 'stretches', index, 'from'))) };
  });
  const levels = levelsOnRoute(making);
  if (levels.length === 0) game.report.error(here(), 'Every level is a chamber or a puzzle. Add one for the route.');
  for (const level of Object.keys(positions).filter((each) => !venue.levels.includes(each)))
    game.report.warn(here(['positions', level]), `There is no level ${quote(level)}. Remove this.`);
  const fileOf = (level: string) => fileOfLevel(making, level);
  for (const file of game.all(stops).filter((each) => !levels.some((level) => fileOf(level) === each)))
    game.report.warn(file.at(), 'This is left out. Name it after a level on the route, or give it a "level".');
  return levels.map((level, index) => {
    const file = fileOf(level);
    const at = own(positions, level) ?? onRoad(index, levels.length, 1000);
    if (file) return { ...stopOf(making, file, at), id: level };
    const begun = starts.filter(({ start }) => start <= venue.levels.indexOf(level)).sort((a, b) => a.start - b.start);
    const plain = { name: '', reward: [], returnReward: [], seals: {} };
    return stopWith(level, Object.assign(plain, ...begun.map(({ fields }) => fields)), level, at);
  });
}

function listedStops(making: Making, ids: readonly string[]): Stop[] {
  const { game } = making;
  if (game.settings.value.route?.stretches)
    game.report.error(game.settings.at(['route', 'stretches']), 'Give "stops" or "stretches", not both.');
  const listed = inOrder(making, game.all(stops), ids, ['route', 'stops']);
  return listed.map((thing, index) => stopOf(making, thing, onRoad(index, listed.length)));
}

export function routeOf(making: Making, settings: RouteSettings): Route {
  const { game, check } = making;
  const onRoute = settings.stops ? listedStops(making, settings.stops) : everyLevel(making, settings);
  const ids = settings.stops ?? onRoute.map(({ id }) => id);
  const aside = game.all(chambers).map((thing) => {
    const { beside = ids[0], opens } = thing.value;
    check.goal(opens, below(thing.at, 'opens'));
    if (byId(game.all(stops), beside)) check.among(beside, ids, 'stop on the route called', below(thing.at, 'beside'));
    const [across, down] = byId(onRoute, beside)?.at ?? [0, 0];
    return { ...stopOf(making, thing, [across < 50 ? 84 : 14, down]), beside };
  });
  for (const { id, at } of game.all(chambers)) {
    if (byId(game.all(stops), id) || ids.includes(id))
      game.report.error(at(), `A stop already has the id ${quote(id)}. Rename one of them.`);
  }
  check.rewards(settings.starReward, below(game.settings.at, 'route', 'starReward'));
  check.rewards(settings.sealReward, below(game.settings.at, 'route', 'sealReward'));
  const height = settings.height ?? Math.max(120, 30 * (onRoute.length + 0.4));
  const { stretches: _, positions: __, ...kept } = settings;
  return { shape: 'route', ...kept, height, stops: onRoute, chambers: aside };
}
