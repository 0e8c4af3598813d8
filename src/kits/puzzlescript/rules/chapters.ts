// A player meets a game in chapters: a map with the messages that lead up to it. The last chapter also has those that
// end the game. One table plays one chapter, so a save can resume at any of its messages.
import type { Entry } from './runtime/catalogue.ts';
import type { GameRules, State } from './state.ts';

/** Places in LEVELS. A game of messages alone is one chapter, whose `map` is its first message. */
interface Chapter {
  first: number;
  map: number;
}

/** How long a won board stays on show. */
export const WIN_PAUSE_MS = 500;

export function chaptersOf(entries: readonly Entry[]): Chapter[] {
  const chapters: Chapter[] = [];
  let first = 0;
  entries.forEach((entry, map) => {
    // A `goto` of Plus leads elsewhere, so the next chapter begins after it.
    if ('goto' in entry) first = map + 1;
    if ('message' in entry) return;
    chapters.push({ first, map });
    first = map + 1;
  });
  return chapters.length > 0 ? chapters : [{ first: 0, map: 0 }];
}

/** Makes the rules of one entry run on to the end of its chapter. */
export function inChapters(rules: GameRules, entries: readonly Entry[]): GameRules {
  const ends = chaptersOf(entries)
    .slice(1)
    .map(({ first }) => first - 1)
    .concat(entries.length - 1);
  const goesOn = ({ won, entry }: Pick<State, 'won' | 'entry'>): boolean => won && !ends.includes(entry);
  const changes: Partial<GameRules> = {
    moves: (state, seat) => (state.won ? [] : rules.moves(state, seat)),
    play(state, move, turn) {
      const hasPaused = state.won;
      if (!hasPaused) rules.play(state, move, turn);
      if (goesOn(state) && (hasPaused || 'message' in entries[state.entry])) {
        Object.assign(state, rules.start({ entry: state.entry + 1 }, turn));
      }
    },
    outcome: (state) => (goesOn(state) ? undefined : rules.outcome(state)),
    deadline: (state) =>
      goesOn(state) ? { id: 'won', ms: WIN_PAUSE_MS, move: { type: 'tick' } } : rules.deadline?.(state),
    restore: (now, earlier, turn) =>
      now.won || now.entry !== earlier.entry ? 'refused.nothingToUndo' : rules.restore?.(now, earlier, turn),
  };
  return Object.assign(Object.create(rules), changes);
}
