// Pictures as cameras and drawing programs save them.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { Report } from '../../src/content/diagnostics.ts';
import { drawSvg } from '../../src/content/drawing.ts';
import { compactData, expandData } from '../../src/player/page/packed-data.ts';
import { plainPageOf } from '../../src/tools/build/html.ts';
import { cleanSvg } from '../../src/tools/build/svg.ts';
import { appOf } from '../../src/tools/package/app.ts';
import { codeGame, compiled, contentGame } from '../support/games.ts';

const sample = (name) => readFileSync(`test/samples/pictures/${name}`);
const bytesAt = (address) => Buffer.from(address.split(',')[1], 'base64');
const plain = (width, height, background) => sharp({ create: { width, height, channels: 4, background } });
const thumbnail = (image) => image.resize(4, 4, { fit: 'fill' }).removeAlpha().toColourspace('srgb').raw().toBuffer();
const noise = (side, seed = 'a') => {
  const bytes = createHash('shake128', { outputLength: side * side * 3 })
    .update(seed)
    .digest();
  return sharp(bytes, { raw: { width: side, height: side, channels: 3 } })
    .png({ compressionLevel: 0 })
    .toBuffer();
};

describe('a bitmap', () => {
  it('is scaled to the largest size at which it is drawn', async () => {
    const image = await noise(400);
    const coin = { name: 'Coin', picture: 'coin' };
    const files = { 'images/coin.png': image, 'content/currencies/coin.jsonc': coin };
    const sizeIn = async (fields) => {
      const bytes = bytesAt((await compiled(contentGame(files, fields))).game.data.pictures.coin);
      expect(bytes.length).toBeLessThan(image.length / 2);
      return (await sharp(bytes).metadata()).width;
    };
    expect([await sizeIn({}), await sizeIn({ cover: 'coin' })]).toEqual([256, 400]);
  });

  it("is turned as a browser shows it, in the page and as an app's icon", async () => {
    const photo = sample('turned.jpg');
    const { game } = await compiled(codeGame({ 'images/photo.jpg': photo }, { icon: 'photo' }));
    const { icon } = await appOf(game, undefined, false, new Report());
    const clear = { threshold: 0, background: { r: 0, g: 0, b: 0, alpha: 0 } };
    const drawn = await sharp(await icon.plain(192))
      .trim(clear)
      .toBuffer();
    const upright = await thumbnail(sharp(photo, { autoOrient: true }));
    const errorOf = async (bytes) =>
      Math.max(...[...(await thumbnail(sharp(bytes)))].map((value, at) => Math.abs(value - upright[at])));
    expect(await errorOf(photo)).toBeGreaterThan(60);
    for (const bytes of [bytesAt(game.data.pictures.photo), bytesAt(game.icon), drawn])
      expect(await errorOf(bytes)).toBeLessThan(20);
  });

  it('may be a GIF, an AVIF or a WebP, and is held once', async () => {
    const twin = await noise(8);
    const files = { 'images/a.png': twin, 'images/z.png': twin };
    for (const format of ['gif', 'avif', 'webp'] as const)
      files[`images/${format}.${format}`] = await plain(8, 6, 'red').toFormat(format).toBuffer();
    const { game, faults } = await compiled(codeGame(files));
    expect(faults).toEqual([]);
    for (const name of ['gif', 'avif'])
      expect(await sharp(bytesAt(game.data.pictures[name])).metadata()).toMatchObject({ format: 'png', width: 8 });
    expect(plainPageOf(game).split(twin.toString('base64').slice(-200))).toHaveLength(2);
    expect(expandData(compactData(game.data)).pictures).toEqual(game.data.pictures);
  });

  it('is held once by a stylesheet that names it twice', async () => {
    const image = await noise(8);
    const css = 'a { background: url(b.png) } b { border-image: url(b.png) }';
    const { game } = await compiled(codeGame({ 'style/a.css': css, 'style/b.png': image }));
    expect(game.style.split(image.toString('base64'))).toHaveLength(2);
    expect(game.style.match(/var\(--baize-picture-0\)/g)).toHaveLength(2);
  });

  it('may be a part of a sprite sheet', async () => {
    const blue = { input: await plain(4, 4, 'blue').png().toBuffer(), left: 5, top: 0 };
    const sheet = await plain(9, 4, 'red').composite([blue]).png().toBuffer();
    const built = (regions) => compiled(codeGame({ 'images/pets.png': sheet, 'images/pets.regions.jsonc': regions }));
    const { game } = await built({ cell: [4, 4], gap: 1, rows: [[null, 'dog']], regions: { cat: [0, 0, 2, 2] } });
    expect(Object.keys(game.data.pictures)).toEqual(['pets/cat', 'pets/dog']);
    const dog = await sharp(bytesAt(game.data.pictures['pets/dog'])).raw().toBuffer();
    expect([...dog]).toEqual(Array(16).fill([0, 0, 255]).flat());
    expect((await built({ regions: { cat: [6, 0, 4, 4] } })).faults).toEqual([
      expect.stringMatching(/pets.regions.jsonc:.*regions.cat: .*9 by 4/),
    ]);
  });
});

