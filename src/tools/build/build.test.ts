import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { EXAMPLES, put, ROOT, scratch } from '../../../test/support/folders.ts';
import { codeGame } from '../../../test/support/games.ts';
import { buildGame } from './build.ts';
import { watch } from './watch.ts';
import { writeFiles } from './write.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

it.each(EXAMPLES)('builds the example %s with no fault, in under 600 kB', async (name) => {
  const { diagnostics, pages } = await buildGame(join(ROOT, 'examples', name), { out: scratch() });
  expect(diagnostics).toEqual([]);
  expect(pages[0].bytes).toBeLessThan(600_000);
});

it('keeps the last good page when a build fails', async () => {
  const out = scratch({ 'game.html': 'before' });
  const { failed } = await buildGame(codeGame({}, { cover: 'none' }), { out: join(out, 'game.html') });
  expect([failed.length, readdirSync(out), read(out, 'game.html')]).toEqual([1, ['game.html'], 'before']);
});

it("never writes a page over a maker's file", async () => {
  const game = codeGame();
  const before = read(game, 'game.jsonc');
  const { diagnostics } = await buildGame(game, { out: join(game, 'game.jsonc') });
  expect(diagnostics[0].message).toContain('would overwrite');
  expect(read(game, 'game.jsonc')).toBe(before);
});

it.each(['index.html', 'site'])("never writes a page over a maker's own %s, but does over its last", async (name) => {
  const [game, out] = [codeGame(), scratch({ [name]: '<!doctype html><title>Mine</title>' })];
  expect((await buildGame(game, { out: join(out, name) })).failed).toEqual([game]);
  expect(read(out, name)).toContain('Mine');
  await buildGame(game, { out: join(out, `new-${name}`) });
  expect((await buildGame(game, { out: join(out, `new-${name}`) })).failed).toEqual([]);
});

it('writes all of some files or none', () => {
  const folder = scratch({ 'a.txt': 'before' });
  const files = ['a.txt', 'new/b.txt', 'a.txt/c.txt'].map((name) => [join(folder, name), 'after']);
  expect(() => writeFiles(files)).toThrow('part of its path is a file');
  expect([readdirSync(folder), read(folder, 'a.txt')]).toEqual([['a.txt'], 'before']);
});

it('builds a folder of games with an index, past a bad one', async () => {
  const folder = scratch({ 'bad.txt': 'not a game', 'README.txt': 'notes' });
  cpSync(codeGame({}, { title: '<b>One</b>' }), join(folder, 'index'), { recursive: true });
  cpSync(join(ROOT, 'examples/puzzlescript/game.txt'), join(folder, 'two #2.txt'));
  const out = join(folder, 'pages');
  const { failed } = await buildGame(folder, { out });
  expect(failed).toEqual([join(folder, 'bad.txt')]);
  expect(readdirSync(out).sort()).toEqual(['index-2.html', 'index.html', 'two #2.html']);
  expect(read(out, 'index.html').match(/(?<=<a href=")[^"]*/g)).toEqual(['index-2.html', 'two%20%232.html']);
  expect(read(out, 'index.html')).not.toContain('<b><b>');
});

it('builds again on each change, through a fault, and not for its own page', async () => {
  const game = codeGame();
  const page = join(game, 'out/game.html');
  const stop = new AbortController();
  const results = [];
  const work = async () => {
    const { pages } = await buildGame(game, { out: page });
    results.push(pages.length);
    return pages.map(({ path }) => path);
  };
  const watching = watch(game, work, stop.signal);
  const reach = (expected) => vi.waitFor(() => expect(results).toEqual(expected), 20_000);
  await reach([1]);
  put(game, { 'text/en.jsonc': '{' });
  await reach([1, 0]);
  put(game, { 'text/en.jsonc': { game: { title: 'Changed' } } });
  await reach([1, 0, 1]);
  await new Promise((resolve) => setTimeout(resolve, 300));
  stop.abort();
  await watching;
  expect(results).toHaveLength(3);
  expect(read(page)).toContain('<title>Changed</title>');
});
