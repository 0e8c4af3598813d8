// The `baize` command: its words and options. The manual's command reference is made from them.

import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { KIT_NAMES } from '../../kits/kits.ts';
import { add, bringIn, build, check, emit, schemas, sendOut, start } from './actions.ts';
import { addAnalyseCommands } from './analyse-commands.ts';
import { mendPaths, withCure } from './arguments.ts';
import { addLabCommands } from './lab-commands.ts';
import { addPackageCommands } from './package-commands.ts';
import { addPlaytestCommands } from './playtest-commands.ts';
import { addRelayCommands } from './relay-commands.ts';
import { addStudioCommands } from './studio-commands.ts';

const GAME = "a game's folder, a game that is one file, or a folder of games";

const { version, description } = createRequire(import.meta.url)('../../../package.json');

export const program: Command = new Command('baize')
  .description(description)
  .version(version)
  .exitOverride()
  .hook('preAction', (_, command) => mendPaths(command))
  .configureOutput({ outputError: (message, write) => write(withCure(message, program)) })
  .showHelpAfterError('Add --help to see how it is used.');

program
  .command('new')
  .description('start a small game that already builds')
  .argument('<dir>', 'a new or empty folder')
  .requiredOption('--kit <kit>', `one of ${KIT_NAMES.join(', ')}, or a kit's folder or package`)
  .action(start);

program
  .command('add')
  .description('add a commented content file, or a language')
  .argument('<game>', "a game's folder")
  .argument('<kind>', 'a kind of content, or "text" for a language')
  .argument('<name>', "its name, or the language's code")
  .action(add);

program
  .command('check')
  .description('report every fault in a game, and write nothing')
  .argument('<game>', GAME)
  .option('--play', 'also play every screen at five sizes in Chrome, Chromium or Edge')
  .option('--shots <dir>', 'play, and save a picture of every screen, with contact sheets')
  .option('--json', 'print { diagnostics } as JSON')
  .action(check);

program
  .command('build')
  .description('check a game, and write it as one HTML file')
  .argument('<game>', GAME)
  .option('-o, --out <file>', 'the file or folder to write (default: out/<name>.html)')
  .option('--debug', 'add a button that saves a trace of the animation, for "baize analyse"')
  .option('-w, --watch', 'build again whenever a file changes')
  .addOption(new Option('--json', 'print { diagnostics, pages, failed } as JSON').conflicts('watch'))
  .action(build);

program
  .command('import')
  .description("bring other programs' files into a game")
  .argument('<file...>', "sheets saved as CSV, or files that the game's kit can read")
  .requiredOption('--into <game>', "a game's folder")
  .option('--kind <kind>', "the kind of content in a sheet (default: from the file's name)")
  .action(bringIn);

program
  .command('export')
  .description('write one kind of content as a sheet')
  .argument('<game>', "a game's folder")
  .argument('<kind>', 'a kind of content, such as "cards"')
  .option('-o, --out <file>', 'the file or folder to write (default: out/<kind>.csv)')
  .option('--force', 'replace a sheet that is already there')
  .action(sendOut);

program
  .command('emit')
  .description('write a game that is one file as a TypeScript project')
  .argument('<file>', 'the game')
  .requiredOption('-o, --out <dir>', 'the folder to write')
  .action(emit);

program
  .command('schemas')
  .description('write the schemas that give an editor completion')
  .argument('<game>', "a game's folder")
  .action(schemas);

addLabCommands(program);
addPlaytestCommands(program);
addRelayCommands(program);
addStudioCommands(program);
addAnalyseCommands(program);
addPackageCommands(program);
