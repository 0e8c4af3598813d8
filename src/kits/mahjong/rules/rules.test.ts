import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canBeCleared, heap, heaps, isFree, row, stack } from '../../../../test/support/mahjong.ts';
import { checkRules } from '../../../core/conformance.ts';
import { Random } from '../../../core/random.ts';
import { Table } from '../../../core/table.ts';
import { freePairs, freeTiles, groupOf, isStuck, obstacle, tilesLeft } from './free-tiles.ts';
import { rules } from './rules.ts';
import { takeMove } from './state.ts';

const NO_LIMIT = { hints: null, shuffles: null, undos: null };
const HILL = heap(Random.seeded('hill'), 48, 6, 4);

const setupOf = (places, rations = {}, groups = [0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8]) => ({
  places,
  groups,
  dealing: { variety: 36, bury: 40 },
  rations: { ...NO_LIMIT, ...rations },
});

const start = (places, rations?, seed = 'seed') => Table.start(rules, setupOf(places, rations), { seed });
const posed = (places, kinds, rations?) =>
  start(row(places.length), rations).pose((state) => Object.assign(state, { places, kinds }));
const play = (table, ...moves) =>
  moves.reduce((now, move) => (move === 'undo' ? now.undo() : now.play(move)).table, table);

const HINT = { type: 'hint' };
const SHUFFLE = { type: 'shuffle' };

test.each([{}, { hints: 2, shuffles: 1, undos: 3 }, { hints: 0, shuffles: 0, undos: 0 }, { shuffles: 0 }])(
  'keeps the contract with rations of %j',
  (rations) => expect(checkRules(rules, setupOf(HILL, rations), { games: 5 })).toEqual([]),
);

test('with its traps removed, a board is cleared by any pairs', async () => {
  const kinds = Array.from({ length: 40 }, (_, kind) => kind);
  const isStuckOn = (effects, seed) => {
    const random = Random.seeded(String(seed));
    let table = Table.start(rules, { ...setupOf(HILL, {}, kinds), effects }, { seed: String(seed) });
    while (freePairs(table.state).length > 0) table = play(table, takeMove(...random.pick(freePairs(table.state))));
    return tilesLeft(table.state).length > 0;
  };
  expect([1, 2, 3, 4, 5, 6].some((seed) => isStuckOn([], seed))).toBe(true);
  const clears = fc.property(fc.nat(), (seed) => !isStuckOn([{ verb: 'removeTraps' }], seed));
  await fc.assert(clears, { seed: 1, numRuns: 60 });
});

test('a tile is free with nothing above it on any layer and a side open', async () => {
  const agrees = (places, seed) => {
    const random = Random.seeded(String(seed));
    const state = {
      ...posed(
        places,
        places.map(() => 0),
      ).state,
      taken: places.map(() => random.chance(1, 4)),
    };
    const left = tilesLeft(state);
    const free = left.filter((tile) => isFree(places, left, tile));
    expect(freeTiles(state)).toEqual(free);
    expect(left.filter((tile) => !obstacle(state, tile))).toEqual(free);
  };
  await fc.assert(fc.property(heaps(20, 6, 3), fc.nat(), agrees), { seed: 3, numRuns: 200 });
});

test('says why a pair is refused', () => {
  const table = posed([...row(4), [0, 4, 0], [0, 4, 3]], [0, 0, 1, 1, 2, 2]);
  const reasons = [
    [0, 1],
    [4, 5],
    [0, 3],
    [0, 0],
    [0, 9],
  ].map((tiles) => table.play({ type: 'take', tiles }).reason);
  expect(reasons).toEqual([
    'mahjong.refused.flanked',
    'mahjong.refused.under',
    'mahjong.refused.different',
    'refused.illegal',
    'refused.illegal',
  ]);
});

