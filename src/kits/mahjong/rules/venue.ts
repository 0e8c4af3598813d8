// All that a journey needs of the rules of mahjong, but for how a level is set up.
import type { Venue } from '../../../core/effects/venue.ts';
import { runEffects } from './effects.ts';
import { freePairs, isStuck, tilesLeft } from './free-tiles.ts';
import { rules } from './rules.ts';
import { type Event, type Move, type Seen, type Setup, type State, TALLIES } from './state.ts';

const READINGS: Record<string, (state: Seen) => number> = {
  tilesLeft: (state) => tilesLeft(state).length,
  freePairs: (state) => freePairs(state).length,
  hintsUsed: ({ used }) => used.hints,
  shufflesUsed: ({ used }) => used.shuffles,
  undosUsed: ({ used }) => used.undos,
};

export const FACTS = [...TALLIES, ...Object.keys(READINGS)];

export const venue: Omit<Venue<Setup, State, Move, Event>, 'setupFor'> = {
  rules,
  act: (state, effects, turn) => !state.resigned && runEffects(state, effects, turn),
  facts(state) {
    const facts: Record<string, number> = { ...state.tallies };
    for (const name of Object.keys(READINGS)) facts[name] = READINGS[name](state);
    return facts;
  },
  stuck: (state) => !state.resigned && isStuck(state),
  boonsLeft: ({ satchel }) => satchel,
  earned: ({ earned }) => earned,
};
