import { expect, test } from 'vitest';
import { at, blank, firstWave, marked, posed, rowsOf, rules, swap } from '../../../../test/support/match.ts';
import { readings } from './debug.ts';
import { describePiece } from './piece.ts';

const BOARD = rowsOf('...... ...... ..a... aa.... ......');
const match = (edit) => swap(posed(BOARD, edit), [2, 2], [2, 3]);
const changes = (table) =>
  firstWave(table, 'change').map(({ square, piece }) => [square, describePiece(table.state.setup, piece).coverLayers]);
const falls = (table) => table.events.find(({ type }) => type === 'fall').journeys;

test('a match takes one layer off a cover, and leaves its piece and its floor', () => {
  const table = match((pose) => pose.setCover(0, 3, 'ice'));
  expect(changes(table)).toEqual([[18, 1]]);
  expect(marked(table)[3]).toBe('.xx...');
  expect(marked(table, 'floor')[3]).toBe('.xx...');
});

test('a match beside covers breaks each once, if that is what breaks it', () => {
  const table = match((pose) => {
    pose.setCover(0, 4, 'crate', 2);
    pose.setCover(1, 4, 'safe');
    pose.setCover(2, 4, 'ice');
    pose.setCover(3, 3, 'crate');
    pose.setCover(3, 4, 'crate');
  });
  expect(changes(table)).toEqual([
    [24, 1],
    [21, 0],
  ]);
});

test('a blast breaks only the covers that a blast breaks, and a covered special stays quiet', () => {
  const table = match((pose) => {
    pose.setSpecial(0, 3, 'row');
    pose.setSpecial(4, 3, 'column');
    pose.setCover(4, 3, 'safe');
    pose.setCover(5, 3, 'bubble');
  });
  expect(changes(table)).toEqual([[22, 0]]);
  expect(marked(table)).toEqual(rowsOf('...... ...... ...... xxxx.. ......'));
});

test('a piece that cannot match makes no line, and one that cannot move is not swapped', () => {
  const move = { from: 14, to: 20 };
  expect(posed(BOARD, (pose) => pose.setCover(0, 3, 'fog')).play(move).reason).toBe('match.refused.noMatch');
  expect(posed(BOARD, (pose) => pose.setCover(2, 2, 'ice')).play(move).reason).toBe('match.refused.held');
  expect(posed(BOARD, (pose) => pose.setCover(2, 3, 'fog')).play(move).ok).toBe(true);
});

test('pieces fall past holes and held pieces, and a loose cover falls with its piece', () => {
  const before = posed(rowsOf('...... ...... #.a... aa.... ......'), (pose) => {
    pose.setCover(1, 2, 'safe');
    pose.setCover(2, 1, 'bubble');
  });
  const journeys = falls(swap(before, [2, 2], [2, 3]));
  const routes = journeys.map(({ from, to }) => [from, to]);
  expect(routes).toEqual([
    [6, 18],
    [0, 6],
    [-6, 0],
    [7, 19],
    [1, 7],
    [-5, 1],
    [14, 20],
    [8, 14],
    [2, 8],
    [-4, 2],
  ]);
  expect(describePiece(before.state.setup, journeys[7].piece).cover).toBe('bubble');
});

test('a cover spreads to a neighbour after a move that breaks none of it', () => {
  const spread = match((pose) => pose.setCover(5, 4, 'moss'));
  expect(readings.facts(spread.state).coversLeft).toBe(2);
  expect([at(spread, 5, 3).cover, at(spread, 4, 4).cover]).toContain('moss');
  const checked = match((pose) => {
    pose.setCover(5, 4, 'moss');
    pose.setCover(0, 4, 'moss');
  });
  expect(readings.facts(checked.state)).toMatchObject({ coversLeft: 1, coversBroken: 1 });
});

test('a stuck board is shuffled, with its covers left in place', () => {
  const table = match((pose) => pose.setCover(5, 0, 'safe'));
  expect(table.events.map(({ type }) => type)).toContain('shuffle');
  expect(at(table, 5, 0).cover).toBe('safe');
  expect(rules.invariants(table.state)).toEqual([]);
});

test('a board that is all covered opens just enough for a move', () => {
  const plan = { width: 5, height: 5, floor: Array(25).fill(1), covered: Array(25).fill(3) };
  const { state } = posed(blank(5), undefined, { plan });
  expect(state.coversLeft).toBe(21);
});
