// Runs the lab's commands in this process, and a game with rules of its own whose true rates are known.
import { Command } from 'commander';
import { vi } from 'vitest';
import { Misuse } from '../../../src/content/diagnostics.ts';
import { addAnalyseCommands } from '../../../src/tools/cli/analyse-commands.ts';
import { addLabCommands } from '../../../src/tools/cli/lab-commands.ts';
import { scratch } from '../../support/folders.ts';

export async function baize(...words: string[]) {
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      printed[stream] += text;
      return true;
    }),
  );
  const program = new Command().exitOverride();
  addLabCommands(program);
  addAnalyseCommands(program);
  try {
    await program.parseAsync([words[0], '--workers', '1', ...words.slice(1)], { from: 'user' });
    return { ...printed, status: process.exitCode ?? 0 };
  } catch (thrown) {
    if (!(thrown instanceof Misuse) && !thrown.code?.startsWith('commander')) throw thrown;
    return { ...printed, stderr: thrown.message, status: 2 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

export const json = async (...words: string[]) => JSON.parse((await baize(...words, '--json')).stdout);

/** `members` are those of the tabletop, as code. */
export const ownGame = (members: string, fields = {}, files = {}) =>
  scratch({
    'game.jsonc': { kit: 'blank', id: 'sample', title: 'Sample', ...fields },
    'src/game.ts': `const named = (id, text = id) => ({ id, name: { text } });
      export default {
        board: { scene: () => ({ unit: 1, pieces: new Map(), targets: [] }), face() {}, read() {} },
        setupFor: () => null,
        ${members}
      };`,
    ...files,
  });

/** One throw, which is won as many times in a hundred as the level's id says. The charm adds 20, and the dud nothing. */
export const throwing = (bonus = 0) => `
  levels: [named('30', '=1+1, "<b>"'), named('70')],
  options: [{ ...named('wind'), values: [named('calm'), named('gale')] }],
  setupFor: ({ level, options, screen }) =>
    Number(level) + ${bonus} - (options.wind === 'gale' ? 20 : 0) - (screen.width > screen.height ? 10 : 0),
  items: { all: ['charm', 'dud', 'junk', 'myth'].map((id) => named(id)), usedBy: (_, move) => move === 'throw' ? undefined : move },
  rules: {
    start: (chance) => ({ chance: chance - 20, hand: ['charm', 'dud', 'junk'] }),
    moves: ({ hand }) => ['throw', ...hand],
    rate: (_, move) => ({ charm: 2, dud: 1, throw: 0, junk: -1 })[move],
    play(state, move, { random }) {
      if (move === 'throw') state.won = random.below(100) < state.chance;
      if (move === 'charm') state.chance += 20;
      state.hand = state.hand.filter((item) => item !== move);
    },
    outcome: ({ won }) => (won === undefined ? undefined : { winners: won ? [0] : [] }),
  },`;
