// Every recorded play must match the reference at every step: board, again turns, draws, sounds and screen.
import { expect, test } from 'vitest';
import { compile } from '../../src/kits/puzzlescript/index.ts';
import { hashBoard, readCases } from './puzzlescript-data.ts';

const replays = readCases('replays');

test('there are 374 replays', () => expect(replays).toHaveLength(374));

test.each(replays)('$file', ({ source, level, seed, inputs, trace, expected, compileErrors }) => {
  const { game, diagnostics } = compile(source);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.length > 0, JSON.stringify(errors)).toBe(compileErrors);
  const play = game.load(level, { seed });
  let before = { turns: 0, draws: 0 };
  let screen = '';
  for (let step = 0; step <= inputs.length; step++) {
    if (step > 0) play.input(inputs[step - 1]);
    screen = trace.screens[step] ?? screen;
    expect({
      step,
      hash: hashBoard(play.board()),
      again: play.turns - before.turns - Math.min(step, 1),
      draws: play.draws - before.draws,
      sounds: play.sounds.join(' '),
      screen: play.screen === 'end' ? 'end' : `${play.screen} ${play.entry}`,
    }).toEqual({
      step,
      hash: trace.hashes[step],
      again: trace.again[step] ?? 0,
      draws: trace.draws[step] ?? 0,
      sounds: trace.sounds[step] ?? '',
      screen,
    });
    before = { turns: play.turns, draws: play.draws };
  }
  expect(play.board()).toEqual(expected.grid.map((row) => row.map((index) => expected.legend[index])));
});
