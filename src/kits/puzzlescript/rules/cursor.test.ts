import { expect, test } from 'vitest';
import { FULL } from '../../../../test/support/folders.ts';
import { randomGame, sourceOf } from '../../../../test/support/puzzlescript/games.ts';
import { hintsFrom } from '../../../core/bots/hints.ts';
import { PuzzleSearch } from '../../../core/bots/puzzle.ts';
import { Random } from '../../../core/random.ts';
import { AUTHORITY, quietTurn } from '../../../core/rules.ts';
import { compile } from '../index.ts';
import { inChapters } from './chapters.ts';
import { createRules } from './rules.ts';

function begin(source) {
  const { game } = compile(source);
  const rules = game && inChapters(createRules(game.program), game.catalogue.entries);
  const random = Random.seeded('s');
  return { rules, random, state: rules?.start({ entry: 0 }, quietTurn(random)) };
}

test('a cursor plays, keeps and restores as the rules do on states', () => {
  let steps = 0;
  for (let seed = 0; seed < (FULL ? 1000 : 40); seed++) {
    const { rules, random, state } = begin(randomGame(`cursor ${seed}`));
    // Runaway rules on the largest levels take seconds a turn.
    if (!rules || state.board.width * state.board.height > 64) continue;
    const cursor = rules.cursor(state, random);
    const keep = () => {
      const numbers = [];
      cursor.keep(numbers);
      return Int32Array.from(numbers);
    };
    const kept = [{ state, numbers: keep() }];
    for (let count = 0; count < 12 && !state.won; count++, steps++) {
      const from = random.pick(kept.filter((each) => !each.state.won));
      cursor.restore(from.numbers, 0, from.numbers.length);
      const next = rules.copy(from.state);
      const waiting = cursor.waiting();
      const move = waiting ?? random.pick(rules.moves(next, 0));
      rules.play(next, move, quietTurn(random));
      cursor.play(move, waiting ? AUTHORITY : 0);
      const numbers = keep();
      const direct = [];
      rules.cursor(next, random).keep(direct);
      expect([[...numbers.slice(1)], cursor.distance()], `${seed}`).toEqual([direct.slice(1), rules.distance(next)]);
      kept.push({ state: next, numbers });
    }
  }
  expect(steps).toBeGreaterThan(150);
});

test.each(['breadth', 'best'] as const)(
  'a search by %s goes through messages and checkpoints, as one on states does',
  (order) => {
    const source = sourceOf({
      rules: `[ > Player | Crate ] -> [ > Player | > Crate ]
      [ > Player | Gem ] -> [ > Player | random Gem ] checkpoint message Found`,
      wins: 'all Target on Crate',
      levels: 'message One\nmessage Two\nP..G\n.*..\n...O\nmessage End',
    });
    const { rules, random, state } = begin(source);
    const [packed, plain] = [rules, Object.assign(Object.create(rules), { cursor: undefined })].map((each) =>
      new PuzzleSearch(each, state, random, order).run(1e4),
    );
    expect(packed.solution).toEqual(plain.solution);
    expect(hintsFrom(rules, { entry: 0 }, packed.solution, 's')).toBeDefined();
  },
);
