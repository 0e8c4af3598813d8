// Dealing and solving the Turtle through `baize/mahjong`. The baselines are Mah's, on this class of machine.
import assert from 'node:assert';
import { Random } from '../dist/core/random.js';
import { deal, solve } from '../dist/kits/mahjong/index.js';
import { cpuSeconds, perSecond } from './measure.js';
import { TURTLE } from './turtle.js';

const DEALS_AT_ONCE = 200;
const DEALS_TO_SOLVE = 2000;

function dealing() {
  assert.equal(TURTLE.length, 144);
  assert.equal(solve(TURTLE, deal(TURTLE, { seed: '0' }).kinds).verdict, 'clearable');
  let seed = 0;
  const value = perSecond(() => {
    for (let dealt = 0; dealt < DEALS_AT_ONCE; dealt++) deal(TURTLE, { seed: String(seed++) });
    return DEALS_AT_ONCE;
  });
  return { name: 'mahjong: clearable Turtle deals', value, unit: 'deals/s', baseline: 490, target: 25_000 };
}

/** Time spent on a deal that stays unknown counts, though the deal does not. */
function solving() {
  const random = Random.seeded('bench');
  const start = cpuSeconds();
  let decided = 0;
  for (let tried = 0; tried < DEALS_TO_SOLVE; tried++) {
    const kinds = random.shuffle(TURTLE.map((_, tile) => tile >> 2));
    if (solve(TURTLE, kinds, { budgetMs: 2000 }).verdict !== 'unknown') decided++;
  }
  const value = decided / (cpuSeconds() - start);
  const share = (100 * decided) / DEALS_TO_SOLVE;
  return [
    { name: 'mahjong: random Turtle deals decided', value, unit: 'deals/s', baseline: 25, target: 75 },
    { name: 'mahjong: share decided within 2 s', value: share, unit: '%', baseline: null, target: 99.9 },
  ];
}

export default async () => [dealing(), ...solving()];
