// What every target shares: ids, icons, and output that loses nothing of a maker's.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Misuse, Report } from '../../src/content/diagnostics.ts';
import { drawSvg, embedded } from '../../src/content/drawing.ts';
import { slugOf } from '../../src/tools/package/app.ts';
import { Icon } from '../../src/tools/package/icon.ts';
import { refuseOthersFolder, writeFolder } from '../../src/tools/package/output.ts';
import { packageGame } from '../../src/tools/package/package.ts';
import { openPage } from '../support/browser.ts';
import { copyOf, put, ROOT, scratch } from '../support/folders.ts';
import { contentsOf, gameWith, packaged, TITLE } from './support.ts';

const messagesOf = ({ diagnostics }) => diagnostics.map(({ message }) => message).join('\n');

it('gives every id a plain slug of its own', () => {
  const ids = ['a-b', 'a_b', 'A-b', 'a--b', 'á-b', '2048', '麻雀', '象棋'];
  const slugs = ids.map(slugOf);
  expect([slugs[0], new Set(slugs).size]).toEqual(['a-b', ids.length]);
  for (const slug of slugs) expect(slug).toMatch(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/);
});

it.each([
  [{}, { id: 'baize.games.tiny_game', name: TITLE }],
  [{ renamed: { game: ['first', 'second'] } }, { id: 'baize.games.first' }],
  [{ app: { id: 'org.example.reef', name: 'Two\nlines' } }, { id: 'org.example.reef', name: 'Two lines' }],
])('names the app from %j', async (fields, app) => {
  expect((await packaged(gameWith(fields, 'mahjong'), { for: 'pwa', out: scratch() })).app).toMatchObject(app);
});

it('writes the same bytes from any folder', async () => {
  const [one, other] = [scratch(), join(scratch(), 'é è')];
  for (const out of [one, other]) await packaged(gameWith(), { for: 'desktop', out });
  expect(contentsOf(one)).toEqual(contentsOf(other));
});

it('zips a lone file as itch.io takes it, and replaces only a zip of its own', async () => {
  const [game, out] = [join(ROOT, 'src/kits/puzzlescript/template/game.txt'), join(scratch(), 'game.zip')];
  await packaged(game, { for: 'pwa', out });
  const first = readFileSync(out);
  await packaged(game, { for: 'pwa', out });
  expect(readFileSync(out).equals(first)).toBe(true);
  const { page } = await openPage(join(scratch(unzipSync(first)), 'index.html'));
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();

  const others = join(scratch({ 'photos.zip': 'mine' }), 'photos.zip');
  expect(messagesOf(await packageGame(game, { for: 'pwa', out: others }))).toMatch(/left alone/);
  expect(readFileSync(others, 'utf8')).toBe('mine');
});

it.each([
  ['a bad id', () => gameWith({ app: { id: 'reef' } }), 'pwa', /org\.example\.reef/],
  ['a kit with no such target', () => gameWith(), 'godot', /the blank kit, and only games of the match kit/],
  ['a folder of games', () => join(ROOT, 'examples'), 'pwa', /Name one/],
  ['a missing game', () => join(scratch(), 'none'), 'pwa', /no such file/],
])('writes nothing for %s', async (_, game, target, message) => {
  const folder = scratch();
  const result = await packageGame(game(), { for: target, out: join(folder, 'out') });
  expect([messagesOf(result), result.path, readdirSync(folder)]).toEqual([
    expect.stringMatching(message),
    undefined,
    [],
  ]);
});

it.each([
  { for: 'pwa', out: 'a.apk' },
  { for: 'android', out: 'a.aab' },
  { for: 'pwa', key: 'a.p12' },
  { for: 'godot', debug: true },
])('takes %j as wrong usage', (packaging) => expect(packageGame('game', packaging)).rejects.toThrow(Misuse));

describe('a folder', () => {
  const write = (folder, files) => {
    const report = new Report();
    refuseOthersFolder(folder, 'pwa');
    writeFolder(folder, files, 'pwa', report);
    return report.diagnostics.map(({ severity }) => severity);
  };
  const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

  it("is left alone if it is someone else's, or another target's", () => {
    expect(() => write(scratch({ 'notes.txt': 'mine' }), { a: '1' })).toThrow(/did not make/);
    const folder = scratch();
    write(folder, { a: '1' });
    expect(() => refuseOthersFolder(folder, 'desktop')).toThrow(/a package for pwa/);
  });

  it('is brought up to date, and keeps what its maker added or changed', () => {
    const folder = scratch();
    write(folder, { page: '1\n', old: '1', edited: '1' });
    put(folder, { page: '1\r\n', CNAME: 'mine', edited: 'mine' });
    expect(write(folder, { page: '2', edited: '1' })).toEqual(['warning']);
    expect(['page', 'CNAME', 'edited'].map((name) => read(folder, name))).toEqual(['2', 'mine', 'mine']);
    expect(existsSync(join(folder, 'old'))).toBe(false);

    expect([write(folder, { page: '3', edited: '2' }), read(folder, 'page')]).toEqual([['error'], '2']);
    rmSync(join(folder, 'edited'));
    expect(write(folder, { page: '3', edited: '2' })).toEqual([]);
  });

  it('is known by a list in format 1', () => {
    const folder = copyOf('test/samples/package-1');
    expect([write(folder, { 'index.html': 'new' }), read(folder, 'index.html')]).toEqual([[], 'new']);
  });
});

describe('an icon', () => {
  const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">${body}</svg>`;
  const WIDE = svg('<rect width="40" height="20" fill="red"/>');
  const iconOf = (address) => Icon.of(address, '#0000ff', { file: 'icon' }, new Report());
  const inline = (text) => `data:image/svg+xml,${encodeURIComponent(text)}`;
  const asPng = (bytes) => embedded({ type: 'image/png', bytes });

  it.each([
    ['an SVG', async () => inline(WIDE)],
    ['a PNG', async () => asPng((await drawSvg(WIDE, 200)).png)],
  ])('from %s is maskable: solid all over, and whole within the safe circle', async (_, address) => {
    const href = asPng(await (await iconOf(await address())).maskable(100, 0.8));
    const { pixels } = await drawSvg(
      `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><image width="100" height="100" href="${href}"/></svg>`,
    );
    const all = Array.from({ length: 10_000 }, (_, at) => at);
    const reach = all.filter((at) => pixels[4 * at] > 128).map((at) => Math.hypot((at % 100) - 49.5, at / 100 - 50));
    expect(all.filter((at) => pixels[4 * at + 3] < 255)).toEqual([]);
    expect(Math.max(...reach)).toSatisfy((most) => most > 34 && most <= 40);
  });

  it('is refused if it would be blank', () => expect(iconOf(inline(svg('<text>A</text>')))).rejects.toThrow(/blank/));
});
