// The match example as a whole game, with no browser: its setups, its debug surface, its input and its motion.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { greedyBot } from '../../src/core/bots/greedy.ts';
import { phrase } from '../../src/core/phrase.ts';
import { Random } from '../../src/core/random.ts';
import { quietTurn } from '../../src/core/rules.ts';
import { FACTS } from '../../src/kits/match/rules/facts.ts';
import { DIFFICULTIES, MODES, setupFor } from '../../src/kits/match/rules/level.ts';
import { COUNTED } from '../../src/kits/match/rules/state.ts';
import { HINT_AFTER } from '../../src/kits/match/view/input.ts';
import matchTabletop from '../../src/kits/match/view/page.ts';
import { speaker } from '../../src/player/words.ts';
import { UNPLANNED } from '../../src/stage/stage.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { loadGame } from '../../src/tools/index.ts';
import { engineFor } from '../support/engine.ts';
import { ROOT } from '../support/folders.ts';
import { rules } from '../support/match.ts';

const folder = join(ROOT, 'examples/match');
const game = await loadGame(folder);
const { data } = (await compileGame(folder)).game;
const { book } = data.content;
const levels = data.content.levels.filter(({ freePlay }) => freePlay);
const tabletop = matchTabletop(data);
const say = speaker(data.languages[0]);
const PHONE = { width: 360, height: 644 };
const FRAME = 50;
/** A key with no line, or a placeholder with no value. */
const UNSAID = /[{}]|\b(match|content)\.\w|undefined/;

async function open(level = levels[0].id, seed = 'test', mode = 'classic') {
  const engine = await engineFor(game, FRAME);
  const pose = (name, ...values) => engine.apply((state) => engine.debug[name](state, ...values));
  const read = (name, ...values) => engine.debug[name](engine.state, ...values);
  const beats = () => engine.state.play.stage.queue.map(({ beat }) => beat);
  const send = async (...actions) => {
    for (const action of actions) engine.input.send(...action);
    await engine.advance(1);
  };
  const settle = async () => {
    while (!read('isStill')) await engine.advance(4);
  };
  pose('setOption', 'mode', mode);
  pose('openLevel', level, seed);
  return { engine, pose, read, beats, send, settle };
}

const taps = (...squares) => squares.map((square) => ['tap', String(square)]);

describe('setups', () => {
  const level = levels.at(-1);

  test('modes change the board, and moves grow with it', () => {
    const [classic, large, generated, window] = MODES.map((mode) =>
      setupFor(book, level, { mode, screen: { width: 4000, height: 800 } }),
    );
    expect([classic, large, window].map(({ plan }) => [plan.width, plan.height])).toEqual([
      [9, 9],
      [12, 12],
      [30, 16],
    ]);
    expect(large.moves).toBeGreaterThan(classic.moves);
    expect(window.moves).toBeGreaterThan(large.moves);
    expect(window.kinds).toEqual([...classic.kinds, 'pearl']);
    const shapes = ['a', 'b', 'c'].map((seed) => rules.start(generated, quietTurn(Random.seeded(seed))).floor.join());
    expect(new Set(shapes).size).toBe(3);
  });

  test('harder settings have fewer moves, and the easiest has no curse', () => {
    const setups = DIFFICULTIES.map((difficulty) => setupFor(book, level, { difficulty }));
    for (const index of [1, 2, 3]) expect(setups[index].moves).toBeLessThan(setups[index - 1].moves);
    expect(setups.map(({ badges }) => badges.length)).toEqual([5, 7, 7, 7]);
  });

  test("a journey shapes the deal, and its satchel takes the place of the level's boons", () => {
    const setup = tabletop.venue.setupFor(levels[1].id, {
      options: {},
      screen: PHONE,
      effects: [
        { verb: 'addMoves', amount: 4 },
        { verb: 'cover', what: 'net', where: 'board', count: 3 },
      ],
      boons: { whale: 2 },
    });
    const state = rules.start(setup, quietTurn(Random.seeded('s')));
    expect(state).toMatchObject({ moves: levels[1].moves + 4, coversLeft: 3 });
    expect([levels[1].boons, tabletop.venue.boonsLeft(state)]).toEqual([{ trident: 1 }, { whale: 2 }]);
  });

  test('the list of levels holds the stops, and no chamber or puzzle', () => {
    expect(tabletop.levels.map(({ id }) => id)).toEqual(data.journey.map.stops.map(({ level }) => level));
    expect(data.content.levels.length).toBeGreaterThan(tabletop.levels.length);
  });

  function wins(some, modifiers, games) {
    const results = some.flatMap((each) =>
      Array.from({ length: games }, (_, index) => {
        const turn = quietTurn(Random.seeded(`game ${index}`));
        const state = rules.start(setupFor(book, each, { screen: PHONE, ...modifiers }), turn);
        const own = Random.seeded(`bot ${index}`);
        while (!rules.outcome(state))
          rules.play(state, greedyBot(rules, state, rules.candidates(state, 0), 0, own), turn);
        return rules.outcome(state).winners.length;
      }),
    );
    return results.filter(Boolean).length / results.length;
  }

  test.each(MODES)('the greedy bot wins most %s boards, and more of the early ones', (mode) => {
    const [early, late] = [levels.slice(0, 4), levels.slice(-4)].map((some) => wins(some, { mode }, 5));
    expect((early + late) / 2).toBeGreaterThan(0.5);
    expect(early).toBeGreaterThan(late);
  });
});

