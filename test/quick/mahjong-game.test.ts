import { loadGame } from 'baize/tools';
import { beforeAll, describe, expect, test } from 'vitest';
import { poses } from '../../src/kits/mahjong/rules/debug.ts';
import { TILE } from '../../src/kits/mahjong/view/geometry.ts';
import { UNPLANNED } from '../../src/stage/stage.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { engineFor } from '../support/engine.ts';
import { copyOf, ROOT } from '../support/folders.ts';

const EXAMPLE = `${ROOT}examples/mahjong`;

let game;
beforeAll(async () => {
  game = await loadGame(EXAMPLE);
});

async function open(level = 'lily-pad', [width, height] = [360, 780]) {
  const engine = await engineFor(game, 1000 / 60, { width, height });
  const pose = (name, ...values) => engine.apply((state) => engine.debug[name](state, ...values));
  const read = (name, ...values) => engine.debug[name](engine.state, ...values);
  const send = async (action, payload?) => {
    engine.input.send(action, payload);
    await engine.advance(1);
  };
  const tap = async (...tiles) => {
    for (const tile of tiles) await send('tap', `tile-${tile}`);
  };
  if (level) pose('openLevel', level, 'seed');
  return { engine, pose, read, send, tap };
}

describe('a player is told', () => {
  test('why two tiles do not match, and what is special about a tile', async () => {
    const { engine, pose, read, tap } = await open();
    const [a, b] = read('freeTiles');
    const toldOf = async (...tiles) => {
      await tap(...tiles);
      const { text } = engine.state.toast;
      return text.key ?? text;
    };
    pose('setKind', a, 0);
    pose('setKind', b, 1);
    expect(await toldOf(a, b)).toBe('mahjong.refused.different');
    pose('setMark', a, 'rich', 2, 'coins');
    expect(await toldOf(a)).toBe('mahjong.pays');
    pose('setMark', a, 'wild');
    expect(await toldOf(a)).toBe('mahjong.help.wild');
    pose('setMark', a, null);
    pose(
      'setKind',
      a,
      read('rulesState').groups.findIndex((group, kind) => group !== kind),
    );
    expect(await toldOf(a)).toBe('mahjong.help.group');
  });

  test('that a board is lost, and spends no hint on it', async () => {
    const { engine, pose, read, send } = await open();
    const places = [
      [0, 0, 0],
      [0, 0, 1],
      [4, 0, 0],
      [8, 0, 0],
    ];
    for (const tile of read('tilesLeft')) pose('setTaken', tile, tile >= places.length);
    places.forEach((place, tile) => {
      pose('setPlace', tile, ...place);
      pose('setKind', tile, tile >> 1);
    });
    await send('hint');
    expect([engine.state.toast.text, read('rulesState').used.hints]).toEqual(['mahjong.doomed', 0]);
  });

  test('which aid cost a star', async () => {
    const { engine, read, send, tap } = await open();
    await send('hint');
    for (const pair of read('solution').pairs) await tap(...pair);
    const { tabletop, view } = engine.state.play;
    expect(tabletop.result(view, read('outcome')).note).toBe('mahjong.missed.hint');
  });
});

