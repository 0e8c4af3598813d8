// A journey is itself a set of rules, which wraps a kit's. So bots play the very game that people do, shops and all.

import { candidatesFor } from '../../../core/bots/bot.ts';
import { rateMove } from '../../../core/bots/greedy.ts';
import { copyData, isRecord, sameData } from '../../../core/data.ts';
import {
  copyState,
  countSeats,
  type Reason,
  type Rules,
  refusal,
  type Seat,
  type Stamped,
} from '../../../core/rules.ts';
import { beginBoard, buyOnBoard, giveUp, playBoon, playOnBoard, redeal } from './boards.ts';
import { type Book, byId } from './book.ts';
import { difficultyOf, type Journey, type JourneyVenue, note, type Walk } from './context.ts';
import { choose } from './events.ts';
import { buyLook, grantFinds, wear } from './finds.ts';
import { gain } from './gains.ts';
import { readBoard } from './hooks.ts';
import { rescuesOf } from './last-chance.ts';
import { lessonNow } from './lessons.ts';
import { rateOwn } from './move-ratings.ts';
import { ownMoves } from './moves.ts';
import { newState, setOut } from './outset.ts';
import { endJourney, goTo, leavePlace, leaveResult, nextBlock, placeVisited } from './places.ts';
import { isComplete } from './route.ts';
import { loadJourney, saveJourney } from './save-format.ts';
import { canUseBoon } from './score-sheet.ts';
import { isOthersMove, movesOnBoard, swapSeat, turnOnBoard } from './seats.ts';
import { buy, offersNow, stallOf, stock } from './shops.ts';
import { arriveAllIfDue, LOOKED_AT } from './staging.ts';
import type { Move, Seen, Setup, State } from './state.ts';

type JourneyRules = Rules<Setup, State, Move, unknown, State>;

/** In CSS pixels. */
const LONGEST_SIDE = 20_000;

function goOn(walk: Walk): void {
  const { step } = walk.state;
  if (step.type === 'outset') setOut(walk);
  else if (step.type === 'end') walk.state.over = true;
  else if (step.type === 'result') leaveResult(walk, step.won);
  else if (step.type === 'briefing') leavePlace(walk);
  else nextBlock(walk);
}

/** Stops at the map where it has something to show: stops already won or unlocked, or no way that begins with a board. */
function quickStart(walk: Walk): void {
  const { state } = walk;
  const isMapWanted = state.isTryOut || state.won !== undefined;
  setOut(walk);
  const leadsToBoard = (at: string) =>
    placeVisited({ ...walk, state: { ...state, visit: { at, block: 0 } } })?.blocks[0]?.block === 'board';
  const way = ownMoves(walk).find((move) => move.type === 'go' && leadsToBoard(move.to));
  if (isMapWanted || way?.type !== 'go') return;
  goTo(walk, way.to);
  if (state.step.type === 'briefing') beginBoard(walk, state.step, { type: 'begin', omens: [] });
}

/** Moves that belong to one kind of step. Only legal moves are played, so the step is always the right one. */
function playStep(walk: Walk, move: Move): void {
  const { book, state } = walk;
  const { step, match } = state;
  if (move.type === 'continue') goOn(walk);
  else if (move.type === 'quickStart') quickStart(walk);
  else if (move.type === 'go') goTo(walk, move.to);
  else if (move.type === 'begin' && step.type === 'briefing') beginBoard(walk, step, copyData(move));
  else if (move.type === 'board' && match) playOnBoard(walk, match, move.move);
  else if (move.type === 'boon' && match) playBoon(walk, match, move.id);
  else if (move.type === 'redeal' && match) redeal(walk, match);
  else if (move.type === 'giveUp' && match) giveUp(walk, match);
  else if (move.type === 'buy' && match) buyOnBoard(walk, match, offersNow(walk)[move.offer]);
  else if (move.type === 'buy' && step.type === 'shop') buy(walk, step.offers[move.offer]);
  else if (move.type === 'finish') endJourney(walk, isComplete(walk));
  else if (move.type === 'take' && step.type === 'choose') {
    gain(walk, step.gains[move.gain]);
    nextBlock(walk);
  } else if (move.type === 'choose' && step.type === 'event') {
    const event = byId(book.events, step.event);
    const choice = event && byId(event.choices, move.choice);
    if (event && choice) state.step = choose(walk, event, choice);
  } else if (move.type === 'stall') {
    const stall = stallOf(book);
    if (stall) state.step = stock(walk, stall);
  }
}

function setOption(walk: Walk, id: string, value: string): void {
  const { state } = walk;
  state.options[id] = value;
  if (state.step.type === 'outset') state.lives = difficultyOf(walk).lives ?? null;
  else arriveAllIfDue(walk);
}

