// The port against the TypeScript rules: the board, score, moves, generator and events after every move.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { EDITION } from '../../src/core/log.ts';
import { MOST_WAVES } from '../../src/kits/match/rules/cascade.ts';
import { DIFFICULTIES, MODES } from '../../src/kits/match/rules/level.ts';
import { coverOf, HOMING, layersOf } from '../../src/kits/match/rules/piece.ts';
import { createRules } from '../../src/kits/match/rules/rules.ts';
import { COMBINATIONS } from '../../src/kits/match/rules/specials.ts';
import { VERBS } from '../../src/kits/match/rules/verbs.ts';
import { FULL, scratch } from '../support/folders.ts';
import { workshop } from './games.ts';
import { type Game, LACKS_GODOT, LONGEST_RUN, packaged } from './godot.ts';
import { firstDifference, type Played, playBoard, playJourney } from './parity.ts';

const SCREENS = [
  { width: 360, height: 644 },
  { width: 700, height: 420 },
];
const ROUNDS = FULL ? 4 : 1;
const times = <T>(length: number, item: (index: number) => T) => Array.from({ length }, (_, index) => item(index));
const eventsOf = (games: Played[], type: string) =>
  games.flatMap(({ seen }) => seen.flatMap(({ events }) => events.filter((event) => event.type === type)));
const setOf = (items: unknown[]) => [...new Set(items)].sort();
const movesOf = (games: Played[]) => games.flatMap(({ task }) => task.steps.slice(1).map(({ move }) => move));
const inHalves = async (project: string, games: Played[]) => {
  const halves = [games.slice(0, games.length >> 1), games.slice(games.length >> 1)];
  return (await Promise.all(halves.map((half) => firstDifference(project, half)))).find(Boolean);
};

describe.skipIf(LACKS_GODOT)('the example', { timeout: LONGEST_RUN }, () => {
  let game: Game;
  beforeAll(async () => {
    game = await packaged('examples/match');
  }, LONGEST_RUN);

  it.each(times(ROUNDS, (round) => round))('agrees at every stop, mode and difficulty, round %i', async (round) => {
    const { map, boons } = game.data.journey;
    const games: Played[] = [];
    for (const { id, level, beside } of [...map.stops, ...map.chambers]) {
      for (const [index, mode] of MODES.entries()) {
        for (const difficulty of beside && !FULL ? [DIFFICULTIES[index]] : DIFFICULTIES) {
          const held = times(2, (extra) => [boons[(games.length + 3 * extra) % boons.length].id, 1]);
          const screen = SCREENS[games.length % 2];
          const modifiers = { options: { mode, difficulty }, screen, effects: [], boons: Object.fromEntries(held) };
          games.push(playBoard(game.tabletop.venue, level, modifiers, `${id} ${mode} ${difficulty} ${round}`));
        }
      }
    }
    expect(games.length).toBeGreaterThanOrEqual(200);
    expect(setOf(games.map(({ seen }) => seen.at(-1).outcome.stars))).toEqual([0, 1, 2, 3]);
    expect(await inHalves(game.project, games)).toBeUndefined();
    console.info(`${games.length} games and ${movesOf(games).length} moves agree.`);
  });

  it('agrees on a lost board that a boon could save', async () => {
    const options = { difficulty: DIFFICULTIES.at(-1), pace: 'all' };
    const setup = { options, screen: SCREENS[0], ledger: {}, edition: EDITION };
    const reachesIt = ({ seen }) =>
      seen.some(({ state }, at) => state.match?.isLastChance && seen[at + 1]?.state.step.type === 'board');
    let found: Played | undefined;
    for (let seed = 0; seed < 200 && !found; seed++)
      found = [playJourney(game, setup, `late ${seed}`, 80)].find(reachesIt);
    expect(found).toBeDefined();
    expect(await inHalves(game.project, [found, found])).toBeUndefined();
  });

  it('agrees on whole journeys, with their shops, events, trials, omens and relics', async () => {
    const journeys = times(2 * ROUNDS, (index) => {
      const options = { pace: ['gentle', 'all', 'quick'][index % 3] };
      return playJourney(
        game,
        { options, screen: SCREENS[index % 2], ledger: {}, edition: EDITION },
        `journey ${index}`,
        600,
      );
    });
    expect(await inHalves(game.project, journeys)).toBeUndefined();
    const made = setOf(movesOf(journeys).map(({ type }) => type));
    expect(made).toEqual(expect.arrayContaining(['begin', 'board', 'buy', 'choose', 'giveUp', 'option', 'read']));
    const charms = setOf(eventsOf(journeys, 'journey.atWork').map(({ kind }) => kind));
    expect(charms).toEqual(expect.arrayContaining(['curse', 'omen', 'relic']));
  });
});

