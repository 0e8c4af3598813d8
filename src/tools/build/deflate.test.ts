import { inflateRawSync, inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { asZlib, deflated } from './deflate.ts';

it("gives what zlib can undo, and leaves the process's errors alone", () => {
  const listeners = () => [process.listeners('uncaughtException'), process.listeners('unhandledRejection')];
  const [before, bytes] = [listeners(), Buffer.from('to and fro, '.repeat(99))];
  expect([inflateRawSync(deflated(bytes)), inflateSync(asZlib(bytes))]).toEqual([bytes, bytes]);
  expect(listeners()).toEqual(before);
});