function play(walk: Walk, move: Move): void {
  const { book, state } = walk;
  const lesson = lessonNow(walk);
  const look = move.type === 'buyLook' ? byId(book.looks, move.look) : undefined;
  if (move.type === 'read') state.news.shift();
  else if (move.type === 'see') note(walk, `met.${move.system}`, LOOKED_AT);
  else if (move.type === 'option') setOption(walk, move.id, move.value);
  else if (move.type === 'resize') state.screen = { width: move.width, height: move.height };
  else if (move.type === 'wear') wear(walk, move.look);
  else if (look) buyLook(walk, look);
  else {
    // Playing on is as good as dismissing a lesson.
    if (lesson && walk.turn.seat === 0) note(walk, `learnt.${lesson.id}`, 1);
    playStep(walk, move);
  }
  if (state.step.type !== 'board' && state.step.type !== 'outset' && !state.over) grantFinds(walk);
}

/** A copy of a journey with something else for its board. */
function withBoard({ match, ...rest }: Seen, board: (board: unknown) => unknown): State {
  const state = copyData(rest) as State;
  if (match)
    state.match = {
      ...(copyData({ ...match, board: null }) as NonNullable<State['match']>),
      board: board(match.board),
    };
  return state;
}

const boardInPlay = ({ step, match }: Seen) => (step.type === 'board' ? match : undefined);

const onBoard = (move: unknown): Move => ({ type: 'board', move });

/** The player's moves that are not the game's. While bots or a deadline are to move, there are none. */
function playersMoves(journey: Journey, venue: JourneyVenue): Move[] {
  const { book, state } = journey;
  const match = boardInPlay(state);
  if (!match) return ownMoves(journey);
  if (match.isLastChance) return ownMoves(journey).concat(rescuesOf(journey, venue, match).map(({ move }) => move));
  if (isOthersMove(venue, match.board)) return ownMoves(journey).filter(({ type }) => type === 'learn');
  const boons = match.sheet ? book.boons.filter(({ id }) => canUseBoon({ book, venue }, match, id)) : [];
  return ownMoves(journey).concat(boons.map(({ id }) => ({ type: 'boon', id })));
}

/** A daily run is dealt for one screen, so that it is the same for everyone. */
function isResize({ match, daily }: Seen, move: Move): boolean {
  if (match || daily || !isRecord(move) || move.type !== 'resize' || Object.keys(move).length !== 3) return false;
  return [move.width, move.height].every((side) => typeof side === 'number' && side >= 1 && side <= LONGEST_SIDE);
}

function refuse(journey: Journey, venue: JourneyVenue, move: Move, seat: Seat): Reason | undefined {
  const match = boardInPlay(journey.state);
  if (seat === 0 && isResize(journey.state, move)) return undefined;
  if (seat === 0 && journey.state.step.type === 'outset' && sameData(move, { type: 'quickStart' })) return undefined;
  if (match && !match.isLastChance && isRecord(move) && move.type === 'board' && Object.keys(move).length === 2) {
    return refusal(venue.rules, match.board, move.move, swapSeat(venue, seat));
  }
  return seat === 0 && playersMoves(journey, venue).some((legal) => sameData(legal, move))
    ? undefined
    : 'refused.illegal';
}

/** The parts of the rules that only a game with bots or deadlines needs. */
function refereed(book: Book, venue: JourneyVenue, rate: (state: Seen, move: Move) => number): Partial<JourneyRules> {
  const { rules } = venue;
  if (!rules.seats && !rules.deadline) return {};
  return {
    seats(state) {
      const match = boardInPlay(state);
      return match ? countSeats(rules, match.board) : 1;
    },
    deadline(state) {
      const match = boardInPlay(state);
      const due = match && rules.deadline?.(match.board);
      return due && { id: `${match.serial} ${due.id}`, ms: due.ms, move: onBoard(due.move) };
    },
    // Otherwise the chance to give up would count as a choice, and a bot would not wait for a deadline.
    candidates(state, seat) {
      const match = boardInPlay(state);
      const games = match ? candidatesFor(rules as never, match.board, swapSeat(venue, seat)).map(onBoard) : [];
      const own = seat === 0 ? playersMoves({ book, state }, venue) : [];
      const sensible = games.concat(own.filter((move) => rate(state, move) > -Infinity));
      return sensible.length > 0 ? sensible : own;
    },
  };
}

