// The command that wraps a game as an app.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Packaging } from '../package/package.ts';
import { complain, FAULT_IN_GAME, say, sayJson, showDiagnostics } from './output.ts';

async function wrap(game: string, { json, ...packaging }: Packaging & { json?: boolean }): Promise<void> {
  const { packageGame } = await import('../package/package.ts');
  const packaged = await packageGame(game, packaging);
  if (!packaged.path) process.exitCode = FAULT_IN_GAME;
  if (json) return sayJson(packaged);
  showDiagnostics(packaged.diagnostics);
  if (!packaged.path) return complain(`Not packaged: ${game.slice(0, 200)}`);
  const bytes = packaged.files.reduce((total, file) => total + file.bytes, 0);
  say(`Packaged ${packaged.path} (${Math.ceil(bytes / 1000)} kB)`);
  if (packaged.advice) say(packaged.advice);
}

const PAPERS = ['a4', 'letter'];

/** People write A4 and Letter. */
function paperOf(typed: string): string {
  if (PAPERS.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new InvalidArgumentError('Use a4 or letter.');
}

export function addPackageCommands(program: Command): void {
  program
    .command('package')
    .description('wrap a game as an app for the web, Android or desktops, or write its cards as a PDF')
    .argument('<game>', "a game's folder, or a game that is one file")
    .addOption(
      new Option('--for <target>', 'what to make')
        .choices(['pwa', 'android', 'desktop', 'godot', 'print'])
        .makeOptionMandatory(),
    )
    .option(
      '-o, --out <path>',
      'a folder, an .apk, a .pdf, or a .zip such as itch.io takes (default: out/<name>-<target>)',
    )
    .option('--debug', 'a debug build, which installs beside the real one')
    .option('--key <file>', 'for android: sign with this keystore, whose password is in BAIZE_KEY_PASSWORD')
    .addOption(
      new Option('--paper <size>', 'for print: the size of the paper (default: a4)').choices(PAPERS).argParser(paperOf),
    )
    .option('--json', 'print { diagnostics, path, files, app, advice } as JSON')
    .action(wrap);
}
