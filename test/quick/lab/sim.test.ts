import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratch } from '../../support/folders.ts';
import { baize, json, ownGame, throwing } from './support.ts';

const NOUGHTS = join(ROOT, 'examples/tictactoe');
const game = ownGame(throwing());
const holds = ([low, high], truth) => low <= truth && truth <= high;
const aiming = (...aims) => ownGame(throwing(), { lab: { aims } });

it('finds the true rate under each option and screen', async () => {
  const { results } = await json(
    'sim',
    game,
    '--games',
    '2000',
    '--level',
    '70',
    '--option',
    'wind=all',
    '--screen',
    'tall,wide',
  );
  expect(results.map(({ rate }) => rate)).toEqual([0.7, 0.6, 0.5, 0.4].map((rate) => expect.closeTo(rate, 1.2)));
  expect(results[3]).toMatchObject({ id: '70', bot: 'greedy', games: 2000, options: { wind: 'gale' }, screen: 'wide' });
  expect(results[0].moves).toMatchObject({ median: 3, counts: [[3, results[0].wins]] });
});

it('gives the same results for a seed with any number of workers, and others for another seed', async () => {
  const run = async (...words) =>
    (await json('sim', NOUGHTS, '--games', '41', '--bot', 'random,greedy', ...words)).results;
  const alone = await run();
  expect(await run('--workers', '3')).toEqual(alone);
  expect(await run('--seed', '2')).not.toEqual(alone);
});

it("measures the seats' advantage: at random, the first wins 737 games in 1260 and the second 363", async () => {
  const [{ seats, draws, moves }] = (
    await json('sim', NOUGHTS, '--games', '3000', '--bot', 'random', '--opponent', 'same')
  ).results;
  expect([holds(seats[0].interval, 737 / 1260), holds(seats[1].interval, 363 / 1260)]).toEqual([true, true]);
  expect(draws / 3000).toBeCloseTo(160 / 1260, 1.5);
  expect(moves).toMatchObject({ least: 5, most: 9 });
});

it('says which items matter, by how much, and which are never used or held', async () => {
  const [{ items }] = (await json('sim', game, '--games', '5000', '--level', '2', '--items')).results;
  expect(items.map(({ verdict }) => verdict)).toEqual(['helps', 'unclear', 'unused', 'unmet']);
  expect([holds(items[0].interval, 0.2), items[1].worth]).toEqual([true, 0]);
});

it('compares two versions on the same seeds, and so sees a change that their own intervals hide', async () => {
  const [before, after] = (await json('sim', ownGame(throwing(4)), '--against', game, '--level', '70')).results;
  expect(after.interval[0]).toBeLessThan(before.interval[1]);
  expect([after.change.interval[0] > 0, holds(after.change.interval, 0.04)]).toEqual([true, true]);
});

it('fails --strict only for a level that is surely off its aim', async () => {
  const near = aiming({ for: 'levels', percent: [20, 40], last: [72, 80] });
  const { stdout, status } = await baize('sim', near, '--strict', '--games', '60');
  expect([status, /20 to 40 +on aim/.test(stdout), stdout.includes('72 to 80')]).toEqual([0, true, true]);
  const off = aiming(
    { for: 'levels', percent: [1, 99] },
    { for: 'levels', only: ['70'], options: { wind: 'gale' }, percent: [65, 75] },
  );
  expect(await baize('sim', off, '--strict')).toMatchObject({ status: 1, stdout: expect.stringContaining('TOO HARD') });
});

it('counts a game that never ends as lost', async () => {
  const endless = ownGame('rules: { start: () => ({}), moves: () => [1], play() {}, outcome() {} }');
  expect((await json('sim', endless, '--games', '3')).results).toMatchObject([{ wins: 0, unfinished: 3 }]);
});

it("keeps a maker's words as text in CSV and in the report, which loads nothing", async () => {
  const report = join(scratch(), 'report.html');
  const { stdout } = await baize('sim', game, '--games', '20', '--items', '--csv', '--report', report);
  expect(stdout.split('\n')[1]).toMatch(/^30,level,"'=1\+1, ""<b>""",,greedy,/);
  const page = readFileSync(report, 'utf8');
  expect(page).toContain('=1+1, &#34;&#60;b&#62;&#34;');
  expect(page).not.toMatch(/<script|https:|url\(/);
});

it("will not write over a maker's file", async () => {
  const { status, stderr } = await baize('sim', game, '--report', join(game, 'game.jsonc'));
  expect([status, stderr]).toEqual([1, expect.stringContaining('left as it is')]);
});

it("traces what the rules throw to the maker's line", async () => {
  const broken = ownGame(
    "rules: { start: () => ({}), moves: () => [1, 2], outcome() {}, play() {},\nrate() { throw new Error('Oh'); } }",
  );
  expect((await json('sim', broken)).diagnostics).toMatchObject([
    { file: expect.stringMatching(/src\/game\.ts$/), line: 6, message: expect.stringMatching(/plays "main".*Oh/) },
  ]);
});

it.each([
  [{ for: 'levels', percent: [75, 65] }, /lab\.aims\[0\]\.percent: Write the least/],
  [{ for: 'stops', percent: [65, 75] }, /This game has no stops/],
  [{ for: 'levels', percent: [65, 75], options: { wind: 'gael' } }, /options\.wind: .*Did you mean "gale"/],
])('names the fault in the aim %j', async (aim, message) => {
  expect(await baize('sim', aiming(aim))).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

it.each(['--games 0', '--bot clever', '--level 9', '--journey', '--option wind=hot', '--vary moves', '--iterations 5'])(
  'takes %s for wrong usage',
  async (words) => expect((await baize('sim', game, ...words.split(' '))).status).toBe(2),
);
