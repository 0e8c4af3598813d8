// Files that are cut short, misplaced or left over, and advice that must work when it is taken.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { formatDiagnostic, Report } from '../../src/content/diagnostics.ts';
import { nearest, suggest } from '../../src/content/names.ts';
import { isCutShort } from '../../src/systems/sound/content/cut-short.ts';
import { importFiles } from '../../src/tools/build/import-files.ts';
import { refuseOthersFolder } from '../../src/tools/package/output.ts';
import { waveOf } from '../../src/tools/playtest/wave.ts';
import { copyOf, put, scratch } from '../support/folders.ts';
import { codeGame, compiled, contentGame, LAYOUT } from '../support/games.ts';

const faultsOf = async (game) => (await compiled(game)).faults;
const cutsOf = (bytes, from) =>
  Array.from({ length: bytes.length - from }, (_, index) => bytes.subarray(0, from + index));

describe('a file that is cut short', () => {
  const page = (length) =>
    Buffer.concat([Buffer.from('OggS'.padEnd(26, '\0')), Buffer.from([1, length]), Buffer.alloc(length)]);
  const box = (name, length) => Buffer.from(`\0\0\0${String.fromCharCode(length)}${name}`.padEnd(length, '\0'));

  it.each([
    ['WAV', waveOf(Buffer.alloc(40)).subarray(0, 84)],
    ['Ogg', Buffer.concat([page(30), page(9), page(80)])],
    ['M4A', Buffer.concat([box('ftyp', 16), box('mdat', 60), box('moov', 24)])],
  ])('is known at every length, as %s', (_, bytes) => {
    expect(isCutShort(bytes)).toBe(false);
    expect(cutsOf(bytes, 8).filter((cut) => !isCutShort(cut))).toEqual([]);
  });

  it('is refused as a recording', async () => {
    const game = contentGame({ 'content/sounds/won.jsonc': { recording: 'a.ogg' }, 'sounds/a.ogg': 'OggS\0\x02' });
    expect(await faultsOf(game)).toEqual([expect.stringMatching(/won.jsonc:2:\d+: error: .*"a.ogg" is cut short/)]);
  });

  it('is refused as a JPEG, though the thumbnail in its header is whole', async () => {
    const create = { width: 64, height: 64, channels: 3, background: 'red' } as const;
    const plain = await sharp({ create }).jpeg().toBuffer();
    const header = Buffer.from([0xff, 0xd8, 0xff, 0xe1, (plain.length + 2) >> 8, plain.length + 2]);
    const photo = Buffer.concat([header, plain, plain.subarray(2)]);
    expect(await faultsOf(codeGame({ 'images/a.jpg': photo }))).toEqual([]);
    expect(await faultsOf(codeGame({ 'images/a.jpg': photo.subarray(0, -20) }))).toEqual([
      expect.stringContaining('cut short'),
    ]);
  });
});

it('imports the good files of a batch, and names the bad ones and the repeats', async () => {
  const layout = (row) => `kmahjongg-layout-v1.1\nw4\nh2\nd1\n${row}\n4343\n`;
  const files = {
    'good.layout': layout('1212'),
    'bad.layout': 'kmahjongg-layout-v1.1\nw4',
    'more/good.layout': layout('1212'),
  };
  const [game, folder, report] = [contentGame(), scratch(files), new Report()];
  await importFiles(
    [...Object.keys(files), 'none.layout'].map((name) => join(folder, name)),
    game,
    report,
  );
  expect(readdirSync(join(game, 'content/layouts'))).toEqual(['good.jsonc', 'pair.jsonc']);
  expect(report.diagnostics.map(formatDiagnostic)).toEqual([
    expect.stringMatching(/bad.layout:\d+:\d+: error/),
    expect.stringMatching(/more\/good.layout:1:1: warning: "Good" is left out, since it repeats .*good.jsonc/),
    expect.stringMatching(/none.layout:1:1: error/),
  ]);
});

it('packages again into what a killed run left', () => {
  expect(() => refuseOthersFolder(scratch({ 'linux/.baize-1-0.tmp': 'half' }), 'desktop')).not.toThrow();
  expect(() => refuseOthersFolder(scratch({ 'linux/mine.c': 'mine' }), 'desktop')).toThrow('left alone');
});

it('gives one warning for the translation of a system that was taken out', async () => {
  const game = copyOf('examples/tictactoe');
  const manifest = readFileSync(join(game, 'game.jsonc'), 'utf8');
  put(game, { 'game.jsonc': manifest.replace(/"online": \{[^}]*\},?/, '') });
  expect(await faultsOf(game)).toEqual([expect.stringMatching(/^text\/ar.jsonc:\d+:\d+: warning: .*"online"/)]);
});

describe('advice', () => {
  it('offers only the places that a verb can take', async () => {
    const offered = async (effect) => {
      const game = copyOf('src/kits/cards/template');
      const path = 'content/cards/crow.jsonc';
      const text = readFileSync(join(game, path), 'utf8').replace(
        /"effects": \[[^\]]*\]/,
        `"effects": [${JSON.stringify(effect)}]`,
      );
      return faultsOf(put(game, { [path]: text }));
    };
    const [missing, unknown] = [await offered({ verb: 'draw' }), await offered({ verb: 'draw', where: 'zzzzzz' })];
    const places = /Use .*/.exec(missing[0])[0];
    expect(unknown).toEqual([expect.stringContaining(places)]);
    for (const [, where] of places.matchAll(/"(\w+)"/g))
      expect((await offered({ verb: 'draw', where })).join()).not.toContain('cannot act');
  });

  it('does not rename a spreadsheet to .jsonc', async () => {
    const game = contentGame({ 'content/layouts/all.csv': 'name,by\nA,B\n', 'content/layouts/b.txt': LAYOUT });
    expect(await faultsOf(game)).toEqual([
      expect.stringMatching(/all.csv.*move it out of this folder.$/),
      expect.stringContaining('Rename it b.jsonc'),
    ]);
  });

  it('offers no far name, and no field that is already given', async () => {
    expect(nearest('portals', ['goals'])).toBeUndefined();
    const game = contentGame({ 'content/layouts/pair.jsonc': { ...LAYOUT, names: 'x' } });
    expect(await faultsOf(game)).toEqual([expect.stringMatching(/no field "names" here. Use (?!.*"name")/)]);
  });

  it('lists the valid names, however many', () => {
    const names = Array.from({ length: 60 }, (_, index) => `level-${index}`);
    expect(suggest('zz', names.slice(0, 20))).toMatch(/^ Use "level-0", .* or "level-19"\.$/);
    expect(suggest('zz', names)).toMatch(/"level-39" or one of 20 more\.$/);
  });
});
