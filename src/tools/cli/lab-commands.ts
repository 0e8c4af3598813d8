// The words and options of the lab's commands: sim, tune, generate, solve, replay and fit.
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { SCREEN } from '../lab/experiment.ts';
import type { Range } from '../lab/versions.ts';

const GAME = "a game's folder, or a game that is one file";
const MOST_VALUES = 50;

const commands = () => import('./lab-actions.ts');

export const whole = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, up to a day.');
}

const wordsIn = (text: string): string[] =>
  text
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);

/** A list with commas, which may be given more than once. */
const list =
  (allowed = /./, cure = 'Give one or more, with commas between.') =>
  (text: string, before: string[] = []) => {
    const words = wordsIn(text);
    if (words.length === 0 || !words.every((word) => allowed.test(word))) throw new InvalidArgumentError(cure);
    return [...new Set([...before, ...words])];
  };

function optionValues(text: string, before = new Map<string, string[]>()): Map<string, string[]> {
  const [, id, values] = /^([^=]+)=(.*[^,\s].*)$/.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError('Write it like difficulty=hard, difficulty=easy,hard or difficulty=all.');
  return before.set(id, [...(before.get(id) ?? []), ...wordsIn(values)]);
}

function range(text: string): Range {
  const [, file, field, given = ''] = /^(.+):([^:=]+)=([^=]+)$/.exec(text) ?? [];
  const [, from, to, step = 1] = /^(-?\d+)\.\.(-?\d+)(?:\/([1-9]\d*))?$/.exec(given) ?? [];
  const length = Math.min(MOST_VALUES + 1, Math.floor((Number(to) - Number(from)) / Number(step)) + 1);
  const values = from
    ? Array.from({ length }, (_, index) => Number(from) + index * Number(step))
    : wordsIn(given).map(Number);
  if (values.length > 1 && values.length <= MOST_VALUES && values.every(Number.isFinite))
    return { file, field, values };
  throw new InvalidArgumentError(`Write FILE:FIELD=10..30/5 or FILE:FIELD=10,15,20, with 2 to ${MOST_VALUES} values.`);
}

export function labCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<game>', GAME)
    .addOption(
      new Option('--workers <n>', 'how many threads')
        .argParser(whole(1, 256))
        .default(availableParallelism(), 'every core'),
    )
    .option('--json', 'print JSON');
}

export const seed = () => new Option('--seed <text>', 'the same seed gives the same results').default('1');
const games = () =>
  new Option('--games <n>', 'how many of each (default: 400, or 100 with journeys or the tree bot)').argParser(
    whole(1, 10_000_000),
  );
const mostMoves = () =>
  new Option('--most-moves <n>', 'a board that lasts longer is lost (default: 1000)').argParser(whole(1, 100_000));
const screens = () =>
  new Option('--screen <shapes>', 'tall (the default), wide, or a size such as 800x600').argParser(
    list(SCREEN, 'Use tall, wide or a size such as 800x600.'),
  );

function addSim(program: Command): void {
  const selection = [
    'level',
    'events',
    'journey',
    'option',
    'screen',
    'bot',
    'careless',
    'overlooks',
    'player',
    'opponent',
  ];
  labCommand(program, 'sim', 'play a game with bots, and say how hard it is')
    .addOption(games())
    .addOption(seed())
    .option('--level <ids>', 'these levels, by id or number (default: all)', list())
    .option('--events', "the puzzles of a journey's events")
    .option('--journey', 'whole journeys')
    .addOption(new Option('--aims', "whatever the game's aims are for").conflicts(selection))
    .option('--option <id=values>', 'such as difficulty=hard or mode=all', optionValues)
    .addOption(screens())
    .option(
      '--bot <bots>',
      'random, greedy (the default) or tree',
      list(/^(random|greedy|tree)$/, 'Use random, greedy or tree.'),
    )
    .option('--careless <percent>', "how many of the greedy bot's moves are random", whole(0, 100))
    .option('--overlooks <percent>', 'how many legal moves the greedy bot fails to notice', whole(0, 100))
    .option('--iterations <n>', 'how long the tree bot thinks (default: 200)', whole(1, 1_000_000))
    .option('--player <file>', 'play as a player from "baize fit"')
    .addOption(
      new Option('--opponent <bot>', 'who takes other seats (default: greedy)').choices([
        'random',
        'greedy',
        'tree',
        'same',
      ]),
    )
    .addOption(mostMoves())
    .option('--items', 'weigh each card, boon and relic, which takes several times as long')
    .option('--against <game>', 'compare with an earlier version, on the same seeds')
    .addOption(
      new Option('--vary <range>', 'compare values of one number: FILE:FIELD=10..30/5')
        .argParser(range)
        .conflicts('against'),
    )
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--report [file]', 'write a page of charts (default: out/<name>-balance.html)')
    .addOption(new Option('--record <file>', 'write the games as play logs').conflicts(['against', 'vary', 'events']))
    .option('--strict', 'fail if anything is surely off its aim; by itself, it measures every aim')
    .action(async (game, options) => {
      const aims = options.aims || (options.strict && selection.every((name) => options[name] === undefined));
      await (await commands()).sim(game, { ...options, aims });
    });
}

export function addLabCommands(program: Command): void {
  addSim(program);

  labCommand(program, 'tune', 'search the marked numbers until each aim is met, and show the change')
    .addOption(games())
    .addOption(seed())
    .option('--only <ids>', 'only the aims for these levels, stops or seasons', list())
    .addOption(mostMoves())
    .option('--write', 'change the files')
    .action(async (game, options) => (await commands()).tune(game, options));

  labCommand(program, 'generate', 'write new levels, from easy to hard')
    .option('--levels <n>', 'how many', whole(1, 500), 10)
    .addOption(seed())
    .option('--games <n>', 'how many games judge each setting of a level', whole(10, 100_000), 300)
    .action(async (game, options) => (await import('./generate-action.ts')).generate(game, options));

  labCommand(program, 'solve', 'solve the levels of a puzzle, or prove them impossible')
    .option('--level <ids>', 'these levels, by id or number (default: all)', list())
    .option('--option <id=value>', 'such as difficulty=hard', optionValues)
    .addOption(screens())
    .addOption(seed())
    .addOption(
      new Option('--search <order>', 'breadth is shortest, best is quickest')
        .choices(['both', 'breadth', 'best'])
        .default('both'),
    )
    .option('--seconds <n>', 'the time for each level', seconds, 60)
    .option('--memory <mb>', 'the megabytes for each worker', whole(32, 65_536), 1000)
    .option('--write', 'keep the solutions in the game, as hints')
    .action(async (game, options) => (await commands()).solve(game, options));

  labCommand(program, 'replay', 'verify play logs, and say what happened in them')
    .argument('<logs...>', 'files of play logs, or folders of them')
    .action(async (game, logs, options) => (await commands()).replay(game, logs, options));

  labCommand(program, 'fit', 'fit a pretend player to play logs, for "sim --player"')
    .argument('<logs...>', 'files of play logs, or folders of them')
    .option('-o, --out <file>', 'where to write the player (default: out/<name>-player.json)')
    .action(async (game, logs, options) => (await commands()).fit(game, logs, options));
}
