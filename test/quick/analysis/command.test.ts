import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sax from 'sax';
import { expect, it } from 'vitest';
import { findMove } from '../../../src/tools/lab/analysis/find-move.ts';
import { copyOf, ROOT, scratch } from '../../support/folders.ts';
import { baize, json } from '../lab/support.ts';

const SOUND = join(ROOT, 'examples/tictactoe');
const source = readFileSync(join(SOUND, 'src/game.ts'), 'utf8');
const faulty = copyOf('examples/tictactoe', {
  'src/game.ts': source.replace('scale: 1.3, alpha: 0', "alpha: rest.face === 'nought' ? 1 : 0"),
});

it('finds nothing in a sound game, and exits 0', async () => {
  const { stdout, status } = await baize('analyse', SOUND, '--games', '6');
  expect([stdout, status]).toEqual([
    expect.stringMatching(/^No findings in \d+ beats and \d+ frames of 6 games\.\n$/),
    0,
  ]);
});

it('gives the same findings on any number of workers, grouped', async () => {
  const one = await json('analyse', faulty, '--games', '6', '--seed', 'x');
  expect(await json('analyse', faulty, '--games', '6', '--seed', 'x', '--workers', '2')).toEqual(one);
  expect(one.beats).toBeGreaterThan(50);
  expect(one.findings).toEqual([
    expect.objectContaining({
      kind: 'appears',
      beat: 'mark',
      seed: 'x/1',
      count: expect.toSatisfy((count) => count > 6),
    }),
  ]);
});

it('reports a fault briefly, films it, records it, and can find its move again', async () => {
  const [strip, trace] = ['strip é.svg', 'my trace.txt'].map((name) => join(scratch(), name));
  const { stdout, status } = await baize('analyse', faulty, '--games', '1', '--filmstrip', strip, '--record', trace);
  const [, move] = /baize dev \S+ --seed 1\/1 --move (\d+)\n/.exec(stdout);
  expect([status, stdout.split('\n').length]).toEqual([1, 7]);

  const picture = readFileSync(strip, 'utf8');
  expect(() => sax.parser(true).write(picture).close()).not.toThrow();
  expect(picture.match(/<svg /g)).toHaveLength(1 + 8);

  const { findings } = await json('analyse', trace, '--filmstrip', strip);
  expect(findings).toEqual([
    expect.objectContaining({ move: Number(move), command: `baize dev GAME --trace "${trace}" --move ${move}` }),
  ]);
  const situation = await findMove(faulty, { seed: '1/1', move: Number(move) });
  expect(situation.log.entries.at(-1)).toEqual({ seat: 1, move: Number(findings[0].piece) });
  expect(await findMove(faulty, { trace, move: Number(move) })).toEqual(situation);
  await expect(findMove(faulty, { trace, move: 999 })).rejects.toThrow(/has no move 999/);
});

it('refuses a damaged trace, wrong usage, and to overwrite what is not its own', async () => {
  const folder = scratch({ 'a.jsonl': 'hello', 'art.svg': '<svg/>' });
  const [trace, art] = [join(folder, 'a.jsonl'), join(folder, 'art.svg')];
  expect(await json('analyse', trace)).toEqual({
    diagnostics: [expect.objectContaining({ line: 1, message: expect.stringContaining('not a trace') })],
  });
  for (const words of [
    [trace, '--games', '2'],
    [SOUND, '--games', '0'],
    [SOUND, '--filmstrip', join(folder, 'a.png')],
  ]) {
    expect((await baize('analyse', ...words)).status).toBe(2);
  }
  expect(await baize('analyse', faulty, '--filmstrip', art)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a filmstrip'),
  });
  expect([readFileSync(art, 'utf8'), existsSync(join(folder, 'a.png'))]).toEqual(['<svg/>', false]);
});
