import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { copyOf, ROOT } from '../../../test/support/folders.ts';
import { codeGame, compiled, contentGame, LAYOUT, SQUARE } from '../../../test/support/games.ts';
import { pageOf } from './html.ts';

describe('a game of content', () => {
  it('has every fault reported at once, each in its place', async () => {
    const { game, faults } = await compiled(
      contentGame({
        'game.jsonc':
          '{\n  "kit": "mahjong",\n  "id": "a b",\n  "titel": "Sample",\n  "cover": "cta",\n  "mahjong": { "tileset": "none" },\n}',
        'images/cat.svg': SQUARE,
        'content/layout/tower.jsonc': LAYOUT,
        'content/layouts/my tower.jsonc': LAYOUT,
        'content/layouts/twice.jsonc': '{ "name": "A",\n  "name": "B", "layers": 3 }',
        'text/en.jsonc': '{\n  "menu": { "resum": "Go on" }\n}',
        'style/look.css': 'a {\n  background: url(../images/cta.svg);\n}',
      }),
    );
    expect(game).toBeUndefined();
    expect(faults).toEqual([
      expect.stringMatching(/^content\/layout:1:1: error: .* Did you mean "layouts"\?$/),
      expect.stringMatching(/^content\/layouts\/my tower.jsonc:1:1: .* Rename it my-tower.jsonc\.$/),
      expect.stringMatching(/^content\/layouts\/twice.jsonc:2:3: error: name: .* on line 1/),
      expect.stringMatching(/^content\/layouts\/twice.jsonc:2:26: error: layers: This should be a list/),
      expect.stringMatching(/^game.jsonc:3:9: error: id: Use only letters/),
      'game.jsonc:4:3: error: titel: There is no field "titel" here. Did you mean "title"?',
      'game.jsonc:5:12: error: cover: There is no picture "cta" in images/. Did you mean "cat"?',
      expect.stringMatching(/^game.jsonc:6:27: error: mahjong.tileset: There is no tile ?set "none"/),
      expect.stringMatching(/^style\/look.css:2:\d+: error: There is no file .* Did you mean "cat.svg"\?$/),
      expect.stringMatching(/^text\/en.jsonc:2:13: error: menu.resum: .* Did you mean "menu.resume"\?$/),
    ]);
  });

  it.each([
    [{ kit: 'majong' }, /There is no kit "majong". Did you mean "mahjong"\?/],
    [{ kit: undefined }, /needs a "kit"/],
    [{ format: 2 }, /format 2.*Update Baize/],
    [{ language: 'English' }, /code of a language/],
    [{ saved: { coins: 0 }, renamed: { fields: { gold: 'coin' } } }, /Did you mean "coins"/],
    [{ renamed: { levels: { a: 'a' } } }, /circle/],
    [{ renamed: { game: ['sample'] } }, /earlier ids/],
  ])('refuses %j', async (fields, message) => {
    expect((await compiled(contentGame({}, fields))).faults).toEqual([expect.stringMatching(message)]);
  });

  it('hands the page what game.jsonc says', async () => {
    const credits = [{ what: 'Art', by: 'Someone' }];
    const renamed = { game: ['old'], fields: { gold: 'coins' } };
    const fields = { version: '2.1.0', credits, saved: { coins: 3 }, renamed };
    const { game } = await compiled(contentGame({}, fields));
    expect(game.data).toMatchObject({
      id: 'sample',
      version: '2.1.0',
      saved: { coins: 3 },
      renamed: { ...renamed, levels: {} },
    });
    expect(game.data.credits.map(({ what }) => what)).toEqual(['Art', 'Baize', 'Preact']);
  });

  it('still reads a game in format 1', async () => {
    const { game, faults } = await compiled(join(ROOT, 'test/samples/game-format-1'));
    expect(faults).toEqual([]);
    expect(game.data).toMatchObject({ id: 'format-one', cover: 'mark', saved: { coins: 0 } });
    expect(game.data.languages.map(({ lines }) => lines['game.title'])).toEqual(['Format one', 'Format un']);
  });
});

