import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { readLogs } from '../../../src/tools/lab/logs.ts';
import { ROOT, scratch } from '../../support/folders.ts';
import { baize, json, ownGame, throwing } from './support.ts';

const fileOf = (content) => join(scratch({ 'file.json': content }), 'file.json');
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function record(game, ...words) {
  const path = join(scratch(), 'log.json');
  return { path, ...(await json('sim', game, '--record', path, ...words)) };
}

describe('replay', () => {
  const game = ownGame(throwing());
  let recorded;
  beforeAll(async () => {
    recorded = await record(game, '--games', '7');
  });

  it('verifies the games that bots played, with the same wins', async () => {
    const { results } = await json('replay', game, recorded.path);
    expect(results.map(({ verdict }) => verdict)).toEqual(Array(14).fill('verified'));
    expect(results.filter(({ outcome }) => outcome === 'won').length).toBe(
      recorded.results[0].wins + recorded.results[1].wins,
    );
  });

  it('tells each way in which a log can fail', async () => {
    const file = read(recorded.path);
    const { logs } = file;
    logs[0].log.entries[1].move = 'charm';
    logs[1].log.entries.splice(1, 1);
    logs[2].log.setup = 100;
    logs[3].choice.level = 'gone';
    Object.assign(logs[4], { ending: undefined, log: { ...logs[4].log, content: 'other' } });
    logs[5].log.entries.splice(1, 0, { seat: 0, move: 'junk' }, { seat: 0, undo: true });
    logs[5].times = [1000, 2000];
    logs[6].log.from = { state: null, random: Array(13).fill(1), nextEvent: 1 };
    const { status, stdout } = await baize(
      'replay',
      game,
      fileOf(Buffer.from(`\ufeff${JSON.stringify(file)}`, 'utf16le')),
      '--json',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout).results.slice(0, 7)).toMatchObject([
      { verdict: 'failed', fault: 'Entry 2 is refused (refused.illegal).' },
      { verdict: 'failed', fault: expect.stringContaining('another position') },
      { verdict: 'failed', fault: expect.stringContaining('not set up as it was') },
      { verdict: 'failed', fault: expect.stringContaining('no longer has this level') },
      { verdict: 'changed' },
      { verdict: 'verified', moves: 4, undos: 1, seconds: 3 },
      { verdict: 'failed', fault: expect.stringContaining('saved position') },
    ]);
  });

  it.each([
    ['{ "version": 1, "game": "sample",\n "logs": [{', /file\.json: A \{ above/],
    ['[]', /not a play log/],
    ['['.repeat(100_000), /nested/],
    [{ version: 9 }, /Update Baize/],
    [{ version: 1, game: 'other', logs: [] }, /from the game "other"/],
    [{ version: 1, game: 'sample', logs: [{ choice: 3 }] }, /should be fields in/],
  ])('refuses bad file %#', (content, message) => {
    const subject = { data: { id: 'sample', renamed: { game: [] } } };
    expect(() => readLogs(subject, [fileOf(content)])).toThrow(message);
  });
});

describe('fit', () => {
  /** Thirty choices among six moves, whose worth is drawn afresh. Each leads to a bonus that only looking ahead sees. */
  const game = ownGame(`rules: {
    start: () => ({ left: 30, bonus: 0, worths: [1, 2, 3, 4, 5, 6] }),
    moves: () => [0, 1, 2, 3, 4, 5].map((at) => ({ type: at < 3 ? 'red' : 'blue', at })),
    rate: ({ worths, bonus }, { at }) => worths[at] + bonus,
    play(state, { at }, { random }) {
      state.bonus = 10 * ((state.left-- + at) % 6);
      random.shuffle(state.worths);
    },
    outcome: ({ left }) => (left > 0 ? undefined : { winners: [0] }),
  }`);
  const fitTo = async (logs) => {
    const out = join(scratch(), 'player.json');
    return { out, ...(await json('fit', game, logs, '--out', out)) };
  };

  it("recovers a known player's habits and pace, and foretells logs held out", async () => {
    const board = { slips: 0.15, lookAhead: 0.25, weights: { hunch: 3, 'type.red': 1.5 } };
    const truth = fileOf({ version: 1, game: 'sample', board, pace: { board: 4000 } });
    const { path } = await record(game, '--player', truth, '--games', '100');
    const { player, heldOut, out } = await fitTo(path);
    const { slips, lookAhead, weights } = player.board;
    expect([slips, lookAhead]).toEqual([expect.closeTo(0.15, 1), expect.closeTo(0.25, 1.3)]);
    const found = [weights.hunch / 3, (weights['type.red'] - weights['type.blue']) / 1.5];
    expect(found).toEqual(Array(2).fill(expect.closeTo(1, 0.3)));
    expect(heldOut.board.decisions).toBe(750);
    expect(heldOut.board.chance).toBeGreaterThan(1.4 * heldOut.board.blind);
    expect((await json('sim', game, '--player', out, '--games', '2')).results).toMatchObject([
      { bot: 'player', minutes: { median: 2 } },
    ]);
  });

  it("recovers the greedy bot's carelessness", async () => {
    const { player } = await fitTo((await record(game, '--careless', '30', '--games', '40')).path);
    expect([player.board.slips, player.board.lookAhead]).toEqual([expect.closeTo(0.3, 1), expect.closeTo(0, 1.3)]);
  });

  it('finds nothing to foretell in random play', async () => {
    const { board } = (await fitTo((await record(game, '--bot', 'random', '--games', '20')).path)).heldOut;
    expect(board.chance / board.blind).toBeCloseTo(1, 1);
  });

  it('still reads a player of version 1', async () => {
    const sample = join(ROOT, 'test/samples/player-1.json');
    expect(
      (await json('sim', join(ROOT, 'examples/tictactoe'), '--player', sample, '--games', '2')).results,
    ).toHaveLength(1);
  });
});
