// A state as plain JSON, for keeping between visits.
import type { Json } from '../../../core/data.ts';
import type { Session } from './session.ts';
import type { Scene, State } from './state.ts';

const VERSION = 1;

type SavedScene = { words: number[]; camera: { x: number; y: number } };

type Saved = Pick<State, 'entry' | 'again' | 'won' | 'seed' | 'draws' | 'steps' | 'ticks'> & {
  version: number;
  scene: SavedScene;
  restartPoint: SavedScene;
  message: string | null;
  movements: number[];
};

const saveScene = ({ board, camera }: Scene): SavedScene => ({ words: Array.from(board.words), camera: { ...camera } });

export function saveState(state: State): Json {
  const { entry, again, won, seed, draws, steps, ticks } = state;
  const saved: Saved = {
    version: VERSION,
    entry,
    scene: saveScene(state),
    restartPoint: saveScene(state.restartPoint),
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

/** Throws if the save is damaged, or no longer fits the game. */
export function loadState(session: Session, json: Json): State {
  const { version, entry, scene, restartPoint, message, movements, again, won, seed, draws, steps, ticks } =
    json as Saved;
  const loadScene = ({ words, camera }: SavedScene): Scene => {
    const isSound = [[entry, draws, steps, ticks, camera.x, camera.y], words, movements].every(areWhole);
    if (version !== VERSION || !isSound || typeof seed !== 'string' || !session.fits(entry, words)) {
      throw new TypeError('This is not a saved board of this game.');
    }
    const { width, height } = session.drawn(entry);
    return { board: { width, height, words: new Int32Array(words) }, camera: { ...camera } };
  };
  const rest = { entry, message: message ?? undefined, movements, again, won, seed, draws, steps, ticks };
  return { ...loadScene(scene), restartPoint: loadScene(restartPoint), ...rest };
}
