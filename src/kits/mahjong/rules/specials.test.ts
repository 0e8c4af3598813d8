import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canBeCleared, heap, heaps, row, stack } from '../../../../test/support/mahjong.ts';
import { after } from '../../../../test/support/tables.ts';
import { botMove } from '../../../core/bots/bot.ts';
import { greedyBot } from '../../../core/bots/greedy.ts';
import { checkRules } from '../../../core/conformance.ts';
import { Random } from '../../../core/random.ts';
import { quietTurn } from '../../../core/rules.ts';
import { Table } from '../../../core/table.ts';
import { solvePosition } from './dead-ends.ts';
import { buriedTiles, freePairs, hidesFace, isCleared, isStuck, tilesLeft } from './free-tiles.ts';
import { rules } from './rules.ts';
import { HIDDEN, MARKS, takeMove } from './state.ts';
import { venue } from './venue.ts';

const HILL = heap(Random.seeded('hill'), 48, 6, 4);
const SPECIALS = [
  { verb: 'veil', where: 'board', percent: 15 },
  { verb: 'seal', where: 'board', percent: 15 },
  { verb: 'heapRubble', where: 'board', percent: 15, amount: 4 },
  { verb: 'cover', where: 'board', percent: 20 },
  { verb: 'makeWild', where: 'board' },
  { verb: 'makeRich', what: 'coins', amount: 2, where: 'board', count: 1 },
  { verb: 'makeGem', what: 'pearls', where: 'board', count: 1 },
];
const BOONS = Object.entries({
  show: { verb: 'showPair' },
  deal: { verb: 'shuffle' },
  swap: { verb: 'swap', where: 'two' },
  lift: { verb: 'lift', what: 'covers', where: 'board' },
  smash: { verb: 'lift', what: 'all', where: 'around' },
  net: { verb: 'remove', where: 'kind' },
  wild: { verb: 'makeWild', where: 'tile' },
  undos: { verb: 'addUndos', amount: 2 },
}).map(([id, effect]) => ({ id, effects: [effect] }));

const setupOf = (places, more = {}) => ({
  places,
  groups: [0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8],
  dealing: { variety: 36, bury: 40 },
  rations: { hints: 2, shuffles: 0, undos: 3 },
  boons: BOONS,
  ...more,
});
const start = (places, more?, seed = 'seed') => Table.start(rules, setupOf(places, more), { seed });
const posed = (places, kinds, marks = {}, more = {}) =>
  start(row(places.length), more).pose((state) =>
    Object.assign(state, { places, kinds, marks: places.map((_, tile) => marks[tile] ?? null) }),
  );
const play = (table, ...moves) =>
  moves.reduce(
    (now, move) => after(move === 'undo' ? now.undo() : now.play(Array.isArray(move) ? takeMove(...move) : move)),
    table,
  );
const use = (boon, ...at) => ({ type: 'boon', boon, at });
/** Tiles that lie apart, so that all are free. */
const apart = (count) => Array.from({ length: count }, (_, tile) => [4 * tile, 0, 0]);

function afterPair(state, pair) {
  const next = { ...rules.copy(state), watch: 'off' };
  rules.play(next, takeMove(...pair), quietTurn(Random.seeded('')));
  return next;
}

/** Tries every order of pairs, through the rules themselves. */
function bruteForce(state, tried = new Set()) {
  const key = JSON.stringify([state.taken, state.marks, state.kinds]);
  if (tried.has(key)) return false;
  tried.add(key);
  return isCleared(state) || freePairs(state).some((pair) => bruteForce(afterPair(state, pair), tried));
}

test('every deal of special tiles can be cleared, and still can after a shuffle, a hardship or a removal', async () => {
  const seen = new Set();
  const holds = (places, seed) => {
    fc.pre(canBeCleared(places));
    const random = Random.seeded(String(seed));
    const state = rules.copy(start(places, { effects: random.shuffle([...SPECIALS]) }, String(seed)).state);
    for (const mark of state.marks) seen.add(mark?.type);
    const later = [{ verb: 'shuffle' }, { verb: 'remove', where: 'top', count: 1 }, ...SPECIALS];
    for (const effect of [undefined, ...random.shuffle(later).slice(0, 4)]) {
      if (effect) venue.act(state, [effect], quietTurn(random));
      expect([rules.invariants(state), bruteForce(state)]).toEqual([[], true]);
    }
  };
  await fc.assert(fc.property(heaps(8, 5, 2), fc.nat(), holds), { seed: 5, numRuns: 300 });
  expect([...seen].filter(Boolean).sort()).toEqual([...MARKS].sort());
});

