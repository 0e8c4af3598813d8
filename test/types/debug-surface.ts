// What the types of the engine and the debug surface allow and refuse. `npm run types` is the test: nothing here runs.
import { createEngine, type DeepReadonly, type Engine, type EngineApi, type Game, type Transition } from 'baize';
import type { CardsDebug } from 'baize/cards';
import type { MahjongDebug } from 'baize/mahjong';
import type { MatchDebug } from 'baize/match';
import type { PuzzleScriptDebug } from 'baize/puzzlescript';
import { type JourneyDebug, loadGame } from 'baize/tools';

class Timer {
  private ticks = 0;
  tick = () => this.ticks++;
}

interface Branch {
  twigs: Branch[];
}

interface State {
  score: number;
  balls: { x: number }[];
  size: [number, number];
  seen: Map<string, number[]>;
  flags: Set<string>;
  tree: Branch;
  timer: Timer;
}

declare const first: State;
declare const api: EngineApi<State>;
declare function step(state: State): State;
declare function count(state: DeepReadonly<State>): number;

const SIZE = { width: 1, height: 1 };
const shell = { initialize: () => [first, null] as const, render() {} };

export const game: Game<State> = {
  ...shell,
  update(state) {
    // @ts-expect-error A field is read-only.
    state.score = 1;
    // @ts-expect-error So is a field at any depth.
    state.balls[0].x = 1;
    // @ts-expect-error And a place in a list.
    state.balls[0] = { x: 1 };
    // @ts-expect-error And a place in a tuple.
    state.size[0] = 1;
    // @ts-expect-error A list cannot grow.
    state.tree.twigs[0].twigs.push({ twigs: [] });
    // @ts-expect-error Nor be sorted in place.
    state.balls.sort();
    // @ts-expect-error A map is read-only.
    state.seen.set('a', []);
    // @ts-expect-error And what it holds.
    state.seen.get('a')?.pop();
    // @ts-expect-error A set is read-only.
    state.flags.add('a');
    return { ...state, score: count(state), balls: state.balls.filter(({ x }) => x > 0).concat({ x: 1 }) };
  },
};

const engine = createEngine({ game, ...SIZE });
engine.apply((state) => {
  // @ts-expect-error A transition is handed the state read-only too.
  state.balls.push({ x: 1 });
  return state;
});

const reset: Transition<State> = (state) => {
  // @ts-expect-error And so is one that is written by itself.
  state.score = 0;
  return { ...state, score: 0 };
};
engine.apply(reset);
reset(engine.state);

// Programs that were written when the state was handed over as a plain `State`.
function inPlace(state: State): State {
  state.balls.push({ x: state.score++ });
  return state;
}
export const older: Game<State>[] = [
  { ...shell, update: inPlace },
  { ...shell, update: (state) => step(state) },
  { ...shell, update: (state) => state },
];
export const inferred: Engine<State, null> = createEngine({ game: { ...shell, update: inPlace }, ...SIZE });
export const next: State = game.update(first, api, 1);
engine.apply(inPlace);
engine.apply((state) => ({
  ...state,
  score: [...state.balls].sort().reduce((sum, { x }) => sum + x, state.seen.size),
}));
engine.apply((state) => step(state));
export const twice = <S>(each: Engine<S>, transition: (state: S) => S) => each.apply(transition);
export const wrap = <S>(each: Game<S>): Game<S> => ({ ...each, update: (s, given, t) => each.update(s, given, t) });
export const loadAs = <Loaded>(folder: string): Promise<Loaded> => loadGame<Loaded>(folder);

export async function typedPoses(): Promise<void> {
  const match = createEngine({ game: await loadGame<MatchDebug & JourneyDebug>('a'), ...SIZE });
  match.apply((state) => match.debug.setMovesLeft(match.debug.openLevel(state), 3));
  match.apply((state) => match.debug.setLedger(state, 'wins', 3));
  match.debug.size(match.state).width satisfies number;
  // @ts-expect-error A pose's values have their types.
  match.debug.setMovesLeft(match.state, 'three');
  // @ts-expect-error This pose is another kit's.
  match.debug.setTaken(match.state, 1, true);

  const mahjong = createEngine({ game: await loadGame<MahjongDebug>('a'), ...SIZE });
  mahjong.debug.freeTiles(mahjong.debug.setTaken(mahjong.state, 1, true)) satisfies number[];
  const cards = createEngine({ game: await loadGame<CardsDebug>('a'), ...SIZE });
  cards.apply((state) => cards.debug.moveCard(state, 'crow', 'hand:0'));
  const puzzle = createEngine({ game: await loadGame<PuzzleScriptDebug>('a'), ...SIZE });
  puzzle.apply((state) => puzzle.debug.setObject(state, 'player', 1, 1));

  const plain = createEngine({ game: await loadGame('a'), ...SIZE });
  plain.apply((state) => plain.debug.openLevel(state));
  // @ts-expect-error With no kit named, there is only what every game has.
  plain.debug.setMovesLeft(plain.state, 3);
  (await loadGame<Game<State, null>>('a')).update(first, api, 1).score satisfies number;
  // biome-ignore lint/suspicious/noExplicitAny: programs did this for want of the types.
  (await loadGame<any>('a')).anything();
}
