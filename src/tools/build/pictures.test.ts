import { describe, expect, it } from 'vitest';
import { codeGame, compiled, contentGame, SQUARE } from '../../../test/support/games.ts';
import { formatDiagnostic, Report } from '../../content/diagnostics.ts';
import { reportFault } from './disk.ts';
import { openSet } from './icon-sets.ts';
import { cleanSvg } from './svg.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

async function clean(text) {
  const report = new Report();
  return {
    svg: await cleanSvg(text, 'a', report).catch((thrown) => reportFault(report, thrown)),
    faults: report.diagnostics.map(formatDiagnostic),
  };
}
const framed = (inside) => `<svg viewBox="0 0 20 30" xmlns:xlink="http://www.w3.org/1999/xlink">\n${inside}</svg>`;

describe('an SVG', () => {
  const START = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="30" viewBox="0 0 20 30">';

  it('is optimised if it is untidy, and given a size', async () => {
    const { svg } = await clean(
      framed('<!-- note -->\n  <rect x="1.00000" y="1" width="5" height="5" fill="#ff0000"/>'),
    );
    expect(svg).toBe(`${START}<path fill="red" d="M1 1h5v5H1z"/></svg>`);
    expect((await clean('<svg width="1in" height="48"/>')).svg).toContain('viewBox="0 0 96 48"');
  });

  it('loses only its comments and spare space if it is plain', async () => {
    const inside = '<text> id="a" &lt; url(#b) <tspan>c</tspan> <tspan>d</tspan></text>';
    const { svg } = await clean(`\n<?xml version="1.0"?>${framed(`<!-- note -->\n<g>\n  ${inside}\n</g>`)}`);
    expect(svg.replace(/<svg.*?>/, '')).toBe(`<g>${inside.replaceAll('"', '&quot;')}</g></svg>`);
  });

  it("reads a drawing program's own entities, and sees what they hide", async () => {
    const drawn = (value) =>
      clean(`<!DOCTYPE svg [<!ENTITY paint "${value}">]>${framed('<circle r="5" fill="&paint;"/>')}`);
    expect((await drawn('teal')).svg).toContain('fill="teal"');
    expect((await drawn('url(//example.com/a)')).faults).toEqual([expect.stringMatching(/outside/)]);
  });

  it.each(['9', '9.00001'])('shares no id with another, and links as old phones need (x = %s)', async (x) => {
    const text = framed(`<path id="dot" d="M0 0h5v5z"/><use href="#dot" x="${x}"/>`);
    const [first, second] = [await clean(text), await clean(text.replace('x="9', 'x="8'))];
    const [id, other] = [first, second].map(({ svg }) => / id="(.*?)"/.exec(svg)[1]);
    expect(id).not.toBe(other);
    expect(first.svg).toContain(`xlink:href="#${id}"`);
  });

  it.each(['url(#sky)', "url( '#sky' )", 'url(&quot;#sky&quot;)'])(
    'still finds the paint that %s names',
    async (fill) => {
      const { svg } = await clean(framed(`<linearGradient id="sky"/><circle r="5" fill="${fill}"/>`));
      expect(/#(\w+)/.exec(svg)[1]).toBe(/ id="(\w+sky)"/.exec(svg)[1]);
    },
  );

  it.each(
    [
      ['<script>alert(1)</script>', /^a:2:1: .*script/],
      ['<path onclick="alert(1)"/>', /^a:2:7: .*script/],
      ['<foreignObject><iframe src="//example.com"/></foreignObject>', /outside/],
      ['<image href="https://example.com/a.png"/>', /^a:2:14: .*outside/],
      ['<use xlink:href="other.svg#a"/>', /outside/],
      ['<a href="javascript:alert(1)"/>', /outside/],
      ['<path fill="url(//example.com/a)"/>', /outside/],
      ['<style>@import "a.css";</style>', /outside/],
      ['<style>@imp<!-- -->ort "a.css";</style>', /outside/],
      ['<set attributeName="href" to="a"/>', /outside/],
      ['<g><path></g>', /^a:2:\d+: .*cannot be read/],
      [`${'<g>'.repeat(300)}${'</g>'.repeat(300)}`, /nested over 200/],
    ].map(([inside, message]) => ({ inside, message })),
  )('is refused for $inside', async ({ inside, message }) => {
    expect(await clean(framed(inside))).toEqual({ svg: undefined, faults: [expect.stringMatching(message)] });
  });

  it.each(['', '<html/>', '<svg width="100%"/>'])('is not %j', async (text) =>
    expect((await clean(text)).faults).toHaveLength(1),
  );
});

it('embeds only the pictures in use, however their names are written', async () => {
  const images = { 'images/Pets/Cat.png': PNG, 'images/spare.svg': SQUARE, 'images/tab.svg': SQUARE };
  const { game } = await compiled(contentGame(images, { cover: 'images\\pets\\cat.png', icon: 'tab' }));
  expect(game.data.pictures).toEqual({ [game.data.cover]: `data:image/png;base64,${PNG.toString('base64')}` });
  expect(decodeURIComponent(game.icon)).toContain("<path d='M2 2h16v16H2z'/>");
});

it.each(['\t', '  ', ''])('finds each icon of a set indented with %j', (indent) => {
  const icons = { a: { body: '\n\t\t"b": {' }, b: { body: 'é', width: 3 }, 'b-c': { body: '}' } };
  const written = { prefix: 'x', icons, aliases: { d: { parent: 'a' } }, width: 24 };
  const set = openSet(Buffer.from(JSON.stringify(written, null, indent)));
  expect(set).toMatchObject({ names: Object.keys(icons), aliases: written.aliases, width: 24 });
  expect([...set.names, 'd', 'constructor'].map(set.icon)).toEqual([...Object.values(icons), undefined, undefined]);
});

it('credits an icon set that is used', async () => {
  const { game } = await compiled(codeGame({}, { pictures: ['game-icons:cat'] }));
  expect(decodeURIComponent(game.data.pictures['game-icons:cat'])).toContain("width='512' height='512'");
  expect(game.data.credits[0]).toMatchObject({ what: 'Game Icons', licence: 'CC BY 3.0' });
});

it.each(
  [
    [{}, 'game-icons:catapolt', /Did you mean "catapult"/],
    [{}, 'game-icon:cat', /not installed.*Did you mean "game-icons"/],
    [{}, 'https://example.com/cat.png', /not a picture/],
    [{ 'images/a.png': 'hello' }, 'a', /not a PNG/],
    [{ 'images/a.png': PNG.subarray(0, 30) }, 'a', /cut short/],
    [{ 'images/a.png': PNG, 'images/a.svg': SQUARE }, 'a', /already the picture "a"/],
  ].map(([files, cover, message]) => ({ files, cover, message })),
)('faults a picture: $message', async ({ files, cover, message }) => {
  expect((await compiled(codeGame(files, { cover }))).faults).toEqual([expect.stringMatching(message)]);
});
