// The games that the phone plays, built by today's Baize or by the first release.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/setup.js';
import { releaseFolder } from '../release.js';
import { TURTLE } from '../turtle.js';

/** One version of Baize, which works in a scratch folder. */
class Version {
  constructor(root, scratch, builder, probe) {
    Object.assign(this, { root, scratch, builder, probe });
  }

  has(example) {
    return existsSync(join(this.root, 'examples', example));
  }

  /** A copy of an example, to change. */
  example(name) {
    const folder = join(mkdtempSync(join(this.scratch, 'game-')), name);
    cpSync(join(this.root, 'examples', name), folder, { recursive: true });
    return folder;
  }

  template(kit) {
    const folder = join(mkdtempSync(join(this.scratch, 'game-')), kit);
    this.command('new', folder, '--kit', kit);
    return folder;
  }

  command(...words) {
    execFileSync(process.execPath, [join(this.root, 'bin/baize.js'), ...words], { stdio: ['ignore', 'ignore', 2] });
  }

  module(path) {
    return import(pathToFileURL(join(this.root, 'dist', path)).href);
  }

  /** Gives the page's path and bytes. */
  async build(folder, { isProbed = false } = {}) {
    const { buildGame } = await this.module(this.builder);
    const { pages, diagnostics } = await buildGame(folder, {
      out: `${folder}.html`,
      extras: isProbed ? [this.probe] : [],
    });
    if (pages.length !== 1) throw new Error(`${folder} does not build: ${diagnostics[0]?.message}`);
    return pages[0];
  }
}

export const today = (scratch) => new Version(ROOT, scratch, 'tools/build/build.js', 'tools/playtest/page/probe.ts');
export const firstRelease = (scratch) =>
  new Version(releaseFolder(), scratch, 'build/build.js', 'playtest/page/probe.ts');

/** Imports tiles, from a file in GNOME Mahjongg's format, as the layout `bench`. */
function withLayout(version, folder, tiles) {
  const lines = tiles.map(([x, y, z]) => `<tile x="${x / 2}" y="${y / 2}" z="${z}"/>`);
  writeFileSync(`${folder}.map`, `<mahjongg><map name="Bench">${lines.join('\n')}</map></mahjongg>`);
  version.command('import', `${folder}.map`, '--into', folder);
  return folder;
}

/** Four layers of 25 by 10. */
export const THOUSAND = Array.from({ length: 1000 }, (_, tile) => [
  2 * (tile % 10),
  2 * (Math.floor(tile / 10) % 25),
  Math.floor(tile / 250),
]);

/** Three kinds cascade without end, and the first moves do not reach this score. */
function withLargeLevel(folder) {
  const { kinds } = JSON.parse(readFileSync(join(folder, 'content/levels/01-shallows.jsonc'), 'utf8'));
  const plan = Array(30).fill('0'.repeat(30));
  const level = {
    name: 'Bench',
    plan,
    kinds: kinds.slice(0, 3),
    moves: 99,
    goals: { score: 10_000_000 },
    stars: [1, 2],
  };
  writeFileSync(join(folder, 'content/levels/bench.jsonc'), JSON.stringify(level));
  return folder;
}

const pair = async (probe) => (await probe.suggest()).tiles.map((tile) => `tile-${tile}`);

async function swap(probe) {
  const { from, to } = await probe.suggest();
  return [from, to].map(String);
}

/** The bot would think for many seconds on 900 squares, so the labels are read for two alike, another, and a third alike. */
async function lowSwap(_probe, _move, page) {
  const labels = await page.locator('.target').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const kinds = labels.map((label) => label.replace(/\d/g, ''));
  const at = kinds.findLastIndex((kind, at) => at % 30 < 27 && kind === kinds[at + 1] && kind === kinds[at + 3]);
  return [at + 2, at + 3].map(String);
}

/** Each move is looked for from another target, or every one would be a turn of the stock. */
const anyMove = (probe, move) => probe.taps(5 * move);

const MAHJONG = { example: 'mahjong', level: 'bench', choose: pair };
const MATCH = { example: 'match', choose: swap, waits: true };

/**
 * Each game has a `folder` (default: its example), a `level` (default: the first), the number of `targets` that shows it
 * to be the board that is meant, and a way to `choose` the taps of a move. A player who `waits` lets each move play out,
 * and in a game that `hasTurns` may then have to wait for a move to make. Its deal is over after `movesToDeal`.
 */
export const GAMES = {
  turtle: { ...MAHJONG, targets: 144, folder: (version) => withLayout(version, version.template('mahjong'), TURTLE) },
  mahjong: { ...MAHJONG, targets: 144, folder: (version) => withLayout(version, version.example('mahjong'), TURTLE) },
  match: { ...MATCH, level: '12-throne' },
  cards: { example: 'cards', choose: anyMove, waits: true, hasTurns: true },
  patience: { example: 'patience', level: 'klondike-1', movesToDeal: 1, choose: anyMove, waits: true, hasTurns: true },
};

export const LARGE_GAMES = {
  'tiles-1000': {
    ...MAHJONG,
    targets: 1000,
    folder: (version) => withLayout(version, version.template('mahjong'), THOUSAND),
  },
  'match-30x30': {
    ...MATCH,
    level: 'bench',
    targets: 900,
    choose: lowSwap,
    folder: (version) => withLargeLevel(version.example('match')),
  },
};
