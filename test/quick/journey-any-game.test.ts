// A journey around games that know nothing of one: a blank game, cards against bots, PuzzleScript and an outside kit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRules } from 'baize';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { rules as hearts } from '../../examples/hearts/src/rules.ts';
import { throughJson } from '../../src/core/data.ts';
import { nextPly, suggestion } from '../../src/core/referee.ts';
import { Table } from '../../src/core/table.ts';
import { readSave } from '../../src/player/saves/profile.ts';
import { copyOf, put, ROOT } from '../support/folders.ts';
import { compiled } from '../support/games.ts';
import { withJourney } from '../support/journey-content.ts';
import { player } from '../support/journey-player.ts';
import { baize } from './lab/support.ts';

it.each(['blank', 'cards'].flatMap((kit) => ['route', 'run'].map((shape) => [kit, shape])))(
  'bots finish a %s game on a %s, which can be saved at every step',
  async (kit, shape) => {
    const { table: opened } = await player(withJourney(kit, shape));
    const { rules } = opened();
    const { setup } = opened().log();
    let table = Table.start(rules, setup, { seed: 'whole' });
    const steps = new Set();
    for (let ply = nextPly(table); ply && table.length < 5000; ply = nextPly(table)) {
      table = table.play(ply.move, ply.seat).table;
      const snapshot = throughJson(table.snapshot());
      steps.add(table.state.step.type);
      if (table.length % 7 === 0)
        expect(Table.replay(rules, { ...table.log(), from: snapshot, entries: [] }).snapshot()).toEqual(snapshot);
    }
    expect(table.outcome()).toEqual({ winners: [0] });
    expect([...steps]).toEqual(expect.arrayContaining(['board', 'result', 'shop', 'event', 'end']));
    expect(table.state.ledger.stars).toBeGreaterThanOrEqual(6);
    expect(checkRules(rules, setup, { games: 2, mostMoves: 60 })).toEqual([]);
  },
);

describe('a blank game with verbs and facts', () => {
  const stars = [
    { fact: 'board.movesMade', atMost: 3 },
    { fact: 'board.boonsUsed', atMost: 0 },
  ];
  const folder = withJourney('blank', 'route', { stars, startBoons: { lift: 2 } });
  const lift = { type: 'boon', id: 'lift' };

  it('has boons that cost no move, are kept if they would do nothing, and come back with undo', async () => {
    const { begin, play, onBoard, send, state, table } = await player(folder);
    await begin('ford', ['fog']);
    expect([state().match.board.goal, table().play(lift).ok]).toEqual([4, false]);
    await onBoard('step');
    await send('journey.boon lift');
    expect(state().match).toMatchObject({ board: { at: 3 }, facts: { movesMade: 1, boonsUsed: 1, breath: 5 } });
    await send('undo');
    expect(state().match).toMatchObject({ board: { at: 1 }, facts: { boonsUsed: 0 } });
    await play(lift);
    await onBoard('step');
    expect(state()).toMatchObject({ step: { won: true, stars: 2 }, satchel: { lift: 1 } });
  });

  it('is helped by a relic when it is stuck, and is then offered a way out', async () => {
    const { engine, begin, onBoard, state } = await player(folder);
    engine.apply((app) => engine.debug.setRelic(app, 'charm', true));
    await begin('ford');
    await onBoard(...Array(6).fill('dawdle'));
    expect(state().match).toMatchObject({ stuck: false, board: { breath: 2 } });
    await onBoard('dawdle', 'dawdle');
    expect(state().match.stuck).toBe(true);
  });

  it.each([
    [{ 'boons/lift': { effects: [{ verb: 'strid' }] } }, /lift.jsonc.*no verb called "strid".*"stride"/],
    [{ 'stops/mill': { level: 3 } }, /mill.jsonc.*no level 3\. The last is 2/],
    [{ 'stops/mill': { level: 1, options: { size: '3' } } }, /mill.jsonc.*no option "size"/],
    [{ 'deeds/fit': { goal: { fact: 'best.breth' } } }, /fit.jsonc.*no fact "best.breth".*"best.breath"/],
    [{ 'deeds/fit': { goal: { fact: 'best.breath' } } }, /fit.jsonc.*no words for "facts.breath.atLeast"/],
  ])('reports %j', async (files, fault) => {
    expect((await compiled(withJourney('blank', 'route', {}, files))).faults).toEqual([expect.stringMatching(fault)]);
  });
});

it("seats one person among a card game's bots, as many as the stop says, and hides their hands", async () => {
  const folder = withJourney('cards', 'route', {}, { 'stops/ford': { options: { players: '3' } } });
  const { engine, begin, play, table, state } = await player(folder);
  expect(table().moves()).not.toContainEqual(expect.objectContaining({ id: 'people' }));
  await begin('ford');
  expect(table().seats).toBe(3);
  expect(table().view(0).match.board).not.toEqual(table().view(1).match.board);
  for (let frames = 0; state().step.type === 'board' && frames < 20_000; frames++) {
    const move = suggestion(table(), 0);
    await (move ? play(move) : engine.advance(1));
    expect(engine.state.play.handover).toBe(false);
  }
  expect(
    new Set(
      table()
        .log()
        .entries.map(({ seat }) => seat),
    ),
  ).toEqual(new Set([0, 1, 2]));
  expect(state().step).toMatchObject({ type: 'result', won: state().match.facts.stars > 0 });
  const { status, stdout } = await baize('sim', folder, '--journey', '--games', '2', '--json');
  expect([status, stdout]).toEqual([0, expect.stringContaining('"journey"')]);
});

