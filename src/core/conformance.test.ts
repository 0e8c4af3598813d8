import { expect, it } from 'vitest';
import { dice } from '../../test/support/dice.ts';
import { checkRules } from './conformance.ts';

const faultsOf = (changes) => checkRules({ ...dice, ...changes }, { goal: 60 }, { games: 3 });
const andThen = (more) => (state, move, turn) => {
  dice.play(state, move, turn);
  more(state, turn);
};
let calls = 0;

it('passes sound rules', () => expect(faultsOf({})).toEqual([]));

it.each([
  ['chance from outside', { play: andThen((state) => Object.assign(state, { luck: calls++ })) }, /plays differently/],
  ['a start that varies', { start: (setup) => ({ ...dice.start(setup), luck: calls++ }) }, /another game/],
  [
    'an offered move refused',
    { refuse: (_, move) => (move.dice === 1 ? undefined : 'no') },
    /offered to seat 0, but refused/,
  ],
  ['any move accepted', { refuse: () => undefined }, /not offered to seat 0, but accepted/],
  ['a state that is not JSON', { start: (setup) => ({ ...dice.start(setup), seen: Number.NaN }) }, /not plain JSON/],
  [
    'a copy that shares',
    { copy: (state) => ({ ...state }), play: (state) => state.rolls.push(1) },
    /changed the state before/,
  ],
  ['a load that loses a field', { load: ({ goal, rolls }) => ({ goal, rolls, total: 0 }) }, /saved and loaded/],
  ['rules that differ for bots', { play: andThen((state, turn) => turn.listening && state.total++) }, /events off/],
  ['a broken invariant', { invariants: ({ total }) => (total > 20 ? ['Too high.'] : []) }, /Too high/],
  ['a dead end', { moves: () => [] }, /nobody has a move/],
  ['an event that is not JSON', { play: andThen((_, turn) => turn.emit({ at: () => 1 })) }, /events of/],
  ['a throw', { play: () => null.x }, /null/],
])('finds %s', (_, changes, message) => {
  expect(faultsOf(changes)[0]).toEqual({
    seed: 'check 0',
    moves: expect.any(Number),
    message: expect.stringMatching(message),
  });
});
