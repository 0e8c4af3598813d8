// The example games compile and play, the benchmark's workloads reach their recorded boards, the generator matches its
// vectors, and many generated games play as a naive reading of their rules does.
import { describe, expect, test } from 'vitest';
import { compile } from '../../src/kits/puzzlescript/index.ts';
import { Rc4 } from '../../src/kits/puzzlescript/rules/runtime/rc4.ts';
import { FULL } from '../support/folders.ts';
import { compareOnRandomGame } from '../support/puzzlescript/compare.ts';
import { randomInputs } from '../support/puzzlescript/games.ts';
import { hashBoard, readGame, readJson } from './puzzlescript-data.ts';

const games = readJson('games.json');

describe('the example games', () => {
  test('are 75', () => expect(games).toHaveLength(75));

  test.each(games)('$file', ({ file, playable, errors, objects }) => {
    const { game, diagnostics } = compile(readGame(file));
    expect(game !== undefined).toBe(playable);
    expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(errors > 0);
    expect(game.catalogue.objects).toHaveLength(objects);
    for (const [index, entry] of game.catalogue.entries.entries()) {
      if (!('rows' in entry)) continue;
      const play = game.load(index, { seed: file, winProof: true });
      for (const input of randomInputs(`${file} ${index}`, 40)) play.input(input);
      expect(play.board().map((row) => row.length)).toEqual(entry.rows.map((row) => row.length));
    }
  });
});

test.each(readJson('benchmarks.json'))('the workload $game', ({ game, level, episodeHashes, turnsInThreeEpisodes }) => {
  const compiled = compile(readGame(game)).game;
  let state = 1;
  const plays = episodeHashes.map(() => {
    const play = compiled.load(level, { seed: '1', winProof: true });
    for (let count = 0; count < 100; count++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      play.input(['up', 'left', 'down', 'right', 'action'][(state >>> 0) % 5]);
    }
    return play;
  });
  expect(plays.map((play) => hashBoard(play.board()))).toEqual(episodeHashes);
  expect(plays.reduce((sum, { turns }) => sum + turns, 0)).toBe(turnsInThreeEpisodes);
});

test.each(readJson('rng-vectors.json'))('the generator, seeded with $seed', ({ seed, uniform, uniform1000th }) => {
  const random = new Rc4(seed);
  const draws = Array.from({ length: 1000 }, () => random.draw());
  expect(draws.slice(0, 8)).toEqual(uniform);
  expect(draws[999]).toBe(uniform1000th);
});

test.each(Array.from({ length: FULL ? 60 : 4 }, (_, batch) => batch))('generated games, batch %i', (batch) => {
  let steps = 0;
  for (let game = 0; game < 50; game++) steps += compareOnRandomGame(`${batch} ${game}`);
  expect(steps).toBeGreaterThan(900);
});
