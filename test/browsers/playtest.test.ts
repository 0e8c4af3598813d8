// `baize check --play`: the examples pass it, and each kind of fault that is planted in a game is found.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { checkByPlaying } from '../../src/tools/playtest/check.ts';
import { copyOf, EXAMPLES, FULL, put, ROOT, scratch } from '../support/folders.ts';

const SLOW = { timeout: 900_000 };
afterEach(() => vi.unstubAllEnvs());

const errorsOf = async (game, options) =>
  (await checkByPlaying(game, options)).filter(({ severity }) => severity === 'error').map(({ message }) => message);

/** The blank template, with one piece of its code changed. */
function lampsWith(file, from, to, files = {}) {
  const code = readFileSync(join(ROOT, 'src/kits/blank/template/src', file), 'utf8');
  expect(code).toContain(from);
  return copyOf('src/kits/blank/template', { ...files, [`src/${file}`]: code.replace(from, to) });
}

it.each(FULL ? EXAMPLES : ['match', 'cards'])('finds no fault in %s', SLOW, async (name) => {
  expect(await errorsOf(join(ROOT, 'examples', name))).toEqual([]);
});

it('saves a picture of each screen and a contact sheet, at each size', SLOW, async () => {
  const shots = join(scratch(), 'mes écrans');
  expect(await errorsOf(join(ROOT, 'examples/paddle'), { shots })).toEqual([]);
  const sizes = ['1920x1080', '320x568', '360x640', '568x320', '844x390'];
  const pictures = readdirSync(shots, { recursive: true }).filter((name) => name.endsWith('.png'));
  expect(pictures.sort()).toEqual([
    ...sizes.map((size) => join(size, 'game.png')),
    ...sizes.map((size) => `sheet-${size}-1.png`),
  ]);
  expect(readFileSync(join(shots, pictures[1])).readUInt32BE(16)).toBe(320);
});

it('finds faults of layout, of words, of code and of double taps, and says where', SLOW, async () => {
  const style = `@media (max-height: 400px) { .title .button.main { position: relative; left: -900px; } }
    @media (min-width: 1000px) { html { height: 2000px; overflow: auto; } }
    @media (min-width: 1000px) { .sheet.crested { transform: translateX(-600px); } }
    @media (width: 360px) { .title h1 { height: 12px; overflow: hidden; } }
    @media (width: 844px) { .sheet h2 { margin-bottom: -48px; } .sheet-body { position: relative; } .shield { display: none; } }
    .screens[style*="scale(1.25)"] .choice-values button + button { margin-left: -20px; }`;
  const gauges = `gauges({ taps }) {
      if (typeof innerWidth === 'number' && innerWidth === 320) throw new Error('Too narrow');
      return [{ label: 'taps', value: taps > 0 ? 0 / 0 : 0 }];
    },`;
  const game = lampsWith('game.ts', "gauges: ({ taps }) => [{ label: 'taps', value: taps }],", gauges, {
    'style/look.css': style,
  });
  const errors = (await checkByPlaying(game)).map(({ message }) => message).join('\n');
  expect(errors).toMatch(/^"Play" is off the screen \(title at 568x320/m);
  expect(errors).toMatch(/^The page scrolls \(title at 1920x1080/m);
  expect(errors).toMatch(/^The page stops with "Error: Too narrow" \(.*board at 320x568/m);
  expect(errors).toMatch(/^The player is shown "NaN" \(.*board-midway at 568x320/m);
  expect(errors).toMatch(/^"Lamps" is cut short \(title at 360x640/m);
  expect(errors).toMatch(/^".*" is covered by "Resume" \(menu at 844x390/m);
  expect(errors).toMatch(/^"Normal" and "Large" overlap \(settings at 360x640 with the largest controls/m);
  expect(errors).toMatch(/^"You win!" hides part of the board \(result-won at 1920x1080/m);
  expect(errors).toMatch(/^A double tap on ".*" acts twice \([\w-]+ at 844x390/m);
});

it("names the maker's line, in the maker's names, for an error in drawing a face", SLOW, async () => {
  const code = readFileSync(join(ROOT, 'src/kits/blank/template/src/game.ts'), 'utf8');
  const [start] = /^ *draw\((\w+).*\{\n/m.exec(code);
  const game = lampsWith('game.ts', start, `${start}const palette = JSON.parse('{}'); palette.shade();\n`);
  const line = code.slice(0, code.indexOf(start)).split('\n').length + 1;
  expect(await checkByPlaying(game)).toContainEqual(
    expect.objectContaining({
      file: expect.stringMatching(/src\/game\.ts$/),
      line,
      message: expect.stringContaining('palette.shade is not a function'),
    }),
  );
});

it("takes its pictures again, but never over a maker's own", SLOW, async () => {
  const [game, shots] = [join(ROOT, 'examples/paddle'), scratch()];
  for (const _ of ['first', 'again']) await checkByPlaying(game, { shots });
  put(shots, { '320x568/game.png': 'mine' });
  await expect(checkByPlaying(game, { shots })).rejects.toThrow('left as it is');
});

it('finds a board that does not survive being left', SLOW, async () => {
  const loses =
    'save: (state) => state, load: (saved) => ({ ...saved, taps: 0 }), copy: (state) => ({ ...state, lit: state.lit.slice() }),';
  const game = lampsWith(
    'rules.ts',
    '    state.taps++;\n  },',
    `    state.taps += typeof document === 'undefined' ? 1 : Date.now();\n  }, ${loses}`,
  );
  expect(await errorsOf(game)).toEqual([
    expect.stringMatching(/^The board does not come back as it was left \(leaving 3 mid-move/),
  ]);
});

it('says how to get a browser', async () => {
  const game = join(ROOT, 'src/kits/blank/template');
  vi.stubEnv('CHROME_PATH', join(scratch(), 'absent'));
  await expect(checkByPlaying(game)).rejects.toThrow(/CHROME_PATH names .*absent, which does not exist/);
  vi.stubEnv('CHROME_PATH', join(game, 'game.jsonc'));
  await expect(checkByPlaying(game)).rejects.toThrow(/needs Chrome, Chromium or Edge.*Install one/);
});
