import { describe, expect, it } from 'vitest';
import { dice } from '../../test/support/dice.ts';
import { engineFor } from '../../test/support/engine.ts';
import { throughJson } from '../core/data.ts';
import { glide } from '../stage/motions.ts';
import { pose } from '../stage/scene.ts';
import { createGame } from './game.ts';
import { takeInProfile } from './open-board.ts';
import { profileToSave } from './saves/boards.ts';

const data = {
  id: 'dice',
  code: '',
  languages: [{ code: 'en' }],
  saved: { pips: 0 },
  renamed: { game: [], levels: {}, fields: {} },
};

const board = {
  scene: ({ total }, { width }) => ({
    unit: 1,
    pieces: new Map([['counter', pose('counter', total, width)]]),
    targets: [{ id: 'roll', x: 0, y: 0, width: 50, height: 50, label: 'roll' }],
  }),
  read: ({ type, target }) => (type === 'press' && target ? { move: { dice: 1 } } : undefined),
  plan: ({ cause, to }) =>
    cause === 'move'
      ? [{ name: 'walk', steps: [{ piece: 'counter', motion: glide(to.pieces.get('counter'), { ms: 200 }) }] }]
      : [],
};

async function start(changes = {}, host = {}) {
  const tabletop = {
    rules: dice,
    levels: ['a', 'b', 'c'].map((id) => ({ id, name: id })),
    setupFor: () => ({ goal: 100 }),
    ...changes,
  };
  const game = createGame(data, { ...tabletop, board: { ...board, ...changes.board } }, host);
  const engine = await engineFor(game, 10);
  return {
    engine,
    read: (name, ...values) => engine.debug[name](engine.state, ...values),
    made: () => engine.debug.log(engine.state).entries.length,
    async send(name, payload?, frames = 1) {
      engine.input.send(name, payload);
      await engine.advance(frames);
    },
  };
}

describe('input during a beat', () => {
  it.each([
    ['act', 2, 2],
    ['wait', 1, 2],
    ['drop', 1, 1],
  ])('can %s', async (duringBeat, atOnce, inTheEnd) => {
    const { engine, send, made } = await start({ board: { duringBeat } });
    await send('level', 'a', 30);
    await send('tap', 'roll');
    await send('tap', 'roll');
    expect(made()).toBe(atOnce);
    await engine.advance(60);
    expect(made()).toBe(inTheEnd);
  });
});

it('leaves the state alone while nothing happens, and settles at once when the window changes', async () => {
  const { engine, send, read } = await start();
  await send('level', 'a', 30);
  const { state } = engine;
  await engine.advance(100);
  expect(engine.state).toBe(state);
  await send('tap', 'roll', 5);
  engine.resize(300, 700);
  await engine.advance(1);
  expect([read('isStill'), read('pieces').get('counter')]).toEqual([
    true,
    pose('counter', read('rulesState').total, 300),
  ]);
});

it('plays deadlines on time, but not under a sheet', async () => {
  const { engine, send, made } = await start({
    rules: { ...dice, deadline: () => ({ id: 0, ms: 100, move: { dice: 1 } }) },
  });
  await send('level', 'a', 36);
  expect(made()).toBe(3);
  await send('back', undefined, 100);
  await send('tap', 'roll');
  expect([engine.state.sheets, made()]).toEqual([['menu'], 3]);
});

it('records a win before it shows it, and opens levels in order', async () => {
  const record = (fields, { score }) => Object.assign(fields, { pips: fields.pips + score });
  const { engine, send, read } = await start({ inOrder: true, setupFor: () => ({ goal: 1 }), record });
  await send('level', 'b');
  expect(read('screen')).toBe('title');
  await send('play', undefined, 30);
  await send('tap', 'roll');
  const { score } = read('outcome');
  expect([read('screen'), read('record', 'a')]).toEqual(['board', { wins: 1, losses: 0, stars: 0, best: score }]);
  await engine.advance(100);
  expect([read('screen'), engine.state.profile.fields, engine.state.profile.boards]).toEqual([
    'result',
    { pips: score },
    {},
  ]);
  await send('next');
  expect(engine.state.play.choice.level).toBe('b');
});

it('deals the same again on a restart and afresh on a deal, and the same daily board to everyone', async () => {
  const players = await Promise.all(
    ['one', 'two'].map((seed) => start({ deals: true, daily: true }, { seed, today: () => '2031-04-09' })),
  );
  const [{ send, read }] = players;
  await send('level', 'a');
  const { seed } = read('log');
  await send('restart');
  expect(read('log').seed).toBe(seed);
  await send('deal');
  expect(read('log').seed).not.toBe(seed);
  for (const player of players) await player.send('daily');
  expect(players[1].engine.state.play.choice).toEqual(players[0].engine.state.play.choice);
  expect(players[1].read('log')).toEqual(read('log'));
});

