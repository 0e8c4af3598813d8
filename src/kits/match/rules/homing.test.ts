import { describe, expect, test } from 'vitest';
import { at, drawn, firstWave, marked, numberOf, rowsOf, rules, swap } from '../../../../test/support/match.ts';
import { readings } from './debug.ts';
import { BURST, HOMING, ROW } from './piece.ts';

const goals = (...tasks) => ({ goals: { floor: false, collect: [], score: 0, tasks } });
const H = { kind: 'a', special: 'homing' };

describe('a block of four', () => {
  const BLOCK = 'aa... a.a.. ...b. .bb..';

  test('is a match that makes a homing special, only where the level says so', () => {
    expect(rules.refuse(drawn(BLOCK).state, { from: 6, to: 7 })).toBe('match.refused.noMatch');
    const table = swap(drawn(BLOCK, {}, { homing: true }), [1, 1], [2, 1]);
    expect(marked(table)).toEqual(rowsOf('xx... xx... ..... .....'));
    expect(firstWave(table, 'match')).toMatchObject([{ special: HOMING, square: 6 }]);
  });

  test('is one match with a line that overlaps it, and gives way to a line of four', () => {
    const earned = (drawing) => firstWave(swap(drawn(drawing, {}, { homing: true }), [1, 1], [1, 2]), 'match');
    expect(earned('aa... a.a.. .a...')).toMatchObject([{ special: HOMING, squares: { length: 5 } }]);
    expect(earned('aa... a.aa. .a...')).toMatchObject([{ special: ROW, squares: { length: 6 } }]);
  });
});

describe('a homing special', () => {
  test('clears beside itself, and flies to what the goal asks for', () => {
    const legend = { H, X: { blocker: 'box', layers: 1 }, C: { cover: 'crate' } };
    const table = swap(
      drawn('..a...C aH..... ....... C.....X', legend, goals({ verb: 'break', of: numberOf('box') })),
      [2, 0],
      [2, 1],
    );
    expect(marked(table)).toEqual(rowsOf('.x..... xxx.... .x..... .......'));
    expect(firstWave(table, 'break')).toMatchObject([{ square: 27 }]);
  });

  test('carries another special to its target, and two make three flights', () => {
    const pair = (B) =>
      swap(
        drawn(
          'HB..... ....... ....... ......F',
          { H, B, F: { floor: 1 } },
          { goals: { floor: true, collect: [], score: 0 } },
        ),
        [0, 0],
        [1, 0],
      );
    expect(firstWave(pair({ kind: 'b', special: 'burst' }), 'homing')).toMatchObject([{ to: 27, carries: BURST }]);
    expect(new Set(firstWave(pair({ ...H, kind: 'b' }), 'homing').map(({ to }) => to)).size).toBe(3);
  });
});

describe('the end of a board', () => {
  const FOUR = '..a... aa.a.. ...... ...... ......';
  const won = (changes) =>
    swap(drawn(FOUR, {}, { moves: 6, ...goals({ verb: 'make', of: ROW, count: 1 }), ...changes }), [2, 0], [2, 1]);

  test('a goal for one special is not met by another', () => {
    expect([won({}).outcome()?.winners, won(goals({ verb: 'make', of: BURST, count: 1 })).outcome()]).toEqual([
      [0],
      undefined,
    ]);
  });

  test('a finale makes a special of each spare move and fires them, for score and for nothing else', () => {
    const [plain, grand] = [won({}), won({ finale: [BURST] })];
    const finale = grand.events.find(({ type }) => type === 'finale');
    expect(grand.events.filter(({ parent }) => parent === finale.id)).toHaveLength(5);
    expect(grand.events.filter(({ type }) => type === 'blast').length).toBeGreaterThanOrEqual(6);
    expect(grand.outcome().score).toBeGreaterThan(plain.outcome().score);
    const facts = (table) => ({ ...readings.facts(table.state), score: 0, stars: 0, shuffles: 0 });
    expect(facts(grand)).toEqual(facts(plain));
  });

  test('stars may count moves to spare', () => {
    const stars = [
      [5, 6],
      [4, 5],
      [6, 7],
    ].map((needed) => won({ starsByMoves: true, stars: needed }).outcome().stars);
    expect(stars).toEqual([2, 3, 1]);
  });

  test('extra facts are given only when watched', () => {
    const { state } = won({ watch: ['collected.a', 'collected.z', 'made.row', 'made.burst', 'bestMove'] });
    const { piecesCleared, ...facts } = readings.facts(state);
    expect(facts).toMatchObject({ 'collected.z': 0, 'made.row': 1, 'made.burst': 0, bestMove: piecesCleared });
    expect(readings.facts(won({}).state)).not.toHaveProperty('bestMove');
  });
});

describe('a booster', () => {
  const boons = [{ id: 'more', uses: 2, booster: true, effects: [{ verb: 'addMoves', amount: 3 }] }];
  const BOARD = '..a... aa.... ......';

  test('that was chosen is spent as the board is dealt, and leaves chosen pieces where they are', () => {
    const table = drawn(BOARD, {}, { boons, boosters: ['more'] });
    expect([table.state.moves, table.state.boons, at(table, 2, 0).kind]).toEqual([23, [1], 'a']);
  });

  test('can be used until the first swap', () => {
    const table = drawn(BOARD, {}, { boons });
    expect(rules.refuse(table.state, { boon: 'more' })).toBe(undefined);
    const later = swap(table, [2, 0], [2, 1]).state;
    expect([rules.refuse(later, { boon: 'more' }), rules.moves(later).filter((move) => move.boon)]).toEqual([
      'match.refused.late',
      [],
    ]);
  });
});