test('the solver agrees with brute force on special tiles placed anyhow, and its ways are legal', async () => {
  const verdicts = { clearable: 0, impossible: 0 };
  const agrees = (places, seed) => {
    const random = Random.seeded(String(seed));
    const variety = 1 + random.below(4);
    const kinds = places.map((_, tile) => (tile >> 1) % variety);
    const any = () => [
      { type: 'covered' },
      { type: 'sealed', key: random.below(variety) },
      { type: 'rubble', pairs: 1 + random.below(3) },
    ];
    const marks = places.map(() => (random.chance(1, 7) ? random.pick(any()) : null));
    if (random.chance(1, 2)) marks.fill({ type: 'wild' }, 0, 2);
    const { state } = posed(random.shuffle([...places]), kinds, marks);
    const solution = solvePosition(state);
    verdicts[solution.verdict]++;
    expect(solution.verdict).toBe(bruteForce(state) ? 'clearable' : 'impossible');
    if (solution.pairs)
      expect(play(posed(state.places, kinds, marks), ...solution.pairs).outcome().winners).toEqual([0]);
  };
  await fc.assert(fc.property(heaps(7, 5, 2), fc.nat(), agrees), { seed: 6, numRuns: 1000 });
  expect(Math.min(verdicts.clearable, verdicts.impossible)).toBeGreaterThan(200);
});

test('keeps the contract with every special tile and boon', () => {
  const satchel = Object.fromEntries(BOONS.map(({ id }) => [id, 1]));
  expect(checkRules(rules, setupOf(HILL, { effects: SPECIALS, satchel, warns: true }), { games: 5 })).toEqual([]);
});

test.each([
  ['sealed', { type: 'sealed', key: 2 }, [2, 3], [4, 5]],
  ['rubble', { type: 'rubble', pairs: 2 }, [2, 3], [4, 5]],
  ['covered', { type: 'covered' }, [2, 3], [4, 5]],
])('a %s tile is refused until it opens', (type, mark, idle, opening) => {
  const table = play(posed([...apart(5), [0, 2, 0]], [0, 0, 1, 1, 2, 2], { 0: mark }), idle);
  expect(table.play(takeMove(0, 1)).reason).toBe(`mahjong.refused.${type}`);
  expect(play(table, opening).events).toContainEqual(expect.objectContaining({ type: 'lifted', tile: 0, mark: type }));
  expect(play(table, opening, [0, 1]).outcome().winners).toEqual([0]);
});

test('a wild tile matches anything, and its twin takes on that kind', () => {
  const table = play(posed(apart(4), [0, 0, 1, 1], { 0: { type: 'wild' }, 1: { type: 'wild' } }), [0, 2]);
  expect([table.state.kinds[1], table.state.marks[1], freePairs(table.state)]).toEqual([1, null, [[1, 3]]]);
});

test('rich and gem tiles pay, and undo takes the pay back', () => {
  const marks = {
    0: { type: 'rich', currency: 'coins', amount: 3 },
    1: { type: 'gem', currency: 'pearls', amount: 1 },
  };
  const table = play(posed(apart(4), [0, 0, 1, 1], marks), [0, 1]);
  expect([venue.earned(table.state), venue.earned(play(table, 'undo').state)]).toEqual([{ coins: 3, pearls: 1 }, {}]);
});

test('no view, guess or bot depends on a hidden face', () => {
  const effects = [{ ...SPECIALS[0], percent: 50 }, SPECIALS[2]];
  for (const seed of ['a', 'b', 'c', 'd']) {
    const table = start(HILL, { effects, satchel: { swap: 1, net: 1, wild: 1 } }, seed);
    const hidden = tilesLeft(table.state).filter((tile) => hidesFace(table.state.marks[tile]));
    const other = table.pose((state) => {
      const kinds = [...state.kinds];
      for (const [index, tile] of hidden.entries()) kinds[tile] = state.kinds[hidden[(index + 1) % hidden.length]];
      state.kinds = kinds;
    });
    expect(other.state.kinds).not.toEqual(table.state.kinds);
    const view = rules.view(table.state, 0);
    expect(hidden.map((tile) => view.kinds[tile])).toEqual(hidden.map(() => HIDDEN));
    expect(rules.view(other.state, 0)).toEqual(view);
    expect(other.moves()).toEqual(table.moves());
    expect(botMove(greedyBot, other, 0, Random.seeded(seed))).toEqual(
      botMove(greedyBot, table, 0, Random.seeded(seed)),
    );
    const guessed = rules.guess(view, Random.seeded(seed));
    const onShow = (seen) => seen.kinds.filter((_, tile) => !buriedTiles(view).includes(tile));
    expect([rules.invariants(guessed), onShow(rules.view(guessed, 0))]).toEqual([[], onShow(view)]);
  }
});

test.each([0, 20])('a guess does not depend on where the buried faces lie, with %i%% veiled', (percent) => {
  const table = start(HILL, { effects: percent ? [{ ...SPECIALS[0], percent }] : [] }, 'buried');
  const buried = buriedTiles(table.state).filter((tile) => !hidesFace(table.state.marks[tile]));
  const other = table.pose((state) => {
    const kinds = [...state.kinds];
    for (const [index, tile] of buried.entries()) kinds[tile] = state.kinds[buried[(index + 1) % buried.length]];
    state.kinds = kinds;
  });
  const guessOf = (each) => rules.guess(each.view(), Random.seeded('guess')).kinds;
  expect(other.state.kinds).not.toEqual(table.state.kinds);
  expect(guessOf(other)).toEqual(guessOf(table));
});

