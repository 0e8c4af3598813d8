// Routes of every level, stops that vary, and boosters, on the match kit.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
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