test('a group is dealt one of each of its kinds, and they match each other', () => {
  const table = Table.start(rules, setupOf(row(4), {}, [5, 5, 5, 5]), { seed: 's' });
  expect(table.state.kinds.toSorted()).toEqual([0, 1, 2, 3]);
  expect(play(table, takeMove(0, 3), takeMove(1, 2)).outcome()).toEqual({ winners: [0], stars: 3 });
});

test('following the hints wins, at the cost of a star', () => {
  for (const seed of ['a', 'b', 'c', 'd', 'e', 'f']) {
    let table = start(HILL, {}, seed);
    while (!table.outcome()) {
      table = play(table, HINT);
      table = play(table, takeMove(...table.state.hint));
    }
    expect(table.outcome()).toEqual({ winners: [0], stars: 2 });
  }
});

test('a shuffle keeps the tiles and the outline, can be cleared, and can be undone', async () => {
  const seen = new Set();
  const shuffles = (places, seed) => {
    fc.pre(canBeCleared(places));
    const random = Random.seeded(String(seed));
    let table = start(places, {}, String(seed));
    for (
      let pairs = random.below(8);
      pairs > 0 && tilesLeft(table.state).length > 2 && !isStuck(table.state);
      pairs--
    ) {
      table = play(table, takeMove(...random.pick(freePairs(table.state))));
    }
    const shuffled = play(table, SHUFFLE);
    const { state } = shuffled;
    const left = tilesLeft(state);
    const inUse = (of) => left.map((tile) => of.places[tile]);
    expect([state.kinds, state.taken]).toEqual([table.state.kinds, table.state.taken]);
    expect(state.places.toSorted()).toEqual(places.toSorted());
    expect(
      canBeCleared(
        inUse(state),
        left.map((tile) => groupOf(state, tile)),
      ),
    ).toBe(true);
    const { reshaped } = shuffled.events[0];
    seen.add(reshaped);
    expect(reshaped).toBe(!canBeCleared(inUse(table.state)));
    if (!reshaped) expect(inUse(state).sort()).toEqual(inUse(table.state).sort());
    expect(play(shuffled, 'undo').state).toEqual({ ...table.state, used: { hints: 0, shuffles: 0, undos: 1 } });
  };
  await fc.assert(fc.property(heaps(8, 4, 2), fc.nat(), shuffles), { seed: 4, numRuns: 300 });
  expect(seen.size).toBe(2);
});

const TRAP = [...stack(2), [4, 0, 0], [8, 0, 0]];

test('when the last two lie on each other, a shuffle moves them apart', () => {
  const stuck = play(posed(TRAP, [0, 0, 0, 0]), takeMove(2, 3));
  expect([isStuck(stuck.state), stuck.outcome(), stuck.moves()]).toEqual([true, undefined, [SHUFFLE]]);
  const shuffled = play(stuck, SHUFFLE);
  expect(shuffled.events).toMatchObject([{ type: 'shuffled', reshaped: true }]);
  expect(play(shuffled, takeMove(0, 1)).outcome()).toEqual({ winners: [0], stars: 2 });
});

test('a stuck board is lost when no aid is left, and may be given up while undo is', () => {
  const stuck = (undos) => play(posed(TRAP, [0, 0, 0, 0], { shuffles: 0, undos }), takeMove(2, 3));
  expect(stuck(0).outcome()).toEqual({ winners: [] });
  expect(stuck(1).outcome()).toBeUndefined();
  expect(play(stuck(1), { type: 'resign' }).outcome()).toEqual({ winners: [] });
});

test('aids run out, and undo gives back a shuffle but not a hint', () => {
  const spent = play(start(HILL, { hints: 1, shuffles: 1, undos: 1 }), SHUFFLE, HINT, 'undo');
  expect(spent.state.used).toEqual({ hints: 1, shuffles: 0, undos: 1 });
  const last = play(spent, SHUFFLE);
  const reasons = [last.play(HINT), last.play(SHUFFLE), last.undo()].map(({ reason }) => reason);
  expect(reasons).toEqual(['hints', 'shuffles', 'undos'].map((aid) => `mahjong.refused.${aid}`));
});
