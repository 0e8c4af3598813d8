// A state as plain JSON, for keeping between visits.
import type { Json } from '../../../core/data.ts';
import { edited } from './runtime/large-boards.ts';
import type { Levels } from './runtime/levels.ts';
import { cellAt, lowestBit, rowOf } from './runtime/snapshot.ts';
import type { Scene, State } from './state.ts';

const VERSION = 1;
const MOST_CELLS = 1_000_000;

export type SavedScene = {
  /** As a snapshot's. With `edits`, they are only the changes to the map of that entry. */
  words: number[];
  edits?: number;
  /** In Plus, where a board need not be the size of its entry's map. */
  size?: number[];
  camera: { x: number; y: number };
};

type Saved = Pick<State, 'entry' | 'again' | 'won' | 'seed' | 'draws' | 'steps' | 'ticks'> & {
  version: number;
  scene: SavedScene;
  restartPoint: SavedScene;
  message: string | null;
  movements: number[];
};

export const saveScene = ({ board, camera }: Scene, isSized: boolean): SavedScene => ({
  words: Array.from(board.edit?.changes ?? board.words),
  ...(board.edit && { edits: board.edit.entry }),
  ...(isSized && { size: [board.width, board.height] }),
  camera: { ...camera },
});

export function saveState(state: State): Record<string, Json> {
  const { entry, again, won, seed, draws, steps, ticks } = state;
  const saved: Saved = {
    version: VERSION,
    entry,
    scene: saveScene(state, !!state.plus),
    restartPoint: saveScene(state.restartPoint, !!state.plus),
    message: state.message ?? null,
    movements: state.movements.slice(),
    again,
    won,
    seed,
    draws,
    steps,
    ticks,
  };
  return saved;
}

const areWhole = (values: unknown): boolean => Array.isArray(values) && values.every(Number.isInteger);

export function demand(isSound: unknown): void {
  if (!isSound) throw new TypeError('This is not a saved board of this game.');
}

/** Throws unless the words could be those of a board. They may not be, once a game has been changed. */
export function loadScene(levels: Levels, entry: number, { words, edits, size, camera }: SavedScene): Scene {
  const drawn = levels.drawn(edits ?? entry);
  const [width, height] = size ?? [drawn.width, drawn.height];
  demand([[camera.x, camera.y, width, height], words].every(areWhole) && words.length % 3 === 0);
  demand(Math.min(width, height) >= 0 && Math.max(width, height, width * height) <= MOST_CELLS);
  for (let at = 0; at < words.length; at += 3) {
    demand(words[at] >= 0 && words[at] < levels.plan.objectCount && words[at + 2] !== 0);
    for (let bits = words[at + 2]; bits !== 0; bits &= bits - 1) {
      const cell = words[at + 1] * 32 + lowestBit(bits);
      demand(cell >= cellAt(0, 0, height) && cell < cellAt(width, 0, height) && rowOf(cell, height) < height);
    }
  }
  const numbers = new Int32Array(words);
  const board = edits === undefined ? { width, height, words: numbers } : edited(drawn, edits, numbers);
  return { board: levels.toKeep(entry, board), camera: { ...camera } };
}

/** Throws if the save is damaged, or no longer fits the game. */
export function loadState(levels: Levels, json: Json): State {
  const { version, entry, scene, restartPoint, message, movements, again, won, seed, draws, steps, ticks } =
    json as Saved;
  demand(version === VERSION && typeof seed === 'string' && [[entry, draws, steps, ticks], movements].every(areWhole));
  const rest = { entry, message: message ?? undefined, movements, again, won, seed, draws, steps, ticks };
  return { ...loadScene(levels, entry, scene), restartPoint: loadScene(levels, entry, restartPoint), ...rest };
}
