// The studio's editor on the published games: what it paints is what the compiler reads, and tracing changes no turn.
import { expect, test } from 'vitest';
import { understand } from '../../src/kits/puzzlescript/compiler/understand.ts';
import { Trace } from '../../src/kits/puzzlescript/content/editor/trace.ts';
import { compile } from '../../src/kits/puzzlescript/index.ts';
import { Game } from '../../src/kits/puzzlescript/rules/runtime/play.ts';
import { FULL } from '../support/folders.ts';
import { randomInputs } from '../support/puzzlescript/games.ts';
import { paintAndReadBack } from '../support/puzzlescript/painting.ts';
import { readCases, readGame, readJson } from './puzzlescript-data.ts';

const sources = [
  ...readJson('games.json').map(({ file }) => readGame(file)),
  ...new Set(readCases('plus/replays').map(({ source }) => source)),
].map((source) => source.replace(/\r\n?/g, '\n'));

test('painting and reading back agree', { timeout: 600_000 }, () => {
  const seeds = FULL ? [1, 2, 3, 4, 5] : [1];
  const painted = sources.filter((source, at) => seeds.every((seed) => paintAndReadBack(source, `${at} ${seed}`)));
  expect(painted.length).toBeGreaterThan(0.9 * sources.length);
});

test('a traced game plays as any other', { timeout: 600_000 }, () => {
  for (const source of sources.filter(({ length }) => FULL || length < 8000)) {
    const { game } = understand(source);
    const entry = game.catalogue.entries.findIndex((each) => 'rows' in each);
    const trace = new Trace(game);
    const [traced, plain] = [trace.program, compile(source).game.program].map((program) =>
      new Game(program).load(entry),
    );
    for (const input of randomInputs(source, 20)) {
      trace.during(() => traced.input(input));
      plain.input(input);
    }
    expect(traced.board()).toEqual(plain.board());
  }
});
