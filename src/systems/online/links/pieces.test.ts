import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { LONGEST_MESSAGE } from '../rules/link.ts';
import { Pieces } from './pieces.ts';

const joinAll = (pieces: string[], receiver = new Pieces()) => pieces.flatMap((piece) => receiver.join(piece) ?? []);

it.each(['€', '🂡', 'a🂡'])('cuts a run of %s into pieces of 16 KiB that survive UTF-8', (unit) => {
  const message = unit.repeat(20_000);
  const sent = new Pieces().cut(message).map((piece) => Buffer.from(piece));
  expect(Math.max(...sent.map(({ length }) => length))).toBeLessThanOrEqual(16_384);
  expect(joinAll(sent.map(String))).toEqual([message]);
});

it('gives only messages that were sent, whatever is lost, repeated or put between', async () => {
  const sender = new Pieces();
  const messages = ['a', 'b', 'c'].map((letter) => letter.repeat(6000));
  const pieces = fc.constantFrom(...messages.flatMap((message) => sender.cut(message)));
  const property = fc.property(fc.array(fc.oneof(pieces, pieces, fc.string()), { size: 'medium' }), (heard) =>
    joinAll(heard).every((message) => messages.includes(message)),
  );
  await fc.assert(property, { seed: 1 });
});

it('holds no more than the longest message', () => {
  const piece = (index: number) => `1.${index}.200 ${'x'.repeat(LONGEST_MESSAGE / 128)}`;
  const receiver = new Pieces();
  expect(joinAll([...Array(200).keys()].map(piece), receiver)).toEqual([]);
  expect(receiver.join('2.0.1 next')).toBe('next');
});
