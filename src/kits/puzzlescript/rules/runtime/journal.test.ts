import { expect, it } from 'vitest';
import { Journal, LIMIT } from './journal.ts';

it('stays small through any number of turns that leave no mark', () => {
  const journal = new Journal(8);
  journal.marks.push(journal.begin());
  for (let turn = 0; turn < 10_001; turn++) {
    journal.begin();
    journal.record(3, 1);
  }
  expect(journal.length).toBeLessThan(40);
  journal.merge(0);
  expect(Array.from(journal.changes.subarray(0, journal.length))).toEqual([3, 1]);
});

it('forgets the oldest moves past its limit, and keeps the latest right', () => {
  const journal = new Journal(8);
  for (let move = 1; move <= LIMIT; move++) {
    const place = journal.begin();
    journal.record(0, move);
    journal.marks.push(place);
  }
  expect(journal.length).toBeLessThan(LIMIT);
  expect(journal.marks.length).toBeGreaterThan(LIMIT / 8);
  expect(journal.marks.slice(-2).map((mark) => journal.changes[mark + 1])).toEqual([LIMIT - 1, LIMIT]);
});
