// Finds the position that a finding names, for the studio's stand.

import { Fault } from '../../../content/diagnostics.ts';
import { placeOf } from '../../build/disk.ts';
import { Subject } from '../subject.ts';
import { Seeker, type Situation } from './place.ts';
import { readTrace } from './reading.ts';

interface Wanted {
  /** Of one of the analyser's games, such as `1/17`. */
  readonly seed?: string;
  readonly trace?: string;
  readonly move?: number;
}

export async function situationFor(game: string, { seed = '1/1', trace, move = 0 }: Wanted): Promise<Situation> {
  let reached: Pick<Seeker, 'situation' | 'move'> = { move: -1 };
  if (trace === undefined) {
    const take = (output: typeof reached) => {
      reached = output;
    };
    await Subject.use(game, { workers: 1 }, (subject) =>
      subject.perform('seek', [{ seed, move }], take, () => `plays the game ${seed}`),
    );
  } else {
    const seeker = new Seeker(move);
    readTrace(trace, seeker.take);
    reached = seeker;
  }
  if (reached.situation && reached.move === move) return reached.situation;
  const what = trace === undefined ? `The game ${seed}` : 'This trace';
  throw new Fault(placeOf(trace ?? game), `${what} ends at move ${reached.move}, so it has no move ${move}.`);
}
