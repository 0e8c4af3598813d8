// A board within a journey: dealing it, playing the kit's moves on it, and settling up when it ends.
import { hashText } from '../../../core/data.ts';
import { type Condition, holds } from '../../../core/effects/condition.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import { countOf, type Modifiers } from '../../../core/effects/venue.ts';
import { copyState } from '../../../core/rules.ts';
import { byId } from './book.ts';
import {
  add,
  difficultyOf,
  drawsFor,
  factsOf,
  hasArrived,
  isCorrected,
  type Journey,
  note,
  optionsNow,
  splitKey,
  tally,
  tell,
  type Walk,
} from './context.ts';
import { earn, gain } from './gains.ts';
import { fireOnBoard, readBoard, shapeDeal } from './hooks.ts';
import { canBeSaved } from './last-chance.ts';
import { placeVisited } from './places.ts';
import { loseStop, stopVisited, winStop } from './route.ts';
import { boonsBrought, boonsLeft, countMove, spendBoon } from './score-sheet.ts';
import { turnOnBoard } from './seats.ts';
import { buy, lowerPrices, stallOnBoard } from './shops.ts';
import { arriveNext } from './staging.ts';
import type { Briefing, Gain, Match, Move, Offer, Step } from './state.ts';
import { ANY, runOwn } from './verbs.ts';

type InPlay = Match<unknown>;
type Result = Step & { type: 'result' };

export const hashOfSetup = (setup: unknown): string => hashText(JSON.stringify(setup));

/** The percentage that omens add to a board's rewards. */
export const bonusOf = ({ book }: Journey, omens: readonly string[]): number =>
  omens.reduce((sum, id) => sum + (byId(book.omens, id)?.bonus ?? 0), 0);

function dealBoard(walk: Walk, match: InPlay): void {
  const { venue, state, turn } = walk;
  const setup = venue.setupFor(match.briefing.level, match.modifiers);
  // A daily run's boards are the same for everyone, whatever they have drawn on the way.
  const attempt = [
    state.visit?.at,
    state.visit?.block,
    countOf(state.tally, 'failures'),
    countOf(state.tally, 'redeals'),
  ];
  const random = state.daily ? drawsFor(walk, 'deal', ...attempt) : turn.random;
  tally(walk, 'boards');
  tell(walk, { type: 'journey.dealt' });
  match.serial = countOf(state.tally, 'boards');
  match.content = hashOfSetup(setup);
  match.board = venue.rules.start(setup, {
    seat: 0,
    random,
    listening: turn.listening,
    emit: (...told) => turn.emit(...told),
  });
  if (venue.isPlain) {
    match.sheet = { moves: 0, boons: {} };
    venue.act(match.board, match.modifiers.effects, turn);
  }
  state.step = { type: 'board' };
  readBoard(walk, match);
  fireOnBoard(walk, match, 'boardStarts');
  review(walk, match);
}

/** The modifiers that are left out unless they are used, so that the boards of older games keep their setups. */
function extrasFor(walk: Walk, match: InPlay, boosters?: string[]): Partial<Modifiers> {
  const { book, venue } = walk;
  const watched = Object.keys(book.watched ?? {}).map(splitKey);
  const wares = venue.isPlain || venue.addBoon ? stallOnBoard(walk, match) : [];
  const lists: Record<string, readonly string[] | undefined> = {
    boosters,
    pieces: match.briefing.pieces,
    watch: watched.filter(([scope]) => scope === 'board').map(([, fact]) => fact),
    without: (['badges', 'curses'] as const).filter((mechanic) => !hasArrived(walk, mechanic)),
    onSale: wares.filter(({ sells, id }) => sells === 'boon' && !byId(book.boons, id)?.booster).map(({ id }) => id),
  };
  for (const name of Object.keys(lists)) if (!lists[name]?.length) delete lists[name];
  const { curses } = difficultyOf(walk);
  return curses ? { ...lists, curseStrength: curses } : lists;
}

/** A daily run is the same for everyone, and so makes no allowance for a new player. */
function firstBoardEffects(journey: Journey): readonly Effect[] {
  const { book, state } = journey;
  const isFirst = isCorrected(journey) && !state.daily && countOf(state.ledger, 'wins') === 0;
  return (isFirst && book.firstBoard) || [];
}

