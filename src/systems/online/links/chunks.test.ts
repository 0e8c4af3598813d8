import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { LONGEST_MESSAGE } from '../rules/link.ts';
import { Chunks } from './chunks.ts';

const joinAll = (chunks: string[], receiver = new Chunks()) => chunks.flatMap((chunk) => receiver.join(chunk) ?? []);

it.each(['€', '🂡', 'a🂡'])('cuts a run of %s into chunks of 16 KiB that survive UTF-8', (unit) => {
  const message = unit.repeat(20_000);
  const sent = new Chunks().cut(message).map((chunk) => Buffer.from(chunk));
  expect(Math.max(...sent.map(({ length }) => length))).toBeLessThanOrEqual(16_384);
  expect(joinAll(sent.map(String))).toEqual([message]);
});

it('gives only messages that were sent, whatever is lost, repeated or put between', async () => {
  const sender = new Chunks();
  const messages = ['a', 'b', 'c'].map((letter) => letter.repeat(6000));
  const chunks = fc.constantFrom(...messages.flatMap((message) => sender.cut(message)));
  const property = fc.property(fc.array(fc.oneof(chunks, chunks, fc.string()), { size: 'medium' }), (heard) =>
    joinAll(heard).every((message) => messages.includes(message)),
  );
  await fc.assert(property, { seed: 1 });
});

it('holds no more than the longest message', () => {
  const chunk = (index: number) => `1.${index}.200 ${'x'.repeat(LONGEST_MESSAGE / 128)}`;
  const receiver = new Chunks();
  expect(joinAll([...Array(200).keys()].map(chunk), receiver)).toEqual([]);
  expect(receiver.join('2.0.1 next')).toBe('next');
});
