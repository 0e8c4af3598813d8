// Finds the position that a finding names, for the studio's stand.

import { Fault } from '../../../content/diagnostics.ts';
import { placeOf } from '../../build/disk.ts';
import { Subject } from '../subject.ts';
import { Seeker, type TracedMove } from './seeker.ts';
import { readTrace } from './trace-file.ts';

interface Wanted {
  /** Of one of the analyser's games, such as `1/17`. */
  readonly seed?: string;
  readonly trace?: string;
  readonly move?: number;
}

export async function findMove(game: string, { seed = '1/1', trace, move = 0 }: Wanted): Promise<TracedMove> {
  let reached: Pick<Seeker, 'found' | 'move'> = { move: -1 };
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
  if (reached.found && reached.move === move) return reached.found;
  const what = trace === undefined ? `The game ${seed}` : 'This trace';
  throw new Fault(placeOf(trace ?? game), `${what} ends at move ${reached.move}, so it has no move ${move}.`);
}
