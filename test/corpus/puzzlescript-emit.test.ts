// The projects that are emitted for the example games pass strict tsc, and once built they play as `compile` does.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emitProject } from '../../src/kits/puzzlescript/compiler/index.ts';
import { compile } from '../../src/kits/puzzlescript/index.ts';
import { FULL, ROOT, scratch } from '../support/folders.ts';
import { randomGame, randomInputs } from '../support/puzzlescript/games.ts';
import { readCases, readGame, readJson } from './puzzlescript-data.ts';

const PLAY_ALL = `
import { readFileSync } from 'node:fs';
import { Game } from './dist/0/runtime/play.js';
const boards = [];
for (const [index, { entry, inputs }] of JSON.parse(readFileSync('plays.json', 'utf8')).entries()) {
  const play = new Game((await import('./dist/' + index + '/game.js')).default).load(entry, { winProof: true });
  for (const input of inputs) play.input(input);
  boards.push(play.board());
}
console.log(JSON.stringify(boards));`;

test('emitted projects build and play', { timeout: 600_000 }, () => {
  const sources = [
    ...readJson('games.json').map(({ file }) => readGame(file)),
    ...Array.from({ length: 40 }, (_, index) => randomGame(`emit ${index}`)),
    ...new Set(readCases('plus/replays').flatMap(({ source }) => (FULL || source.length < 12_000 ? [source] : []))),
    ...(FULL ? readCases('replays').map(({ source }) => source) : []),
  ];
  const files = { 'play-all.js': PLAY_ALL };
  const plays = [];
  const boards = [];
  for (const source of sources) {
    const { game } = compile(source);
    if (!game) continue;
    // All in one project, so that tsc starts only once.
    for (const [path, text] of emitProject(source).files) files[path.replace(/^src/, `src/${plays.length}`)] = text;
    const entry = Math.max(
      0,
      game.catalogue.entries.findIndex((each) => 'rows' in each),
    );
    const inputs = randomInputs('emit', 10);
    const play = game.load(entry, { winProof: true });
    for (const input of inputs) play.input(input);
    plays.push({ entry, inputs });
    boards.push(play.board());
  }
  const cwd = scratch({ ...files, 'plays.json': JSON.stringify(plays) });
  const run = (script) => execFileSync(process.execPath, [script], { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
  expect(run(join(ROOT, 'node_modules/typescript/bin/tsc'))).toBe('');
  expect(JSON.parse(run('play-all.js'))).toEqual(boards);
});
