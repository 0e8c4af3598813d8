import { describe, expect, test } from 'vitest';
import { at, blank, firstWave, marked, posed, rowsOf, swap } from '../../../../test/support/match.ts';
import { readings } from './debug.ts';
import { describePiece, SPECIALS } from './piece.ts';

const made = (table) =>
  firstWave(table, 'make').map(({ square, piece }) => [describePiece(table.state.setup, piece).special, square]);

describe('a match leaves a special by its shape, under the swap', () => {
  test.each([
    ['three', '..a.. aa... .....', [], 3],
    ['four across', '..a.. aa.a. .....', [['row', 7]], 4],
    ['five', '..a.. aa.aa .....', [['prism', 7]], 5],
    ['an L', '..a.. aa... ..a.. ..a..', [['burst', 7]], 5],
    ['a T', '..a.. .a.a. ..a.. ..a..', [['burst', 7]], 5],
    ['a T with an arm of four', '..a.. aa.a. ..a.. ..a..', [['diagonals', 7]], 6],
    ['a T with an arm of five', '..a.. aa.aa ..a.. ..a..', [['prism', 7]], 7],
  ])('%s', (_, drawing, specials, cleared) => {
    const table = swap(posed(rowsOf(drawing)), [2, 0], [2, 1]);
    expect(made(table)).toEqual(specials);
    expect(firstWave(table, 'clear')).toHaveLength(cleared);
  });

  test('four down', () => {
    expect(made(swap(posed(rowsOf('.a. a.. .a. .a.')), [0, 1], [1, 1]))).toEqual([['column', 4]]);
  });

  test('both pieces of a swap can make one', () => {
    expect(made(swap(posed(rowsOf('bbab. aaba. .....')), [2, 0], [2, 1]))).toEqual([
      ['row', 2],
      ['row', 7],
    ]);
  });

  test('never under a cover', () => {
    const table = swap(
      posed(rowsOf('..a.. aa.a. .....'), (pose) => pose.setCover(2, 0, 'bubble')),
      [2, 0],
      [2, 1],
    );
    expect(made(table)).toEqual([['row', 6]]);
  });
});

describe('a special that is matched', () => {
  const board = rowsOf('..... ...a. .aa.. ..... .....');
  test.each([
    ['row', '..... ..... xxxxx ..... .....'],
    ['column', '..x.. ..x.. .xxx. ..x.. ..x..'],
    ['burst', '..... .xxx. .xxx. .xxx. .....'],
    ['diagonals', 'x...x .x.x. .xxx. .x.x. x...x'],
  ])('%s', (special, cleared) => {
    expect(
      marked(
        swap(
          posed(board, (pose) => pose.setSpecial(2, 2, special)),
          [3, 1],
          [3, 2],
        ),
      ),
    ).toEqual(rowsOf(cleared));
  });

  test('sets off those that it catches, across holes, and a caught prism takes the commonest kind', () => {
    const table = posed(rowsOf('b.b.b. ..ab.. aa.#.. b.b... .b....'), (pose) => {
      pose.setSpecial(0, 2, 'row');
      pose.setSpecial(5, 2, 'column');
      pose.setSpecial(5, 4, 'prism');
    });
    const after = swap(table, [2, 1], [2, 2]);
    expect(marked(after)).toEqual(rowsOf('x.x.xx ...x.x xxx.xx x.x..x .x...x'));
    const [row, column] = firstWave(after, 'blast');
    expect(after.events.find(({ id }) => id === column.parent)).toMatchObject({ type: 'clear', parent: row.id });
  });

  test('spares the special that the same match makes', () => {
    const after = swap(
      posed(rowsOf('..a.. aa.a. .....'), (pose) => pose.setSpecial(0, 1, 'row')),
      [2, 0],
      [2, 1],
    );
    expect(firstWave(after, 'clear').map(({ serial }) => serial)).not.toContain(firstWave(after, 'make')[0].serial);
  });
});

test('a prism clears the kind that it is swapped with', () => {
  const table = posed(rowsOf('a..a .a.. ..b. a...'), (pose) => pose.setSpecial(2, 1, 'prism'));
  expect(at(table, 2, 1).kind).toBeNull();
  expect(marked(swap(table, [1, 1], [2, 1]))).toEqual(rowsOf('x..x .xx. .... x...'));
});

describe('two specials swapped together', () => {
  // The board is 9 by 9 and they meet in its middle, so `x` and `y` count from there.
  const diagonal = (x, y) => Math.abs(x) === Math.abs(y);
  const SHAPES = {
    'row row': (_, y) => Math.abs(y) <= 1,
    'row column': (x, y) => x === 0 || y === 0,
    'row burst': (_, y) => Math.abs(y) <= 2,
    'row diagonals': (x, y) => y === 0 || diagonal(x, y),
    'column column': (x) => Math.abs(x) <= 1,
    'column burst': (x) => Math.abs(x) <= 2,
    'column diagonals': (x, y) => x === 0 || diagonal(x, y),
    'burst burst': (x, y) => Math.abs(x) <= 3 && Math.abs(y) <= 3,
    'burst diagonals': (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) <= 1,
    'diagonals diagonals': (x, y) => x === 0 || y === 0 || diagonal(x, y),
    'prism prism': () => true,
    // The other special is of the same kind as the piece in the top left corner, and no other.
    'row prism': (x, y) => y === -4 || (x === 0 && y === 0),
    'column prism': (x, y) => x === -4 || (x === 0 && y === 0),
    'burst prism': (x, y) => (x <= -3 && y <= -3) || (x === 0 && y === 0),
    'diagonals prism': (x, y) => x === y,
  };

  function combined(one, other) {
    const table = posed(blank(9), (pose) => {
      for (const [x, y] of [
        [0, 0],
        [3, 4],
        [4, 4],
      ])
        pose.setKind(x, y, 'a');
      pose.setSpecial(3, 4, one);
      pose.setSpecial(4, 4, other);
    });
    return swap(table, [3, 4], [4, 4]);
  }

  test.each(Object.entries(SHAPES))('%s', (pair, reaches) => {
    const [one, other] = pair.split(' ');
    const expected = blank(9).map((row, y) =>
      [...row].map((_, x) => (reaches(x - 4, y - 4) || (x === 3 && y === 4) ? 'x' : '.')).join(''),
    );
    expect(marked(combined(one, other))).toEqual(expected);
    expect(marked(combined(other, one))).toEqual(expected);
    expect(readings.facts(combined(one, other).state).specialsCombined).toBe(1);
  });

  test('no two pairs do the same', () => {
    const pairs = SPECIALS.flatMap((one, index) =>
      SPECIALS.slice(index).map((other) => marked(combined(one, other)).join()),
    );
    expect(new Set(pairs).size).toBe(21);
  });

  test('they act where the moved one lands', () => {
    const table = posed(blank(3), (pose) => {
      pose.setSpecial(0, 0, 'row');
      pose.setSpecial(1, 0, 'column');
    });
    expect(marked(swap(table, [1, 0], [0, 0]))).toEqual(rowsOf('xxx x.. x..'));
  });
});
