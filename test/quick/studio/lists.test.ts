import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadKit } from '../../../src/kits/kits.ts';
import { History } from '../../../src/tools/studio/changes.ts';
import { ContentFiles } from '../../../src/tools/studio/content-files.ts';
import { formSchemaOf, kindsWithForms } from '../../../src/tools/studio/forms.ts';
import { renamed } from '../../../src/tools/studio/rename.ts';
import { put, scratch } from '../../support/folders.ts';
import { contentGame } from '../../support/games.ts';

const kinds = kindsWithForms(await loadKit('mahjong'));
const kindCalled = (called) => kinds.find(({ name }) => name === called);
const layout = (name) => `{\n  // Mine.\n  "name": "${name}",\n  "layers": [["[][]", "[][]"]]\n}\n`;

function open(more = {}) {
  const game = contentGame({
    'content/layouts/pair.jsonc': layout('Pair'),
    'content/layouts/two.jsonc': layout('Two'),
    ...more,
  });
  const read = (file) => readFileSync(join(game, file), 'utf8');
  return { game, read, files: new ContentFiles(game, kindCalled('layouts')), history: new History() };
}

it('marks references, pictures and colours in the schemas of forms', () => {
  const text = JSON.stringify(kinds.map(formSchemaOf));
  for (const mark of ['{"is":"reference","kind":"tilesets"}', '{"is":"picture"', '{"is":"colour"}'])
    expect(text).toContain(mark);
});

it('renames a level wherever it is named, leaves the same word elsewhere, and undoes it', async () => {
  const { game, read, files, history } = open({
    'content/stops/first.jsonc': '{ "name": "pair", "level": "pair" /* Easy. */ }',
    'content/music/calm.jsonc': kindCalled('music').template('Calm'),
    'content/presets/one.jsonc': '{ "level": "pair" }',
    'text/de.jsonc': '{ "content": { "layouts": { "pair": { "name": "Paar" } } } }',
  });
  put(game, {
    'game.jsonc': JSON.stringify({
      ...JSON.parse(read('game.jsonc')),
      journey: { route: {} },
      sound: { levels: { pair: 'calm' } },
    }),
  });
  const before = read('game.jsonc');
  const change = history.apply(game, (await renamed(files, 'pair', 'Couple')).change);
  expect(read('content/layouts/couple.jsonc')).toBe(layout('Pair'));
  expect(read('content/stops/first.jsonc')).toBe('{ "name": "pair", "level": "couple" /* Easy. */ }');
  expect(read('content/presets/one.jsonc')).toBe('{ "level": "couple" }');
  expect(read('text/de.jsonc')).toContain('{ "couple": { "name": "Paar"');
  expect(JSON.parse(read('game.jsonc')).renamed).toEqual({ levels: { pair: 'couple' } });
  expect(JSON.parse(read('game.jsonc')).sound.levels).toEqual({ couple: 'calm' });
  history.undo(change);
  expect([read('game.jsonc'), files.list().map(({ id }) => id)]).toEqual([before, ['pair', 'two']]);
});

it('copies, moves and deletes, and undoes nothing over a later change', () => {
  const { game, read, files, history } = open();
  const copied = history.apply(game, files.copied('pair', 'Z').change);
  expect(read('content/layouts/z.jsonc')).toBe(layout('Z'));
  history.apply(game, files.moved('z', -2).change);
  const removed = history.apply(game, files.removed('two').change);
  expect(files.list().map(({ name }) => name)).toEqual(['Z', 'Pair']);
  history.undo(removed);
  expect(read('content/layouts/two.jsonc')).toContain('// Mine.');
  expect(() => history.undo(copied)).toThrow('has changed since');
});

it.skipIf(process.platform === 'win32')('deletes nothing through a link that leads out of the game', () => {
  const { game, files, history } = open();
  const outside = scratch({ 'far.jsonc': layout('Far') });
  symlinkSync(outside, join(game, 'content/layouts/more'));
  expect(() => history.apply(game, files.removed('far').change)).toThrow('leads out of the game');
  expect(existsSync(join(outside, 'far.jsonc'))).toBe(true);
});