it('gives the same bytes wherever the folder is, and however its files were saved', async () => {
  const template = (file) => readFileSync(join(ROOT, 'src/kits/blank/template', file), 'utf8');
  const wide = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const style = 'a::after { content: "é" }\n';
  const clean = copyOf('src/kits/blank/template', { 'images/cat.svg': SQUARE, 'style/look.css': style });
  const resaved = copyOf('src/kits/blank/template', {
    ...Object.fromEntries(['game.jsonc', 'text/en.jsonc', 'src/game.ts'].map((file) => [file, wide(template(file))])),
    'images/cat.SVG': wide(SQUARE),
    'images/Thumbs.db': 'x',
    'Style/Look.CSS': Buffer.from(style, 'latin1'),
    'text/.DS_Store': 'x',
    'tsconfig.json': { compilerOptions: { useDefineForClassFields: true, jsxImportSource: 'react' } },
  });
  renameSync(join(resaved, 'images'), join(resaved, 'Images'));
  const [first, second] = [await compiled(clean), await compiled(resaved)];
  expect(second.faults).toEqual([expect.stringMatching(/^Style\/Look.CSS:1:22: warning: .*Windows-1252/)]);
  expect(pageOf(second.game)).toBe(pageOf(first.game));
});

describe("a game's own code", () => {
  const withCode = (lines) => codeGame({ 'src/game.ts': lines.join('\n') });

  it.each([
    [['', 'const é = ;', 'export default () => 0;'], /^src\/game.ts:2:11: error: Unexpected ";"/],
    [["import { nothing } from 'baize';", 'export default () => nothing;'], /^src\/game.ts:1:10: error: .*"nothing"/],
    [
      ["import { a } from 'baize/majong';", 'export default () => a;'],
      /^src\/game.ts:1:19: .*Did you mean "baize\/mahjong"/,
    ],
    [["import a from 'https://example.com/a.js';", 'export default a;'], /^src\/game.ts:1:15: .*nothing from outside/],
    [['export const a = 1;'], /needs an "export default"/],
    [['export default 3;'], /default export should be a function/],
    [['', '', 'document.title = "a";', 'export default () => 0;'], /^src\/game.ts:3:1: .*document is not defined/],
    [['export default () =>', "  window.fetch('a');"], /^src\/game.ts:2:10: error: .*cannot use fetch/],
    [['export default ({ say }) =>', "  say('game.titel');"], /^src\/game.ts:2:7: .*Did you mean "game.title"/],
    [
      ['export default (a) => Object.entries(a);'],
      /^src\/game.ts:1:23: warning: Old phones do not have "Object.entries"/,
    ],
  ])('is faulted for %j', async (lines, message) => {
    expect((await compiled(withCode(lines))).faults).toEqual([expect.stringMatching(message)]);
  });

  it('may have a function of its own called fetch', async () => {
    expect((await compiled(withCode(['const fetch = (a) => a;', 'export default fetch;']))).faults).toEqual([]);
  });

  it('changes the hash that saves are checked against', async () => {
    const hashOf = async (value) => (await compiled(withCode([`export default () => ${value};`]))).game.data.code;
    expect(await hashOf(1)).not.toBe(await hashOf(2));
  });

  it('must open every level, and have words for it', async () => {
    const game = [
      "import game from './lamps.ts';",
      "const levels = [{ id: 'easy', name: 'game.title' }, { id: 'hard', name: 'level.hard' }];",
      'const setupFor = (choice) =>',
      "  choice.level === 'hard' ? choice.none.size : game.setupFor({ ...choice, level: game.levels?.[0].id });",
      'export default { ...game, levels, setupFor };',
    ];
    const lamps = readFileSync(join(ROOT, 'src/kits/blank/template/src/game.ts'));
    const { faults } = await compiled(
      copyOf('src/kits/blank/template', { 'src/game.ts': game.join('\n'), 'src/lamps.ts': lamps }),
    );
    expect(faults).toEqual([
      expect.stringMatching(/^src\/game.ts:1:1: error: There are no words for "level.hard"/),
      expect.stringMatching(/^src\/game.ts:4:41: error: This code stops as it opens the level "hard"/),
    ]);
  });
});
