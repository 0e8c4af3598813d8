// Makes a journey's book from its files, with the checks that span them.
import { currencies } from '../../../content/currencies.ts';
import type { Kind, Thing } from '../../../content/kit.ts';
import { quote } from '../../../content/names.ts';
import { type Book, type Difficulty, type JourneyEvent, type Look, MECHANICS, type Shop } from '../rules/book.ts';
import { allStops } from '../rules/route.ts';
import { routeOf } from './assemble-route.ts';
import { runOf } from './assemble-run.ts';
import { curses, omens, relics, upgrades } from './charms.ts';
import { type At, below } from './checker.ts';
import { events, shops } from './encounters.ts';
import { forOldPhones } from './fields.ts';
import { deeds, lessons, looks, trials } from './goals.ts';
import type { Making } from './making.ts';
import { chambers, places, seasons, stops } from './maps.ts';

/** The kinds that only a journey has. A kit may also have boons and currencies. */
export const KINDS: readonly Kind[] = [
  stops,
  chambers,
  seasons,
  places,
  relics,
  upgrades,
  omens,
  curses,
  trials,
  events,
  shops,
  looks,
  deeds,
  lessons,
];

const RUN_LIVES = 3;
/** Every combination of them is a move of its own. */
const MOST_BOOSTERS = 6;

/** Every thing of a kind with its id, once `check` has seen it. */
const listOf = <Value>(things: Thing<Value>[], check?: (value: Value, at: At) => void): Array<Value & { id: string }> =>
  things.map(({ id, value, at }) => {
    check?.(value, at);
    return { id, ...value };
  });

/** The currency that a price is in if it names none. */
function usualCurrency({ game }: Making, isLasting: boolean, at: At): string {
  const all = game.all(currencies);
  const usual = all.find(({ value }) => value.lasting === isLasting) ?? all[0];
  if (!usual) game.report.error(at(), 'A price needs a currency. Run "baize add GAME currency NAME".');
  return usual?.id ?? '';
}

function eventsOf({ game, check }: Making): JourneyEvent[] {
  return game.all(events).map(({ id, value, at }) => {
    check.condition(value.if, below(at, 'if'));
    const choices = Object.entries(value.choices).map(([name, choice]) => {
      const here = below(at, 'choices', name);
      check.goal(choice.if, below(here, 'if'));
      check.effects(choice.effects, below(here, 'effects'));
      check.effects(choice.otherwise?.effects, below(here, 'otherwise', 'effects'));
      return { id: name, ...choice, puzzle: check.level(choice.puzzle, below(here, 'puzzle')) };
    });
    return { id, ...value, choices };
  });
}

function checkMoves({ game, venue }: Making, shop: string, amount: number | undefined, at: At): void {
  const { route } = game.settings.value;
  if (!Object.hasOwn(venue.play.vocabulary.verbs, 'addMoves'))
    game.report.error(at(['sells']), 'This game has no verb "addMoves", so it cannot sell moves.');
  else if (route?.stall !== shop || !route.stallOnBoard)
    game.report.error(
      at(['sells']),
      'Moves are sold on a board. Make this the route\'s "stall", with "stallOnBoard": true.',
    );
  else if (amount === undefined) game.report.error(at(), 'Say how many moves, with "amount".');
}

function shopsOf(making: Making, ids: Readonly<Record<string, readonly string[]>>): Shop[] {
  return making.game.all(shops).map(({ id, value, at }) => {
    const wares = value.wares.map((ware, index) => {
      const here = below(at, 'wares', index);
      const { report } = making.game;
      if (ware.sells === 'moves') checkMoves(making, id, ware.amount, here);
      else if (ware.amount !== undefined) report.error(here(['amount']), 'Only moves take an "amount". Remove it.');
      if (ware.sells === 'boon' || ware.sells === 'relic')
        making.check.among(ware.what, ids[`${ware.sells}s`], ware.sells, below(here, 'what'));
      else if (ware.what !== undefined)
        report.error(here(['what']), `${ware.sells === 'life' ? 'A life takes' : 'Moves take'} no "what". Remove it.`);
      return { ...ware, currency: ware.currency ?? usualCurrency(making, false, here) };
    });
    return { id, ...value, wares };
  });
}