export function beginBoard(walk: Walk, briefing: Briefing, { trial, omens, boosters }: Move & { type: 'begin' }): void {
  const { state } = walk;
  const { pace: _, ...chosen } = state.options;
  const options = { ...chosen, ...(!briefing.puzzle && stopVisited(walk)?.options) };
  const modifiers = { options, screen: state.screen, effects: briefing.effects, boons: {} };
  const match: InPlay = {
    serial: 0,
    briefing,
    trial,
    omens: briefing.imposed === undefined ? omens : [briefing.imposed, ...omens],
    curses: briefing.puzzle ? [] : state.curses.splice(0),
    modifiers,
    content: '',
    facts: {},
    stuck: false,
    acted: {},
    board: null,
  };
  state.match = match;
  const effects = briefing.effects.concat(shapeDeal(walk, match), firstBoardEffects(walk));
  const boons = hasArrived(walk, 'boons') && !briefing.puzzle ? { ...state.satchel } : {};
  match.modifiers = { ...modifiers, effects, boons, ...extrasFor(walk, match, boosters) };
  dealBoard(walk, match);
}

/** Takes the boons that the board has used out of the satchel. Any that the level itself grants are used first. */
function spendBoons(walk: Walk, match: InPlay, refunded: readonly string[] = []): Record<string, number> {
  const left = walk.venue.boonsLeft(match.board);
  const kept: Record<string, number> = {};
  for (const id of Object.keys({ ...match.modifiers.boons, ...match.bought })) {
    const brought = boonsBrought(match, id);
    const unused = countOf(left, id) + Number(refunded.includes(id));
    kept[id] = match.sheet ? boonsLeft(match, id) : Math.min(brought, unused);
    gain(walk, { kind: 'boon', id, amount: kept[id] - brought });
  }
  return kept;
}

function collect(walk: Walk, match: InPlay, gains: Gain[]): void {
  const earned = walk.venue.earned(match.board);
  for (const { id } of walk.book.currencies) earn(walk, id, countOf(earned, id), gains);
}

/** The same board, with the same trial, omens and boosters, on a new deal. */
export function redeal(walk: Walk, match: InPlay): void {
  collect(walk, match, []);
  match.modifiers = { ...match.modifiers, boons: spendBoons(walk, match, match.modifiers.boosters) };
  tally(walk, 'redeals');
  dealBoard(walk, match);
}

function noteFacts(walk: Walk, { facts }: InPlay, isWon: boolean): void {
  for (const name of Object.keys(facts)) {
    add(walk, `total.${name}`, facts[name]);
    if (!isWon) continue;
    note(walk, `last.${name}`, facts[name]);
    note(walk, `best.${name}`, Math.max(facts[name], countOf(walk.state.ledger, `best.${name}`)));
  }
}

/** Pays what the stop pays, or the rewards that follow the board in its place. */
function reward(walk: Walk, match: InPlay, result: Result): void {
  const { book, state } = walk;
  const bonus = bonusOf(walk, match.omens);
  const stop = stopVisited(walk);
  if (stop && book.map.shape === 'route') {
    result.seals = winStop(walk, book.map, stop, result.stars, result.gains, bonus);
    return;
  }
  add(walk, 'stars', result.stars);
  const blocks = placeVisited(walk)?.blocks ?? [];
  for (const { visit } = state; visit; visit.block++) {
    const next = blocks[visit.block + 1];
    if (next?.block !== 'reward') return;
    runOwn(walk, next.effects, result.gains, bonus);
  }
}

function win(walk: Walk, match: InPlay, result: Result): void {
  const { state } = walk;
  add(walk, 'wins');
  add(walk, 'streak');
  note(walk, 'bestStreak', Math.max(countOf(state.ledger, 'streak'), countOf(state.ledger, 'bestStreak')));
  if (match.omens.length > 0) add(walk, 'omens');
  const counters = match.omens.map((id) => `winsUnder.${id}`).concat(optionsNow(walk).map((of) => `winsWith.${of}`));
  for (const key of counters) if (walk.book.watched?.[key] !== undefined) add(walk, key);
  tally(walk, 'wins');
  state.tally.failures = 0;
  lowerPrices(walk);
  reward(walk, match, result);
  fireOnBoard(walk, match, 'cleared', result.gains);
}

function lose(walk: Walk, match: InPlay, result: Result): void {
  const { state } = walk;
  const stop = stopVisited(walk);
  add(walk, 'losses');
  note(walk, 'streak', 0);
  tally(walk, 'failures');
  if (stop) loseStop(walk, stop);
  if (state.lives !== null) {
    state.lives--;
    result.gains.push({ kind: 'life', id: '', amount: -1 });
  }
  fireOnBoard(walk, match, 'lost', result.gains);
}