test('a tile is buried only once all four of its quarters are covered', () => {
  const under = (...above) => buriedTiles(posed([[2, 2, 0], [8, 8, 0], ...above], [0, 0, 1, 1]).state);
  expect(under([1, 2, 1], [3, 2, 1])).toEqual([0]);
  expect(under([1, 2, 1], [3, 3, 1])).toEqual([]);
});

const TRAP = [...stack(2), ...apart(5).slice(1)];
const TRAP_KINDS = [0, 0, 0, 0, 1, 1];

test('a dead end is told at once only where warnings are on, and undo ends it', () => {
  const slipped = (warns) => play(posed(TRAP, TRAP_KINDS, {}, { warns }), [2, 3]);
  const told = (table) => rules.view(table.state, 0);
  expect([isStuck(slipped(true).state), told(slipped(true)).doomed]).toEqual([false, true]);
  expect(told(slipped(false))).toMatchObject({ doomed: false, slip: null });
  expect(told(play(slipped(true), 'undo')).doomed).toBe(false);
});

test('the pair blamed for a loss is the very one after which no way was left', async () => {
  let losses = 0;
  const blames = (places, seed) => {
    fc.pre(canBeCleared(places));
    const random = Random.seeded(String(seed));
    let table = start(
      places,
      { effects: SPECIALS.slice(0, 5), rations: { hints: 0, shuffles: 0, undos: 0 } },
      `${seed}`,
    );
    let fatal: unknown;
    while (!table.outcome()) {
      const pair = random.pick(freePairs(table.state));
      table = play(table, [...pair]);
      if (!bruteForce(table.state)) fatal ??= pair;
    }
    const { slip } = rules.view(table.state, 0);
    expect(slip?.pair).toEqual(fatal);
    if (!slip) return;
    losses++;
    expect(bruteForce(afterPair({ ...table.state, ...table.state.slip }, slip.better))).toBe(true);
  };
  await fc.assert(fc.property(heaps(8, 4, 2), fc.nat(), blames), { seed: 7, numRuns: 300 });
  expect(losses).toBeGreaterThan(20);
});

test('a search that runs out says unknown, not impossible', () => {
  const effects = [{ verb: 'addTraps', amount: 100 }, ...SPECIALS.slice(1, 4)];
  const tall = heap(Random.seeded('tall'), 96, 7, 3);
  const verdicts = [...'abcdefgh'].map((seed) => solvePosition(start(tall, { effects }, seed).state, 0).verdict);
  expect(verdicts).toContain('unknown');
  expect(verdicts).not.toContain('impossible');
});

test('a boon that cannot act is kept, and one that has changed the board cannot be undone', () => {
  const table = play(posed(TRAP, TRAP_KINDS, {}, { satchel: { lift: 1, swap: 1, undos: 1 } }), [2, 3]);
  expect(table.play(use('lift')).reason).toBe('mahjong.refused.useless');
  expect(table.play(use('net', 1)).reason).toBe('mahjong.refused.spent');
  const swapped = play(table, use('swap', 1, 4));
  expect([swapped.state.doomed, swapped.undo().reason]).toEqual([false, 'mahjong.refused.boonUsed']);
  expect(play(table, use('undos'), 'undo').state).toMatchObject({ satchel: { undos: 0 }, rations: { undos: 5 } });
});

test('a stuck board is not lost while a boon can act, and a bot uses one only then', () => {
  const more = { rations: { hints: 1, shuffles: 0, undos: 0 }, satchel: { deal: 1 } };
  const open = posed(TRAP, TRAP_KINDS, {}, more);
  const rate = (table, move) => rules.rate(table.state, move, quietTurn(Random.seeded('')));
  expect([rate(open, use('deal')), rate(open, { type: 'hint' })]).toEqual([-Infinity, -Infinity]);
  const stuck = play(open, [2, 3], [4, 5]);
  expect(rate(stuck, { type: 'resign' })).toBe(-Infinity);
  expect([stuck.outcome(), botMove(greedyBot, stuck, 0, Random.seeded(''))]).toEqual([undefined, use('deal')]);
});

test('effects shape the deal and the rations, and do nothing when they cannot', () => {
  const effects = [
    { verb: 'limitKinds', amount: 5 },
    { verb: 'addKinds', amount: -2 },
    { verb: 'addHints', amount: -9 },
    { verb: 'addShuffles', amount: 2 },
    { verb: 'forbid', what: 'undos' },
  ];
  const state = rules.copy(start(HILL, { effects }).state);
  expect(new Set(state.kinds.map((kind) => state.groups[kind])).size).toBe(3);
  expect(state.rations).toEqual({ hints: 0, shuffles: 2, undos: 0 });
  const before = structuredClone(state);
  const idle = [{ verb: 'lift', what: 'all', where: 'board' }, effects[2]];
  expect([venue.act(state, idle, quietTurn(Random.seeded(''))), state]).toEqual([false, before]);
});
