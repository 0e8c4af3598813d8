// The lab on the examples, and on a published puzzle. It takes minutes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'baize/puzzlescript';
import { describe, expect, it } from 'vitest';
import { Report } from '../../src/content/diagnostics.ts';
import { botMove, imagine } from '../../src/core/bots/bot.ts';
import { fallibleBot, greedyBot } from '../../src/core/bots/greedy.ts';
import { treeBot } from '../../src/core/bots/tree.ts';
import { sameData } from '../../src/core/data.ts';
import { Random } from '../../src/core/random.ts';
import { Table } from '../../src/core/table.ts';
import { translate } from '../../src/kits/puzzlescript/compiler/index.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { run } from '../../src/tools/build/run.ts';
import { gameModule } from '../../src/tools/build/script.ts';
import { wilson } from '../../src/tools/lab/statistics.ts';
import { json } from '../quick/lab/support.ts';
import { FULL, ROOT, scratch } from '../support/folders.ts';

const SLOW = { timeout: 3_600_000 };
const example = (name) => join(ROOT, 'examples', name);

it.each([join(ROOT, '../shared/puzzlescript/games/microban.txt'), example('puzzlescript/game.txt')])(
  'solves every level of %s, with moves that win in the compiled game',
  SLOW,
  async (path) => {
    const { results } = await json('solve', path, '--workers', '2', '--search', FULL ? 'both' : 'best');
    const source = readFileSync(path, 'utf8');
    const { game } = compile(source);
    const entries = translate(source).translation.catalogue.entries;
    const maps = [...entries.keys()].filter((entry) => 'rows' in entries[entry]);
    expect(results.map(({ verdict }) => verdict)).toEqual(maps.map(() => 'solved'));
    for (const [index, { moves }] of results.entries()) {
      const play = game.load(maps[index], { seed: 'any' });
      for (const { type } of moves) if (type !== 'dismiss') play.input(type);
      expect(play.entry > maps[index] || play.screen !== 'level').toBe(true);
    }
  },
);

const SLOW_TO_SEARCH = [
  ['match', '--games 120 --level 8 --option difficulty=hard --iterations 60'],
  ['cards', '--games 180 --option players=3 --iterations 64'],
];

it.each([
  ['tictactoe', '--games 200'],
  ['puzzlescript', '--games 10 --level 2,3,4,5,6,7 --most-moves 300'],
  ['mahjong', '--games 100 --level cairn --option difficulty=deep --iterations 60'],
  ...(FULL ? SLOW_TO_SEARCH : []),
])(
  'in the %s example, tree search beats greedy and greedy beats random, beyond the intervals',
  SLOW,
  async (name, words) => {
    const { results } = await json(
      'sim',
      example(name),
      '--workers',
      '2',
      '--bot',
      'random,greedy,tree',
      ...words.split(' '),
    );
    const [random, greedy, tree] = ['random', 'greedy', 'tree'].map((bot) => {
      const total = (field) => results.reduce((sum, result) => sum + (result.bot === bot ? result[field] : 0), 0);
      return wilson(total('wins') / total('games'), total('games'));
    });
    expect(random[1]).toBeLessThan(greedy[0]);
    expect(greedy[1]).toBeLessThan(tree[0]);
  },
);

// These take minutes, so they are part of the full suite only.
it.each(FULL ? ['match', 'mahjong'] : [])('nothing in the %s example is surely off its aim', SLOW, async (name) => {
  const { results } = await json('sim', example(name), '--aims', '--workers', '2');
  expect(results.filter(({ verdict }) => verdict === 'low' || verdict === 'high').map(({ id }) => id)).toEqual([]);
});

describe.each([
  ['match', [], false],
  ['mahjong', [{ verb: 'veil', where: 'board', count: 12 }], true],
  ['cards', undefined, true],
])('in the %s example', (name, effects, hasSecrets) => {
  it('no bot is swayed by hidden faces, or by the draws to come', SLOW, async () => {
    const { game } = await compileGame(example(name));
    const tabletop = (await run(gameModule(game.kit, game.code), game.code, new Report())).exported(game.data).tabletop;
    const { rules, venue, levels } = tabletop;
    const choice = { level: levels?.[0].id ?? 'main', options: {}, screen: { width: 360, height: 644 } };
    const setup = effects ? venue.setupFor(choice.level, { ...choice, effects, boons: {} }) : tabletop.setupFor(choice);
    let table = Table.start(rules, setup, { seed: 'secrets' });
    let differences = 0;
    for (let turn = 0; turn < 6 && !table.outcome(); turn++) {
      const seat = [...Array(table.seats).keys()].find((each) => table.moves(each).length > 0);
      const other = Random.seeded(`other ${turn}`);
      const [one, two] = [0, 1].map(() =>
        table.pose(
          (state) => Object.assign(state, imagine(rules, table.state, seat, other)),
          Random.seeded(`${other.word()}`),
        ),
      );
      differences += Number(!sameData(one.snapshot().state, two.snapshot().state));
      for (const bot of [greedyBot, fallibleBot({ careless: 30, overlooks: 30 }), treeBot(10)]) {
        expect(botMove(bot, two, seat, Random.seeded('bot'))).toEqual(botMove(bot, one, seat, Random.seeded('bot')));
      }
      table = table.play(botMove(greedyBot, table, seat, other), seat).table;
    }
    expect(differences > 0).toBe(hasSecrets);
  });
});

it('fits a player to journeys, and says how long theirs take', SLOW, async () => {
  const [game, player] = [join(ROOT, 'examples/match'), join(scratch(), 'player.json')];
  const log = JSON.parse(readFileSync(join(ROOT, 'test/samples/journeys/match.json'), 'utf8'));
  const logs = log.logs.slice(0, 1).map((played) => ({ ...played, times: played.log.entries.map(() => 3000) }));
  await json('fit', game, join(scratch({ 'log.json': { ...log, logs } }), 'log.json'), '--out', player);
  const [journey] = (await json('sim', game, '--journey', '--player', player, '--games', '2')).results;
  expect(journey).toMatchObject({ bot: 'player', games: 2 });
  const minutesLogged = logs[0].times.length / 20;
  expect(journey.minutes.mean / minutesLogged).toBeCloseTo(1, 0);
});
