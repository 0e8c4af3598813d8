// What a journey asks of the match kit: routes of every level, stops that vary, boosters, the stall on a board and looks.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { suggestion } from '../../src/core/referee.ts';
import { put } from '../support/folders.ts';
import { compiled } from '../support/games.ts';
import { withJourney } from '../support/journey-content.ts';
import { player } from '../support/journey-player.ts';

const LEVELS = ['1-first-polish', '2-cold-heart'];
const coins = (amount) => [{ verb: 'give', what: 'coins', amount }];

function everyLevel(route, files = {}) {
  const folder = withJourney('match', 'route', { route });
  for (const kind of ['stops', 'chambers']) rmSync(join(folder, 'content', kind), { recursive: true });
  return put(folder, files);
}

describe('a route of every level', () => {
  const stopsOf = async (folder) => (await compiled(folder)).game.data.journey.map.stops;

  it('takes each field from the latest stretch that has it', async () => {
    const stretches = [
      { from: 2, reward: coins(9) },
      { from: 1, reward: coins(5), returnReward: coins(1) },
    ];
    expect(await stopsOf(everyLevel({ stretches }))).toMatchObject([
      { id: LEVELS[0], level: LEVELS[0], reward: coins(5), returnReward: coins(1) },
      { id: LEVELS[1], level: LEVELS[1], reward: coins(9), returnReward: coins(1) },
    ]);
  });

  it("takes a stop from its file if it has one, and leaves a chamber's level out", async () => {
    const files = {
      'content/stops/2-cold-heart.jsonc': { name: 'Cold', reward: coins(3) },
      'content/chambers/den.jsonc': { name: 'Den', level: 1 },
    };
    expect(await stopsOf(everyLevel({}, files))).toMatchObject([{ id: LEVELS[1], reward: coins(3) }]);
  });

  it('names its boards after their levels, and a deed can ask for one', async () => {
    const deed = { name: 'First', goal: { fact: 'cleared', of: LEVELS[0] } };
    const { begin, engine } = await player(everyLevel({}, { 'content/deeds/first.jsonc': deed }));
    await begin(LEVELS[0]);
    const { tabletop, view } = engine.state.play;
    expect(tabletop.board.name(view)).toEqual({ key: `content.levels.${LEVELS[0]}.name` });
  });
});

it('draws a level and a set of pieces for each try, and keeps them for a player who backs out', async () => {
  const pieces = [
    ['ruby', 'topaz'],
    ['topaz', 'emerald'],
  ];
  const folder = withJourney('match', 'route', {}, { 'stops/ford': { levels: LEVELS, pieces } });
  const { play, state } = await player(folder);
  const met = new Set();
  for (let tries = 0; tries < 16; tries++) {
    await play({ type: 'go', to: 'ford' });
    const { step } = state();
    await play({ type: 'continue' }, { type: 'go', to: 'ford' });
    expect(state().step).toEqual(step);
    await play({ type: 'begin', omens: [] });
    expect(state().match.board.setup.kinds.slice(0, 2)).toEqual(step.pieces);
    met.add(step.level).add(step.pieces.join());
    await play({ type: 'giveUp' }, { type: 'continue' });
  }
  expect(met.size).toBe(4);
});

it('spends a booster that is chosen in the briefing, and none for a fresh deal', async () => {
  const boon = { text: 'More.', booster: true, effects: [{ verb: 'addMoves', amount: 7 }] };
  const folder = withJourney('match', 'run', { startBoons: { lift: 2 } }, { 'boons/lift': boon });
  const { play, state, table } = await player(folder);
  await play(table().moves()[0]);
  const movesWith = (more) => table().play({ type: 'begin', omens: [], ...more }).table.state.match.facts.movesLeft;
  const boosted = movesWith({}) + 7;
  await play({ type: 'begin', omens: [], boosters: ['lift'] }, { type: 'redeal' });
  expect(state().match.facts.movesLeft).toBe(boosted);
  await play({ type: 'giveUp' });
  expect(state().satchel).toEqual({ lift: 1 });
});

it.each([
  [{ level: 1, levels: [1, 2] }, /"level" or "levels", not both/],
  [{ level: 1, pieces: [['rubi']] }, /no kind "rubi".*"ruby"/],
  [{ level: 1, pieces: [['ruby', 'ruby']] }, /each only once/],
  [{ level: 1, onReturn: { effects: [{ verb: 'giveBoon', what: 'lift' }] } }, /"giveBoon" cannot act here/],
])('reports the stop %j', async (stop, fault) => {
  const { faults } = await compiled(withJourney('match', 'route', {}, { 'stops/ford': stop }));
  expect(faults).toEqual([expect.stringMatching(fault)]);
});

