// Looks for a win from a position, a little at a time, so that the page goes on answering meanwhile.
import type { Solution } from '../../../core/bots/hints.ts';
import { type Order, PuzzleSearch } from '../../../core/bots/puzzle.ts';
import { sameData } from '../../../core/data.ts';
import { Random } from '../../../core/random.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';

type Rules = AnyTabletop['rules'];

export type Found = Solution | 'lost' | 'unknown';

/** A shortest way is looked for first, through this share of the positions. Any way will do after that. */
const SHARES: ReadonlyArray<[Order, number]> = [
  ['breadth', 1 / 4],
  ['best', 1],
];
/** How many positions are tried between looks at the clock. */
const BATCH = 20;

const changed = <T extends object>(thing: T, changes: Partial<T>): T => Object.assign(Object.create(thing), changes);

/** The same rules with one move left out. */
function without(rules: Rules, banned: unknown): Rules {
  const others = (moves: readonly unknown[]) => moves.filter((move) => !sameData(move, banned));
  return changed(rules, {
    moves: (state, seat) => others(rules.moves(state, seat)),
    cursor(state, random) {
      const cursor = rules.cursor?.(state, random);
      const listed = cursor?.moves.bind(cursor);
      return (listed && Object.assign(cursor as object, { moves: () => others(listed()) })) as never;
    },
  });
}

/** `restart` is the move that starts the level again, which is no hint. */
export function* searching(rules: Rules, state: unknown, positions: number, restart: unknown): Generator<void, Found> {
  const searched = restart === undefined ? rules : without(rules, restart);
  for (const [order, share] of SHARES) {
    const search = new PuzzleSearch(searched, state, Random.seeded('hint'), order);
    while (!search.run(BATCH).isOver && search.positions < positions * share) yield;
    if (search.isOver) return search.solution ?? (search.isComplete ? 'lost' : 'unknown');
  }
  return 'unknown';
}
