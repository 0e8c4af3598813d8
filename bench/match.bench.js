// Whole moves a second: copy the board, swap, and cascade to rest, for every legal swap, as a greedy bot tries them.
// The time also covers listing the swaps and dealing each board. The baseline is the first release, by turns with it.
import assert from 'node:assert';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import { ConstantClock, createEngine } from '../dist/index.js';
import { loadGame } from '../dist/tools/index.js';
import { ROOT } from '../scripts/setup.js';
import { perSecondByTurns } from './measure.js';
import { exportsOf, releaseFolder } from './release.js';

const HUGE_MOVES = 12;

const MODULES = ['core/random.js', 'core/rules.js', 'kits/match/rules/rules.js'];

/** As a page and the lab hold them: joined into one script, where a call no longer goes by way of an import. */
function bundled(baize) {
  const exports = MODULES.map((path) => `export * from './dist/${path}';`).join('');
  const { outputFiles } = buildSync({
    stdin: { contents: exports, resolveDir: baize },
    bundle: true,
    format: 'cjs',
    write: false,
  });
  const module = { exports: {} };
  compileFunction(`'use strict';${outputFiles[0].text}`, ['module'])(module);
  return module.exports;
}

async function moveRates() {
  const plain = await Promise.all([false, true].map((isReleased) => exportsOf(MODULES, isReleased)));
  const versions = [...plain, ...[ROOT, releaseFolder()].map(bundled)];
  // Each has its own copy of the loop, which would otherwise be slowed by meeting four sets of rules.
  const loops = await Promise.all(versions.map((_, copy) => import(`./match-games.js?${copy}`)));
  const rates = perSecondByTurns(versions.map((version, at) => loops[at].gamePlayer(version)));
  return ['match.moves', 'match.moves.bundled'].map((name, at) => ({
    name,
    value: rates[2 * at],
    unit: 'moves/s',
    baseline: rates[2 * at + 1],
    target: 400_000,
  }));
}

/** The processor time of the worst frame, without its painting, on the board whose cascades are longest. */
async function worstFrame() {
  const folder = mkdtempSync(join(tmpdir(), 'baize-match-'));
  cpSync(fileURLToPath(new URL('../src/kits/match/template', import.meta.url)), folder, { recursive: true });
  const level = { name: 'Huge', plan: Array(30).fill('1'.repeat(30)), kinds: ['ruby', 'topaz', 'emerald'], moves: 99 };
  writeFileSync(
    join(folder, 'content/levels/huge.jsonc'),
    JSON.stringify({ ...level, goals: { score: 1e7 }, stars: [1, 2] }),
  );
  const game = await loadGame(folder).finally(() => rmSync(folder, { recursive: true }));
  const engine = createEngine({ game, width: 720, height: 1000, clock: new ConstantClock(500) });
  await engine.initialize();
  const { debug } = engine;
  engine.apply((state) => debug.openLevel(state, 'huge', 'bench'));
  let worst = 0;
  async function frame() {
    const start = process.threadCpuUsage();
    await engine.advance(1);
    const { user, system } = process.threadCpuUsage(start);
    worst = Math.max(worst, (user + system) / 1000);
  }
  for (let move = 0; move < HUGE_MOVES; move++) {
    // Long enough for the board to come to rest, and then for a hint.
    for (let frames = 0; frames < 50; frames++) await frame();
    const { from, to } = debug.swaps(engine.state)[0];
    for (const square of [from, to]) {
      engine.input.send('tap', String(square));
      await frame();
    }
  }
  const { movesMade, longestCascade } = debug.facts(engine.state);
  assert.deepEqual([movesMade, longestCascade], [HUGE_MOVES, 30]);
  return worst;
}

export default async function () {
  return [...(await moveRates()), { name: 'match.hugeMove', value: await worstFrame(), unit: 'ms', target: 100 }];
}