/** A kind of piece is recoloured through its token. A picture, or a kind that has one, is dyed. */
function recolouring({ game, venue }: Making, colours: Record<string, string>, at: At) {
  const tokens: Record<string, string> = {};
  const tints: Record<string, string> = {};
  for (const [name, colour] of Object.entries(colours)) {
    const isKind = venue.pieces?.ids.includes(name);
    if (isKind) tokens[`piece-${name}`] = colour;
    const picture = isKind ? venue.pieces?.pictures?.[name] : name;
    if (picture && game.picture(picture, at(['colours', name]))) tints[picture] = colour;
  }
  return { tokens, tints: Object.keys(tints).length > 0 ? tints : undefined };
}

/** Two looks that can be worn together never change the same thing. */
function looksOf(making: Making): Look[] {
  const { game, check } = making;
  const changedBy = new Map<string, { id: string; slot: string }>();
  return game.all(looks).map(({ id, value, at }) => {
    const { slot, tokens, pictures, backdrop, price, currency, unlock } = value;
    const { colours = {}, ...fields } = value;
    const recoloured = recolouring(making, colours, at);
    check.goal(unlock, below(at, 'unlock'));
    const changes = [
      ...Object.keys(tokens).map((name) => ['tokens', name]),
      ...Object.keys(pictures).map((name) => ['pictures', name]),
      ...Object.keys(colours).map((name) => ['colours', name]),
      ...(backdrop ? [['backdrop']] : []),
      ...(value.leave ? [['leave']] : []),
    ];
    // A look that only an omen brings lies over whatever is worn.
    for (const path of unlock || price !== undefined ? changes : []) {
      const other = changedBy.get(path.join()) ?? { id, slot };
      changedBy.set(path.join(), other);
      if (other.slot === slot) continue;
      const cure = 'Put the two in one slot, or leave it to one of them.';
      game.report.error(
        at(path),
        `The look ${quote(other.id)}, in the slot ${quote(other.slot)}, changes this too. ${cure}`,
      );
    }
    return {
      id,
      ...fields,
      tokens: { ...forOldPhones(tokens), ...recoloured.tokens },
      tints: recoloured.tints,
      currency: price === undefined ? undefined : (currency ?? usualCurrency(making, true, at)),
    };
  });
}

function difficultiesOf({ game, venue, check }: Making): Pick<Book, 'usual' | 'difficulties'> {
  const { value, at } = game.settings;
  const usual = { lives: value.lives ?? (value.run && RUN_LIVES), mercy: value.mercy ?? [], curses: value.curses };
  check.hooks(value.mercy, below(at, 'mercy'));
  const entries = Object.entries(value.difficulties).map(([id, { lives, mercy, curses }]): [string, Difficulty] => {
    check.among(id, venue.options.difficulty ?? [], 'difficulty', below(at, 'difficulties', id));
    check.hooks(mercy, below(at, 'difficulties', id, 'mercy'));
    return [id, { lives: lives ?? usual.lives, mercy: mercy ?? usual.mercy, curses: curses ?? usual.curses }];
  });
  return { usual, difficulties: Object.fromEntries(entries) };
}

function checkSettings({ game, venue, check }: Making, ids: Readonly<Record<string, readonly string[]>>): void {
  const { value, at } = game.settings;
  if (value.staging.badges && !venue.hasBadges)
    game.report.error(at(['staging', 'badges']), 'This game has no badges. Remove this.');
  if (value.route?.stallOnBoard && !value.route.stall)
    game.report.error(at(['route', 'stallOnBoard']), 'There is no stall to open. Name a shop as "stall".');
  for (const system of MECHANICS) check.condition(value.staging[system], below(at, 'staging', system));
  for (const [kind, names] of Object.entries(value.renamed)) {
    for (const [old, now] of Object.entries(names)) {
      const here = below(at, 'renamed', kind, old);
      if (ids[kind].includes(old))
        game.report.error(here(), `${quote(old)} is still in the game, so it cannot be an old id.`);
      else check.among(now, [...ids[kind], ...Object.keys(names)], `file in content/${kind}/ called`, here);
    }
  }
}

