// The words and options of `baize dev`.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { SCREEN } from '../lab/experiment.ts';
import { whole } from './lab-commands.ts';

const USUAL_PORT = 4747;

function size(text: string): string {
  if (SCREEN.test(text)) return text;
  throw new InvalidArgumentError('Use tall, wide or a size such as 800x600.');
}

function optionValue(text: string, before: Record<string, string> = {}): Record<string, string> {
  const [, id, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError('Write it like difficulty=hard.');
  return { ...before, [id]: value };
}

export function addStudioCommands(program: Command): void {
  const setUp = ['level', 'journey', 'option'];
  program
    .command('dev')
    .description('open the studio: see each change at once, pose any situation, and draw levels')
    .argument(
      '[game]',
      "a game's folder, or a game that is one file; with none, the studio offers to start or open one",
    )
    .option('--port <n>', 'on this computer; if it is busy, the next free one', whole(0, 65_535), USUAL_PORT)
    .option('--no-open', 'do not open a browser')
    .addOption(new Option('--preset <id>', 'open a preset on the stand').conflicts([...setUp, 'seed', 'move', 'trace']))
    .option('--level <id>', 'open a level on the stand, by id or number')
    .addOption(new Option('--journey', 'open a new journey on the stand').conflicts('level'))
    .option('--option <id=value>', 'such as difficulty=hard', optionValue)
    .option('--seed <text>', 'the deal, or with --move a game that "baize analyse" played')
    .addOption(new Option('--trace <file>', 'the game in a trace').conflicts([...setUp, 'seed']))
    .addOption(
      new Option('--move <n>', 'the move that "baize analyse" named').argParser(whole(0, 1_000_000)).conflicts(setUp),
    )
    .option('--seat <n>', 'whose view to show, counted from 0', whole(0, 999))
    .option('--size <window>', 'tall, wide or a size such as 800x600', size)
    .action(async (game, options) => (await import('./studio-action.ts')).dev(game ?? '.', options));
}
