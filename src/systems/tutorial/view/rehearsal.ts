// Run by the build: plays a tutorial as a player would, to find the steps that nobody could follow.

import { own } from '../../../core/data.ts';
import { createGame, worldOf } from '../../../player/game.ts';
import type { GameData } from '../../../player/game-data.ts';
import { choiceFor, startBoard } from '../../../player/open-board.ts';
import { momentOf } from '../../../player/stage-updates.ts';
import type { AppState } from '../../../player/state.ts';
import type { Flaw } from '../../../player/system.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { isPlaying, type Playing, type World } from '../../../player/world.ts';
import { ConstantClock } from '../../../stage/engine/clocks.ts';
import { createEngine } from '../../../stage/engine/engine.ts';
import { joined, startPractice } from './course.ts';
import tutorialHooks from './page.ts';
import { endOf, type Step, TUTORIAL, type Tutorial } from './steps.ts';

interface Loaded {
  readonly data: GameData;
  readonly tabletop: AnyTabletop;
}

const FRAME_MS = 100;
/** A board has settled once it has been still for this long, which is longer than a bot waits. */
const REST_MS = 600;
const MOST_FRAMES = 3000;

const listed = (names: readonly string[]): string =>
  Array.from(new Set(names), (name) => JSON.stringify(name))
    .slice(0, 6)
    .join(', ');

function optionFlaws({ options = {} }: Tutorial, { options: offered = [] }: AnyTabletop): Flaw[] {
  return Object.keys(options).flatMap((id) => {
    const values = offered.find((option) => option.id === id)?.values.map((value) => value.id);
    if (values?.includes(options[id])) return [];
    const names = offered.map((option) => option.id);
    const message = values
      ? `"${id}" cannot be "${options[id]}". Give one of ${listed(values)}.`
      : `This game has no choice called "${id}". ${names.length > 0 ? `It has ${listed(names)}` : 'Remove it'}.`;
    return [{ path: ['options', id], message }];
  });
}

/** What a step asks for that the board does not have. */
function flawIn({ point = [], control }: Step, world: World, state: Playing): Flaw | undefined {
  const { board } = world.tabletop;
  const now = momentOf(world, state);
  const ids = now.scene.targets.map(({ id }) => id);
  const missing = point.findIndex((id) => !ids.includes(id));
  if (missing >= 0) {
    const cure =
      ids.length > 0
        ? `The ids here are such as ${listed(ids)}: add #try to the page's address to see them all.`
        : 'Nothing here can be tapped, so point at a "control" instead.';
    return { path: ['point', missing], message: `No piece has the id "${point[missing]}" at this step. ${cure}` };
  }
  const buttons = (board.controls?.(now) ?? []).concat(board.warning?.(now)?.controls ?? []);
  const actions = [...buttons.map(({ action }) => action), ...Object.keys(board.keys ?? {}), 'undo'];
  if (control === undefined || actions.includes(control) || board.read({ type: 'action', name: control }, now))
    return undefined;
  const message = `No button or key has the action "${control}" at this step. It has ${listed(actions)}.`;
  // A mode may add buttons, such as for boons, which a single board has not.
  return { path: ['control'], message, isDoubt: !state.play.isPractice && !!world.tabletop.modes };
}

/** The first flaw in the steps of the board that `open` gives. */
async function rehearse(
  { data, tabletop }: Loaded,
  steps: readonly Step[],
  path: Flaw['path'],
  open: (world: World, state: AppState) => AppState,
): Promise<Flaw[]> {
  const hooks = tutorialHooks(data);
  const played = hooks.tabletop(tabletop);
  const game = hooks.game(createGame(data, played));
  const engine = createEngine({ game, width: 360, height: 640, clock: new ConstantClock(FRAME_MS) });
  await engine.initialize();
  const world = worldOf(data, played, engine);
  const current = () => engine.state as unknown as AppState;

  /** Gives the state once all is still, if it is at this step. */
  async function after(index: number, name?: string, payload?: unknown): Promise<Playing | undefined> {
    if (name) engine.input.send(name, payload);
    for (let frames = 0; frames < MOST_FRAMES; frames++) {
      await engine.advance(1);
      const state = current();
      if (!isPlaying(state) || state.play.coaching?.step !== index) return undefined;
      const now = momentOf(world, state);
      // A board may take a while to deal itself.
      if (now.idle >= REST_MS && (now.scene.pieces.size > 0 || frames > MOST_FRAMES / 10)) return state;
    }
    return current() as Playing;
  }

  engine.apply(() => open(world, current()));
  for (const [index, step] of steps.entries()) {
    const state = await after(index);
    if (!state) break;
    const flaw = flawIn(step, world, state);
    if (flaw) return [{ ...flaw, path: [...path, index, ...flaw.path] }];
    const { point, control } = step;
    if (endOf(step) === 'end') break;
    if (endOf(step) === 'next') await after(index, TUTORIAL, 'next');
    else if (control) await after(index, control);
    else if (!point) await after(index, 'move', momentOf(world, state).suggest());
    // Some pieces are chosen by one tap, and played by the next.
    for (const id of endOf(step) === 'next' || !point ? [] : [...point, point[0]]) {
      if (current().play?.coaching?.step === index) await after(index, 'tap', id);
    }
    if (current().play?.coaching?.step !== index) continue;
    const message = 'Tapping what this step points at makes no move, so a player may be unable to go on.';
    return point || control ? [{ path: [...path, index], message, isDoubt: true }] : [];
  }
  return [];
}

async function check(loaded: Loaded): Promise<Flaw[]> {
  const tutorial = loaded.data.tutorial as Tutorial;
  const { steps, levels = {} } = tutorial;
  const flaws = optionFlaws(tutorial, loaded.tabletop);
  const practise = (world: World, state: AppState) => startPractice(world, tutorial, state);
  if (steps && flaws.length === 0) flaws.push(...(await rehearse(loaded, steps, ['steps'], practise)));
  for (const level of Object.keys(levels)) {
    const open = (world: World, state: AppState) =>
      joined(world, tutorial, state, startBoard(world, state, choiceFor(world, state, level)));
    flaws.push(...(await rehearse(loaded, own(levels, level) ?? [], ['levels', level], open)));
  }
  return flaws;
}

export const tasks = { check };
