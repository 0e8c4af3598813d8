// Installs Baize outside the checkout, as a new user would, and makes games with it there.

import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { KIT_NAMES } from '../../src/kits/kits.ts';
import { openPage } from '../support/browser.ts';
import { put, ROOT, scratch } from '../support/folders.ts';
import { freshRepository, tarballOf } from '../support/pack.ts';
import { contentsOf, run } from './support.ts';

const TEN_MINUTES = 600_000;
const { exports: EXPORTS } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const ENTRIES = Object.keys(EXPORTS)
  .filter((entry) => !entry.endsWith('.json'))
  .map((entry) => entry.replace('.', 'baize'));

async function install(home: string, source: string): Promise<void> {
  put(home, { 'package.json': { private: true, type: 'module' } });
  await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}

const TEST = `
import { ConstantClock, createEngine } from 'baize';
import { loadGame } from 'baize/tools';

const engine = createEngine({ game: await loadGame('blank game'), width: 360, height: 780, clock: new ConstantClock(16) });
await engine.initialize();
engine.apply((state) => engine.debug.openLevel(state));
await engine.advance(3);
console.log(engine.debug.screen(engine.state));
`;

const [home, fromGit] = [join(scratch(), 'mes jeux é'), join(scratch(), 'par git é')];
const installed = (folder: string) => join(folder, 'node_modules/baize');
const baize = (...words: string[]) => run(home, 'node', 'node_modules/baize/bin/baize.js', ...words);
const areAlike = (...pages: string[]) =>
  new Set(pages.map((page) => readFileSync(join(home, page), 'utf8'))).size === 1;
let checkout: string;

beforeAll(async () => {
  checkout = await freshRepository();
  const installs = [
    install(fromGit, `git+${pathToFileURL(checkout)}`),
    tarballOf(checkout).then(async (tarball) => {
      await install(home, tarball);
      for (const kit of KIT_NAMES) await baize('new', `${kit} game`, '--kit', kit);
    }),
  ];
  // If one fails, the other must still end before its folder is removed.
  await Promise.allSettled(installs);
  await Promise.all(installs);
}, TEN_MINUTES);

describe.concurrent('Baize installed from a git URL', () => {
  it('has the files that a tarball has, so that what is shown of one holds for both', () => {
    // The bundled command spells out where its libraries were. The next test runs it.
    const [tarball, git] = [home, fromGit].map((folder) => ({
      ...contentsOf(installed(folder)),
      'dist/command.cjs': '',
    }));
    expect(Object.keys(git)).toContain('dist/index.js');
    expect(git).toEqual(tarball);
  });

  it('builds a game that has no node_modules above it, to the bytes that a tarball and the checkout give', async () => {
    const game = join(scratch(), 'game');
    await run(fromGit, 'npx', '--no', 'baize', 'new', game, '--kit', 'blank');
    await run(fromGit, 'npx', '--no', 'baize', 'build', game, '--out', join(home, 'git.html'));
    await run(home, 'npx', '--no', 'baize', 'build', game, '--out', 'tarball.html');
    await run(checkout, 'node', 'bin/baize.js', 'build', game, '--out', join(home, 'checkout.html'));
    expect(areAlike('git.html', 'tarball.html', 'checkout.html')).toBe(true);
  });
});

describe.concurrent('Baize installed from a tarball', () => {
  it.each(KIT_NAMES)('checks and builds a new %s game, which opens', async (kit) => {
    expect(JSON.parse(await baize('check', `${kit} game`, '--json'))).toEqual({ diagnostics: [] });
    await baize('build', `${kit} game`, '--out', `${kit}.html`);
    const { page, context, faults } = await openPage(join(home, `${kit}.html`));
    await page.waitForSelector('canvas');
    expect([(await page.title()).toLowerCase(), faults]).toEqual([`${kit} game`, []]);
    await context.close();
  });

  it.each(['mahjong', 'match', 'cards'])(
    'builds %s alike with the bundled command and its separate modules',
    async (kit) => {
      const game = join(checkout, 'examples', kit);
      const [bundled, separate] = [`${kit}-bundled.html`, `${kit}-separate.html`];
      await baize('build', game, '--out', bundled);
      await run(home, 'node', 'node_modules/baize/dist/tools/cli/main.js', 'build', game, '--out', separate);
      expect(areAlike(bundled, separate)).toBe(true);
    },
  );

  it('simulates a game in worker threads', async () => {
    const { results } = JSON.parse(await baize('sim', 'mahjong game', '--games', '4', '--workers', '2', '--json'));
    expect(results[0].games).toBe(4);
  });

  it('uses a kit that is installed as a package of TypeScript', async () => {
    cpSync(join(ROOT, 'test/samples/pegs-kit'), join(home, 'node_modules/baize-kit-pegs'), { recursive: true });
    await baize('new', 'pegs game', '--kit', 'baize-kit-pegs');
    expect(JSON.parse(await baize('check', 'pegs game', '--json'))).toEqual({ diagnostics: [] });
    const { results } = JSON.parse(await baize('sim', 'pegs game', '--games', '4', '--workers', '2', '--json'));
    expect(results[0].wins).toBe(4);
  });

  it('packages a game for Godot', async () => {
    await baize('package', join(checkout, 'examples/match'), '--for', 'godot', '--out', 'ported');
    expect(existsSync(join(home, 'ported/project.godot'))).toBe(true);
  });

  it('emits a project that builds', async () => {
    await baize('emit', join('puzzlescript game', 'game.txt'), '--out', 'emitted');
    expect(await baize('build', 'emitted')).toContain('emitted.html');
  });

  it("has every wrapper's files", () => {
    const files = Object.entries(contentsOf(join(checkout, 'src/tools/package'))).filter(
      ([name]) => !name.endsWith('.ts'),
    );
    expect(files.map(([name]) => name)).toContain('android/GameActivity.smali');
    expect(contentsOf(join(installed(home), 'dist/tools/package'))).toMatchObject(Object.fromEntries(files));
  });

  it.each([
    ['pwa', 'sw.js'],
    ['desktop', 'linux/main.c'],
  ])('packages a game for %s', async (target, file) => {
    const { files } = JSON.parse(await baize('package', 'match game', '--for', target, '--json'));
    expect(files.map(({ path }) => path)).toContain(`out/match game-${target}/${file}`);
    expect(existsSync(join(home, `out/match game-${target}`, file))).toBe(true);
  });

  it("loads every entry point, and a game for a maker's own test", async () => {
    put(home, { 'test.js': ENTRIES.map((entry) => `import '${entry}';`).join('\n') + TEST });
    expect((await run(home, 'node', 'test.js')).trim()).toBe('board');
  });

  it('has types that pass a strict check, and catch a mistake', async () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: 'nodenext',
      target: 'es2022',
      allowImportingTsExtensions: true,
      types: [],
    };
    const imports = ENTRIES.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n');
    cpSync(join(ROOT, 'test/types'), join(home, 'types'), { recursive: true });
    put(home, {
      'tsconfig.json': { compilerOptions, include: ['test.ts', 'blank game/src', 'bare game/src', 'types'] },
      'test.ts': `${imports}${TEST}\n// @ts-expect-error\nengine.debug.noSuchPose();\n`,
    });
    expect(await run(home, 'node', join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', '.')).toBe('');
  });
});
