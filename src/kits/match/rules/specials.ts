// What each special clears, and the table of what every pair of them does when they are swapped together.
import { BURST, COLUMN, DIAGONALS, HOMING, PLAIN, PRISM, ROW } from './piece.ts';

/** A shape about a square: bands of rows, columns and diagonals, each so many squares wide, and a block `around` it. */
export interface Blast {
  readonly rows: number;
  readonly columns: number;
  readonly diagonals: number;
  /** How far the block reaches on each side. */
  readonly around: number;
}

const blast = ({ rows = 0, columns = 0, diagonals = 0, around = 0 }): Blast => ({ rows, columns, diagonals, around });

/** By special. A prism has none, since it clears a kind, and nor has a homing special. */
export const BLASTS: readonly Blast[] = [
  blast({}),
  blast({ rows: 1 }),
  blast({ columns: 1 }),
  blast({ around: 1 }),
  blast({ diagonals: 1 }),
];

/** One blast; every piece of the partner's kind turned into a special and set off; or flights, and what each carries. */
type Combination =
  { readonly blast: Blast } | { readonly turnsKindInto: number } | { readonly flights: readonly number[] };

export const COMBINATIONS: ReadonlyArray<readonly [number, number, Combination]> = [
  [ROW, ROW, { blast: blast({ rows: 3 }) }],
  [ROW, COLUMN, { blast: blast({ rows: 1, columns: 1 }) }],
  [ROW, BURST, { blast: blast({ rows: 5 }) }],
  [ROW, DIAGONALS, { blast: blast({ rows: 1, diagonals: 1 }) }],
  [ROW, PRISM, { turnsKindInto: ROW }],
  [COLUMN, COLUMN, { blast: blast({ columns: 3 }) }],
  [COLUMN, BURST, { blast: blast({ columns: 5 }) }],
  [COLUMN, DIAGONALS, { blast: blast({ columns: 1, diagonals: 1 }) }],
  [COLUMN, PRISM, { turnsKindInto: COLUMN }],
  [BURST, BURST, { blast: blast({ around: 3 }) }],
  [BURST, DIAGONALS, { blast: blast({ diagonals: 3 }) }],
  [BURST, PRISM, { turnsKindInto: BURST }],
  [DIAGONALS, DIAGONALS, { blast: blast({ rows: 1, columns: 1, diagonals: 1 }) }],
  [DIAGONALS, PRISM, { turnsKindInto: DIAGONALS }],
  [PRISM, PRISM, { blast: blast({ around: 30 }) }],
  [ROW, HOMING, { flights: [ROW] }],
  [COLUMN, HOMING, { flights: [COLUMN] }],
  [BURST, HOMING, { flights: [BURST] }],
  [DIAGONALS, HOMING, { flights: [DIAGONALS] }],
  [PRISM, HOMING, { turnsKindInto: HOMING }],
  [HOMING, HOMING, { flights: [PLAIN, PLAIN, PLAIN] }],
];

export function combinationOf(one: number, other: number): Combination {
  for (const row of COMBINATIONS) {
    if (row[0] === Math.min(one, other) && row[1] === Math.max(one, other)) return row[2];
  }
  throw new RangeError(`${one} and ${other} are not both specials.`);
}

/** The columns within `reach` of `centre`, as a bit mask. */
function span(centre: number, reach: number, width: number): number {
  const first = Math.max(0, centre - reach);
  const last = Math.min(width - 1, centre + reach);
  return first > last ? 0 : ((1 << (last - first + 1)) - 1) << first;
}

/** The columns, as a bit mask, that a blast in column `x` reaches in the row `away` rows from its own. */
export function blastRow({ rows, columns, diagonals, around }: Blast, x: number, away: number, width: number): number {
  if (2 * away < rows) return (1 << width) - 1;
  let mask = away <= around ? span(x, around, width) : 0;
  if (columns > 0) mask |= span(x, columns >> 1, width);
  if (diagonals > 0) mask |= span(x - away, diagonals >> 1, width) | span(x + away, diagonals >> 1, width);
  return mask;
}
