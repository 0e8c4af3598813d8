import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Report } from '../../src/content/diagnostics.ts';
import { buildGame, checkGame } from '../../src/tools/build/build.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { importFiles } from '../../src/tools/build/import-files.ts';
import { emitProject, newGame } from '../../src/tools/build/scaffold.ts';
import { fileWith, sitAt, sourceWith } from '../quick/puzzlescript/support.ts';
import { put, scratch } from '../support/folders.ts';

const pageOf = (source: string) => `<html><script>const sourceCode=${JSON.stringify(source)};</script></html>`;
const FAULTY = sourceWith({ rules: '[ > Player | Crates ] -> [ > Player | ]' });
const FAULTY_LINE = FAULTY.split('\n').findIndex((line) => line.includes('Crates')) + 1;
const UNPLAYABLE = sourceWith({ levels: '' });

async function built(game: string) {
  const out = join(scratch(), 'game.html');
  const { failed, diagnostics } = await buildGame(game, { out });
  return { diagnostics, html: failed.length === 0 ? readFileSync(out, 'utf8') : undefined };
}

async function titleOf(game: string) {
  const { lines } = (await compileGame(game)).game.data.languages[0];
  return [lines['game.title'], lines['game.tagline']];
}

test('a source, a saved page and an address build the same page', async () => {
  const source = sourceWith();
  const folder = scratch({ 'a.PUZ': source.replaceAll('\n', '\r\n'), 'b.html': pageOf(source) });
  const { html, diagnostics } = await built(join(folder, 'a.PUZ'));
  expect([html.length > 0, diagnostics]).toEqual([true, []]);
  expect((await built(join(folder, 'b.html'))).html).toBe(html);
  expect((await built(`https://example.org/#${encodeURIComponent(source)}`)).html).toBe(html);
});

test('a game that plays despite an error builds, with the error shown at its line of the source', async () => {
  const { html, diagnostics } = await built(join(scratch({ 'a.html': pageOf(FAULTY) }), 'a.html'));
  expect(html).toBeDefined();
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ severity: 'error', line: FAULTY_LINE, field: 'source' }),
  );
});

test('one bad game does not stop a folder', async () => {
  const folder = scratch({ 'bad.txt': UNPLAYABLE, 'good.pzl': sourceWith(), 'old.html': '<p>loadableGameDat={}' });
  const out = scratch();
  const { failed } = await buildGame(folder, { out });
  expect([failed.length, readdirSync(out)]).toEqual([2, ['good.html', 'index.html']]);
});

test('a new game builds, and an import brings its own title and author but never a game that cannot play', async () => {
  const game = join(scratch(), 'ice-box');
  await newGame(game, 'puzzlescript');
  expect([await checkGame(game), await titleOf(game)]).toEqual([[], ['Ice box', '']]);
  const files = scratch({ 'good.html': pageOf(sourceWith()), 'bad.txt': UNPLAYABLE });
  expect(await importFiles([join(files, 'bad.txt')], game, new Report())).toEqual([]);
  await importFiles([join(files, 'good.html')], game, new Report());
  expect(readFileSync(join(game, 'game.txt'), 'utf8')).toBe(sourceWith());
  expect(await titleOf(game)).toEqual(['Trial', 'A. Maker']);
});

test('an emitted project is a game folder, which plays as it has been edited', async () => {
  const project = scratch();
  await emitProject(fileWith({ levels: 'message Before\nP*.', sounds: 'undo 1234' }), project, new Report());
  for (const file of readdirSync(join(project, 'src')).filter((name) => name.includes('.'))) {
    const text = readFileSync(join(project, 'src', file), 'utf8');
    put(project, { [`src/${file}`]: text.replace('Before', 'After').replace('1234', '5678') });
  }
  const { read, type } = await sitAt(project);
  expect(read('message')).toBe('After');
  await type('KeyX', 'ArrowRight');
  expect(read('cellsOf', 'crate')).toEqual([{ x: 2, y: 0 }]);
  expect(Object.keys((await compileGame(project)).game.data.content.voices)).toEqual(['5678']);
});

test('a folder with no source, or with code that is no game, is told so', async () => {
  const manifest = { 'game.jsonc': { kit: 'puzzlescript', id: 'a', title: 'A' } };
  expect((await checkGame(scratch(manifest)))[0].message).toMatch(/no file "game.txt"/);
  const wrong = scratch({ ...manifest, 'src/game.ts': 'export default 3;' });
  expect((await checkGame(wrong))[0].message).toMatch(/not a compiled game/);
});
