import { expect, it } from 'vitest';
import { chaptersOf, runsOf } from './chapters.ts';

it('reads bold, italic and line breaks, and leaves lone stars and markup as text', () => {
  expect(runsOf('a **b *c* d**\n*e*')).toEqual([
    'a ',
    { tag: 'b', runs: ['b ', { tag: 'i', runs: ['c'] }, ' d'] },
    { tag: 'br', runs: [] },
    { tag: 'i', runs: ['e'] },
  ]);
  expect(runsOf('2 * 3 * <b>4</b>')).toEqual(['2 * 3 * <b>4</b>']);
});

it("puts generated blocks among a maker's, and the rest after them", () => {
  const generated = ['aim', 'aids'].map((title) => ({ title, items: [{ text: `${title} text` }] }));
  const chapters = [
    { title: 'mine', blocks: [{ text: 'before' }, { generated: 'aim' }, { text: 'after' }] },
    { title: 'held back', blocks: [{ generated: 'boons' }] },
  ];
  const mine = { title: 'mine', items: [{ text: 'before' }, { text: 'aim text' }, { text: 'after' }] };
  expect(chaptersOf({ chapters, keepsRest: true }, generated)).toEqual([mine, generated[1]]);
  expect(chaptersOf({ chapters, keepsRest: false }, generated)).toEqual([mine]);
});
