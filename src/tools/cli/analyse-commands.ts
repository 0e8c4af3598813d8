// The words and options of `baize analyse`.
import type { Command } from 'commander';
import { labCommand, seed, whole } from './lab-commands.ts';

export function addAnalyseCommands(program: Command): void {
  const command = labCommand(
    program,
    'analyse',
    'find faults in how pieces move, in games played by bots or in a trace',
  );
  command.registeredArguments[0].description += ', or a trace (.jsonl)';
  command
    .option('--games <n>', 'how many games to play', whole(1, 100_000), 12)
    .addOption(seed())
    .option('--filmstrip <file>', 'draw the frames around each finding, as SVG')
    .option('--record <file>', 'write the trace of the first game with a finding, or else of the first game')
    .action(async (game, options, given) => {
      const unused = ['games', 'seed', 'record'].filter((name) => given.getOptionValueSource(name) === 'cli');
      await (await import('./analyse-action.ts')).analyse(game, options, unused);
    });
}
