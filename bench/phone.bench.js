// How games feel on a cheap phone, beside a bare page and the first release. It goes by the wall clock, so it needs an idle
// machine. `phone:turtle` runs one case, and `phone:turtle:today` leaves out the first release.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../dist/tools/playtest/browser.js';
import { ensureBrowser } from '../scripts/browser.js';
import { ROOT } from '../scripts/setup.js';
import { median } from './measure.js';
import { firstRelease, GAMES, LARGE_GAMES, today } from './phone/games.js';
import { slowestMove } from './phone/large-rules.js';
import { Phone } from './phone/phone.js';
import { play, playBare } from './phone/play.js';

const BARE = join(ROOT, 'bench/phone/bare.html');
const SLOWDOWN = 6;
const TAPS = { taps: 20, tapsOnBoard: 20, watched: 2 };
const LARGE_TAPS = { taps: 6, tapsOnBoard: 6, watched: 1 };
const OPENINGS = 3;

/** The targets, in milliseconds. The first two are counted from the bare page's figure. */
const MOST = { tap: 32, title: 300, frame: 16.7, hold: 50 };

function percentile95(values) {
  if (values.length === 0) throw new Error('No tap or frame was seen, so there is nothing to measure.');
  return values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1];
}

const ofFrames = ({ frames }, part) => percentile95(frames.map((frame) => frame[part]));

/** One result for each of today's figures, with the first release's as its baseline. */
const results = (name, [now, before], targets) =>
  Object.entries(now).map(([figure, value]) => ({
    name: `phone.${name}.${figure}`,
    value,
    unit: figure === 'size' ? 'kB' : 'ms',
    baseline: before?.[figure],
    target: targets[figure],
  }));

class Bench {
  /** The bare page's figures, each measured once in a run. */
  floor = {};

  constructor(browser, versions) {
    this.browser = browser;
    this.versions = versions;
  }

  /** The figures of each version that has an example. */
  async inEach(example, measure) {
    const figures = [];
    for (const version of this.versions) if (version.has(example)) figures.push(await measure(version));
    return figures;
  }

  async played(version, game, slowdown, amount) {
    const folder = game.folder?.(version) ?? version.example(game.example);
    const { path } = await version.build(folder, { isProbed: true });
    return Phone.with(this.browser, path, slowdown, (phone) => play(phone, game, amount));
  }

  async opened(path) {
    const times = [];
    while (times.length < OPENINGS)
      times.push(await Phone.with(this.browser, path, SLOWDOWN, (phone) => phone.title()));
    return median(times);
  }

  async tapFloor() {
    this.floor['tap.p95'] ??= percentile95(
      (await Phone.with(this.browser, BARE, SLOWDOWN, (phone) => playBare(phone, TAPS))).taps,
    );
    return this.floor['tap.p95'];
  }

  async titleFloor() {
    this.floor.title ??= await this.opened(BARE);
    return this.floor.title;
  }

  async taps(name) {
    const figures = await this.inEach(GAMES[name].example, async (version) => {
      const { taps, deals, moves } = await this.played(version, GAMES[name], SLOWDOWN, TAPS);
      return {
        'tap.p95': percentile95(taps),
        'tap.median': median(taps),
        'deal.p95': ofFrames(deals, 'work'),
        'deal.script.p95': ofFrames(deals, 'script'),
        'deal.worst': Math.max(...deals.frames.map(({ work }) => work)),
        'move.p95': ofFrames(moves, 'work'),
        'move.script.p95': ofFrames(moves, 'script'),
      };
    });
    const tap = (await this.tapFloor()) + MOST.tap;
    return results(name, figures, { 'tap.p95': tap, 'deal.p95': MOST.frame, 'move.p95': MOST.frame });
  }

  /** The longest wait for a frame during any move, with the processor at its own speed. */
  async large(name) {
    const figures = await this.inEach(LARGE_GAMES[name].example, async (version) => {
      const { moves } = await this.played(version, LARGE_GAMES[name], 1, LARGE_TAPS);
      return { hold: Math.max(...moves.gaps) };
    });
    return results(name, figures, MOST);
  }

  /** The slowest move that the rules make in a whole careless game on 1,000 tiles, hints and shuffles included. */
  async largeRules() {
    const figures = await this.inEach('mahjong', async (version) => ({ hold: await slowestMove(version) }));
    return results('rules-1000', figures, MOST);
  }

  async title(example) {
    const figures = await this.inEach(example, async (version) => {
      const { path, bytes } = await version.build(version.example(example));
      return { size: bytes / 1000, title: await this.opened(path) };
    });
    return results(example, figures, { size: 600, title: (await this.titleFloor()) + MOST.title });
  }
}

const CASES = Object.fromEntries([
  ...Object.keys(GAMES).map((name) => [name, (bench) => bench.taps(name)]),
  ...Object.keys(LARGE_GAMES).map((name) => [name, (bench) => bench.large(name)]),
  ['rules-1000', (bench) => bench.largeRules()],
  ...readdirSync(join(ROOT, 'examples')).map((name) => [`title-${name}`, (bench) => bench.title(name)]),
]);

export default async function (...words) {
  const wanted = words.filter((word) => word !== 'today');
  for (const name of wanted)
    if (!CASES[name]) throw new Error(`There is no case "${name}". Use ${Object.keys(CASES)}.`);
  const scratch = mkdtempSync(join(tmpdir(), 'baize-bench-'));
  const versions = words.includes('today') ? [today(scratch)] : [today(scratch), firstRelease(scratch)];
  const bench = new Bench(await launch(await ensureBrowser()), versions);
  try {
    const all = [];
    for (const name of wanted.length > 0 ? wanted : Object.keys(CASES)) all.push(...(await CASES[name](bench)));
    return results('bare', [bench.floor], {}).concat(all);
  } finally {
    await bench.browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