function judgeTrial(walk: Walk, match: InPlay, result: Result): void {
  const trial = byId(walk.book.trials, match.trial);
  if (!trial) return;
  const met = result.won && holds(trial.goal, factsOf(walk));
  if (met) add(walk, 'trials');
  runOwn(walk, met ? trial.reward : [{ verb: 'curse', what: trial.curse ?? ANY }], result.gains);
  result.trial = { id: trial.id, met };
}

/** The goals of the second and third stars, if the journey's content sets them here. */
export const starGoals = (journey: Journey): readonly Condition[] | undefined =>
  stopVisited(journey)?.stars ?? journey.book.stars;

/** Goals come first, then the game's own verdict. With neither, a win earns all three. */
function starsOfWin(walk: Walk, match: InPlay): number {
  const goals = match.briefing.puzzle ? undefined : starGoals(walk);
  if (goals) return 1 + goals.filter((goal) => holds(goal, factsOf(walk))).length;
  return walk.venue.rules.outcome(match.board)?.stars ?? 3;
}

function endBoard(walk: Walk, match: InPlay, won: boolean): void {
  delete match.isLastChance;
  if (won) match.facts = { ...match.facts, stars: starsOfWin(walk, match) };
  const result: Result = { type: 'result', won, stars: won ? countOf(match.facts, 'stars') : 0, seals: [], gains: [] };
  spendBoons(walk, match);
  collect(walk, match, result.gains);
  if (!match.briefing.puzzle) {
    noteFacts(walk, match, won);
    (won ? win : lose)(walk, match, result);
    judgeTrial(walk, match, result);
    arriveNext(walk);
  }
  walk.state.step = result;
}

const isCleared = ({ venue }: Walk, match: InPlay): boolean =>
  venue.rules.outcome(match.board)?.winners.includes(venue.seat ?? 0) === true;

/** Gives a stuck board its help, and ends the board if the kit says that it is over. */
function review(walk: Walk, match: InPlay): void {
  if (match.stuck && !isCleared(walk, match)) fireOnBoard(walk, match, 'stuck');
  delete match.isLastChance;
  if (!walk.venue.rules.outcome(match.board)) return;
  const isWon = isCleared(walk, match);
  if (!isWon && canBeSaved(walk, walk.venue, match)) Object.assign(match, { isLastChance: true, stuck: true });
  else endBoard(walk, match, isWon);
}

/** Whether giving up now would leave the board's curses for the next. Otherwise any easy stop could be given up to shed them. */
export const keepsCurses = (journey: Journey): boolean =>
  isCorrected(journey) && journey.state.match?.stuck === false && journey.state.match.curses.length > 0;

export function giveUp(walk: Walk, match: InPlay): void {
  const { curses } = walk.state;
  if (keepsCurses(walk)) curses.push(...match.curses.filter((id) => !curses.includes(id)));
  endBoard(walk, match, false);
}

export function buyOnBoard(walk: Walk, match: InPlay, offer: Offer): void {
  const { sells, id, amount } = offer;
  buy(walk, offer);
  if (sells === 'moves') walk.venue.act(match.board, [{ verb: 'addMoves', amount }], walk.turn);
  else {
    match.bought = { ...match.bought, [id]: countOf(match.bought ?? {}, id) + 1 };
    walk.venue.addBoon?.(match.board, id);
  }
  readBoard(walk, match);
  review(walk, match);
}

export function playBoon(walk: Walk, match: InPlay, id: string): void {
  spendBoon(walk, match, id);
  readBoard(walk, match);
  review(walk, match);
}

export function playOnBoard(walk: Walk, match: InPlay, move: unknown): void {
  const movesMade = countOf(match.facts, 'movesMade');
  const { venue, turn } = walk;
  const sheet = turn.seat === 0 && match.sheet;
  const before = sheet && copyState(venue.rules, match.board);
  venue.rules.play(match.board, move, turnOnBoard(venue, turn));
  if (sheet) countMove(walk, sheet, move, before, match.board);
  readBoard(walk, match);
  // A hint or a boon is no move.
  if (countOf(match.facts, 'movesMade') > movesMade && !isCleared(walk, match)) fireOnBoard(walk, match, 'afterMove');
  review(walk, match);
}
