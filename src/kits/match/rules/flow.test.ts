import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, drawn, drawnSetup, firstWave, numberOf, rules, swap } from '../../../../test/support/match.ts';
import { play } from '../../../../test/support/tables.ts';
import { checkRules } from '../../../core/conformance.ts';
import { Random } from '../../../core/random.ts';
import { Table } from '../../../core/table.ts';
import { readings } from './debug.ts';
import { downstreamOf } from './fixtures.ts';
import { isPiece } from './piece.ts';
import { openingsOf } from './plans.ts';
import { isSwapAt } from './swaps.ts';

const [X, W, N] = [{ blocker: 'box' }, { blocker: 'wall' }, { item: 'nut' }];
const eventOf = (table, type) => table.events.find((event) => event.type === type);
const steps = (table) => eventOf(table, 'flow').steps.map(({ from, to }) => [from, to]);
const goals = (...tasks) => ({ goals: { floor: false, collect: [], score: 0, tasks } });

describe('blockers', () => {
  test('lose a layer to a match beside them, and leave their square to the fall with the last', () => {
    const thick = swap(drawn('..... ..a.. aa... X....', { X }), [2, 1], [2, 2]);
    expect(firstWave(thick, 'change').map(({ square }) => square)).toEqual([15]);
    const thin = swap(drawn('..... ..a.. aa... X....', { X: { ...X, layers: 1, floor: 1 } }), [2, 1], [2, 2]);
    expect(firstWave(thin, 'break').map(({ square }) => square)).toEqual([15]);
    expect(firstWave(thin, 'floor')).toEqual([]);
    expect(at(thin, 0, 3).cover).toBe(null);
  });

  test('pieces slide around one, and never fall through it', () => {
    const table = swap(drawn('..... .W... ..a.. aa...', { W }), [2, 2], [2, 3]);
    expect(
      steps(table)
        .filter(([, to]) => to === 11)
        .map(([from]) => from),
    ).toEqual([expect.toBeOneOf([5, 7])]);
    expect(steps(table).some(([from]) => from === 1)).toBe(false);
  });

  test('a square that nothing can reach stays vacant, and cannot be swapped with', () => {
    const table = swap(drawn('b.b.. .b... WWWWW ..a.. aa...', { W }), [2, 3], [2, 4]);
    expect([0, 1, 2, 3].map((x) => isPiece(table.state.pieces[15 + x]))).toEqual([false, false, false, true]);
    expect(rules.refuse(table.state, { from: 17, to: 18 })).toBe('refused.illegal');
    expect(rules.invariants(table.state)).toEqual([]);
  });

  test('one that spreads takes the place of a piece', () => {
    const table = swap(drawn('..a... aa.... ...... .....S', { S: { blocker: 'weed' } }), [2, 0], [2, 1]);
    expect([at(table, 4, 3), at(table, 5, 2)]).toContainEqual(expect.objectContaining({ cover: 'weed', kind: null }));
  });

  test('a goal of so many counts those broken, and one of all counts those left', () => {
    const won = (count) =>
      swap(
        drawn(
          '..a... aa.... X..... .....X',
          { X: { ...X, layers: 1 } },
          goals({ verb: 'break', of: numberOf('box'), count }),
        ),
        [2, 0],
        [2, 1],
      ).outcome();
    expect([won(1)?.winners, won(undefined)]).toEqual([[0], undefined]);
  });
});

describe('items', () => {
  const bring = (count) => goals({ verb: 'bring', of: numberOf('nut'), count });

  test('leave at the foot of their column, and meet a goal', () => {
    const table = swap(drawn('N.a.. aa...', { N }, bring(1)), [2, 0], [2, 1]);
    expect(eventOf(table, 'deliver').square).toBe(5);
    expect(table.outcome().winners).toEqual([0]);
  });

  test('stay where there is no exit, and no blast breaks one', () => {
    const table = swap(
      drawn('..a.. Ra..N ...E.', { N, R: { kind: 'a', special: 'row' }, E: { exit: true } }, bring(1)),
      [2, 0],
      [2, 1],
    );
    expect(firstWave(table, 'blast')).toHaveLength(1);
    expect(at(table, 4, 1).cover).toBe('nut');
  });

  test('a spawner gives no more than its most, nor than the goal asks for', () => {
    const given = (spawns, count) =>
      eventOf(
        swap(drawn('SSS.. ..a.. aa... .....', { S: { spawns } }, bring(count)), [2, 1], [2, 2]),
        'flow',
      ).steps.filter(({ piece }) => (piece >> 16) % 128 === numberOf('nut')).length;
    expect([given(N, 9), given({ ...N, most: 1 }, 9), given(N, 2)]).toEqual([3, 1, 2]);
  });

  test('a bot clears the way beneath one, sooner than make a like match elsewhere', () => {
    const { state } = drawn('N...... ..a..b. aa..b.b ....... .......', { N }, bring(1));
    const rate = (move) => rules.rate(state, move, { random: Random.seeded('rate'), listening: false });
    expect(rate({ from: 9, to: 16 })).toBeGreaterThan(rate({ from: 12, to: 19 }) + 200);
  });
});

