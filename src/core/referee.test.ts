import { expect, test } from 'vitest';
import { botInTurn, type Countdown, nextPly, referee } from './referee.ts';
import { type AnyRules, AUTHORITY, type Rules } from './rules.ts';
import { type AnyTable, Table } from './table.ts';

/** Three seats that may all move at once, six times in all, under a deadline. */
const scramble = {
  start: () => ({ moves: 0 }),
  seats: () => 3,
  moves: () => ['grab'],
  play: (state) => void state.moves++,
  outcome: (state) => (state.moves >= 6 ? { winners: [] } : undefined),
  deadline: (state) => ({ id: state.moves, ms: 3000, move: 'late' }),
} satisfies Rules<null, { moves: number }, string> as AnyRules;

const start = () => Table.start(scramble, null, { seed: 'referee' });
function after(table: AnyTable, seat: number, move: unknown) {
  const played = table.play(move, seat);
  if (!played.ok) throw new Error(played.reason);
  return played.table;
}

test('seats that may all move take turns, in one order with a clock and without', () => {
  const order = [];
  let table = start();
  for (let ply = nextPly(table); ply; ply = nextPly(table)) {
    expect(botInTurn(table, [2, 0, 1])).toBe(ply.seat);
    order.push(ply.seat);
    table = after(table, ply.seat, ply.move);
  }
  expect(order).toEqual([0, 1, 2, 0, 1, 2]);
});

test("a deadline's move does not send the turn back to the first seat", () => {
  expect(nextPly(after(after(start(), 1, 'grab'), AUTHORITY, 'late'))?.seat).toBe(2);
});

test('a deadline falls after its time and its grace, and never while the clock is stopped', () => {
  const running: Countdown = { id: 0, left: 100 };
  const pass = (ms?: number, grace?: number) => referee(start(), running, { ms, grace, bots: [], slices: 1 });
  expect(pass(99)).toEqual({ countdown: { id: 0, left: 1 } });
  expect(pass(100).ply).toEqual({ seat: AUTHORITY, move: 'late' });
  expect(pass(100, 50).ply).toBeUndefined();
  expect(pass(undefined)).toEqual({ countdown: running });
});

test('a bot thinks on from where it stopped, and waits while it is given no time', () => {
  let thought = 0;
  const thinker = (() => () => (++thought === 3 ? 'grab' : undefined)) as never;
  const table = start();
  const pass = (slices: number) => referee(table, undefined, { bots: [1], thinker, slices }).ply;
  expect([pass(0), pass(2), pass(2)]).toEqual([undefined, undefined, { seat: 1, move: 'grab' }]);
  expect(thought).toBe(3);
});
