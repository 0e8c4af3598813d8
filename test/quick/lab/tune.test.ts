import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { copyOf, ROOT } from '../../support/folders.ts';
import { baize, json } from './support.ts';

const LEVEL = 'content/levels/1-first-polish.jsonc';
const read = (game, file = LEVEL) => readFileSync(join(game, file), 'utf8');

function marked(...tune) {
  const lab = { aims: [{ for: 'levels', only: ['1-first-polish'], percent: [25, 70], tune }] };
  const manifest = read(join(ROOT, 'src/kits/match/template'), 'game.jsonc').replace(
    '"kit"',
    `"lab": ${JSON.stringify(lab)}, "kit"`,
  );
  return copyOf('src/kits/match/template', { 'game.jsonc': manifest });
}

const moves = (from, to) => ({ file: 'content/levels/{level}.jsonc', field: 'moves', from, to });

it('meets an aim on fresh seeds, and writes only the number', async () => {
  const game = marked(moves(2, 30));
  const before = read(game);
  const { changes, diff, results } = await json('tune', game, '--games', '60', '--write');
  const [{ from, to }] = changes;
  expect(results).toMatchObject([{ id: '1-first-polish', verdict: 'met' }]);
  expect(diff).toContain(`+  "moves": ${to},`);
  expect(read(game)).toBe(before.replace(`"moves": ${from}`, `"moves": ${to}`));
  const [own] = (await json('sim', game, '--games', '60', '--aims')).results;
  expect(own.verdict).toBe('met');
  expect(own.moves).not.toEqual(results[0].moves);
});

it('says so when the marked range cannot reach the aim, and writes nothing unasked', async () => {
  const game = marked(moves(1, 2));
  const before = read(game);
  const { status, stdout } = await baize('tune', game, '--games', '30');
  expect([status, stdout, read(game)]).toEqual([1, expect.stringContaining('widen "from" and "to"'), before]);
});

it('compares one number over a range', async () => {
  const { results } = await json('sim', marked(), '--level', '1', '--games', '40', '--vary', `${LEVEL}:moves=4..12/4`);
  expect(results.map(({ version }) => version)).toEqual(['moves 4', 'moves 8', 'moves 12']);
  expect(results[2].change.difference).toBeCloseTo(results[2].rate - results[0].rate);
  expect(results[2].change.interval[0]).toBeGreaterThan(0);
});

it('notices a star that is out of reach, and sets both thresholds', async () => {
  const aims = [
    { for: 'levels', only: ['far'], stars: 2, percent: [50, 80] },
    { for: 'levels', only: ['far'], stars: 3, percent: [15, 40] },
  ];
  const manifest = read(join(ROOT, 'src/kits/match/template'), 'game.jsonc').replace(
    '"kit"',
    `"lab": ${JSON.stringify({ aims })}, "kit"`,
  );
  const far = { name: 'Far', plan: Array(6).fill('000000'), moves: 3, goals: { score: 90 }, stars: [800_000, 900_000] };
  const game = copyOf('src/kits/match/template', { 'game.jsonc': manifest, 'content/levels/far.jsonc': far });
  const { status, stdout } = await baize('sim', game, '--strict', '--games', '40');
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/0\.0% \(15 to 40: TOO FEW\).*No win earned three stars in: far/s),
  ]);
  const { changes, results } = await json('tune', game, '--games', '200');
  expect(changes.map(({ field }) => field)).toEqual(['stars[0]', 'stars[1]']);
  expect(results[0].stars.map(({ verdict }) => verdict)).toEqual(['met', 'met']);
  expect(results[0].scores.median).toBeLessThan(changes[1].to);
});
