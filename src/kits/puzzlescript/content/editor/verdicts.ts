// Whether a level can be won, and what that depends on.
import type { BotRules } from '../../../../core/bots/bot.ts';
import type { Solution } from '../../../../core/bots/hints.ts';
import { type Order, PuzzleSearch } from '../../../../core/bots/puzzle.ts';
import { hashText } from '../../../../core/data.ts';
import { Random } from '../../../../core/random.ts';
import { quietTurn } from '../../../../core/rules.ts';
import { Table } from '../../../../core/table.ts';
import type { GameIr, Group } from '../../compiler/ir.ts';
import { createPlusRules } from '../../rules/plus/rules.ts';
import { PlusSession } from '../../rules/plus/session.ts';
import { createRules } from '../../rules/rules.ts';
import type { Catalogue } from '../../rules/runtime/catalogue.ts';
import { Levels } from '../../rules/runtime/levels.ts';
import type { Program } from '../../rules/runtime/program.ts';
import type { GameRules, Move, State } from '../../rules/state.ts';

/** `seconds` is how long the search was allowed. */
export type Verdict = { seconds: number } & (
  | { kind: 'solved'; steps: number; isShortest: boolean; solution: Solution<Move> }
  | { kind: 'impossible' | 'unknown' }
);

/** The solver and the maker meet the same chances, so a solution can be watched. */
const SEED = '1';
const BREADTH_SHARE = 0.25;
/** Positions between looks at the clock, and the most that a browser's tab is asked to hold. */
const SLICE = 20;
const MOST_POSITIONS = 2_000_000;

/** What changes how a game looks or reads, and never how it plays. */
const IDLE = new Set(
  'line source name title author homepage backgroundColour textColour colours sprite font spriteSize'.split(' '),
);

export const rulesOf = (program: Program): GameRules =>
  program.catalogue.plus ? createPlusRules(new PlusSession(new Levels(program))) : createRules(program);

export const tableAt = (rules: GameRules, entry: number) => Table.start(rules, { entry, seed: SEED }, { seed: SEED });

/** Each level's place in LEVELS, where messages count too. */
export const mapEntries = ({ entries }: Catalogue): number[] =>
  entries.flatMap((entry, index) => ('rows' in entry ? index : []));

/** For each level, a hash of all that its verdict depends on. */
export function fingerprints({ catalogue, early, late, winConditions, player }: GameIr): string[] {
  const { entries, glyphs, metadata, objects, background, plus } = catalogue;
  const maps = entries.map((entry) =>
    'rows' in entry ? entry.rows.map((row) => row.split('').map((glyph) => glyphs[glyph])) : entry.goto,
  );
  // A loop is known by its line, which moves when anything is typed above it.
  const unplaced = (groups: Group[]) =>
    groups.map((group, at) => ({ ...group, loop: group.loop && group.loop === groups[at - 1]?.loop }));
  const canLeave = plus?.orders.some((order) => 'goto' in order);
  const settings = plus && { ...plus, sections: canLeave && [plus.sections, maps] };
  const game = [unplaced(early), unplaced(late), winConditions, player, metadata, objects, background, settings];
  const shared = hashText(JSON.stringify(game, (key, value) => (IDLE.has(key) ? undefined : value)));
  return mapEntries(catalogue).map((entry) => `${shared} ${hashText(JSON.stringify(maps[entry]))}`);
}

function stepsIn(rules: GameRules, entry: number, solution: Solution<Move>): number {
  let table = tableAt(rules, entry);
  for (const { move, seat } of solution) {
    const played = table.play(move, seat);
    if (played.ok) table = played.table;
  }
  if (!table.state.won) throw new Error('A solution did not win when it was played again.');
  return solution.filter(({ move }) => !['again', 'tick', 'dismiss'].includes(move.type)).length;
}

/** Looks for a shortest solution first, and then for any. */
export function judge(rules: GameRules, entry: number, seconds: number): Verdict {
  const start = performance.now();
  const ends: Array<[Order, number]> = [
    ['breadth', start + BREADTH_SHARE * seconds * 1000],
    ['best', start + seconds * 1000],
  ];
  for (const [order, end] of ends) {
    const random = Random.seeded(SEED);
    const search = new PuzzleSearch(
      rules as BotRules<State, Move>,
      rules.start({ entry, seed: SEED }, quietTurn(random)),
      random,
      order,
    );
    do search.run(SLICE);
    while (!search.isOver && performance.now() < end && search.positions < MOST_POSITIONS);
    const { solution, isExhausted, isComplete } = search;
    const isShortest = order === 'breadth' && isComplete;
    if (solution) return { kind: 'solved', steps: stepsIn(rules, entry, solution), isShortest, solution, seconds };
    if (isExhausted && isComplete) return { kind: 'impossible', seconds };
  }
  return { kind: 'unknown', seconds };
}
