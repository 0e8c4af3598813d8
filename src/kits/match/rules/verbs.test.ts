import { describe, expect, test } from 'vitest';
import { at, blank, firstWave, marked, posed, rowsOf, rules, setupOf, swap } from '../../../../test/support/match.ts';
import { play } from '../../../../test/support/tables.ts';
import { Table } from '../../../core/table.ts';
import { readings } from './debug.ts';
import { describePiece } from './piece.ts';
import { createRules } from './rules.ts';

const BOARD = rowsOf('a...# ..... ..a.. ..... ...a.');
const withBoon = (effects, edit = undefined, by = rules) =>
  posed(BOARD, edit, { boons: [{ id: 'boon', uses: 1, effects }] }, by);
const aimed = (effect, edit = undefined) => play(withBoon([effect], edit), { boon: 'boon', at: 12 });
const used = (effect, edit = undefined) => play(withBoon([effect], edit), { boon: 'boon' });
const changed = (table) => firstWave(table, 'change').map(({ piece }) => describePiece(table.state.setup, piece));

describe('places', () => {
  test.each([
    [{ where: 'square' }, '..... ..... ..x.. ..... .....'],
    [{ where: 'around' }, '..... .xxx. .xxx. .xxx. .....'],
    [{ where: 'around', reach: 2 }, 'xxxx. xxxxx xxxxx xxxxx xxxxx'],
    [{ where: 'row' }, '..... ..... xxxxx ..... .....'],
    [{ where: 'column', reach: 1 }, '.xxx. .xxx. .xxx. .xxx. .xxx.'],
    [{ where: 'kind' }, 'x.... ..... ..x.. ..... ...x.'],
  ])('%j', (place, cleared) => {
    expect(marked(aimed({ verb: 'clear', ...place }))).toEqual(rowsOf(cleared));
  });

  test('the edges', () => {
    expect(marked(used({ verb: 'clear', where: 'edges' }))).toEqual(rowsOf('xxxx. x...x x...x x...x xxxxx'));
  });

  test('a count or a share is drawn from the squares that the verb fits', () => {
    expect(firstWave(used({ verb: 'clear', where: 'board', count: 5 }), 'clear')).toHaveLength(5);
    expect(firstWave(used({ verb: 'clear', where: 'board', percent: 30 }), 'clear')).toHaveLength(8);
    const table = used({ verb: 'uncover', where: 'board', count: 1 }, (pose) => pose.setCover(4, 4, 'safe'));
    expect(marked(table, 'change')[4]).toBe('....x');
  });
});

describe('verbs', () => {
  test('clear works the floor and scores, and costs no move', () => {
    const [{ tally }] = aimed({ verb: 'clear', where: 'square' }).events.filter(({ type }) => type === 'wave');
    expect(tally).toMatchObject({ score: 30, floorLeft: 23, moves: 20 });
  });

  test('work and thicken keep within the layers that there are', () => {
    expect(
      at(
        aimed({ verb: 'work', where: 'square', amount: 2 }, (pose) => pose.setFloor(2, 2, 3)),
        2,
        2,
      ).floor,
    ).toBe(1);
    expect(at(aimed({ verb: 'work', where: 'square', amount: 2 }), 2, 2).floor).toBe(0);
    expect(at(aimed({ verb: 'thicken', where: 'square' }), 2, 2).floor).toBe(2);
    expect(at(aimed({ verb: 'thicken', where: 'square', amount: 9 }), 2, 2).floor).toBe(3);
  });

  test('cover, uncover and makeSpecial', () => {
    const iced = (pose) => pose.setCover(2, 2, 'ice');
    expect(changed(aimed({ verb: 'cover', what: 'ice', where: 'square' }))).toMatchObject([
      { cover: 'ice', coverLayers: 2 },
    ]);
    expect(changed(aimed({ verb: 'uncover', where: 'square' }, iced))).toMatchObject([{ cover: null }]);
    expect(changed(aimed({ verb: 'uncover', where: 'square', amount: 1 }, iced))).toMatchObject([{ coverLayers: 1 }]);
    expect(changed(aimed({ verb: 'makeSpecial', what: 'burst', where: 'square' }))).toMatchObject([
      { kind: 'a', special: 'burst' },
    ]);
  });

  test('shuffle moves the same pieces about, even on a board with a move', () => {
    const before = Table.start(
      rules,
      setupOf(6, 6, { kinds: [...'abcde'], boons: [{ id: 'boon', uses: 1, effects: [{ verb: 'shuffle' }] }] }),
      { seed: 's' },
    );
    const { serials } = play(before, { boon: 'boon' }).state;
    expect(serials).not.toEqual(before.state.serials);
    expect(serials.toSorted()).toEqual(before.state.serials.toSorted());
  });

  test('moves, currency and the badge chance', () => {
    expect(used({ verb: 'addMoves', amount: 3 }).state.moves).toBe(23);
    expect(used({ verb: 'takeMoves' }).state.moves).toBe(19);
    expect(used({ verb: 'takeMoves', amount: 99 }).state.moves).toBe(1);
    expect(readings.facts(used({ verb: 'give', what: 'coins', amount: 7 }).state)).toMatchObject({
      'given.coins': 7,
      boonsUsed: 1,
    });
    const chanceAfter = (amount: number) => {
      const boons = [{ id: 'boon', uses: 1, effects: [{ verb: 'changeBadgeChance', amount }] }];
      const badges = [{ id: 'badge', weight: 1, effects: [] }];
      return play(posed(BOARD, undefined, { boons, badges, badgeChance: 5 }), { boon: 'boon' }).state.badgeChance;
    };
    expect([chanceAfter(150), chanceAfter(-2)]).toEqual([100, 3]);
  });

  test("a game's own verb acts through the field, and may not act while it is only asked", () => {
    const paint = {
      fits: (field, square) => field.isPlain(square),
      act: (field, squares) => squares.map((square) => field.setKind(square, 'b')),
    };
    const rash = { fits: (field, square) => field.clear(square), act() {} };
    const own = createRules({ paint, rash });
    const table = play(withBoon([{ verb: 'paint', where: 'row' }], undefined, own), { boon: 'boon', at: 12 });
    expect(table.events.find(({ type }) => type === 'match').squares).toEqual([10, 11, 12, 13, 14]);
    expect(() => withBoon([{ verb: 'rash', where: 'row' }], undefined, own).moves()).toThrow('only in "act"');
  });
});

