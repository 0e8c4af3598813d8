// Translates between a journey and the kit's board inside it, which never learns that it is on one.
import type { Outcome, Seat } from '../../../core/rules.ts';
import type { Board, Change, Moment, Reaction } from '../../../player/board.ts';
import type { Beat } from '../../../stage/beats.ts';
import type { Action } from '../../../stage/engine/input.ts';
import type { Box, Viewport } from '../../../stage/scene.ts';
import type { Book } from '../rules/book.ts';
import type { Journey } from '../rules/queries.ts';
import { isOwnEvent } from '../rules/rules.ts';
import type { Move, Seen, State } from '../rules/state.ts';
import type { Now, Ui } from './ui.ts';

export type KitBoard = Board<unknown, unknown, unknown, unknown>;

/** How thick the strip of charms is. */
const STRIP = 44;
/** A board's area that is lower than this has no height to spare. */
const LOW = 420;

/** The strip lies along the bottom of the board's area, or else down its right side. Either way the board keeps its top left corner. */
export function stripIn({ width, height }: Viewport): Box & { isUpright: boolean } {
  return height < LOW && width > height
    ? { x: width - STRIP, y: 0, width: STRIP, height, isUpright: true }
    : { x: 0, y: height - STRIP, width, height: STRIP, isUpright: false };
}

/** This depends on nothing that changes during a board, so the board is never resized in play. */
function hasStrip({ book, state }: Journey): boolean {
  if (state.match?.briefing.puzzle) return false;
  const hasSeals = book.map.shape === 'route' && book.map.stops.some(({ seals }) => seals.length > 0);
  return (
    hasSeals || [book.relics, book.upgrades, book.omens, book.curses, book.trials].some(({ length }) => length > 0)
  );
}

export function innerViewport(journey: Journey, viewport: Viewport): Viewport {
  if (!hasStrip(journey)) return viewport;
  const { x, y, isUpright } = stripIn(viewport);
  return isUpright ? { ...viewport, width: Math.max(1, x) } : { ...viewport, height: Math.max(1, y) };
}

/** `seat` is the player's on the game's board. */
export function innerOutcome({ step, match }: Seen, seat: Seat): Outcome | undefined {
  if (step.type !== 'result') return undefined;
  return { winners: step.won ? [seat] : [], stars: step.stars, score: match?.facts.score };
}

const unwrap = (move: Move | undefined): unknown => (move?.type === 'board' ? move.move : undefined);

export const innerMoment = (book: Book, now: Now, seat: Seat): Moment<unknown, unknown, unknown> => ({
  ...now,
  view: now.view.match?.board,
  beat: now.beat && { ...now.beat, view: now.beat.view?.match?.board },
  ui: now.ui.kit,
  seat,
  viewport: innerViewport({ book, state: now.view }, now.viewport),
  outcome: innerOutcome(now.view, seat),
  moves: () =>
    now
      .moves()
      .map(unwrap)
      .filter((move) => move !== undefined),
  suggest: () => unwrap(now.suggest()),
});

export type Turnover = Pick<Change<State, unknown>, 'cause' | 'events' | 'before' | 'after'>;

export const isNewBoard = ({ before, after }: Turnover): boolean => before.match?.serial !== after.match?.serial;

export function innerChange(change: Turnover): Pick<Change<unknown, unknown>, keyof Turnover> {
  const isNew = isNewBoard(change);
  return {
    cause: isNew ? 'start' : change.cause,
    events: change.events.filter((event) => !isOwnEvent(event)),
    before: (isNew ? change.after : change.before).match?.board,
    after: change.after.match?.board,
  };
}

/** While a beat plays, the journey is shown as it was in `view`, around the board that the beat names. */
export function outerBeats(view: Seen, beats: readonly Beat<unknown>[]): Beat<State>[] {
  return beats.map((beat) => ({
    ...beat,
    view: (beat.view === undefined ? view : { ...view, match: { ...view.match, board: beat.view } }) as State,
  }));
}

const outerAction = (action: Action): Action =>
  action.name === 'move' ? { ...action, payload: { type: 'board', move: action.payload } } : action;

export function outerReaction(
  now: Now,
  reaction: Reaction<unknown, unknown, unknown> | undefined,
): Reaction<State, Move, Ui> | undefined {
  if (!reaction) return undefined;
  const { ui, move, beats, ifRefused, next, ...rest } = reaction;
  const outer: Reaction<State, Move, Ui> = rest;
  if ('ui' in reaction && ui !== now.ui.kit) outer.ui = { ...now.ui, kit: ui };
  if (move !== undefined) outer.move = { type: 'board', move };
  if (rest.ask) outer.ask = { ...rest.ask, actions: rest.ask.actions.map(outerAction) };
  if (beats) outer.beats = outerBeats(now.view, beats);
  if (next) outer.next = outerReaction(now, next);
  if (ifRefused) outer.ifRefused = (reason) => outerReaction(now, ifRefused(reason));
  return outer;
}