test('a portal feeds a column from the foot of another, and a spawner feeds one under a wall', () => {
  const legend = { W, I: { portalIn: 1 }, O: { portalOut: 1 }, S: { spawns: { kind: 'e' } } };
  const table = swap(drawn('WW... OS..I ..a.# aa..#', legend), [2, 2], [2, 3]);
  expect(steps(table)).toEqual(
    expect.arrayContaining([
      [9, 5],
      [4, 9],
      [-1, 4],
      [-1, 6],
    ]),
  );
  expect(eventOf(table, 'flow').steps.find(({ from, to }) => from < 0 && to === 6).piece).toBe(4);
});

test('a conveyor carries its pieces after a swap, the last back to the first, and they can match', () => {
  const legend = { R: { conveyor: 'right' }, B: { conveyor: 'right', kind: 'b' }, C: { conveyor: 'right', kind: 'c' } };
  const table = swap(
    drawn('..a... aa...b .....b ...CBD', { ...legend, D: { conveyor: 'right', kind: 'd' } }),
    [2, 0],
    [2, 1],
  );
  const convey = eventOf(table, 'convey');
  expect(convey.journeys.map(({ from, to }) => [from, to])).toEqual([
    [21, 22],
    [22, 23],
    [23, 21],
  ]);
  expect(table.events.find(({ type, id }) => type === 'match' && id > convey.id).squares).toEqual([11, 17, 23]);
});

describe('on any board', () => {
  const LEGEND = {
    X,
    W,
    N,
    R: { blocker: 'rock' },
    D: { blocker: 'weed' },
    C: { cover: 'ice' },
    H: { special: 'homing' },
    P: { special: 'prism' },
    S: { spawns: { item: 'nut', chance: 30, most: 2 } },
    T: { spawns: { blocker: 'rock', chance: 20 } },
    V: { conveyor: 'right' },
    I: { portalIn: 1 },
    O: { portalOut: 1 },
  };
  const setups = fc
    .tuple(fc.integer({ min: 4, max: 8 }), fc.integer({ min: 4, max: 8 }), fc.nat(45), fc.string())
    .map(([width, height, crowding, seed]) => {
      const random = Random.seeded(seed);
      const signs = Array.from({ length: width * height }, () =>
        random.chance(crowding, 100) ? random.pick([...'XXWWNRDCHPSTVV##']) : '1',
      );
      for (const end of random.chance(2, 3) ? 'IIOO' : '') signs[random.below(signs.length)] = end;
      const drawing = signs.join('').replace(new RegExp(`.{${width}}`, 'g'), '$& ');
      const kinds = [...'abcde'].slice(0, 3 + random.below(3));
      const rest = {
        kinds,
        moves: 8,
        homing: random.chance(1, 2),
        finale: [1, 6],
        ...goals({ verb: 'make', of: 0, count: 6 }),
      };
      return drawnSetup(drawing, LEGEND, rest);
    })
    .filter(({ plan }) => {
      const ends = (start) =>
        plan.floor.reduce((square) => (square < 0 ? square : downstreamOf(plan, square)), start) < 0;
      return openingsOf(plan).length > 0 && plan.floor.every((_, square) => ends(square));
    });

  test('the board stays sound, lists just the legal swaps, and its events tell where every piece went', async () => {
    await fc.assert(
      fc.property(setups, (setup) => {
        const random = Random.seeded('moves');
        let table = Table.start(rules, setup, { seed: 'any' });
        while (!table.outcome()) {
          const { state } = table;
          const legal = state.pieces.flatMap((_, from) =>
            [0, 1]
              .filter((down) => isSwapAt(state, from % state.width, Math.floor(from / state.width), down))
              .map((down) => ({ from, to: from + (down ? state.width : 1) })),
          );
          expect(readings.swaps(state).filter(({ from, to }) => from < to)).toEqual(legal);
          const places = new Map(state.serials.flatMap((serial, square) => (serial < 0 ? [] : [[serial, square]])));
          table = play(table, random.pick(legal));
          for (const event of table.events) {
            if (['clear', 'break', 'deliver'].includes(event.type)) expect(places.delete(event.serial)).toBe(true);
            if (event.type === 'make') places.set(event.serial, event.square);
            for (const { serial, to } of event.journeys ?? event.steps ?? []) places.set(serial, to);
          }
          expect(
            state.serials.map((_, square) => [...places].find(([, place]) => place === square)?.[0] ?? -1),
          ).toEqual(table.state.serials);
          expect(rules.invariants(table.state)).toEqual([]);
        }
      }),
      { seed: 20, numRuns: 60 },
    );
  });

  test('the rules keep their contract', async () => {
    await fc.assert(
      fc.property(setups, (setup) => void expect(checkRules(rules, setup, { games: 1, mostMoves: 5 })).toEqual([])),
      { seed: 20, numRuns: 8 },
    );
  });
});