describe('the debug surface', () => {
  function poseLike(posed, played) {
    const { width, height } = played.read('size');
    const facts = played.read('facts');
    for (let index = 0; index < width * height; index++) {
      const at = [index % width, Math.floor(index / width)];
      const square = played.read('square', ...at);
      posed.pose('setHole', ...at, square === null);
      if (square === null) continue;
      if (square.kind) posed.pose('setKind', ...at, square.kind);
      posed.pose('setSpecial', ...at, square.special);
      posed.pose('setBadge', ...at, square.badge);
      posed.pose('setCover', ...at, square.cover, square.coverLayers);
      posed.pose('setFloor', ...at, square.floor);
      posed.pose('setSerial', ...at, square.serial);
    }
    posed.pose('setNextSerial', played.read('nextSerial'));
    posed.pose('setMovesLeft', facts.movesLeft);
    posed.pose('setScore', facts.score);
    for (const name of COUNTED) posed.pose('setCount', name, facts[name]);
    for (const kind of levels.at(-1).kinds) posed.pose('setCollected', kind, facts[`cleared.${kind}`]);
    posed.pose('setGiven', 'doubloons', facts['given.doubloons']);
    posed.pose('setBadgeChance', played.read('badgeChance'));
    for (const { id, uses } of played.read('boons')) posed.pose('setBoonUses', id, uses);
    posed.pose('setBoonsForbidden', played.read('boonsForbidden'));
    posed.pose('setGenerator', played.read('generator'));
  }

  test('a posed situation equals the same one reached by play, and they go on alike', async () => {
    const played = await open(levels.at(-1).id, 'played', 'generated');
    const posed = await open(levels.at(-1).id, 'another', 'generated');
    played.pose('setBadgeChance', 30);
    for (let turn = 0; turn < 8; turn++) {
      await played.send(['move', played.read(turn === 2 ? 'moves' : 'swaps').at(-1)]);
      await played.settle();
    }
    expect(played.read('facts')).toMatchObject({ movesMade: 7, boonsUsed: 1 });
    expect(posed.read('rulesState')).not.toEqual(played.read('rulesState'));
    poseLike(posed, played);
    for (let turn = 0; turn < 4; turn++) {
      expect(posed.read('rulesState')).toEqual(played.read('rulesState'));
      expect(posed.read('pieces')).toEqual(played.read('pieces'));
      const [move] = played.read('swaps');
      for (const each of [posed, played]) await each.send(['move', move]).then(each.settle);
    }
    expect(posed.read('facts').movesMade).toBe(11);
  });

  test('a pose that makes no sense says why', async () => {
    const { pose } = await open();
    expect(() => pose('setKind', 0, 0, 'fish')).toThrow('There is a hole at 0, 0.');
    expect(() => pose('setKind', 1, 1, 'squid')).toThrow('There is no kind "squid"');
    expect(() => pose('setFloor', 1, 99, 1)).toThrow('The row must be a whole number from 0 to 6');
  });
});

