// Installs Baize outside the checkout, as a new user would, and makes games with it there.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { KIT_NAMES } from '../../../src/kits/kits.ts';
import { openPage } from '../../support/browser.ts';
import { put, ROOT, scratch } from '../../support/folders.ts';

const TEN_MINUTES = 600_000;
const { exports: EXPORTS } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const ENTRIES = Object.keys(EXPORTS)
  .filter((entry) => !entry.endsWith('.json'))
  .map((entry) => entry.replace('.', 'baize'));

function run(cwd: string, program: string, ...words: string[]): string {
  try {
    return execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe', shell: process.platform === 'win32' });
  } catch (error) {
    throw new Error(`${program} ${words.join(' ')} failed:\n${error.stdout}${error.stderr}`);
  }
}

/** A repository of the checkout's files as they stand, with nothing that is built or installed. */
function freshRepository(): string {
  const folder = scratch();
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  run(folder, 'git', 'init', '-q');
  run(folder, 'git', 'add', '.');
  run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-q',
    '--no-gpg-sign',
    '--no-verify',
    '-m',
    'Test',
  );
  return folder;
}

function tarball(): string {
  const folder = freshRepository();
  run(folder, 'npm', 'ci', '--ignore-scripts', '--prefer-offline', '--no-audit');
  run(folder, 'npm', 'pack');
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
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

describe.each([
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(freshRepository())}`],
])('Baize installed from %s', (_, source) => {
  const home = join(scratch(), 'mes jeux é');
  const baize = (...words: string[]) => run(home, 'npx', '--no', 'baize', ...words);

  beforeAll(() => {
    put(home, { 'package.json': { private: true, type: 'module' } });
    run(home, 'npm', 'install', '--prefer-offline', '--no-audit', source());
    for (const kit of KIT_NAMES) baize('new', `${kit} game`, '--kit', kit);
  }, TEN_MINUTES);

  it.each(KIT_NAMES)('checks and builds a new %s game, which opens', async (kit) => {
    expect(JSON.parse(baize('check', `${kit} game`, '--json'))).toEqual({ diagnostics: [] });
    baize('build', `${kit} game`, '--out', `${kit}.html`);
    const { page, faults } = await openPage(join(home, `${kit}.html`));
    await page.waitForSelector('canvas');
    expect([(await page.title()).toLowerCase(), faults]).toEqual([`${kit} game`, []]);
  });

  it('builds a game that has no node_modules above it, to the bytes that the checkout gives', async () => {
    const elsewhere = join(scratch(), 'game');
    baize('new', elsewhere, '--kit', 'blank');
    baize('build', elsewhere, '--out', 'elsewhere.html');
    run(ROOT, 'node', 'scripts/build.js');
    run(ROOT, 'node', 'bin/baize.js', 'build', elsewhere, '--out', join(home, 'checkout.html'));
    const [installed, checkout] = ['elsewhere.html', 'checkout.html'].map((name) => readFileSync(join(home, name)));
    expect(installed.equals(checkout)).toBe(true);
  });

  it.each(['mahjong', 'match', 'cards'])('builds %s alike with the bundled command and its separate modules', (kit) => {
    const game = join(ROOT, 'examples', kit);
    baize('build', game, '--out', 'bundled.html');
    run(home, 'node', 'node_modules/baize/dist/cli/main.js', 'build', game, '--out', 'separate.html');
    const [bundled, separate] = ['bundled.html', 'separate.html'].map((name) => readFileSync(join(home, name)));
    expect(bundled.equals(separate)).toBe(true);
  });

  it('simulates a game in worker threads', () => {
    const { results } = JSON.parse(baize('sim', 'mahjong game', '--games', '4', '--workers', '2', '--json'));
    expect(results[0].games).toBe(4);
  });

  it('emits a project that builds', () => {
    baize('emit', join('puzzlescript game', 'game.txt'), '--out', 'emitted');
    expect(baize('build', 'emitted')).toContain('emitted.html');
  });

  it("loads every entry point, and a game for a maker's own test", () => {
    put(home, { 'test.js': ENTRIES.map((entry) => `import '${entry}';`).join('\n') + TEST });
    expect(run(home, 'node', 'test.js').trim()).toBe('board');
  });

  it('has types that pass a strict check, and catch a mistake', () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: 'nodenext',
      target: 'es2022',
      allowImportingTsExtensions: true,
      types: [],
    };
    const imports = ENTRIES.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n');
    put(home, {
      'tsconfig.json': { compilerOptions, include: ['test.ts', 'blank game/src', 'bare game/src'] },
      'test.ts': `${imports}${TEST}\n// @ts-expect-error\nengine.debug.noSuchPose();\n`,
    });
    expect(run(home, 'node', join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', '.')).toBe('');
  });
});