describe('boons', () => {
  test('one that would do nothing is kept, and one that is spent is gone', () => {
    expect(withBoon([{ verb: 'uncover', where: 'around' }]).play({ boon: 'boon', at: 12 }).reason).toBe(
      'match.refused.useless',
    );
    expect(used({ verb: 'addMoves' }).play({ boon: 'boon' }).reason).toBe('match.refused.spent');
  });

  test('a hardship can forbid them', () => {
    const boons = [{ id: 'boon', uses: 1, effects: [{ verb: 'shuffle' }] }];
    const table = posed(blank(4), undefined, {
      boons,
      influences: [{ id: 'ban', effects: [{ verb: 'forbidBoons' }] }],
    });
    expect(table.play({ boon: 'boon' }).reason).toBe('match.refused.forbidden');
    expect(table.moves()).toEqual([]);
  });
});

describe('badges and hardships', () => {
  const MATCH = rowsOf('..... ..a.. aa... ..... ....a');

  test('a badge acts from where its piece is cleared, and on its kind', () => {
    const badges = [
      {
        id: 'kin',
        weight: 1,
        effects: [
          { verb: 'clear', where: 'kind' },
          { verb: 'work', where: 'column' },
        ],
      },
    ];
    const table = swap(
      posed(MATCH, (pose) => pose.setBadge(2, 1, 'kin'), { badges }),
      [2, 1],
      [2, 2],
    );
    expect(marked(table)).toEqual(rowsOf('..... ..... xxx.. ..... ....x'));
    expect(marked(table, 'floor')).toEqual(rowsOf('..x.. ..x.. xxx.. ..x.. ..x.x'));
  });

  test('new pieces carry badges by the chance and by weight', () => {
    const badges = [1, 3].map((weight) => ({ id: `weighs ${weight}`, weight, effects: [] }));
    const boons = [{ id: 'all', uses: 1, effects: [{ verb: 'clear', where: 'board' }] }];
    const table = play(Table.start(rules, setupOf(30, 30, { badges, boons, badgeChance: 40 }), { seed: 's' }), {
      boon: 'all',
    });
    const fallen = table.events
      .find(({ type }) => type === 'fall')
      .journeys.map(({ piece }) => describePiece(table.state.setup, piece).badge);
    const share = (badge) => fallen.filter((other) => other === badge).length / 900;
    expect(share('weighs 1')).toBeCloseTo(0.1, 1);
    expect(share('weighs 3')).toBeCloseTo(0.3, 1);
  });

  test('a hardship with "every" acts after every so many swaps', () => {
    const influences = [{ id: 'toll', every: 3, effects: [{ verb: 'give', what: 'coins' }] }];
    let table = Table.start(rules, setupOf(6, 6, { influences }), { seed: 's' });
    const given = Array.from({ length: 6 }, () => {
      table = play(table, table.moves()[0]);
      return table.state.purse[0];
    });
    expect(given).toEqual([0, 0, 1, 1, 1, 2]);
  });
});
