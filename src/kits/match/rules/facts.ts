// The facts about a board that a journey's conditions can read.
import { finalScore } from './goals.ts';
import { SPECIALS } from './piece.ts';
import { indexOfId } from './setup.ts';
import { COLLECTED, COUNTED, type Seen } from './state.ts';
import { BEST_MOVE, BEST_MOVE_SCORE, fired, gone, made, onBoard, tallyOf } from './tallies.ts';

export const FACTS = [...COUNTED, 'movesLeft', 'floorLeft', 'coversLeft', 'score'];

const specialNamed = (id: string): number => (SPECIALS as readonly string[]).indexOf(id) + 1;
const goneOf = (state: Seen, id: string): number => tallyOf(state, gone(indexOfId(state.setup.covers, id) + 1));

/** These are given only if the setup says to `watch` them, as `collected.ruby` or `bestMove`. */
const EXTRA_FACTS: Record<string, (state: Seen, of: string) => number> = {
  collected: ({ setup, counts }, kind) =>
    setup.kinds.includes(kind) ? counts[COLLECTED + setup.kinds.indexOf(kind)] : 0,
  made: (state, special) => tallyOf(state, made(specialNamed(special))),
  fired: (state, special) => tallyOf(state, fired(specialNamed(special))),
  broken: goneOf,
  brought: goneOf,
  bestMove: (state) => tallyOf(state, BEST_MOVE),
  bestMoveScore: (state) => tallyOf(state, BEST_MOVE_SCORE),
};

export function named(names: readonly string[], numbers: readonly number[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (let index = 0; index < names.length; index++) counts[names[index]] = numbers[index];
  return counts;
}

export function factsOf(state: Seen): Record<string, number> {
  const facts = named(COUNTED, state.counts);
  facts.movesLeft = state.moves;
  facts.floorLeft = state.floorLeft;
  facts.coversLeft = state.coversLeft;
  facts.score = finalScore(state);
  state.setup.covers.forEach(({ brokenBy }, index) => {
    // Items and blockers that nothing breaks are no work left undone.
    if (brokenBy.length === 0) facts.coversLeft -= tallyOf(state, onBoard(index + 1));
  });
  for (const key of state.setup.watch ?? []) {
    const [name, of] = key.split('.');
    facts[key] = EXTRA_FACTS[name](state, of);
  }
  return facts;
}
