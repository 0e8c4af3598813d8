import { expect, it } from 'vitest';
import { PAPERS, pagesOf } from './layout.ts';

const jpeg = (id) => ({ width: 500, height: 700, bytes: Buffer.from(id) });

it.each(['a4', 'letter'] as const)('puts each back behind its front, and every mark on %s paper', (paper) => {
  const cards = Array.from({ length: 11 }, (_, at) => ({ front: jpeg(`f${at}`), back: jpeg(`b${at}`) }));
  const pages = pagesOf(cards, paper);
  expect(pages.map(({ pictures }) => pictures.length)).toEqual([9, 9, 2, 2]);
  const boxOf = (picture) => pages.flatMap(({ pictures }) => pictures).find((each) => each.jpeg === picture).box;
  for (const [front, back] of cards.map((card) => [boxOf(card.front), boxOf(card.back)])) {
    expect(back.x).toBeCloseTo(PAPERS[paper].width - front.x - front.width);
    expect(back.y).toBe(front.y);
    expect((front.height * 25.4) / 72).toBeCloseTo(88);
  }
  for (const [, , x, y] of pages[0].lines) {
    expect(Math.min(x, y, PAPERS[paper].width - x, PAPERS[paper].height - y)).toBeGreaterThan(0);
  }
});
