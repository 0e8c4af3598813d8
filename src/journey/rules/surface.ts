// A journey's part of the debug surface. The kit's own poses and readings act on the board in play.
import type { Counts } from '../../effects/venue.ts';
import { countOf } from '../../effects/venue.ts';
import type { Seen, State, StopRecord } from './state.ts';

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
  setEvent: (state: State, event: string) => Object.assign(state, { step: { type: 'event', event }, match: undefined }),
  setTrial: (state: State, trial: string | null) => Object.assign(state.match ?? {}, { trial: trial ?? undefined }),
  setOmen: (state: State, omen: string, isTaken: boolean) => toggle(state.match?.omens ?? [], omen, isTaken),
  clearNews: (state: State) => state.news.splice(0),
};

export const readings = {
  step: (state: Seen) => state.step,
  ledger: (state: Seen, key: string) => countOf(state.ledger, key),
  purse: (state: Seen): Counts => state.purse,
  satchel: (state: Seen): Counts => state.satchel,
  relics: (state: Seen) => state.relics,
  lives: (state: Seen) => state.lives,
  spots: (state: Seen) => state.spots,
  boardFacts: (state: Seen) => state.match?.facts,
};