describe('a board that has been played on', () => {
  const options = [{ id: 'size', name: 'size', values: ['small', 'big'].map((id) => ({ id, name: id })) }];

  async function played(changes = {}, host = {}, action = 'level') {
    const game = await start(changes, host);
    await game.send(action, 'a');
    await game.send('tap', 'roll');
    return { ...game, before: game.read('rulesState') };
  }

  it('is continued after the options change, while one that was only looked at is dealt anew', async () => {
    const { engine, send, read, before } = await played({ options });
    await send('level', 'b');
    await send('option', { id: 'size', value: 'big' });
    await send('level', 'a');
    expect([read('rulesState'), engine.state.play.choice.options]).toEqual([before, { size: 'small' }]);
    await send('level', 'b');
    expect(engine.state.play.choice.options).toEqual({ size: 'big' });
  });

  it('is never pushed out by others', async () => {
    const levels = ['a', ...Array(30).keys()].map((id) => ({ id: `${id}`, name: 'level' }));
    const { engine, send, read, before } = await played({ levels });
    for (const { id } of levels.slice(1)) await send('level', id);
    expect(Object.keys(profileToSave(engine.state).boards)).toHaveLength(13);
    await send('level', 'a');
    expect(read('rulesState')).toEqual(before);
  });

  it('outlasts midnight, until the new day is asked for', async () => {
    let date = '2031-04-09';
    const { engine, send, read, before } = await played({ daily: true }, { today: () => date }, 'daily');
    await send('screen', 'title');
    date = '2031-04-10';
    await send('daily');
    expect([read('rulesState'), engine.state.play.choice.daily]).toEqual([before, '2031-04-09']);
    await send('newDaily');
    expect([read('rulesState').total, engine.state.play.choice.daily]).toEqual([0, date]);
  });

  it.each(['restart', 'deal'])('is asked about before a control or a key sends %s', async (action) => {
    const { engine, send, read, before } = await played({ deals: true }, { asksFirst: true });
    await send(action);
    expect([engine.state.question.title, read('rulesState')]).toEqual([`menu.${action}`, before]);
    await send('agree');
    expect(read('rulesState').total).toBe(0);
    await send(action);
    expect(read('screen')).toBe('board');
  });

  it.each([
    ['board', dice],
    ['question', { ...dice, restore: () => 'no' }],
    ['board', { ...dice, isAlike: () => true }],
  ])("leads to the %s after a board's own restart, as that loses something for good or not", async (screen, rules) => {
    const read = ({ type, name }) => (type === 'press' || name === 'restart' ? { move: { dice: 1 } } : undefined);
    const game = await played({ rules, board: { read } }, { asksFirst: true });
    await game.send('restart');
    expect(game.read('screen')).toBe(screen);
    await game.send('agree');
    expect(game.made()).toBe(2);
  });

  it('makes way for a new deal only after a question that names it', async () => {
    const { engine, send, read, before } = await played({ deals: true });
    const wish = { slot: 'a', title: 'menu.deal', actions: [{ name: 'deal' }] };
    await send('startOver', wish);
    expect(engine.state.question.losses).toEqual([{ key: 'question.board', values: { name: { key: 'a' } } }]);
    await send('back');
    await send('agree');
    expect(read('rulesState')).toEqual(before);
    await send('startOver', wish);
    await send('agree');
    expect(read('rulesState').total).toBe(0);
    await send('startOver', wish);
    expect(read('screen')).toBe('board');
  });
});

it('closes a result with Back, and brings it up again at a touch', async () => {
  const { send, read } = await start({ levels: [{ id: 'a', name: 'a' }], setupFor: () => ({ goal: 1 }) });
  const screens = [];
  await send('play');
  for (const action of ['tap', 'back', 'tap']) {
    await send(action, 'roll', 100);
    screens.push(read('screen'));
  }
  expect(screens).toEqual(['result', 'board', 'result']);
});

describe('a saved board', () => {
  async function saved() {
    const first = await start();
    first.engine.apply((state) => first.engine.debug.setRecord(state, 'c', 'wins', 4));
    await first.send('level', 'b');
    await first.send('tap', 'roll');
    return { ...first, profile: throughJson(profileToSave(first.engine.state)) };
  }

  it('is continued, with its undo', async () => {
    const first = await saved();
    const { send, read } = await start({}, { profile: first.profile });
    await send('play');
    expect(read('rulesState')).toEqual(first.read('rulesState'));
    await send('undo');
    expect(read('rulesState').total).toBe(0);
  });

  it('starts again if its content has changed or it is damaged, and all progress is kept', async () => {
    const { profile } = await saved();
    const damaged = structuredClone(profile);
    damaged.boards.b.snapshot = { state: null };
    for (const game of [
      await start({ setupFor: () => ({ goal: 99 }) }, { profile, resume: 'b' }),
      await start({}, { profile: damaged, resume: 'b' }),
    ]) {
      expect([game.read('rulesState').total, game.engine.state.toast.text, game.read('record', 'c').wins]).toEqual([
        0,
        'saves.changed',
        4,
      ]);
    }
  });

  it('is passed over if its level has gone', async () => {
    const { profile } = await saved();
    const { send, read } = await start(
      { levels: ['a', 'c'].map((id) => ({ id, name: id })) },
      { profile, resume: 'b' },
    );
    await send('play');
    expect(read('screen')).toBe('levels');
  });

  it('is left when another tab has finished it', async () => {
    const { engine, profile } = await saved();
    expect(takeInProfile({}, engine.state, profile).play).toBe(engine.state.play);
    expect(takeInProfile({}, engine.state, { ...profile, boards: {} }).screen).toBe('title');
  });
});

it.each([
  ['a person', 0, 'board'],
  ['a bot', 1, 'result'],
])('runs on to the next level only if the winner is a person: %s', async (_, winner, screen) => {
  const outcome = ({ total }) => (total > 0 ? { winners: [winner] } : undefined);
  const rules = { ...dice, seats: () => 2, outcome };
  const { send, read } = await start({ rules, runsOn: true, bots: () => [1] });
  await send('level', 'a', 25);
  await send('tap', 'roll', 80);
  expect(read('screen')).toBe(screen);
});