describe.skipIf(LACKS_GODOT)('a game with every verb, place and cover', { timeout: LONGEST_RUN }, () => {
  let game: Game;
  let games: Played[];

  /** Each boon is in one game's hand by turns, beside two that make specials. */
  function play(venue, index: number, level = 'covered') {
    const all = game.data.content.book.boons;
    const making = all.filter(({ effects: [{ count }] }) => count === 9);
    const held = [
      ...times(6, (at) => all[(6 * index + at) % all.length]),
      making[index % 5],
      making[Math.floor(index / 5) % 5],
    ];
    const boons = Object.fromEntries(held.map(({ id }) => [id, 2]));
    const effects = index % 3 === 0 ? [{ verb: 'addMoves', amount: 2 }] : [];
    const modifiers = {
      options: { mode: index % 4 === 3 ? 'generated' : 'classic' },
      screen: SCREENS[0],
      effects,
      boons,
    };
    return playBoard(venue, level, modifiers, `${level} ${index} é🙂`);
  }

  beforeAll(async () => {
    game = await packaged(workshop());
    const { venue } = game.tabletop;
    games = [
      ...times(70 * ROUNDS, (index) => play(venue, index)),
      ...times(12, (index) => play(venue, index, 'tiny')),
      play(venue, 1, 'endless'),
    ];
  }, LONGEST_RUN);

  it('plays every boon, special, pair and cover, and agrees', async () => {
    const { boons, covers } = game.data.content.book;
    expect(await inHalves(game.project, games)).toBeUndefined();
    expect(setOf(eventsOf(games, 'boon').map(({ boon }) => boon))).toEqual(setOf(boons.map(({ id }) => id)));
    expect(setOf(boons.map(({ effects }) => effects[0].verb))).toEqual(setOf(Object.keys(VERBS)));
    expect(setOf(eventsOf(games, 'match').map(({ special }) => special))).toEqual([0, 1, 2, 3, 4, 5]);
    // The port refuses a game with homing specials.
    const pairs = eventsOf(games, 'combine').map(({ specials }) => specials.toSorted().join());
    expect(setOf(pairs)).toEqual(
      setOf(COMBINATIONS.filter(([, other]) => other !== HOMING).map(([one, other]) => `${one},${other}`)),
    );
    const peeled = eventsOf(games, 'change').filter(({ was, piece }) => layersOf(piece) < layersOf(was));
    expect(setOf(peeled.map(({ was }) => coverOf(was)))).toHaveLength(covers.length);
    expect(eventsOf(games, 'wave').map(({ depth }) => depth)).toContain(MOST_WAVES);
    for (const type of ['spread', 'shuffle', 'influence', 'badge', 'forbid'])
      expect(eventsOf(games, type)).not.toEqual([]);
  });

  it('agrees on journeys with lives, to both of their ends', async () => {
    const journeys = times(6 * ROUNDS, (index) => {
      const setup = { options: { difficulty: DIFFICULTIES[3 * (index % 2)] }, screen: SCREENS[index % 2], ledger: {} };
      return playJourney(game, setup, `lives ${index}`, 200);
    });
    expect(await inHalves(game.project, journeys)).toBeUndefined();
    expect(setOf(journeys.map(({ table }) => table.state.step.won))).toEqual(expect.arrayContaining([false, true]));
  });

  it.each([
    [
      'rules/clearing.gd',
      'COLUMN if runs[0].down',
      'COLUMN if not runs[0].down',
      /after move \d+, \{.*\}: (state|events)/,
    ],
    [
      'rules/wave.gd',
      'state.score += worth',
      'state.score += worth + 1',
      /after move \d+, .*state\.score is \d+ in TypeScript and \d+ in Godot/,
    ],
    ['core/random.gd', '(b << 9)', '(b << 8)', /^In "covered 0 .*", at the start: state\.pieces\[\d+\]/],
  ])('names the first difference when a rule is changed in %s', async (file, rule, changed, told) => {
    const project = scratch();
    cpSync(game.project, project, { recursive: true });
    writeFileSync(join(project, file), readFileSync(join(project, file), 'utf8').replace(rule, changed));
    expect(await firstDifference(project, games.slice(0, 4))).toMatch(told);
  });

  it('names the first difference when a rule is changed in TypeScript', async () => {
    const rules = createRules({ addMoves: { act: (field) => field.addMoves(3) } });
    const changed = play({ ...game.tabletop.venue, rules }, 0);
    expect(await firstDifference(game.project, [changed])).toMatch(
      /at the start: state\.moves is 17 in TypeScript and 16 in Godot/,
    );
  });
});
