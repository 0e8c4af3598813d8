// The hint button, for levels whose solutions are built in. It plays the next move of the solution.
import { type Hint, hintsFrom, type Solution } from '../../../core/bots/hints.ts';
import { own } from '../../../core/data.ts';
import type { Board } from '../../../player/board.ts';
import type { GameData } from '../../../player/game-data.ts';
import { HINT } from '../../../player/icons.ts';
import type { Event, GameRules, Move, State } from '../rules/state.ts';

type Hints = ((state: State) => Hint<Move> | undefined) | undefined;

export function withHints<Ui>(
  board: Board<State, Move, Event, Ui>,
  rules: GameRules,
  levels: ReadonlyArray<{ id: string; entry: number }>,
  solutions: GameData['solutions'],
): Board<State, Move, Event, Ui> {
  if (!solutions) return board;
  const known = new Map<string, Hints>();
  const hintsFor = (view: State): Hints => {
    const { id, entry } = levels.filter((level) => level.entry <= view.entry).pop() ?? levels[0];
    const solution = own(solutions, id) as Solution<Move> | undefined;
    if (!known.has(id)) known.set(id, solution && hintsFrom(rules, { entry }, solution));
    return known.get(id);
  };
  return {
    ...board,
    keys: { ...board.keys, hint: ['KeyH'] },
    controls(moment) {
      const controls = board.controls?.(moment) ?? [];
      const view = moment.view as State;
      const isOffered = view.message === undefined && !view.plus?.left && hintsFor(view);
      return isOffered ? controls.concat({ action: 'hint', label: 'puzzlescript.hint', icon: HINT }) : controls;
    },
    read(gesture, moment) {
      if (gesture.type !== 'action' || gesture.name !== 'hint') return board.read(gesture, moment);
      const view = moment.view as State;
      const hints = moment.outcome || view.again || view.won ? undefined : hintsFor(view);
      const hint = hints?.(view);
      if (hints && !hint) return { toast: 'puzzlescript.noHint' };
      return hint && hint.seat >= 0 ? { move: hint.move } : {};
    },
  };
}
