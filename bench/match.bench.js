// Whole moves a second: copy the board, swap, and cascade to rest, for every legal swap, as a greedy bot tries them.
// The time also covers listing the swaps and dealing each board.
import assert from 'node:assert';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Random } from '../dist/core/random.js';
import { quietTurn } from '../dist/core/rules.js';
import { ConstantClock, createEngine } from '../dist/index.js';
import { createRules } from '../dist/kits/match/rules/rules.js';
import { loadGame } from '../dist/tools/index.js';
import { perSecond } from './measure.js';

const HUGE_MOVES = 12;

const badge = (id, ...effects) => ({ id, weight: 10, effects });

const setup = {
  plan: { width: 8, height: 8, floor: Array(64).fill(2), covered: Array(64).fill(0) },
  thickest: 3,
  kinds: ['a', 'b', 'c', 'd', 'e'],
  moves: 30,
  goals: { floor: true, collect: [], score: 0 },
  stars: [10_000, 20_000],
  points: { piece: 10, cascade: 5, layer: 20, special: 60, spareMove: 250 },
  covers: [{ id: 'ice', layers: 1, brokenBy: ['match', 'blast'], canMatch: true, canMove: false, spreads: false }],
  badges: [
    badge('pop', { verb: 'clear', where: 'around' }),
    badge('sweep', { verb: 'work', where: 'row' }),
    badge('gift', { verb: 'makeSpecial', what: 'burst', where: 'board', count: 1 }),
    badge('time', { verb: 'addMoves' }),
    badge('coin', { verb: 'give', what: 'coins', amount: 5 }),
    badge('silt', { verb: 'thicken', where: 'around', count: 3 }),
    badge('frost', { verb: 'cover', what: 'ice', where: 'board', count: 2 }),
  ],
  badgeChance: 3,
  boons: [],
  influences: [],
  currencies: ['coins'],
};

const rules = createRules();
const turn = quietTurn(Random.seeded('bench'));

function playGame() {
  let state = rules.start(setup, turn);
  let tried = 0;
  while (!rules.outcome(state)) {
    let best;
    let bestScore = -1;
    for (const move of rules.moves(state, 0)) {
      const after = rules.copy(state);
      rules.play(after, move, turn);
      tried++;
      if (after.score > bestScore) [best, bestScore] = [move, after.score];
    }
    // The move is played again, since a bot may not keep the luck of the copy that it liked best.
    state = rules.copy(state);
    rules.play(state, best, turn);
    tried++;
  }
  return tried;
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
  return [
    { name: 'match.moves', value: perSecond(playGame), unit: 'moves/s', baseline: 79_000, target: 400_000 },
    { name: 'match.hugeMove', value: await worstFrame(), unit: 'ms', target: 100 },
  ];
}