it("gives the player the game's seat for a person, where a bot moves first", async () => {
  const folder = withJourney('blank', 'route');
  const source = readFileSync(join(folder, 'src/game.ts'), 'utf8')
    .replace('moves: ({ breath }) => (breath > 0', 'seats: () => 2, moves: ({ breath }, seat) => (breath % 2 === seat')
    .replace('{ winners: [0] }', '{ winners: [1] }')
    .replace('  facts:', '  bots: () => [0],\n  facts:');
  const { engine, begin, onBoard, state } = await player(put(folder, { 'src/game.ts': source }));
  await begin('ford');
  await engine.advance(10);
  expect(state().match.board.at).toBe(1);
  await onBoard('step');
  // The bot dawdles, since the last step would lose it the game.
  await engine.advance(10);
  await onBoard('step');
  expect(state().step).toMatchObject({ type: 'result', won: true, stars: 3 });
});

it.each(['route', 'run'])('simulates a %s around PuzzleScript to its end, by solving each level', async (shape) => {
  const { stdout } = await baize('sim', withJourney('puzzlescript', shape), '--journey', '--games', '2', '--json');
  const { results } = JSON.parse(stdout);
  expect(results.find(({ kind }) => kind === 'journey')).toMatchObject({ wins: 2 });
});

it('plays a route around Hearts, whose rules and table are its own', async () => {
  const manifest = parse(readFileSync(join(ROOT, 'examples/hearts/game.jsonc'), 'utf8'));
  const folder = copyOf('examples/hearts', {
    'game.jsonc': { ...manifest, journey: { route: { stretches: [{ from: 1, options: { goal: '50' } }] } } },
  });
  const { table: opened } = await player(folder);
  let table = opened();
  for (let ply = nextPly(table); table.state.step.type !== 'result'; ply = nextPly(table))
    table = table.play(ply.move, ply.seat).table;
  const { step, match, ledger } = table.state;
  const { winners } = hearts.outcome(match.board);
  expect([step.won, (ledger.wins ?? 0) + (ledger.losses ?? 0)]).toEqual([winners.includes(0), 1]);
  expect([match.modifiers.options, match.facts.movesMade >= 26]).toEqual([{ goal: '50', people: '1' }, true]);
});

it('wraps a kit from outside Baize', async () => {
  const folder = withJourney('blank', 'route');
  const manifest = JSON.parse(readFileSync(join(folder, 'game.jsonc'), 'utf8'));
  const game = put(folder, {
    'game.jsonc': { ...manifest, kit: './walk' },
    'walk/page.ts': readFileSync(join(folder, 'src/game.ts'), 'utf8').replace('export default', 'export default () =>'),
    'walk/content/kit.ts': `import { defineKit, z } from 'baize/kit';
      export default defineKit({ name: 'walk', settings: z.object({}), page: new URL('../page.ts', import.meta.url), assemble: () => ({ content: {} }) });`,
  });
  const { begin, onBoard, state } = await player(game);
  await begin('ford');
  await onBoard('step', 'step', 'step');
  expect(state()).toMatchObject({ step: { won: true, stars: 3 }, purse: { coins: 30 } });
});

describe('the PuzzleScript example', () => {
  const folder = join(ROOT, 'examples/puzzlescript');
  const keys = (text) => text.split(' ').map((type) => ({ type }));

  it('counts steps, and counts afresh after a restart', async () => {
    const { begin, onBoard, send, state } = await player(folder);
    await begin('stepping-stones');
    await onBoard(...keys('dismiss right'));
    expect(state().match.facts.movesMade).toBe(1);
    await send('restart');
    expect(state().match.facts.movesMade).toBe(0);
  });

  it('keeps the progress of a player of the first release, who had no map', async () => {
    const text = readFileSync(join(ROOT, 'test/samples/release-1-lily-drift/save.json'), 'utf8');
    const { profile, isWhole } = readSave(text, (await compiled(folder)).game.data);
    const { engine, send, state, table } = await player(folder, profile);
    const open = table()
      .moves()
      .flatMap(({ to }) => to ?? []);
    expect([isWhole, Object.keys(state().stops), open.length]).toEqual([true, open.slice(0, 3), 4]);
    // The board that they had begun is still there, in free play.
    const { choice, snapshot } = profile.boards[profile.recent[0]];
    await send('level', choice.level);
    expect([engine.state.toast, table().snapshot()]).toEqual([undefined, snapshot]);
  });
});