describe('input', () => {
  test('a swap that makes no match goes back and costs nothing', async () => {
    const { read, send, beats, settle } = await open();
    const before = read('rulesState');
    const resting = read('pieces');
    const from = [22, 23, 24, 25].find((square) => !read('swaps').some((swap) => swap.from === square));
    await send(...taps(from, from + 1));
    expect(beats().map(({ name }) => name)).toContain('swap back');
    await settle();
    expect([read('rulesState'), read('pieces')]).toEqual([before, resting]);
  });

  test('taps in a cascade are dropped, and turning the phone ends it where it would have ended', async () => {
    const { engine, read, send, settle } = await open();
    const [{ from, to }] = read('swaps');
    await send(...taps(to, from));
    const after = read('rulesState');
    const [next] = read('swaps');
    await send(...taps(next.from, next.to));
    engine.resize(780, 360);
    await engine.advance(1);
    await settle();
    expect(read('rulesState')).toEqual(after);
    expect(after.counts[0]).toBe(1);
    for (const { y } of read('pieces').values()) expect(y).toBeLessThan(360);
  });

  test('a boon waits for its square, and can be put back', async () => {
    const { read, send, settle } = await open(levels[1].id);
    await send(['boon trident'], ['boon trident'], ...taps(30));
    expect(read('facts').boonsUsed).toBe(0);
    await send(['boon trident'], ['back'], ...taps(30));
    expect([read('screen'), read('facts').boonsUsed]).toEqual(['board', 0]);
    await send(['boon trident'], ...taps(30));
    await settle();
    expect(read('boons')).toEqual([{ id: 'trident', uses: 0 }]);
    expect(read('square', 6, 3).floor).toBe(0);
  });

  test('idling brings a hint, which is a legal swap', async () => {
    const { engine, read, beats } = await open();
    await engine.advance(HINT_AFTER / FRAME - 2);
    expect(beats()).toEqual([]);
    await engine.advance(4);
    expect(beats().map(({ name }) => name)).toEqual(['hint', 'hinted']);
    expect(read('swaps')).toContainEqual(engine.state.play.ui.hint.swap);
  });
});

test('whole games leave nothing to the default glide, and every word of theirs has a line', async () => {
  const seen = new Set();
  const words = [];
  for (const index of [1, 3, 6, 7, 9, 11]) {
    const { engine, pose, read, send, beats, settle } = await open(levels[index].id);
    const random = Random.seeded(`${index}`);
    const watch = () => {
      for (const { name, steps, cues = [] } of beats()) {
        seen.add(name);
        for (const { enters } of steps)
          if (enters?.face.startsWith('text/')) words.push(JSON.parse(enters.face.split('/').slice(4).join('/')));
        words.push(...cues.flatMap((cue) => cue.say ?? []));
      }
    };
    await send(['restart']);
    watch();
    pose('setBadgeChance', 20);
    for (let turn = 0; turn < 16 && !read('outcome'); turn++) {
      const { view } = engine.state.play;
      const move = turn % 5 === 1 ? read('moves').at(-1) : greedyBot(rules, view, read('swaps'), 0, random);
      await send(...('boon' in move ? [[`boon ${move.boon}`], ...taps(move.at)] : taps(move.from, move.to)));
      watch();
      await settle();
    }
    words.push(...read('targets').map(({ label }) => label));
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['open', 'select', 'swap', 'clear', 'fall', 'lights', 'notes', 'shuffle', 'win']),
  );
  expect(seen).not.toContain(UNPLANNED);
  expect(words.map(say).filter((text) => UNSAID.test(text))).toEqual([]);
});

test('How to play is filled from content', () => {
  const texts = tabletop.help.flatMap(({ title, items }) => [title, ...items.map(({ text }) => text)].map(say));
  expect(texts.filter((text) => UNSAID.test(text))).toEqual([]);
  expect(texts).toContain('Hourglass: Gives you 2 moves.');
  expect(texts).toContain(
    'Net: The piece beneath can match, but not move. Break its 2 layers with a match of its own piece or a special.',
  );
  expect(texts).toContain('Drifting sand: Sand settles on two squares. It happens after every 5 moves.');
});

test('every fact can be put in words', () => {
  const lines = FACTS.flatMap((fact) =>
    ['atLeast', 'atMost', 'none'].map((is) => phrase(`facts.${fact}.${is}`, { count: 2 })),
  );
  expect(lines.map(say).filter((text) => !/^[a-z][a-z\d ]+$/.test(text))).toEqual([]);
  expect(say(phrase('facts.specialsMade.atLeast', { count: 3 }))).toBe('make 3 specials');
});