/** An option that every stop fixes is no choice for the player. */
function optionsOf(options: Book['options'], map: Book['map'] | undefined): Book['options'] {
  const all = map ? allStops(map) : [];
  const isFixed = (id: string) => all.length > 0 && all.every((stop) => stop.options?.[id] !== undefined);
  return Object.fromEntries(
    Object.entries(options).map(([id, values]) => [id, isFixed(id) ? values.slice(0, 1) : values]),
  );
}

export function assembleBook(making: Making, ids: Readonly<Record<string, readonly string[]>>): Book | undefined {
  const { game, venue, check } = making;
  const { value, at } = game.settings;
  if (!value.route === !value.run)
    game.report.error(at(), 'A journey has a "route" or a "run". Give exactly one of them.');
  checkSettings(making, ids);
  if (venue.boons.filter(({ booster }) => booster).length > MOST_BOOSTERS)
    game.report.error(at(), `A briefing can offer at most ${MOST_BOOSTERS} boosters. Make some of them plain boons.`);
  check.stars(value.stars, at);
  check.effects(value.firstBoard, below(at, 'firstBoard'), 'deal', false);
  const checkHooks = ({ hooks }: { hooks: Difficulty['mercy'] }, here: At) => check.hooks(hooks, below(here, 'hooks'));
  const map = value.route ? routeOf(making, value.route) : value.run && runOf(making, value.run);
  const rest: Omit<Book, 'map'> = {
    levels: venue.levels,
    freePlay: value.freePlay,
    options: optionsOf(venue.options, map),
    ...difficultiesOf(making),
    satchel: value.satchel,
    startBoons: value.startBoons,
    offers: value.offers,
    staging: value.staging,
    renamed: value.renamed,
    currencies: listOf(game.all(currencies)),
    boons: venue.boons,
    stars: value.stars,
    ending: value.ending,
    firstBoard: value.firstBoard,
    relics: listOf(game.all(relics), (relic, here) => {
      checkHooks(relic, here);
      check.goal(relic.found, below(here, 'found'));
    }),
    upgrades: game.all(upgrades).map(({ id, value: upgrade, at: here }) => {
      checkHooks(upgrade, here);
      return { id, ...upgrade, currency: upgrade.currency ?? usualCurrency(making, true, here) };
    }),
    omens: listOf(game.all(omens), checkHooks),
    curses: listOf(game.all(curses), checkHooks),
    trials: game.all(trials).map(({ id, value: trial, at: here }) => {
      check.goal(trial.goal, below(here, 'goal'), true);
      check.rewards(trial.reward, below(here, 'reward'));
      return { id, ...trial, levels: check.levels(trial.levels, below(here, 'levels')) };
    }),
    events: eventsOf(making),
    shops: shopsOf(making, ids),
    looks: looksOf(making),
    deeds: listOf(game.all(deeds), ({ goal, reward }, here) => {
      check.goal(goal, below(here, 'goal'));
      check.effects(reward, below(here, 'reward'));
    }),
    lessons: game.all(lessons).map(({ id, value: { levels, ...lesson }, at: here }) => {
      check.condition(lesson.if, below(here, 'if'), ['board', 'stuck', 'result'].includes(lesson.when));
      return { id, ...lesson, ...(levels && { levels: check.levels(levels, below(here, 'levels')) }) };
    }),
  };
  const watched = check.watched.size > 0 ? Object.fromEntries([...check.watched].sort()) : undefined;
  return map && { map, ...rest, watched };
}