describe('the debug surface', () => {
  test('a posed situation and the same one reached by play are equal, and go on alike', async () => {
    const played = await open();
    played.pose('setRation', 'shuffles', 3);
    await played.tap(...played.read('freePairs')[0]);
    await played.send('shuffle');
    await played.tap(...played.read('freePairs')[0]);
    await played.send('undo');
    await played.send('hint');
    const wanted = played.read('rulesState');
    expect(wanted.used).toEqual({ hints: 1, shuffles: 1, undos: 1 });

    const posed = await open('');
    posed.pose('setOption', 'difficulty', 'deep');
    posed.pose('openLevel', 'lily-pad', 'another seed');
    wanted.places.forEach((place, tile) => {
      posed.pose('setPlace', tile, ...place);
      posed.pose('setKind', tile, wanted.kinds[tile]);
      posed.pose('setTaken', tile, wanted.taken[tile]);
    });
    for (const aid of ['hints', 'shuffles', 'undos']) {
      posed.pose('setRation', aid, wanted.rations[aid]);
      posed.pose('setUsed', aid, wanted.used[aid]);
    }
    posed.pose('setCount', 'movesMade', 1);
    posed.pose('setHint', ...wanted.hint);
    posed.pose('setGenerator', played.read('generator'));
    expect(posed.read('rulesState')).toEqual(wanted);
    expect(posed.read('log').entries).toEqual([]);

    for (const side of [played, posed]) await side.send('shuffle');
    while (!played.read('outcome')) {
      expect(posed.read('rulesState')).toEqual(played.read('rulesState'));
      const pair = played.read('freePairs')[0];
      for (const side of [played, posed]) await (pair ? side.tap(...pair) : side.send('move', side.read('moves')[0]));
    }
    expect(posed.read('outcome')).toEqual(played.read('outcome'));
  });

  test('each element of the state has a pose, which changes it alone', async () => {
    const { pose, read } = await open();
    const calls = {
      places: ['setPlace', 0, 40, 40, 0],
      kinds: ['setKind', 0, (read('tile', 0).kind + 1) % 30],
      taken: ['setTaken', 0, true],
      marks: ['setMark', 1, 'rubble', 3],
      groups: ['setGroup', 0, 1],
      rations: ['setRation', 'hints', null],
      used: ['setUsed', 'undos', 2],
      hint: ['setHint', 2, 1],
      resigned: ['setResigned', true],
      watch: ['setWatch', 'off'],
      doomed: ['setDoomed', true],
      slip: ['setSlip', 1, 2],
      boons: ['setBoon', 'lamp', 'lift', 'board', 'veils'],
      satchel: ['setBoonsHeld', 'lamp', 2],
      boonsForbidden: ['setBoonsForbidden', true],
      earned: ['setEarned', 'coins', 4],
      tallies: ['setCount', 'boonsUsed', 1],
    };
    expect(Object.keys(calls)).toEqual(Object.keys(read('rulesState')));
    expect(Object.values(calls).map(([name]) => name)).toEqual(Object.keys(poses));
    for (const [element, call] of Object.entries(calls)) {
      const before = read('rulesState');
      pose(...call);
      expect(read('rulesState')[element]).not.toEqual(before[element]);
      expect({ ...read('rulesState'), [element]: 0 }).toEqual({ ...before, [element]: 0 });
    }
    expect(() => pose('setKind', 48, 0)).toThrow('from 0 to 47');
  });
});

describe('the board', () => {
  test('a blocked tile looks blocked, says why, and is not chosen', async () => {
    const { engine, read, tap } = await open('koi', [1440, 900]);
    for (const why of ['under', 'flanked']) {
      const tile = read('tilesLeft').find((other) => read('tile', other).blocked === why);
      expect(read('pieces').get(`tile-${tile}`).face).toMatch(/^blocked/);
      await tap(tile);
      expect(JSON.stringify(engine.state.toast)).toContain(`mahjong.refused.${why}`);
    }
    expect(read('targets').filter(({ selected }) => selected)).toEqual([]);
  });

  test('every action has a planned motion that ends at rest', async () => {
    const { engine, read, send, tap } = await open();
    const [first, second] = read('freePairs')[0];
    const blocked = read('tilesLeft').find((tile) => read('tile', tile).blocked);
    const actions = [
      ['choose', () => tap(first)],
      ['refuse', () => tap(blocked)],
      ['pair', () => tap(second)],
      ['undo', () => send('undo')],
      ['hint', () => send('hint')],
      ['shuffle', () => send('shuffle')],
      ['unshuffle', () => send('undo')],
      ['deal', () => send('restart')],
    ];
    for (const [name, act] of actions) {
      await act();
      const beats = engine.state.play.stage.queue.map(({ beat }) => beat.name);
      expect(beats).toContain(name);
      expect(beats).not.toContain(UNPLANNED);
      await engine.advance(90);
      expect(read('isStill')).toBe(true);
    }
  });

  test('every verb of a boon is aimed by taps, and has a planned motion that ends at rest', async () => {
    const { engine, pose, read, send, tap } = await open();
    const tiles = read('tilesLeft').filter((tile) => read('tile', tile).blocked === 'under');
    for (const [index, mark] of ['veiled', 'rubble', 'covered'].entries()) pose('setMark', tiles[index], mark, 9);
    const boons = [
      ['firefly', 'hint', 'showPair'],
      ['chopsticks', 'swap', 'swap', 'two'],
      ['ink-brush', 'marked', 'makeWild', 'tile'],
      ['mallet', 'lifted', 'lift', 'board', 'all'],
      ['gold-leaf', 'marked', 'makeRich', 'kind', 'coins'],
      ['fishing-rod', 'pair', 'remove', 'kind'],
      ['whirlpool', 'shuffle', 'shuffle'],
    ];
    for (const [id, motion, ...effect] of boons) {
      pose('setBoon', id, ...effect);
      pose('setBoonsHeld', id, 1);
      const { at } = read('moves').find(({ boon }) => boon === id);
      await send(`boon ${id}`);
      await tap(...at);
      const beats = engine.state.play.stage.queue.map(({ beat }) => beat.name);
      expect([id, read('rulesState').satchel[id], beats]).toEqual([id, 0, expect.arrayContaining([motion])]);
      expect(beats).not.toContain(UNPLANNED);
      await engine.advance(100);
      expect(read('isStill')).toBe(true);
    }
  });

  test('every move and undo among special tiles has a planned motion', async () => {
    const { engine, pose, read, send, tap } = await open('thicket');
    const plain = read('freePairs').find((pair) => pair.every((tile) => !read('tile', tile).mark));
    pose('setMark', plain[0], 'rich', 3, 'coins');
    const seen = new Set();
    const note = async () => {
      for (const { beat } of engine.state.play.stage.queue) seen.add(beat.name);
      await engine.advance(80);
    };
    await tap(...plain);
    await note();
    await send('undo');
    await note();
    for (const pair of read('solution').pairs) {
      await tap(...pair);
      await note();
    }
    expect(read('outcome').winners).toEqual([0]);
    expect([...seen]).toEqual(expect.arrayContaining(['pay', 'lifted', 'shatter', 'undo']));
    expect(seen).not.toContain(UNPLANNED);
  });

  test('retrying gives the same deal, and the daily deal is the same on any screen and difficulty', async () => {
    const phone = await open();
    const first = phone.read('rulesState');
    await phone.send('shuffle');
    await phone.send('restart');
    expect(phone.read('rulesState')).toEqual(first);

    const desktop = await open('', [1440, 900]);
    desktop.pose('setOption', 'difficulty', 'deep');
    for (const side of [phone, desktop]) await side.send('daily');
    expect(desktop.read('rulesState')).toEqual(phone.read('rulesState'));
  });

  test('every layout of the example has tiles at least 44 pixels wide on a phone', async () => {
    const { engine, pose, read } = await open();
    expect(read('levels').length).toBeGreaterThanOrEqual(16);
    for (const level of read('levels')) {
      pose('openLevel', level);
      expect(TILE.width * engine.state.play.stage.scene.unit, level).toBeGreaterThan(44);
    }
  });
});

