// The command that measures a game's sound.
import type { Command } from 'commander';

export function addPlaytestCommands(program: Command): void {
  program
    .command('listen')
    .description("render a game's sound, and report its loudness and its cost on a slow phone")
    .argument('<game>', "a game's folder")
    .option('-o, --out <dir>', 'also write each piece and effect as a WAV file')
    .option('--json', 'print { music, effects, effectsLoudness, diagnostics } as JSON')
    .action(async (game, options) => (await import('./listen-action.ts')).listen(game, options));
}
