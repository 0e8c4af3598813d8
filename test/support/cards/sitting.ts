// A card game on the engine with no browser, and a watch on every pose that the painter would be given.
import { resolve } from 'node:path';
import type { VNode } from 'preact';
import type { View } from '../../../src/kits/cards/rules/state.ts';
import { worldOf } from '../../../src/player/game.ts';
import type { GameData } from '../../../src/player/game-data.ts';
import { layoutFor } from '../../../src/player/layout.ts';
import { momentOf } from '../../../src/player/stage-updates.ts';
import type { AppState, Play } from '../../../src/player/state.ts';
import { speaker } from '../../../src/player/words.ts';
import { centreOf, type Point, type Pose } from '../../../src/stage/scene.ts';
import { posesOf, type Stage, UNPLANNED } from '../../../src/stage/stage.ts';
import { loadGame } from '../../../src/tools/index.ts';
import { engineFor } from '../engine.ts';

const FRAME_MS = 1000 / 30;

const apart = (a: Pose, b: Pose): string | undefined =>
  Math.hypot(a.x - b.x, a.y - b.y) > 1
    ? 'place'
    : Math.abs(a.turn - b.turn) > 1
      ? 'turn'
      : Math.abs(a.scale - b.scale) > 0.01 || Math.abs(a.stretch - b.stretch) > 0.01
        ? 'scale'
        : Math.abs(a.alpha - b.alpha) > 0.05
          ? 'alpha'
          : undefined;

/** A piece may come or go unseen, or as the top of a face-down pile that looks the same. */
const isHidden = (pose: Pose, others: ReadonlyMap<string, Pose>): boolean =>
  pose.alpha < 0.05 ||
  [...others].some(([piece, pile]) => piece.startsWith('pile:') && pile.face === pose.face && !apart(pile, pose));

/** Every break in a timetable that is yet to play: at the two ends of each motion, and a hair's breadth either side. */
export function breaksIn(stage: Stage<unknown>): string[] {
  const found = stage.queue
    .filter(({ beat }) => beat.name === UNPLANNED)
    .map(({ beat }) => `${beat.steps[0].piece} is left to the default glide`);
  const edges = new Set([...stage.tracks.values()].flat().flatMap(({ start, motion }) => [start, start + motion.ms]));
  for (const time of [...edges].filter((edge) => edge >= stage.time)) {
    const [before, after] = [-0.01, 0.01].map((hair) => posesOf({ ...stage, time: time + hair }));
    for (const piece of stage.tracks.keys()) {
      const [was, is] = [before.get(piece), after.get(piece)];
      const jump = was && is ? apart(was, is) : undefined;
      if (jump) found.push(`${piece} jumps in ${jump}`);
      if (was && !is && !isHidden(was, after)) found.push(`${piece} vanishes`);
      if (is && !was && !isHidden(is, before)) found.push(`${piece} appears`);
    }
  }
  return found;
}

const games = new Map<string, ReturnType<typeof loadGame>>();

const PHONE = { width: 360, height: 780 };

export async function sitDown(folder: string, options: Record<string, number>, seed = 'sitting', size = PHONE) {
  return sitAt(
    await games.getOrInsertComputed(folder, () => loadGame(resolve(import.meta.dirname, '../../..', folder))),
    options,
    seed,
    size,
  );
}

export async function sitAt(game: unknown, options: Record<string, number>, seed: string, size = PHONE) {
  const engine = await engineFor(game, FRAME_MS, size);
  const state = () => engine.state as unknown as AppState;
  const play = () => state().play as Play;
  const faults: string[] = [];
  let last: Stage<unknown> | undefined;
  engine.subscribe(() => {
    const stage = state().play?.stage;
    if (stage && stage.scene !== last?.scene) faults.push(...breaksIn(stage));
    last = stage;
  });
  for (const [id, value] of Object.entries(options)) engine.input.send('option', { id, value: `${value}` });
  engine.apply((now) => ({ ...(now as unknown as AppState), seeds: { base: seed, used: 0 } }));
  engine.input.send('play');
  await engine.advance(1);

  const send = (action: string, payload?: unknown) => {
    engine.input.send(action, payload);
    return engine.advance(1);
  };
  const { area } = layoutFor(size);
  return {
    engine,
    area,
    faults,
    state,
    play,
    send,
    view: () => play().view as View,
    pieces: () => posesOf(play().stage),
    wait: (ms: number) => engine.advance(Math.ceil(ms / FRAME_MS)),
    /** In the scene's pixels. */
    point: (type: string, { x, y }: Point) => send('pointer', { type, at: { x: x + area.x, y: y + area.y } }),
    centreOf(id: string): Point {
      const target = play().stage.scene.targets.find((other) => other.id === id);
      if (!target) throw new Error(`There is no target "${id}".`);
      return centreOf(target);
    },
  };
}

export const EXAMPLE = 'examples/cards';

/** Three players, on the first one's turn with these cards. */
export async function posed(
  zones: Record<string, string>,
  options: Record<string, number> = { players: 3 },
  size = PHONE,
) {
  const sitting = await sitDown(EXAMPLE, options, 'sitting', size);
  const { engine } = sitting;
  const debug = engine.debug as Record<string, (...values: unknown[]) => never>;
  const pose = (name: string, ...values: unknown[]) => engine.apply((state) => debug[name](state, ...values));
  const read = (name: string, ...values: unknown[]): unknown => debug[name](engine.state, ...values);
  for (const zone of (read('zones') as string[]).filter((name) => name.startsWith('hand:'))) pose('clearZone', zone);
  for (const [zone, designs] of Object.entries(zones)) {
    for (const design of designs.split(' ')) pose('moveCard', design, zone, 'deck:pantry');
  }
  const card = (design: string) => `card:${read('idInHand', 0, design)}`;
  const zone = (name: string) => `zone:${(read('zones') as string[]).indexOf(name)}`;
  async function drag(from: Point, to: Point) {
    await sitting.point('press', from);
    for (const t of [0.3, 0.6, 1])
      await sitting.point('drag', { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t });
    await sitting.wait(200);
  }
  return { ...sitting, pose, read, card, zone, drag };
}

/** The texts in some elements, in order. Components are called as they are met, so they may use no hooks. */
function textsIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(textsIn);
  if (!node || typeof node !== 'object') return typeof node === 'string' ? [node] : [];
  const { type, props } = node as VNode;
  return textsIn(typeof type === 'function' ? (type as (given: unknown) => unknown)(props) : props.children);
}

/** What the turn panel says: its heading, its note and its buttons. */
export function panelOf({ state, play }: Awaited<ReturnType<typeof sitAt>>, data: GameData): string[] {
  const { tabletop } = play();
  const moment = momentOf(worldOf(data, tabletop, { time: 0 }), { ...state(), play: play() });
  const overlay = (tabletop.board.Overlay as (given: unknown) => VNode<{ children: VNode[] }>)({
    moment,
    say: speaker(data.languages[0]),
  });
  return textsIn(overlay.props.children[1]);
}
