// What a journey can do with a match board, and how a bot spends the boons that it brings.
import { describe, expect, test } from 'vitest';
import { blank, posed, rowsOf, rules } from '../../../../test/support/match.ts';
import { Random } from '../../../core/random.ts';
import { quietTurn } from '../../../core/rules.ts';
import { FACTS } from './facts.ts';
import { createVenue } from './venue.ts';

const venue = createVenue();
const turn = () => quietTurn(Random.seeded('venue'));
const stateOf = (table) => rules.copy(table.state);
const FLOOR = { goals: { floor: true, collect: [], score: 0 } };

describe('acting between moves', () => {
  test('a board that is out of moves is stuck, and can be brought back', () => {
    const state = stateOf(posed(blank(5), (pose) => pose.setMovesLeft(0)));
    expect([venue.stuck(state), rules.outcome(state)?.winners]).toEqual([true, []]);
    expect(venue.act(state, [{ verb: 'addMoves', amount: 2 }], turn())).toBe(true);
    expect([venue.stuck(state), rules.outcome(state), state.moves]).toEqual([false, undefined, 2]);
  });

  test('it leaves the board full and at rest, with a move to make, and counts no move or boon', () => {
    const state = stateOf(posed(blank(5)));
    venue.act(state, [{ verb: 'clear', where: 'board', count: 12 }], turn());
    expect(rules.invariants(state)).toEqual([]);
    expect(rules.moves(state, 0).length).toBeGreaterThan(0);
    expect(venue.facts(state)).toMatchObject({ movesMade: 0, boonsUsed: 0, movesLeft: 20 });
    expect(venue.facts(state).piecesCleared).toBeGreaterThanOrEqual(12);
  });

  test('it can win a lost board, and does nothing to a won one', () => {
    const state = stateOf(posed(blank(5), (pose) => pose.setMovesLeft(0), FLOOR));
    venue.act(state, [{ verb: 'work', where: 'board' }], turn());
    expect(rules.outcome(state)?.winners).toEqual([0]);
    expect(venue.act(state, [{ verb: 'thicken', where: 'board' }], turn())).toBe(false);
  });

  test.each([
    { verb: 'uncover', where: 'board' },
    { verb: 'takeMoves' },
    { verb: 'forbidBoons' },
    { verb: 'changeBadgeChance', amount: 5 },
  ])('$verb changes nothing where it cannot act', (effect) => {
    const table = posed(blank(5), (pose) => {
      pose.setMovesLeft(1);
      pose.setBoonsForbidden(true);
    });
    const state = stateOf(table);
    expect(venue.act(state, [effect], turn())).toBe(false);
    expect(state).toEqual(table.state);
  });
});

test('a journey reads the facts that the build promises, the boons left and what was earned', () => {
  const boons = [{ id: 'purse', uses: 2, effects: [{ verb: 'give', what: 'coins', amount: 7 }] }];
  const state = stateOf(posed(blank(5), undefined, { boons }));
  rules.play(state, { boon: 'purse' }, turn());
  expect(Object.keys(venue.facts(state))).toEqual(FACTS);
  expect([venue.boonsLeft(state), venue.earned(state)]).toEqual([{ purse: 1 }, { coins: 7 }]);
});

describe("a bot's boons", () => {
  const boons = [{ id: 'more', uses: 1, effects: [{ verb: 'addMoves' }] }];
  const ratings = (moves: number, collected: number) => {
    const edit = (pose) => {
      pose.setMovesLeft(moves);
      pose.setCollected('a', collected);
    };
    const goals = { floor: false, collect: [{ kind: 0, count: 100 }], score: 0 };
    const { state } = posed(rowsOf('aa.a. ..... ..... .....'), edit, { boons, goals });
    return [{ boon: 'more' }, { from: 2, to: 3 }].map((move) => rules.rate(state, move, turn()));
  };

  test('are kept while there are moves, and on a hopeless board', () => {
    expect([ratings(5, 90)[0], ratings(1, 20)[0]]).toEqual([-Infinity, -Infinity]);
  });

  test('are spent before a last swap that loses, but not before one that wins', () => {
    const [[boon, losing], [needless, winning]] = [ratings(1, 85), ratings(1, 97)];
    expect(boon).toBeGreaterThan(losing);
    expect(needless).toBeLessThan(winning);
  });
});
