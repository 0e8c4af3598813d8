import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { mechanicsAt } from '../../../src/content/generator.ts';
import { Random } from '../../../src/core/random.ts';
import mahjong from '../../../src/kits/mahjong/content/kit.ts';
import { parseDrawing } from '../../../src/kits/mahjong/content/layout-text.ts';
import { faultInLayout } from '../../../src/kits/mahjong/content/layouts.ts';
import match from '../../../src/kits/match/content/kit.ts';
import { checkGame } from '../../../src/tools/build/build.ts';
import { compileGame } from '../../../src/tools/build/compile.ts';
import { simulate } from '../../../src/tools/lab/simulate.ts';
import { Subject } from '../../../src/tools/lab/subject.ts';
import { copyOf } from '../../support/folders.ts';
import { baize, json, ownGame, throwing } from './support.ts';

const levelsOf = (game) => {
  const folder = join(game, 'content/levels');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
};

it('adds levels near their aims, the same for the same seed, and changes no file', async () => {
  const taken = { 'content/levels/level-07.jsonc': { name: 'Mine', plan: ['1111', '1111'], moves: 9, stars: [1, 2] } };
  const [game, twin] = [0, 1].map(() => copyOf('src/kits/match/template', taken));
  const before = levelsOf(game);
  const { results } = await json('generate', game, '--levels', '2', '--games', '40');
  expect(results.map(({ id, aim }) => [id, aim])).toEqual([
    ['level-08', [0.8, 1]],
    ['level-09', [0.35, 0.55]],
  ]);
  for (const { verdict, stars } of results) expect([verdict, stars[1].verdict].join()).not.toMatch(/low|high/);
  expect(levelsOf(game)).toMatchObject(before);
  await baize('generate', twin, '--levels', '2', '--games', '40', '--workers', '2');
  expect(levelsOf(twin)).toEqual(levelsOf(game));
});

it('plays a draft with the rules that it needs, though the game had no need of them', async () => {
  const game = copyOf('src/kits/match/template');
  // Three that are made on the belt only when it moves.
  const legend = {
    r: { kind: 'ruby', conveyor: 'right' },
    t: { kind: 'topaz', conveyor: 'right' },
    a: { kind: 'amethyst', conveyor: 'right' },
    s: { kind: 'sapphire' },
    e: { kind: 'emerald' },
  };
  const plan = ['sses.', '.....', 'rrtar'];
  const level = {
    name: 'Belt',
    plan,
    legend,
    moves: 1,
    goals: { collect: { ruby: 3 } },
    badgeChance: 0,
    stars: [1, 2],
  };
  const edits = new Map([[join(game, 'content/levels/belt.jsonc'), Buffer.from(JSON.stringify(level))]]);
  const experiment = { kind: 'level', id: 'belt', bot: 'greedy', options: {}, screen: 'tall' };
  const { results } = await Subject.use(game, { workers: 1 }, async (subject) =>
    simulate(await subject.edited(edits), [experiment], { seed: '1', games: 10 }),
  );
  expect(results[0].rate).toBe(1);
});

it('says so if the kit proposes no levels', async () => {
  const { status, stderr } = await baize('generate', ownGame(throwing()));
  expect([status, stderr]).toEqual([1, expect.stringContaining('proposes no levels')]);
});

it('brings mechanics in one at a time, in order', () => {
  const fresh = (count) =>
    Array.from({ length: count }, (_, index) => mechanicsAt({ index, count }, [...'abc']).fresh ?? '.');
  expect([fresh(3).join(''), fresh(12).join('')]).toEqual(['.ab', '.a..b..c....']);
});

const proposed = (kit, content, count) =>
  Array.from({ length: count }, (_, index) => {
    const effort = [1, 0.3, 3][index % 3];
    return kit.generator
      .propose({ content, number: index, index, count, effort, random: Random.seeded(String(index)) })
      .text(20);
  });

it('proposes match levels that pass the checks, differ, and are the same on both sides', async () => {
  const { content } = (await compileGame('examples/saga', { isQuick: true })).game.data;
  const texts = proposed(match, { ...content, levels: content.levels.slice(0, 1) }, 90);
  const files = Object.fromEntries(texts.map((text, index) => [`content/levels/new-${index}.jsonc`, text]));
  expect(await checkGame(copyOf('examples/saga', files))).toEqual([]);
  const plans = texts.map((text) => JSON.parse(text).plan.map((row) => row.replace(/[a-z]/gi, 'x')));
  for (const row of plans.flat()) expect([...row].reverse().join('')).toBe(row);
  expect(new Set(plans.map(String)).size).toBeGreaterThan(75);
});

it('proposes mahjong layouts that can be cleared, differ, and are the same on both sides', () => {
  const layouts = proposed(mahjong, { layouts: [] }, 60).map((text) =>
    parseDrawing(parse(text).layers, expect.unreachable),
  );
  for (const places of layouts) {
    const far = Math.max(...places.map(([x]) => x));
    expect(faultInLayout(places)).toBe(undefined);
    expect(places.map(([x, y, z]) => String([far - x, y, z])).sort()).toEqual(places.map(String).sort());
  }
  expect(new Set(layouts.map(String)).size).toBeGreaterThan(45);
});
