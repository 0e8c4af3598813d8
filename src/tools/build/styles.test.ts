import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openPage } from '../../../test/support/browser.ts';
import { copyOf, ROOT } from '../../../test/support/folders.ts';
import { codeGame, compiled, SQUARE } from '../../../test/support/games.ts';
import { buildPage } from '../../../test/support/pages.ts';

const FONT = readFileSync(join(ROOT, 'node_modules/@fontsource/fredoka/files/fredoka-latin-400-normal.woff'));
const styled = (css, files = {}, fields = {}) => compiled(codeGame({ 'style/look.css': css, ...files }, fields));
const fontsIn = (style) =>
  [...style.matchAll(/data:font\/woff;base64,([^"]*)/g)].map(([, text]) => Buffer.from(text, 'base64'));

it('lowers a stylesheet, after its imports and with its pictures inside', async () => {
  const css =
    '@import "parts/a.css"; :root { --wood: url("../images/my%20wood.svg") } b { inset: 0; & i { top: 1px } }';
  const { game } = await styled(css, { 'style/parts/a.css': 'u { top: 0 }', 'images/my wood.svg': SQUARE });
  expect(game.style).toMatch(/u\{top:0\}:root\{--wood:url\("data:image\/svg\+xml,[^"]+"\)\}b\{top:0;.*\}b i\{top:1px/);
});

it('flattens nested rules without :is()', async () => {
  const { game } = await styled('a, b { & i { top: 0 } } u { p & { top: 1px } }');
  expect(game.style).toContain('a i,b i{top:0}p u{top:1px}');
});

it('keeps one format of a font, cut down to the characters in use', async () => {
  const face = '@font-face { font-family: A; src: url(a.eot), url(a.woff) format("woff"), url(b.woff) }';
  const files = { 'style/a.woff': FONT, 'style/b.woff': FONT };
  const [plain] = fontsIn((await styled(face, files)).game.style);
  const accented = fontsIn((await styled(face, files, { title: 'Àéîõü' })).game.style);
  expect(accented).toHaveLength(1);
  expect(plain.length).toBeLessThan(accented[0].length);
  expect(accented[0].length).toBeLessThan(FONT.length);
});

it('makes a font that a browser accepts', async () => {
  const css = '@font-face { font-family: A; src: url(a.woff) }';
  const { page, faults } = await openPage(await buildPage(codeGame({ 'style/look.css': css, 'style/a.woff': FONT })));
  expect(await page.evaluate(async () => (await document.fonts.load('9px A')).map(({ status }) => status))).toEqual([
    'loaded',
  ]);
  expect(faults).toEqual([]);
});

it('takes from an installed font only the alphabets in use, and credits it', async () => {
  const { game } = await styled('@import "@fontsource/fredoka/400.css";');
  expect(fontsIn(game.style)).toHaveLength(1);
  expect(game.data.credits[0]).toMatchObject({
    what: 'Fredoka',
    by: expect.stringContaining('Fredoka Project'),
    licence: 'OFL-1.1',
  });
});

it.each([
  ['\n@import "https://example.com/a.css";', /^style\/look.css:2:1: error: .*nothing from outside/],
  ['@import url(//example.com/a.css);', /nothing from outside/],
  ['a {\n  background: url(http://example.com/a.png) }', /^style\/look.css:2:\d+: error: .*nothing from outside/],
  ['a { background: image-set("https://example.com/a.png" 1x) }', /image-set\(\) cannot be used/],
  ['a { --a: url(https://example.com/a.png) }', /nothing from outside/],
  ['@font-face { font-family: A; src: url(https://example.com/a.woff2) }', /nothing from outside/],
  ['@font-face { font-family: A; src: url(look.css) }', /Only pictures/],
  ['@font-face { font-family: A; src: url(bad.ttf) }', /font cannot be read/],
  ['@import "@fontsource/none";', /npm install @fontsource\/none/],
  ['a {\n  color red;\n}', /^style\/look.css:2:\d+: error: This is not CSS/],
  ['a{'.repeat(70), /nested over 64/],
  ['/* gap: 0 */\na { gap: 1px }', /^style\/look.css:2:5: warning: Old phones do not have "gap"/],
])('faults %j', async (css, message) => {
  expect((await styled(css, { 'style/bad.ttf': 'not a font' })).faults).toEqual([expect.stringMatching(message)]);
});

it("gives a game on the bare engine the engine's tokens", async () => {
  const { game } = await compiled(copyOf('src/kits/bare/template'));
  expect(game.style).toMatch(/--font:\s*system-ui/);
});
