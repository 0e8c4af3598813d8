// Runs the packed package under Windows' own Node, and holds what it writes to what it writes on Linux.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { KIT_NAMES } from '../../src/kits/kits.ts';
import { stepsIn } from '../manual/blocks.ts';
import { Reader } from '../manual/reader.ts';
import { contentsOf, run } from '../package/support.ts';
import { copyOf, put, ROOT, scratch } from '../support/folders.ts';
import { freshRepository, tarballOf } from '../support/pack.ts';
import { prepareWine } from './wine.ts';

const PATIENCE = 900_000;
const PAGES = [...readdirSync(join(ROOT, 'docs')).filter((name) => /^first-.*\.md$/.test(name)), 'own-rules.md'];

interface System {
  home: string;
  /** Defines `npx` and `node` for a shell. */
  prelude: string;
}

let windows: System;
let linux: System;

const readerOn = ({ home, prelude }: System, folder = mkdtempSync(join(home, 'café '))) => new Reader(folder, prelude);

async function install(home: string, tarball: string, ...flags: string[]) {
  put(home, { 'package.json': { private: true, type: 'module' } });
  await run(
    home,
    'npm',
    'install',
    '--prefer-offline',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    ...flags,
    tarball,
  );
  // A new game's id ends in random digits, which are made the same on both systems so that the rest can be compared.
  return `npx() {
    shift
    node "${home}/node_modules/baize/bin/baize.js" "$@" || return
    if [[ $1 == new ]]; then sed -i -E 's/-id[0-9a-f]{8}"/-id00000000"/' "$2/game.jsonc"; fi
  }`;
}

beforeAll(async () => {
  const { variables, drive } = prepareWine();
  const tarball = await tarballOf(await freshRepository());
  const [home, other] = [mkdtempSync(join(drive, 'My Games ')), scratch()];
  const exports = Object.entries(variables).map(([name, value]) => `export ${name}='${value}'`);
  // Under Wine, Node cannot write to a pipe, so what it prints is read from a file.
  const node = `node() {
    local log=$(mktemp -p "${other}")
    wine node.exe "\${@/#${drive.replaceAll('/', '\\/')}/C:}" >> "$log" 2>&1 < "$log" &
    local pid=$!
    tail -c +1 -s 0.1 -f --pid $pid "$log"
    wait $pid
  }`;
  windows = { home, prelude: [...exports, node, await install(home, tarball, '--os=win32', '--cpu=x64')].join('\n') };
  linux = { home: other, prelude: await install(other, tarball) };
}, PATIENCE);

afterAll(() => windows && rmSync(windows.home, { recursive: true, force: true }));

it('is Windows', async () => {
  const reader = readerOn(windows);
  await reader.shell('node -p "process.platform + process.cwd()"');
  expect(reader.printed).toMatch(/^win32C:\\My Games \w+\\café /);
});

/** Does the same in a new folder on each system, and expects the same files. */
async function expectSameFiles(work: (reader: Reader) => Promise<void>) {
  const written = [];
  for (const system of [windows, linux]) {
    const reader = readerOn(system);
    const { folder } = reader;
    await work(reader);
    written.push(contentsOf(folder));
  }
  const [onWindows, onLinux] = written;
  expect(Object.keys(onWindows).some((name) => name.endsWith('.html'))).toBe(true);
  expect(Object.keys(onWindows)).toEqual(Object.keys(onLinux));
  expect(Object.keys(onLinux).filter((name) => onWindows[name] !== onLinux[name])).toEqual([]);
}

it.each(PAGES)(
  'can follow %s, with the same bytes out',
  (page) =>
    expectSameFiles(async (reader) => {
      for (const step of stepsIn(readFileSync(join(ROOT, 'docs', page), 'utf8'))) await reader.take(step);
    }),
  PATIENCE,
);

it(
  'starts, builds and packages a game of every kit, with the same bytes out',
  () =>
    expectSameFiles(async (reader) => {
      for (const kit of KIT_NAMES) await reader.shell(`npx baize new ${kit} --kit ${kit}; npx baize build ${kit}`);
      await reader.shell('npx baize package match --for pwa');
    }),
  PATIENCE,
);

it.each([
  ['throws', 'null.pop();', /rules.ts:\d\d:\d+: error: .*in every game/],
  [
    'never ends',
    'while (cup.length > 0) cup.slice().pop();',
    /rules.ts:\d\d:\d+: error: The function "play" was stopped/,
  ],
  ['does not parse', 'cup.pop(;', /rules.ts:\d\d:\d+: error: Unexpected/],
])('names the line of a game on another drive that %s', async (_, slip, message) => {
  const rules = readFileSync(join(ROOT, 'test/samples/bluff/src/rules.ts'), 'utf8').replace('cup.pop();', slip);
  const reader = readerOn(windows);
  await reader.shell(`npx baize check "Z:${copyOf('test/samples/bluff', { 'src/rules.ts': rules })}"`, 1);
  expect(reader.printed).toMatch(message);
});

/** Holds a page open, which on Windows stops it being replaced, and builds over it. */
const holding = (ms: number) => `
  import { spawn } from 'node:child_process';
  import { closeSync, openSync, watch } from 'node:fs';
  const held = openSync('out/game.html', 'r');
  const child = spawn(process.execPath, ['../node_modules/baize/bin/baize.js', 'build', 'game'], { stdio: 'inherit' });
  watch('out').once('change', () => setTimeout(() => closeSync(held), ${ms}).unref());
  child.on('exit', (code) => process.exit(code));`;

it.each([
  ['waits for a file that is open for a moment', 500, 0, /Built/],
  ['names the cause if a file stays open', 60_000, 1, /game.html:1:1: error: .*another program has it open/],
])('%s', async (_, ms, status, message) => {
  const reader = readerOn(windows);
  put(reader.folder, { 'hold.mjs': holding(ms) });
  await reader.shell('npx baize new game --kit bare; npx baize build game');
  await reader.shell('node hold.mjs', status);
  expect([reader.printed, readdirSync(join(reader.folder, 'out'))]).toEqual([
    expect.stringMatching(message),
    ['game.html'],
  ]);
});
