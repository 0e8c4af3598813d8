// A new journey, and what it takes from the player's ledger.
import { own } from '../../../core/data.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { type Book, PACES } from './book.ts';
import { add, difficultyOf, note, type Walk } from './context.ts';
import { currentLedger } from './ledger.ts';
import { winStop } from './route.ts';
import { enterSeason } from './run-map.ts';
import { arriveAllIfDue } from './staging.ts';
import type { Setup, State } from './state.ts';

/** A daily run is dealt for a phone whatever it is played on, so that it is the same for everyone. */
const DAILY_SCREEN = { width: 360, height: 644 };

/** The chosen value of each option if it is still offered, and otherwise the first. */
export function optionsFor(book: Book, chosen: Setup['options']): Record<string, string> {
  const offered: Record<string, readonly string[]> = { ...book.options, pace: PACES };
  const options: Record<string, string> = {};
  for (const id of Object.keys(offered))
    options[id] = offered[id].find((value) => value === own(chosen, id)) ?? offered[id][0];
  return options;
}

/** Brings in what may have changed since the journey was saved, such as the ledger and the screen. */
export function adopt(book: Book, state: State, { ledger, screen }: Pick<Setup, 'ledger' | 'screen'>): void {
  state.ledger = currentLedger(book, ledger);
  state.screen = state.daily ? DAILY_SCREEN : { width: screen.width, height: screen.height };
}

export function newState(book: Book, setup: Setup, seed: string): State {
  const state: State = {
    seed,
    options: optionsFor(book, setup.daily ? {} : setup.options),
    screen: DAILY_SCREEN,
    daily: setup.daily,
    ledger: {},
    step: { type: 'outset' },
    news: [],
    over: false,
    purse: {},
    satchel: {},
    relics: [],
    curses: [],
    lives: null,
    tally: {},
    stops: {},
    season: '',
    spots: [],
    path: [],
  };
  if (setup.won) state.won = setup.won;
  if (setup.isTryOut) state.isTryOut = true;
  if (setup.edition) state.edition = setup.edition;
  adopt(book, state, setup);
  state.lives = difficultyOf({ book, state }).lives ?? null;
  return state;
}

/** Leaves the outset for the map. A route's relics are kept from earlier journeys, while a run must find its own. */
export function setOut(walk: Walk): void {
  const { book, state } = walk;
  state.satchel = { ...book.startBoons };
  for (const { id, lasting, start } of book.currencies) {
    if (!lasting) state.purse[id] = start;
    else if (countOf(state.ledger, 'outsets') === 0)
      note(walk, `purse.${id}`, countOf(state.ledger, `purse.${id}`) + start);
  }
  note(walk, 'outsets', countOf(state.ledger, 'outsets') + 1);
  arriveAllIfDue(walk);
  if (book.map.shape === 'run') enterSeason(walk, book.map, book.map.seasons[0]);
  else state.relics = book.relics.map(({ id }) => id).filter((id) => countOf(state.ledger, `found.${id}`) > 0);
  state.step = { type: 'map' };
  countEarlierWins(walk);
}

/** Each is paid for as a win with one star, so that the player has as much as if they had come by the route. */
function countEarlierWins(walk: Walk): void {
  const { map } = walk.book;
  const { won = [] } = walk.state;
  delete walk.state.won;
  if (map.shape !== 'route') return;
  for (const stop of map.stops.filter(({ level }) => won.includes(level))) {
    add(walk, 'wins');
    winStop(walk, map, { ...stop, seals: [] }, 1, [], 0);
  }
}
