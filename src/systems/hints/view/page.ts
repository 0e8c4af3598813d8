// The module that gives a puzzle a Hint button, which searches for a win from wherever the player is and plays its first move.
import { hintsFrom } from '../../../core/bots/hints.ts';
import type { Moment } from '../../../player/board.ts';
import type { GameData } from '../../../player/game-data.ts';
import type { AnyReaction } from '../../../player/gestures.ts';
import { HINT } from '../../../player/icons.ts';
import type { PageHooks } from '../../../player/system.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { type Found, searching } from './search.ts';

type Now = Moment<unknown, unknown, unknown>;

/** How long a search may take in each frame. */
const SLICE_MS = 10;
/** The player is told that it is thinking once it has taken this long. */
const PATIENCE_MS = 300;

/** A hint that has been asked for. */
interface Request {
  readonly since: number;
  isExcused?: boolean;
  /** Whether moves have been taken back, to get out of a dead end. */
  hasGoneBack?: boolean;
  search?: { readonly view: unknown; readonly work: Generator<void, Found> };
}

class Hinter {
  request: Request | undefined;
  /** The last way found. It is kept so that one hint after another leads to a win, and never in a circle. */
  private way: ReturnType<typeof hintsFrom>;

  constructor(
    private readonly tabletop: AnyTabletop,
    private readonly positions: number,
  ) {}

  /** Works on the request for one frame. */
  answer(request: Request, now: Now): AnyReaction {
    const found = this.way?.(now.view) ? [] : this.searchOn(request, now);
    if (!found) {
      const isDue = !request.isExcused && now.time - request.since >= PATIENCE_MS;
      request.isExcused ||= isDue;
      return isDue ? { toast: 'hints.thinking' } : {};
    }
    if (found === 'lost' && now.canUndo()) {
      request.hasGoneBack = true;
      return { undo: true };
    }
    this.request = undefined;
    if (typeof found === 'string') return { toast: `hints.${found}` };
    if (request.hasGoneBack) return { toast: 'hints.wentBack' };
    const hint = this.way?.(now.view);
    if (!hint) return { toast: 'hints.unknown' };
    return hint.seat >= 0 ? { move: hint.move } : {};
  }

  private searchOn(request: Request, now: Now): Found | undefined {
    const { rules, board } = this.tabletop;
    const { view } = now;
    if (!request.search || request.search.view !== view) {
      const restart = board.read({ type: 'action', name: 'restart' }, now)?.move;
      request.search = { view, work: searching(rules, view, this.positions, restart) };
    }
    for (const end = Date.now() + SLICE_MS, { work } = request.search; Date.now() < end;) {
      const step = work.next();
      if (!step.done) continue;
      request.search = undefined;
      if (typeof step.value !== 'string')
        this.way = hintsFrom(Object.create(rules, { start: { value: () => view } }), null, step.value);
      return step.value;
    }
    return undefined;
  }
}

function withHints(tabletop: AnyTabletop, positions: number): AnyTabletop {
  const { board } = tabletop;
  const hinter = new Hinter(tabletop, positions);
  /** A page with nothing on it, such as a message, needs no hint. */
  const isBlank = (now: Now): boolean => now.scene.pieces.size === 0 && !board.controls?.(now).length;
  return {
    ...tabletop,
    board: {
      ...board,
      keys: { ...board.keys, hint: ['KeyH'] },
      ui(view, opening) {
        hinter.request = undefined;
        return board.ui?.(view, opening);
      },
      controls(now) {
        const others = (board.controls?.(now) ?? []).filter(({ action }) => action !== 'hint');
        const hint = { action: 'hint', label: 'hints.hint', icon: HINT, repeats: true, disabled: !!now.outcome };
        return isBlank(now) ? others : others.concat(hint);
      },
      // The position stays as it is while it is searched.
      holds: (now) => hinter.request !== undefined || (board.holds?.(now) ?? false),
      read(gesture, now) {
        const isAsked = gesture.type === 'action' && gesture.name === 'hint';
        if (isAsked && (now.outcome || now.moves().length === 0 || isBlank(now))) return {};
        if (isAsked) hinter.request ??= { since: now.time };
        else if (gesture.type !== 'tick' || now.outcome) hinter.request = undefined;
        return hinter.request ? hinter.answer(hinter.request, now) : board.read(gesture, now);
      },
    },
  };
}

export default function hintHooks(data: GameData): PageHooks {
  const { positions } = data.hints as { positions: number };
  // A search needs the whole state, so a game that keeps secrets from its player gets no button.
  return { tabletop: (tabletop) => (tabletop.rules.view ? tabletop : withHints(tabletop, positions)) };
}