describe('content', () => {
  const faultsIn = async (files) => (await compileGame(copyOf('src/kits/mahjong/template', files))).diagnostics;
  const layout = (fields) => ({ 'content/layouts/bad.jsonc': { name: 'Bad', layers: [['[][]', '[][]']], ...fields } });
  const tiles = (tiles) => ({ 'content/tilesets/bad.jsonc': { tiles } });

  test('the template has no faults, and 36 groups of standard tiles', async () => {
    const { game, diagnostics } = await compileGame(`${ROOT}src/kits/mahjong/template`);
    expect(diagnostics).toEqual([]);
    const { kinds, groups } = game.data.content;
    expect(new Set(kinds.map(({ inks }) => JSON.stringify(inks))).size).toBe(42);
    expect(kinds.filter(({ group }) => group === undefined).length + groups.length).toBe(36);
    expect(JSON.stringify(kinds)).not.toContain('NaN');
  });

  test.each([
    ['odd number of tiles (3)', 'layers', layout({ layers: [['[][][]', '[][][]']] })],
    [
      'cannot be cleared',
      'tall',
      layout({
        tall: [
          ['[]', '[]'],
          ['[]', '[]'],
        ],
      }),
    ],
    ['Did you mean "seal"?', 'effects[0].verb', layout({ effects: [{ verb: 'seel', where: 'top' }] })],
    ['needs a spot to aim at', 'effects[0].where', layout({ effects: [{ verb: 'seal', where: 'tile' }] })],
    ['no currencies yet', 'effects[0].what', layout({ effects: [{ verb: 'makeRich', what: 'gold', where: 'top' }] })],
    ['no tiles', 'wide', layout({ wide: [['....']] })],
    ['no lower half', 'layers[0][0]', layout({ layers: [['[][]', '[]']] })],
    ['"#" is not part of a tile', 'layers[0][1]', layout({ layers: [['[][]', '[][]#']] })],
    ['Did you mean "dots-1"?', 'tiles.a.standard', tiles({ a: { standard: 'dot-1' } })],
    ['There is no group "reds"', 'tiles.a.group', tiles({ a: { standard: 'red', group: 'reds' } })],
    ['either a "picture" or', 'tiles.a', tiles({ a: { name: 'A' } })],
    ['a "name"', 'tiles.a', tiles({ a: { picture: 'icon' } })],
    ['looks the same as "a"', 'tiles.b', tiles({ a: { standard: 'red' }, b: { standard: 'red' } })],
  ])('fails the build: %s', async (message, field, files) => {
    expect(await faultsIn(files)).toMatchObject([
      { severity: 'error', field, message: expect.stringContaining(message) },
    ]);
  });
});