describe('a board that has run out of moves', () => {
  const wares = [
    { sells: 'moves', amount: 5, price: 10 },
    { sells: 'boon', what: 'hammer', price: 1 },
  ];
  async function onLastMove(changes, coinsHeld = 0) {
    const route = { stops: ['ford', 'mill'], stall: 'pedlar', stallOnBoard: true };
    const self = await player(withJourney('match', 'route', { route, ...changes }, { 'shops/pedlar': { wares } }));
    const { engine, begin, table } = self;
    engine.apply((app) => engine.debug.setPurse(app, 'coins', coinsHeld));
    await begin('ford');
    engine.apply((app) => engine.debug.setMovesLeft(app, 1));
    const runOut = () =>
      self.play(
        table()
          .moves()
          .find(({ move }) => move && 'from' in move),
      );
    return {
      ...self,
      runOut,
      types: () =>
        table()
          .moves()
          .map(({ type, move }) => move?.boon ?? type),
    };
  }

  it('waits for a boon that would save it', async () => {
    const { runOut, play, state, types } = await onLastMove({ startBoons: { lift: 1, hammer: 1 } });
    await runOut();
    expect(types()).toEqual(['giveUp', 'lift']);
    await play({ type: 'board', move: { boon: 'lift' } });
    expect(state().match).toMatchObject({ stuck: false, facts: { movesLeft: 2 } });
  });

  it('can be given moves and boons from the stall, and is lost once nothing can save it', async () => {
    const { engine, runOut, play, state, types } = await onLastMove({}, 12);
    await play({ type: 'buy', offer: 1 });
    expect(types()).toContain('hammer');
    await runOut();
    expect(types()).toEqual(['buy', 'giveUp']);
    await play({ type: 'buy', offer: 0 });
    expect(state()).toMatchObject({ purse: { coins: 1 }, match: { facts: { movesLeft: 5 } } });
    engine.apply((app) => engine.debug.setMovesLeft(app, 1));
    await runOut();
    expect([state().step.won, state().satchel]).toEqual([false, { hammer: 1 }]);
  });
});

it("watches the kit's extra facts, holds badges back, and dresses pieces in a look", async () => {
  const rubies = { fact: 'board.collected', of: 'ruby' };
  const files = {
    'stops/ford': { level: 1, reward: [{ ...coins(2)[0], from: rubies }] },
    'relics/cup': { found: { fact: 'best.bestMove', atLeast: 3 } },
    'looks/jade': { slot: 'pieces', price: 0, colours: { ruby: '#00ff88' }, leave: 'spin' },
  };
  const folder = withJourney('match', 'route', { staging: { badges: { fact: 'stopsWon' } } }, files);
  const { engine, play, begin, state, table } = await player(folder);
  await play({ type: 'buyLook', look: 'jade' });
  await begin('ford');
  expect(state().match.board.setup.badges).toEqual([]);
  engine.apply((app) => engine.debug.setMovesLeft(app, 500));
  await play(suggestion(table(), 0));
  expect(JSON.stringify(engine.state.play.stage)).toContain('"spin"');
  while (state().step.type === 'board') await play(suggestion(table(), 0));
  expect(state().purse.coins).toBe(2 * state().match.facts['collected.ruby']);
  expect(state().relics).toContain('cup');
  expect(state().news).toContainEqual({ is: 'system', id: 'badges' });
});

it.each([
  [{ 'deeds/d': { goal: { fact: 'best.collected', of: 'rubi' } } }, /"rubi".*"ruby"/],
  [{ 'deeds/d': { goal: { fact: 'winsWith', of: 'hard' } } }, /no option and value "hard"/],
  [{ 'deeds/d': { goal: { fact: 'wins' }, reward: [{ ...coins(1)[0], from: { fact: 'board.score' } }] } }, /No board/],
  [{ 'shops/pedlar': { wares: [{ sells: 'moves', amount: 5, price: 1 }] } }, /stallOnBoard/],
])('reports %j', async (files, fault) => {
  expect((await compiled(withJourney('match', 'route', {}, files))).faults).toEqual([expect.stringMatching(fault)]);
});
