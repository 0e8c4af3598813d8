// Plays one whole game through the real app with no browser, and traces it. The seed alone decides the game.

import { Random } from '../../../core/random.ts';
import { Table } from '../../../core/table.ts';
import { choiceFor, sitDown, startBoard } from '../../../player/open-board.ts';
import { levelsOf, tabletopFor } from '../../../player/progress.ts';
import { setUp } from '../../../player/saves/boards.ts';
import { showStill } from '../../../player/stage-updates.ts';
import type { AppState } from '../../../player/state.ts';
import type { AnyTabletop, Choice } from '../../../player/tabletop.ts';
import { isPlaying, type World } from '../../../player/world.ts';
import { isStill } from '../../../stage/stage.ts';
import { JOURNEY, journeyOf } from '../../../systems/journey/view/mode-id.ts';
import { playOut } from '../../driver/autoplay.ts';
import { Driver, type LoadedGame } from '../../driver/driver.ts';
import type { Line } from '../../trace/format.ts';
import { Tracer, watched } from '../../trace/recorder.ts';
import { LIMITS } from './findings.ts';
import { Hands } from './hands.ts';

const WINDOWS = [
  { width: 360, height: 780 },
  { width: 1440, height: 900 },
  { width: 780, height: 360 },
];
const FRAME_MS = 1000 / 60;
/** While nothing moves and nobody acts, time passes in frames this long. */
const IDLE_FRAME_MS = 200;
/** A game that does not end is abandoned after this many moves, or after `LONGEST_STALL_MS` with no move. */
const MOST_MOVES = { level: 400, journey: 100 };
const LONGEST_STALL_MS = 4 * LIMITS.queueMs;
/** A journey is joined after up to so many moves, so that later boards, boons and hardships are seen too. */
const MOST_SKIPPED = 900;

/** Moves the person `shift` seats round the table. Bots skip their search, since only the look of a move matters here. */
function reseated(tabletop: AnyTabletop, shift: number): AnyTabletop {
  let seats: number | undefined;
  const moved = (choice: Choice): number[] => {
    seats ??= Table.start(tabletop.rules, tabletop.setupFor(choice), { seed: '' }).seats;
    return (tabletop.bots?.(choice) ?? []).map((seat) => (seat + shift) % (seats ?? 1));
  };
  return { ...tabletop, thinker: undefined, bots: tabletop.bots && moved };
}

function joinJourney(world: World, state: AppState, choice: Choice, seed: string, random: Random): AppState {
  const tabletop = tabletopFor(world.tabletop, choice);
  const { setup, content } = setUp(world, choice);
  const first = Table.start(tabletop.rules, setup, { seed, content });
  const tables = Array.from(playOut(first, random.below(MOST_SKIPPED), random)).slice(-MOST_MOVES.journey);
  const table = tables[tables.length - 1].outcome() ? tables[0] : tables[tables.length - 1];
  return showStill(sitDown(world, state, choice, table, true));
}

/** Games take the levels in turn, and every other one is on the journey if there is one. Options are drawn by lot. */
function open(world: World, state: AppState, seed: string, game: number, random: Random): AppState {
  const journey = journeyOf(world.tabletop);
  const { options = [], settings = [] } = world.tabletop;
  const lots = (all: typeof options) =>
    Object.fromEntries(
      all.map(({ id, values, initial }) => [
        id,
        random.chance(1, 2) ? random.pick(values).id : (initial ?? values[0].id),
      ]),
    );
  const levels = levelsOf(world.tabletop);
  const isJourney = journey && (game % 2 === 1 || !journey.freePlay);
  const level = isJourney ? JOURNEY : levels[(journey ? game >> 1 : game) % levels.length].id;
  const set = { ...state, settings: { ...state.settings, ...lots(settings) } };
  const choice = { ...choiceFor(world, set, level), options: lots(options) };
  return isJourney ? joinJourney(world, set, choice, seed, random) : startBoard(world, set, choice, seed);
}

/** `seed` ends with the game's number, counted from 1. The game stops early once `isEnough`. */
export async function traceGame(
  loaded: LoadedGame,
  seed: string,
  write: (line: Line) => void,
  isEnough = () => false,
): Promise<void> {
  const game = Math.max(0, Number(/\/(\d{1,9})$/.exec(seed)?.[1] ?? 1) - 1);
  const random = Random.seeded(`analysis of ${seed}`);
  const { data } = loaded;
  const tabletop = reseated(loaded.tabletop, Math.floor(game / WINDOWS.length));
  const host = { seed, today: () => '2030-01-01' };
  let frameMs = FRAME_MS;
  const driver = await Driver.start({ data, tabletop }, WINDOWS[game % WINDOWS.length], {
    host,
    clock: { tick: () => frameMs },
    wrap: (app) => watched(app, new Tracer(data, tabletop, write).watch),
  });
  const { engine, world } = driver;
  driver.put(open(world, driver.state, seed, game, random));
  const first = driver.state.play;
  const most = (first?.table.length ?? 0) + MOST_MOVES[first?.choice.level === JOURNEY ? 'journey' : 'level'];
  const hands = new Hands(world, random);
  let [table, movedAt] = [first?.table, 0];
  while (!isEnough()) {
    const { state } = driver;
    if (!isPlaying(state) || state.sheets.length > 0 || state.play.choice !== first?.choice) return;
    if (state.play.table !== table) [table, movedAt] = [state.play.table, engine.time];
    const isResting = isStill(state.play.stage);
    const isOver = state.play.table.length >= most;
    if ((isOver && isResting) || state.play.table.length >= 2 * most || engine.time - movedAt > LONGEST_STALL_MS)
      return;
    const action = isOver ? undefined : hands.next(state, engine.time);
    frameMs = isResting && !action ? IDLE_FRAME_MS : FRAME_MS;
    await driver.step(action);
  }
}
