// A state as plain JSON, for keeping between visits.
import type { Json } from '../../../core/data.ts';
import { type Session, saveScene } from './session.ts';
import type { Checkpoint, State } from './state.ts';

const VERSION = 1;

type Saved = Pick<State, 'entry' | 'again' | 'won' | 'seed' | 'draws' | 'steps' | 'ticks'> & {
  version: number;
  scene: Checkpoint;
  restartPoint: Checkpoint;
  message: string | null;
  movements: number[];
};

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

export function loadState(session: Session, json: Json): State {
  const saved = json as Saved;
  const { entry } = saved;
  const scene = saved.version === VERSION && session.loadScene(entry, saved.scene);
  const restartPoint = scene && session.loadScene(entry, saved.restartPoint);
  if (!scene || !restartPoint) throw new TypeError('This is not a saved board of this level.');
  const { again, won, seed, draws, steps, ticks, movements } = saved;
  const message = saved.message ?? undefined;
  return { ...scene, entry, message, again, won, restartPoint, seed, draws, movements, steps, ticks };
}
