// What the port cannot play. A game that uses any of it is refused, with the thing's name and the file that it is in.
import { quote } from '../../../src/content/names.ts';
import type { Effect } from '../../../src/core/effects/effect.ts';
import type { LevelRule } from '../../../src/kits/match/rules/level.ts';
import { VERBS } from '../../../src/kits/match/rules/verbs.ts';
import type { Content } from '../../../src/kits/match/view/content.ts';
import { sourceOf } from '../../../src/systems/journey/rules/amounts.ts';
import type { Book, Stop } from '../../../src/systems/journey/rules/book.ts';
import { allStops } from '../../../src/systems/journey/rules/route.ts';
import { VOCABULARY } from '../../../src/systems/journey/rules/verbs.ts';
import { find, placeOf } from '../../../src/tools/build/disk.ts';
import type { Exported } from '../../../src/tools/package/port.ts';
import { namesAt, valuesAt } from './searching.ts';

/** Each thing's name, and whether something uses it. */
type Lacks<User> = Record<string, (user: User) => unknown>;

const marked =
  (...fields: string[]) =>
  ({ plan }: LevelRule) =>
    valuesAt(plan.marks, ...fields).length > 0;

const IN_LEVELS: Lacks<LevelRule> = {
  'goals to break, bring, make or fire': ({ goals }) => goals.tasks,
  'chosen kinds, specials or layers': marked('kind', 'special', 'layers'),
  exits: marked('exit'),
  spawners: marked('spawns'),
  portals: marked('portalTo'),
  conveyors: marked('conveyor'),
  'homing specials': ({ homing }) => homing,
  'stars from moves': ({ starsByMoves }) => starsByMoves,
};

/** By the setting, within "match". */
const IN_SETTINGS: Lacks<Content> = {
  finale: ({ book }) => book.finale,
  offers: ({ offers }) => offers,
  'difficulties.*.hint': ({ book }) => valuesAt(book.difficulties, 'hint').length > 0,
  'difficulties.*.badgeChance': ({ book }) => valuesAt(book.difficulties, 'badgeChance').length > 0,
};

/** In any content file of the kit's or the journey's, or in the journey's settings. */
const IN_ANYTHING: Lacks<Record<string, unknown>> = {
  blockers: ({ sort }) => sort === 'blocker',
  items: ({ sort }) => sort === 'item',
  boosters: ({ booster }) => booster,
  'homing specials': (thing) => namesAt(thing, 'what').includes('homing'),
};

const inStops = (field: keyof Stop) => (book: Book) => allStops(book.map).some((stop) => stop[field]);

const IN_JOURNEY: Lacks<Book> = {
  'stops without files': ({ map }) => allStops(map).some(({ name }) => !name),
  'repeated "ground"': ({ map }) => 'ground' in map,
  'stops with several "levels"': inStops('levels'),
  'sets of "pieces"': inStops('pieces'),
  'stops with "tokens"': inStops('tokens'),
  '"onReturn"': inStops('onReturn'),
  '"stallOnBoard"': ({ map }) => valuesAt(map, 'stallOnBoard').includes(true),
  '"firstBoard"': ({ firstBoard }) => firstBoard,
  '"trialChance"': ({ offers }) => offers.trialChance !== undefined,
  'strength of "curses"': ({ usual, difficulties }) =>
    [usual, ...Object.values(difficulties)].some(({ curses }) => curses),
  'staging of badges or curses': ({ staging }) => staging.badges ?? staging.curses,
  'amounts from a fact or a percentage': (book) =>
    (valuesAt(book, 'effects', 'reward', 'returnReward', 'starReward', 'sealReward').flat() as Effect[]).some(sourceOf),
  'looks with "colours"': ({ looks }) =>
    looks.some(({ tokens, tints }) => tints ?? Object.keys(tokens).some((name) => name.startsWith('piece-'))),
  'looks with "leave"': ({ looks }) => looks.some(({ leave }) => leave),
};

/** The facts in use that the port does not count. */
function lackingFacts(book: Book): string[] {
  const watched = Object.keys(book.watched ?? {}).map((key) => key.split('.').find((part) => part !== 'board'));
  const lacking = ['option', 'omen', 'omensTaken', 'stopsWon', ...watched];
  return namesAt(book, 'fact').filter((fact) => lacking.includes(fact.split('.').at(-1)));
}

const usedOf = <User>(lacks: Lacks<User>, user: User): string[] =>
  Object.keys(lacks).filter((name) => lacks[name](user));

const ELSEWHERE = 'or package the game for another target.';

function refuseShape({ data, report, at }: Exported<Content>): void {
  const book = data.journey as Book | undefined;
  if (book?.map.shape === 'route') return;
  const has = book ? 'is a "run", with a branching map' : 'has no "journey"';
  const cure = `Give it a "journey" with a "route" of stops, ${ELSEWHERE}`;
  report.error(book ? at('journey', 'run') : at(), `The Godot port plays only a route, and this game ${has}. ${cure}`);
}

export function refuseLacks(game: Exported<Content>): void {
  const { data, folder = '.', report, at } = game;
  const { content } = data;
  const fileOf = (list: string, id?: string) => {
    const file = id && find(folder, `content/${list}/${id}.jsonc`);
    return file ? placeOf(file) : at('journey');
  };
  // A thing is named once, where it first appears, or sixty levels would bury the list.
  const told = new Set<string>();
  const refuse = (place: ReturnType<typeof at>, name: string): void => {
    if (!told.has(name)) report.error(place, `The Godot port has no ${name}. Do without, ${ELSEWHERE}`);
    told.add(name);
  };
  refuseShape(game);
  if (data.options) refuse(at('options'), 'choices that are switched off');
  for (const name of data.journey ? usedOf(IN_JOURNEY, data.journey as Book) : []) refuse(at('journey'), name);
  for (const fact of data.journey ? lackingFacts(data.journey as Book) : [])
    refuse(at('journey'), `fact ${quote(fact)}`);
  for (const name of usedOf(IN_SETTINGS, content)) refuse(at('match', name.split('.')[0]), quote(`match.${name}`));
  for (const level of content.levels)
    for (const name of usedOf(IN_LEVELS, level)) refuse(fileOf('levels', level.id), name);
  for (const [list, things] of [...Object.entries(data.journey ?? {}), ...Object.entries(content.book)]) {
    for (const thing of [things].flat().filter((each) => typeof each === 'object' && each !== null)) {
      const place = () => fileOf(thing.sort ? `${thing.sort}s` : list, thing.id);
      for (const name of usedOf(IN_ANYTHING, thing)) refuse(place(), name);
      const [own] = namesAt(thing, 'verb').filter((verb) => !Object.hasOwn({ ...VERBS, ...VOCABULARY.verbs }, verb));
      if (own)
        report.error(
          place(),
          `The verb ${quote(own)} is from the game's own src/, which Godot cannot run. Use the kit's verbs, ${ELSEWHERE}`,
        );
    }
  }
}
