// On every case Baize must agree with the reference on whether a game results, and on nearly all about the faulty lines.
import { expect, test } from 'vitest';
import { compile } from '../../src/kits/puzzlescript/index.ts';
import { readCases } from './puzzlescript-data.ts';

const cases = readCases('diagnostics');
const linesWith = (severity, diagnostics) =>
  [...new Set(diagnostics.filter((found) => found.severity === severity).map(({ line }) => line))].sort().join();

test('there are 219 cases', () => expect(cases).toHaveLength(219));

const compiled = new Map();
const compileCase = (source) => compiled.get(source) ?? compiled.set(source, compile(source)).get(source);

test.each(cases)('$file', ({ source, playable }) => {
  const { game, diagnostics } = compileCase(source);
  expect(game !== undefined).toBe(playable);
  const lines = source.split('\n');
  for (const { line, column } of diagnostics.filter((found) => found.line !== null)) {
    expect(column).toBeGreaterThan(0);
    expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
  }
  const play = game?.load(game.catalogue.entries.findIndex((entry) => 'rows' in entry));
  for (const input of ['right', 'action', 'down', 'undo', 'restart']) play?.input(input);
});

test.each([
  ['error', 0.95],
  ['warning', 0.9],
])('the lines with an %s agree', (severity, share) => {
  const differing = cases
    .map(({ file, source, diagnostics }) => ({
      file,
      theirs: linesWith(severity, diagnostics),
      ours: linesWith(severity, compileCase(source).diagnostics),
    }))
    .filter(({ theirs, ours }) => theirs !== ours);
  console.info(`${severity}s: ${cases.length - differing.length} of ${cases.length} agree`, differing);
  expect(1 - differing.length / cases.length).toBeGreaterThanOrEqual(share);
});
