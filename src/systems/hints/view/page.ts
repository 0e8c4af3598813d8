// The module that gives a puzzle a Hint button, which searches for a win from wherever the player is and plays its first move.
import { hintsFrom } from '../../../core/bots/hints.ts';
import { PuzzleSearch } from '../../../core/bots/puzzle.ts';
import { Random } from '../../../core/random.ts';
import type { GameData } from '../../../player/game-data.ts';
import type { AnyReaction } from '../../../player/gestures.ts';
import { HINT } from '../../../player/icons.ts';
import type { PageHooks } from '../../../player/system.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';

/** The way is a shortest one, and is kept so that only a player who strays from it waits for another search. */
function hinter(rules: AnyTabletop['rules'], positions: number): (state: unknown) => AnyReaction {
  let way: ReturnType<typeof hintsFrom>;
  return (state) => {
    if (!way?.(state)) {
      const search = new PuzzleSearch(rules, state, Random.seeded('hint'), 'breadth').run(positions);
      const { solution, isExhausted, isComplete } = search;
      if (!solution) return { toast: isExhausted && isComplete ? 'hints.lost' : 'hints.unknown' };
      way = hintsFrom(Object.create(rules, { start: { value: () => state } }), null, solution);
    }
    const hint = way?.(state);
    if (!hint) return { toast: 'hints.unknown' };
    return hint.seat >= 0 ? { move: hint.move } : {};
  };
}

function withHints(tabletop: AnyTabletop, positions: number): AnyTabletop {
  const { rules, board } = tabletop;
  const hintAt = hinter(rules, positions);
  return {
    ...tabletop,
    board: {
      ...board,
      keys: { ...board.keys, hint: ['KeyH'] },
      controls: (now) =>
        (board.controls?.(now) ?? [])
          .filter(({ action }) => action !== 'hint')
          .concat({ action: 'hint', label: 'hints.hint', icon: HINT, disabled: now.outcome !== undefined }),
      read(gesture, now) {
        if (gesture.type !== 'action' || gesture.name !== 'hint') return board.read(gesture, now);
        return now.outcome || now.moves().length === 0 ? {} : hintAt(now.view);
      },
    },
  };
}

export default function hintHooks(data: GameData): PageHooks {
  const { positions } = data.hints as { positions: number };
  // A search needs the whole state, so a game that keeps secrets from its player gets no button.
  return { tabletop: (tabletop) => (tabletop.rules.view ? tabletop : withHints(tabletop, positions)) };
}
