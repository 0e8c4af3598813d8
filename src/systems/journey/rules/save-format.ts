// A journey in a save. Content may have changed since: relics and boons that are gone are set aside, a board that has
// changed starts again, and everything else stays with its id.
import { copyData, isRecord, type Json, throughJson } from '../../../core/data.ts';
import type { AnyVenue } from '../../../core/effects/venue.ts';
import { Random } from '../../../core/random.ts';
import { loadState, quietTurn, saveState } from '../../../core/rules.ts';
import { hashOfSetup } from './boards.ts';
import { type Book, byId, type Named } from './book.ts';
import type { Walk } from './context.ts';
import { currentId, currentLedger } from './ledger.ts';
import { newState, optionsFor } from './outset.ts';
import { enterBlock, leavePlace, leaveResult, nextBlock, placeVisited } from './places.ts';
import { enterSeason } from './run-map.ts';
import type { Gain, Match, News, Seen, Setup, State, Step } from './state.ts';

const JOURNEY_VERSION = 1;

export function saveJourney(venue: AnyVenue, { match, ...rest }: Seen): Json {
  const board = match && { ...match, board: saveState(venue.rules, match.board) };
  return throughJson<unknown>({ version: JOURNEY_VERSION, ...rest, match: board }) as Json;
}

/** The thing that a gain or an offer names. A life has none. */
export function thingOf(book: Book, kind: Gain['kind'], id: string): Named | undefined {
  const { currencies, boons, relics, upgrades, looks, curses } = book;
  const lists = {
    currency: currencies,
    boon: boons,
    relic: relics,
    upgrade: upgrades,
    look: looks,
    curse: curses,
    life: [],
  };
  return byId<Named>(lists[kind], id);
}

const isThere = (book: Book, kind: Gain['kind'] | 'moves', id: string): boolean =>
  kind === 'life' || kind === 'moves' || !!thingOf(book, kind, id);

function renameKeys<T>(book: Book, kinds: string[], record: Record<string, T>): Record<string, T> {
  const renamed: Record<string, T> = {};
  for (const id of Object.keys(record)) renamed[currentId(book, kinds, id)] = record[id];
  return renamed;
}

/** Sets aside the relics and boons whose files are gone, and brings back those whose files have returned. */
function shelveMissing(book: Book, state: State): void {
  const held = state.relics.concat(state.shelved?.relics ?? []).map((id) => currentId(book, ['relics'], id));
  const relics = Array.from(new Set(held));
  const boons = renameKeys(book, ['boons'], { ...state.satchel, ...state.shelved?.satchel });
  const shelved: NonNullable<State['shelved']> = { relics: relics.filter((id) => !byId(book.relics, id)), satchel: {} };
  state.relics = relics.filter((id) => byId(book.relics, id));
  state.satchel = {};
  for (const id of Object.keys(boons)) (byId(book.boons, id) ? state : shelved).satchel[id] = boons[id];
  if (shelved.relics.length + Object.keys(shelved.satchel).length > 0) state.shelved = shelved;
  else delete state.shelved;
}

function followRenames(book: Book, state: State): void {
  state.ledger = currentLedger(book, state.ledger);
  state.options = optionsFor(book, state.options);
  state.purse = renameKeys(book, ['currencies'], state.purse);
  shelveMissing(book, state);
  state.curses = state.curses.map((id) => currentId(book, ['curses'], id)).filter((id) => byId(book.curses, id));
  state.stops = renameKeys(book, ['stops', 'chambers'], state.stops);
  state.season = currentId(book, ['seasons'], state.season);
  if (state.visit) state.visit.at = currentId(book, ['stops', 'chambers'], state.visit.at);
  for (const spot of state.spots) {
    spot.place = currentId(book, ['places'], spot.place);
    if (spot.planned) spot.planned = currentId(book, ['places'], spot.planned);
  }
}

function isNewsThere(book: Book, news: News): boolean {
  if (news.is === 'deed')
    return !!byId(book.deeds, news.id) && news.gains.every(({ kind, id }) => isThere(book, kind, id));
  return news.is === 'system' || isThere(book, news.is, news.id);
}

/** Lays the season out again if it, or a place in it, has gone. */
function mendMap(walk: Walk): void {
  const { book, state } = walk;
  if (state.step.type === 'outset' || state.step.type === 'end') return;
  if (book.map.shape === 'route') {
    Object.assign(state, { season: '', spots: [], path: [] });
    return;
  }
  const { seasons, places } = book.map;
  const season = byId(seasons, state.season);
  if (season && state.spots.length > 0 && state.spots.every(({ place }) => byId(places, place))) return;
  const { path } = state;
  enterSeason(walk, book.map, season ?? seasons[0]);
  // The seed draws the same paths again unless the rows have changed too.
  if (season && path.every((id) => byId(state.spots, id))) state.path = path;
  else leavePlace(walk);
}

function loadBoard({ venue }: Walk, match: Match<unknown>): boolean {
  try {
    const setup = venue.setupFor(match.briefing.level, match.modifiers);
    if (hashOfSetup(setup) !== match.content) return false;
    match.board = loadState(venue.rules, match.board as Json, setup);
    return true;
  } catch {
    return false;
  }
}

function isStepSound(walk: Walk, step: Step): boolean {
  const { book, state } = walk;
  const has = (things: readonly Named[], ids: ReadonlyArray<string | undefined>): boolean =>
    ids.every((id) => id === undefined || byId(things, id));
  if ('gains' in step && !step.gains.every(({ kind, id }) => isThere(book, kind, id))) return false;
  if (state.match && !(has(book.omens, state.match.omens) && has(book.curses, state.match.curses))) return false;
  if (state.match && !(has(book.trials, [state.match.trial]) && loadBoard(walk, state.match))) return false;
  switch (step.type) {
    case 'briefing':
      return (
        book.levels.includes(step.level) &&
        has(book.trials, step.trials) &&
        has(book.omens, [...step.omens, step.imposed])
      );
    case 'shop':
      return has(book.shops, [step.shop]) && step.offers.every(({ sells, id }) => isThere(book, sells, id));
    case 'event':
      return has(book.events, [step.event]);
    default:
      return true;
  }
}

/** Restarts the visit's block if the step names something that is gone. A result or a tale has already paid, so it is skipped. */
function mendStep(walk: Walk): void {
  const { state } = walk;
  const { step, visit, match } = state;
  const isLost = visit !== undefined && step.type !== 'end' && !placeVisited(walk);
  if (!isLost && isStepSound(walk, step)) return;
  if (step.type === 'board' && match) state.curses.push(...match.curses.filter((id) => byId(walk.book.curses, id)));
  if (step.type === 'result') leaveResult(walk, step.won);
  else if (step.type === 'tale' || !visit) nextBlock(walk);
  else enterBlock(walk, visit.at, visit.block);
}

export function loadJourney(book: Book, venue: AnyVenue, saved: Json, setup: Setup): State {
  if (!isRecord(saved) || saved.version !== JOURNEY_VERSION) throw new TypeError('This is not a saved journey.');
  const { version: _, ...fields } = copyData(saved);
  const state: State = { ...newState(book, setup, ''), ...fields };
  const walk = { book, venue, state, turn: quietTurn(Random.seeded(state.seed)) };
  followRenames(book, state);
  state.news = state.news.filter((news) => isNewsThere(book, news));
  mendMap(walk);
  mendStep(walk);
  return state;
}
