import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { ROOT, scratch } from '../../support/folders.ts';
import { json } from './support.ts';

vi.setConfig({ testTimeout: 300_000 });

it.each(['match', 'mahjong'])('plays the recorded journeys of the %s example to the last coin', async (name) => {
  const [game, file] = [`examples/${name}`, `test/samples/journeys/${name}.json`];
  const { results } = await json('replay', join(ROOT, game), join(ROOT, file));
  const cure = `If the game was meant to change, run: baize sim ${game} --journey --games 3 --record ${file}`;
  expect(
    results.map(({ verdict, fault }) => fault ?? verdict),
    cure,
  ).toEqual(Array(3).fill('verified'));
  for (const { boards, outcome } of results) expect([boards > 3, outcome === 'unfinished']).toEqual([true, false]);
});

it('sums journeys up as their own logs do, with one first try at each stop', async () => {
  const [game, log] = [join(ROOT, 'examples/match'), join(scratch(), 'log.json')];
  const { results } = await json('sim', game, '--journey', '--games', '2', '--record', log);
  const replayed = (await json('replay', game, log)).results;
  const [journey, boards] = results;
  const stops = results.filter(({ kind }) => kind === 'stop');
  expect(journey).toMatchObject({ kind: 'journey', games: 2, wins: 2 });
  expect(journey.boards.mean).toBe((replayed[0].boards + replayed[1].boards) / 2);
  expect(stops.map(({ games }) => games)).toEqual(Array(12).fill(2));
  expect(boards).toMatchObject({ games: 24, wins: stops.reduce((sum, { wins }) => sum + wins, 0) });
  const looks = journey.unlocks.filter(({ kind }) => kind === 'look');
  expect(results.at(-1)).toMatchObject({ kind: 'looks', wins: looks.reduce((sum, { share }) => sum + 2 * share, 0) });
});
