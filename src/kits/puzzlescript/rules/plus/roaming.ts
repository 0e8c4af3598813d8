// A game in Plus roams if its entries are not simply played in order: it has a level select, `goto`, `quit` or a
// `__WIN__` section. A player then plays the whole of it at one table. Tools still play a level at a time.
import { sameData } from '../../../../core/data.ts';
import { Random } from '../../../../core/random.ts';
import { quietTurn, type Turn } from '../../../../core/rules.ts';
import { WIN_PAUSE_MS } from '../chapters.ts';
import { freshSeed } from '../rules.ts';
import type { Catalogue, Plus } from '../runtime/catalogue.ts';
import type { PlusMachine } from '../runtime/plus/machine.ts';
import { listed, unlocked, WIN_SECTION } from '../runtime/plus/sections.ts';
import type { Event, GameRules, Move, State } from '../state.ts';
import type { SavedPlus } from './saved.ts';
import { type PlusSession, plusOf } from './session.ts';

export const roams = ({ entries }: Catalogue, { levelSelect, quits, orders, sections }: Plus): boolean =>
  !!(levelSelect || quits) ||
  [...entries, ...orders].some((each) => 'goto' in each) ||
  sections.some(({ name }) => name === WIN_SECTION);

const isWhole = (state: State): boolean => plusOf(state).code !== undefined;

/** What the menus offer: a new game, this entry afresh, and the sections that are not locked. */
function loadsFrom(plus: Plus, state: State): Move[] {
  if (!isWhole(state)) return [];
  const open = plus.levelSelect ? listed(plus).slice(0, unlocked(plus, plusOf(state).solved)) : [];
  const entries = new Set([0, state.entry, ...open.map(({ first }) => first)]);
  return Array.from(entries, (entry) => ({ type: 'load', entry }));
}

export function roaming(rules: GameRules, session: PlusSession, plus: Plus): GameRules {
  const { entries } = session.levels.program.catalogue;
  const isAtMessage = ({ entry }: State): boolean => 'message' in entries[entry];
  const isPlaying = (state: State): boolean => !state.won && !plusOf(state).left;
  /** At a table for one level, the first map to be won ends play. */
  const goesOn = (state: State): boolean => state.won && (isWhole(state) || isAtMessage(state));

  function travel(state: State, turn: Turn<Event>, go: (machine: PlusMachine) => void): void {
    if (!plusOf(state).isSeeded) Object.assign(state, { seed: freshSeed(turn), draws: 0 });
    Object.assign(state, { message: undefined, again: false, ticks: state.ticks + 1 });
    session.run(state, turn, go);
  }

  function moveOn(state: State, turn: Turn<Event>): void {
    travel(state, turn, (machine) => machine.moveOn());
    if (plusOf(state).left) state.plus = { ...plusOf(state), left: 'winning' };
  }

  const changes: Partial<GameRules> = {
    moves: (state, seat) => (isPlaying(state) ? rules.moves(state, seat) : []).concat(loadsFrom(plus, state)),
    // A bot would otherwise wander off through the menus.
    candidates: (state, seat) =>
      plusOf(state).left ? loadsFrom(plus, state) : state.won ? [] : rules.moves(state, seat),
    refuse(state, move, seat) {
      if (move.type !== 'load' && isPlaying(state)) return rules.refuse?.(state, move, seat);
      return loadsFrom(plus, state).some((each) => sameData(each, move)) ? undefined : 'refused.illegal';
    },
    play(state, move, turn) {
      if (move.type === 'load') return travel(state, turn, (machine) => machine.load(move.entry));
      const hasPaused = state.won;
      if (!hasPaused) rules.play(state, move, turn);
      if (goesOn(state) && (hasPaused || isAtMessage(state))) moveOn(state, turn);
    },
    outcome(state) {
      const { left } = plusOf(state);
      if (isWhole(state)) return left === 'winning' && !plus.levelSelect ? { winners: [0] } : undefined;
      if (left) return { winners: left === 'winning' ? [0] : [] };
      return rules.outcome(state);
    },
    deadline(state) {
      if (goesOn(state)) return { id: `won ${state.ticks}`, ms: WIN_PAUSE_MS, move: { type: 'tick' } };
      return isPlaying(state) ? rules.deadline?.(state) : undefined;
    },
    restore: (now, earlier, turn) => (isPlaying(now) ? rules.restore?.(now, earlier, turn) : 'refused.nothingToUndo'),
    load(saved, setup) {
      const { entry, plus: was } = saved as unknown as { entry: number; plus?: SavedPlus };
      if (was?.code === setup.whole?.code) return rules.load?.(saved, setup) as State;
      // The source has changed, so the board starts again. The player's place in the game is kept.
      const turn = quietTurn(Random.seeded(`${entry}`)) as Turn<Event>;
      return rules.start({ ...setup, entry: entries[entry] ? entry : 0 }, turn);
    },
  };
  return { ...rules, ...changes };
}