it('warns of a heavy page, and names its heaviest part', async () => {
  const inside = (await noise(880)).toString('base64');
  const svg = `<svg viewBox="0 0 9 9"><image width="9" height="9" href="data:image/png;base64,${inside}"/></svg>`;
  expect((await compiled(codeGame({ 'images/wall.svg': svg }))).faults).toEqual([
    expect.stringMatching(/warning: This page holds 3.1 MB.* are the picture "wall" \(3.1 MB\)/),
  ]);
});

describe('an exported SVG', () => {
  const DISC = '<circle cx="50" cy="50" r="40" fill="#00f"/>';
  const framed = (inside, root = '') => `<svg viewBox="0 0 100 100" ${root}>${inside}</svg>`;
  const HTML = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">a</div></foreignObject>';
  const BLUE = [0, 0, 255, 255];
  const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC';

  it.each(
    [
      ['Inkscape', sample('inkscape.svg').toString(), [0, 170, 0, 255]],
      ['Illustrator', sample('illustrator.svg').toString(), [227, 6, 19, 255]],
      ['Photoshop', framed(`<image width="100" height="100" href="data:img/png;base64,${DOT}"/>`), BLUE],
      ['Figma', framed(HTML + DISC), BLUE, 1],
      ['a diagram editor', framed(`<switch>${HTML}<a href="https://example.com/help">${DISC}</a></switch>`), BLUE],
      ['a program that writes notes', framed(`<style>/* @import url(a) */</style>${DISC}`, 'data-name="url(a)"'), BLUE],
      ['hand, with a repeated attribute', framed(DISC, 'class="a" class="b"'), BLUE],
      ['hand, with a < in an attribute', framed(DISC, 'aria-label="a < b"'), BLUE],
      ['hand, with a second root', `${framed(DISC)}<svg/>`, BLUE],
      ['hand, with a late declaration', `<!-- a --><?xml encoding="utf-8"?>${framed(DISC)}`, BLUE],
      ['hand, with odd text', framed(`<desc>a ]]> \x01</desc>${DISC}`), BLUE],
    ].map(([by, text, colour, warnings = 0]) => ({ by, text, colour, warnings })),
  )('from $by keeps its drawing', async ({ text, colour, warnings }) => {
    const report = new Report();
    const svg = await cleanSvg(text, 'a', report);
    expect(report.diagnostics.map(({ severity }) => severity)).toEqual(Array(warnings).fill('warning'));
    expect(svg).not.toMatch(/inkscape:|sodipodi|adobe|foreignObject|example.com|data:img/);
    const { pixels } = await drawSvg(svg, 10);
    expect([...pixels.subarray(260, 264)]).toEqual(colour);
  });
});
