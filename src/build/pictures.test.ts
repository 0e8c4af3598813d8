import { describe, expect, it } from 'vitest';
import { codeGame, compiled, contentGame, SQUARE } from '../../test/support/games.ts';
import { formatDiagnostic, Report } from '../content/diagnostics.ts';
import { attempt } from './disk.ts';
import { cleanSvg, loadSvgo } from './svg.ts';

const svgo = await loadSvgo();
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

function clean(text) {
  const report = new Report();
  return {
    svg: attempt(report, () => cleanSvg(svgo, text, 'a', report)),
    faults: report.diagnostics.map(formatDiagnostic),
  };
}
const framed = (inside) => `<svg viewBox="0 0 20 30" xmlns:xlink="http://www.w3.org/1999/xlink">\n${inside}</svg>`;

describe('an SVG', () => {
  it('is minified, and given a size', () => {
    const { svg } = clean(framed('<!-- note -->\n  <rect x="1.00000" y="1" width="5" height="5" fill="#ff0000"/>'));
    expect(svg).toBe(
      '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="30" viewBox="0 0 20 30"><path fill="red" d="M1 1h5v5H1z"/></svg>',
    );
    expect(clean('<svg width="1in" height="48"/>').svg).toContain('viewBox="0 0 96 48"');
  });

  it('shares no id with another, and links as old phones need', () => {
    const text = framed('<path id="dot" d="M0 0h5v5z"/><use href="#dot" x="9"/>');
    const [first, second] = [text, text.replace('9', '8')].map((each) => / id="(.*?)"/.exec(clean(each).svg)[1]);
    expect(first).not.toBe(second);
    expect(clean(text).svg).toContain(`xlink:href="#${first}"`);
  });

  it.each(
    [
      ['<script>alert(1)</script>', /^a:2:1: .*script/],
      ['<path onclick="alert(1)"/>', /^a:2:7: .*script/],
      ['<foreignObject/>', /web page/],
      ['<image href="https://example.com/a.png"/>', /^a:2:14: .*outside/],
      ['<use xlink:href="other.svg#a"/>', /outside/],
      ['<a href="javascript:alert(1)"/>', /outside/],
      ['<path fill="url(//example.com/a)"/>', /outside/],
      ['<style>@import "a.css";</style>', /outside/],
      ['<set attributeName="href" to="a"/>', /outside/],
      ['<g><path></g>', /^a:2:\d+: .*cannot be read/],
      [`${'<g>'.repeat(300)}${'</g>'.repeat(300)}`, /nested over 200/],
    ].map(([inside, message]) => ({ inside, message })),
  )('is refused for $inside', ({ inside, message }) => {
    expect(clean(framed(inside))).toEqual({ svg: undefined, faults: [expect.stringMatching(message)] });
  });

  it.each(['', '<html/>', '<svg width="100%"/>'])('is not %j', (text) => expect(clean(text).faults).toHaveLength(1));
});

it('embeds only the pictures in use, however their names are written', async () => {
  const images = { 'images/Pets/Cat.png': PNG, 'images/spare.svg': SQUARE, 'images/tab.svg': SQUARE };
  const { game } = await compiled(contentGame(images, { cover: 'images\\pets\\cat.png', icon: 'tab' }));
  expect(game.data.pictures).toEqual({ [game.data.cover]: `data:image/png;base64,${PNG.toString('base64')}` });
  expect(decodeURIComponent(game.icon)).toContain("<path d='M2 2h16v16H2z'/>");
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
