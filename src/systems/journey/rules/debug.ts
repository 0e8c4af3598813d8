// A journey's part of the debug surface. The kit's own poses and readings act on the board in play.
import { copyData } from '../../../core/data.ts';
import type { Counts } from '../../../core/effects/venue.ts';
import { countOf } from '../../../core/effects/venue.ts';
import type { Gain, Offer, Seen, State, Step, StopRecord } from './state.ts';

function toggle(list: string[], id: string, isIn: boolean): void {
  if (isIn && !list.includes(id)) list.push(id);
  if (!isIn && list.includes(id)) list.splice(list.indexOf(id), 1);
}

function setCount(counts: Record<string, number>, key: string, value: number): void {
  if (value === 0) delete counts[key];
  else counts[key] = value;
}

function stopAt(state: State, id: string): StopRecord {
  state.stops[id] ??= { wins: 0, failures: 0, stars: 0, seals: [] };
  return state.stops[id];
}

/** The steps that need nothing named, each as it is before anything is added to it. */
const PLAIN_STEPS: Step[] = [
  { type: 'outset' },
  { type: 'map' },
  { type: 'choose', gains: [] },
  { type: 'result', won: false, stars: 0, seals: [], gains: [] },
  { type: 'end', won: false },
];

/** Only a board and its result have a match. */
function takeStep(state: State, step: Step): void {
  state.step = step;
  if (step.type !== 'result') state.match = undefined;
  else if (!state.match) throw new Error('A result needs a board in play.');
}

/** The step, if it has this field. */
function stepWith<Field extends string>({ step }: State, field: Field) {
  if (field in step) return step as Extract<Step, Record<Field, unknown>>;
  throw new Error(`The step ${step.type} has no ${field}.`);
}

export const poses = {
  /** Any counter of the player's lifetime, such as `wins`, `met.omens` or a lasting currency's `purse.<id>`. */
  setLedger: (state: State, key: string, value: number) => setCount(state.ledger, key, value),
  setTally: (state: State, key: string, value: number) => setCount(state.tally, key, value),
  setPurse: (state: State, currency: string, amount: number) => Object.assign(state.purse, { [currency]: amount }),
  setSatchel: (state: State, boon: string, amount: number) => setCount(state.satchel, boon, amount),
  setRelic: (state: State, relic: string, isHeld: boolean) => toggle(state.relics, relic, isHeld),
  setCurse: (state: State, curse: string, isCast: boolean) => toggle(state.curses, curse, isCast),
  setLives: (state: State, lives: number | null) => Object.assign(state, { lives }),
  setJourneyOption: (state: State, id: string, value: string) => Object.assign(state.options, { [id]: value }),
  setJourneySeed: (state: State, seed: string) => Object.assign(state, { seed }),
  setStop: (state: State, stop: string, field: 'wins' | 'failures' | 'stars', value: number) =>
    Object.assign(stopAt(state, stop), { [field]: value }),
  setSeal: (state: State, stop: string, seal: string, isEarned: boolean) =>
    toggle(stopAt(state, stop).seals, seal, isEarned),
  setSpot: (state: State, spot: string, place: string) =>
    Object.assign(state.spots.find(({ id }) => id === spot) ?? {}, { place, planned: undefined }),
  /** The spots passed, with spaces between. */
  setPath: (state: State, spots: string) => Object.assign(state, { path: spots.split(' ').filter(Boolean) }),
  setSeason: (state: State, season: string) => Object.assign(state, { season, spots: [], path: [] }),
  /** The stop, chamber or spot being visited, and the index of its block. */
  setVisit: (state: State, at: string | null, block = 0) =>
    Object.assign(state, { visit: at === null ? undefined : { at, block } }),
  /** On a run, go to the `map` before any other step, since that lays the season out. */
  setStep(state: State, type: string) {
    const step = PLAIN_STEPS.find((plain) => plain.type === type);
    if (!step) throw new Error(`The step must be one of ${PLAIN_STEPS.map((plain) => plain.type).join(', ')}.`);
    takeStep(state, copyData(step));
  },
  setBriefing: (state: State, level: string) =>
    takeStep(state, { type: 'briefing', level, effects: [], trials: [], omens: [] }),
  setShop: (state: State, shop: string) => takeStep(state, { type: 'shop', shop, offers: [] }),
  setEvent: (state: State, event: string) => takeStep(state, { type: 'event', event }),
  /** `name` and `text` are the keys of lines. */
  setTale: (state: State, name: string, text?: string) => takeStep(state, { type: 'tale', name, text, gains: [] }),
  setStepWon: (state: State, won: boolean) => Object.assign(stepWith(state, 'won'), { won }),
  setOffered: (state: State, list: 'trials' | 'omens', id: string, isOffered: boolean) =>
    toggle(stepWith(state, list)[list], id, isOffered),
  addOffer: (state: State, sells: Offer['sells'], id: string, price: number, currency: string) =>
    stepWith(state, 'offers').offers.push({ sells, id, price, currency }),
  addGain: (state: State, kind: Gain['kind'], id: string, amount = 1) =>
    stepWith(state, 'gains').gains.push({ kind, id, amount }),
  setTrial: (state: State, trial: string | null) => Object.assign(state.match ?? {}, { trial: trial ?? undefined }),
  setOmen: (state: State, omen: string, isTaken: boolean) => toggle(state.match?.omens ?? [], omen, isTaken),
  clearNews: (state: State) => state.news.splice(0),
};

export const readings = {
  step: (state: Seen) => state.step,
  visit: (state: Seen) => state.visit,
  ledger: (state: Seen, key: string) => countOf(state.ledger, key),
  purse: (state: Seen): Counts => state.purse,
  satchel: (state: Seen): Counts => state.satchel,
  relics: (state: Seen) => state.relics,
  lives: (state: Seen) => state.lives,
  spots: (state: Seen) => state.spots,
  boardFacts: (state: Seen) => state.match?.facts,
};

/** For `loadGame<JourneyDebug>()`. */
export type JourneyDebug = { poses: typeof poses; readings: typeof readings };