/** Undo stays within one board, and is the kit's to allow. A lesson that has been dismissed stays so. */
function restore(walk: Walk, now: Seen): Reason | undefined {
  const { state: earlier, venue, turn } = walk;
  const match = boardInPlay(now);
  if (!match || !earlier.match || earlier.match.serial !== match.serial) return 'refused.nothingToUndo';
  if (venue.rules.view && !venue.rules.restore) return 'refused.undo';
  const reason = venue.rules.restore?.(match.board, earlier.match.board, turnOnBoard(venue, turn));
  readBoard(walk, earlier.match);
  if (earlier.match.isLastChance) earlier.match.stuck = true;
  for (const key of Object.keys(now.ledger)) if (key.startsWith('learnt.')) earlier.ledger[key] = now.ledger[key];
  return reason;
}

function invariants({ book, state }: Journey, { rules }: JourneyVenue): string[] {
  const faults = state.match ? (rules.invariants?.(state.match.board) ?? []) : [];
  for (const counts of [state.ledger, state.purse, state.satchel, state.tally, { lives: state.lives ?? 0 }]) {
    const values: Readonly<Record<string, number>> = counts;
    const bad = Object.keys(values).find((key) => !Number.isInteger(values[key]) || values[key] < 0);
    if (bad) faults.push(`The count "${bad}" is ${values[bad]}.`);
  }
  if (new Set(state.relics).size < state.relics.length) faults.push('A relic is held twice.');
  if ((state.step.type === 'board' || state.step.type === 'result') !== !!state.match)
    faults.push('The board is out of step.');
  if (state.step.type === 'briefing' && !book.levels.includes(state.step.level)) faults.push('The board has no level.');
  return faults;
}

export function journeyRules(book: Book, venue: JourneyVenue): JourneyRules {
  const { rules } = venue;
  const copy = (state: Seen): State => withBoard(state, (board) => copyState(rules, board));
  const rate = (state: Seen, move: Move): number => {
    const { match } = state;
    return rateOwn(
      { book, state },
      move,
      () => !!match?.stuck && (match.isLastChance || movesOnBoard(venue, match.board, 0).length <= 1),
    );
  };
  return {
    ...refereed(book, venue, rate),
    start(setup, turn) {
      const state = newState(book, setup, [0, 1, 2, 3].map(() => turn.random.word() >>> 0).join('-'));
      if (setup.daily) setOut({ book, venue, state, turn });
      return state;
    },
    moves(state, seat) {
      const match = boardInPlay(state);
      const games = match && !match.isLastChance ? movesOnBoard(venue, match.board, seat).map(onBoard) : [];
      return seat === 0 ? games.concat(playersMoves({ book, state }, venue)) : games;
    },
    play: (state, move, turn) => play({ book, venue, state, turn }, move),
    outcome: ({ over, step }) => (over && step.type === 'end' ? { winners: step.won ? [0] : [] } : undefined),
    refuse: (state, move, seat) => refuse({ book, state }, venue, move, seat),
    // The seed would give away the shops and events to come.
    view: (state, seat) => ({
      ...(state as State),
      seed: '',
      match: state.match && {
        ...(state.match as NonNullable<State['match']>),
        board: rules.view ? rules.view(state.match.board, swapSeat(venue, seat)) : state.match.board,
      },
    }),
    tell: (event, seat) => (rules.tell && !isOwnEvent(event) ? rules.tell(event, swapSeat(venue, seat)) : event),
    guess: (view, random) => ({
      ...withBoard(view, (board) => (rules.guess ? rules.guess(board, random) : copyState(rules, board))),
      seed: String(random.word()),
    }),
    restore: (now, state, turn) => restore({ book, venue, state, turn }, now),
    isStep(move, before, after) {
      if (move.type === 'boon' || (move.type === 'buy' && before.match)) return true;
      if (move.type !== 'board' || !before.match || !after.match) return false;
      const { board } = before.match;
      return rules.isStep?.(move.move, board, after.match.board) ?? !sameData(rules.deadline?.(board)?.move, move.move);
    },
    isAlike({ match }, { match: earlier }) {
      if (!match || match.serial !== earlier?.serial || !sameData(match.sheet?.boons, earlier.sheet?.boons))
        return false;
      return rules.isAlike?.(match.board, earlier.board) ?? false;
    },
    copy,
    save: (state) => saveJourney(venue, state),
    load: (saved, setup) => loadJourney(book, venue, saved, setup),
    rate: (state, move, turn) =>
      move.type === 'board'
        ? rateMove(rules as never, state.match?.board, move.move, turnOnBoard(venue, turn))
        : rate(state, move),
    invariants: (state) => invariants({ book, state }, venue),
  };
}

export const isOwnEvent = (event: Stamped<unknown>): boolean =>
  String((event as { type?: unknown }).type).startsWith('journey.');
