// Makes a run from its seasons and places, and checks it.
import type { Thing } from '../../../content/kit.ts';
import { type Block, byId, type Run, type Season } from '../rules/book.ts';
import { CLIMBING } from '../rules/run-map.ts';
import { type At, below } from './checker.ts';
import { inOrder, type Making, type ValueOf } from './making.ts';
import { places, seasons } from './maps.ts';
import type { Settings } from './settings.ts';

function blocksOf({ check }: Making, { blocks }: ValueOf<typeof places>, at: At): Block[] {
  return blocks.map((block, index) => {
    const here = below(at, 'blocks', index);
    if (block.block === 'gift') check.effects(block.effects, below(here, 'effects'));
    if (block.block === 'reward') check.rewards(block.effects, below(here, 'effects'));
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
