// Plays a generated game twice, with the compiled code and with the naive reading of its IR, and compares every step.
import { deepStrictEqual } from 'node:assert';
import { generate } from '../../../src/kits/puzzlescript/compiler/generate/code.ts';
import { evaluate } from '../../../src/kits/puzzlescript/compiler/generate/script.ts';
import { understand } from '../../../src/kits/puzzlescript/compiler/index.ts';
import { Levels } from '../../../src/kits/puzzlescript/rules/runtime/levels.ts';
import { Game } from '../../../src/kits/puzzlescript/rules/runtime/play.ts';
import { randomGame, randomInputs } from './games.ts';
import { NaivePlay, TooSlow } from './naive-play.ts';

/** Returns how many steps were compared. The naive play goes first, and gives up on a game that runs away. */
export function compareOnRandomGame(seed: string): number {
  const source = randomGame(seed);
  const { game } = understand(source);
  if (!game) return 0;
  const program = evaluate(generate(game), game.catalogue);
  const judge = new Levels(program).open(0, '', { sound() {} }).board;
  let steps = 0;
  try {
    const naive = new NaivePlay(game, seed);
    const play = new Game(program).load(0, { seed, winProof: true });
    for (const input of [undefined, ...randomInputs(seed, 25)]) {
      if (input) naive.input(input);
      if (input) play.input(input);
      judge.restore(play.snapshot());
      deepStrictEqual(
        [play.board(), play.turns, play.draws, play.sounds, program.isWon(judge)],
        [naive.board(), naive.turns, naive.random.draws, naive.sounds, naive.isWon()],
        `Seed ${seed} differs at step ${steps} (${input}):\n${source.slice(source.indexOf('player ='), 3000)}`,
      );
      steps++;
    }
  } catch (error) {
    if (!(error instanceof TooSlow)) throw error;
  }
  return steps;
}
