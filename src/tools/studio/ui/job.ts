// The job in hand, or else the last one, and the changes that jobs have made to the game.
import { messageOf } from '../../../core/thrown.ts';
import type { Order, Outcome } from '../jobs/protocol.ts';
import type { Progress } from '../protocol.ts';
import { ask, stream } from './link.ts';
import { Store } from './store.ts';

export interface Job {
  /** Such as `Tuning`. */
  readonly doing: string;
  readonly running?: AbortController;
  readonly progress?: Progress;
  readonly outcome?: Outcome;
  /** Said in place of an outcome. */
  readonly note?: { readonly tone: 'good' | 'bad' | 'doubtful'; readonly text: string };
}

export const job = new Store<Job | undefined>(undefined);
/** The latest is last. */
export const edits = new Store<ReadonlyArray<{ doing: string; change: number }>>([]);

export async function startJob(doing: string, order: Order): Promise<void> {
  const running = new AbortController();
  job.set({ doing, running });
  const take = (line: Progress | Outcome): void => {
    if ('done' in line) job.update({ progress: line });
    else {
      if (line.edit) edits.set([...edits.value, { doing, change: line.edit.change }]);
      job.set({ doing, outcome: line });
    }
  };
  await stream('/job', order, take, running.signal).catch((thrown) => {
    const stopped = { tone: 'doubtful', text: 'Stopped. Nothing was written.' } as const;
    job.set({ doing, note: running.signal.aborted ? stopped : { tone: 'bad', text: messageOf(thrown) } });
  });
}

export async function undoLastEdit(): Promise<void> {
  const last = edits.value.at(-1);
  if (!last) return;
  edits.set(edits.value.slice(0, -1));
  await ask('/undo', last).then(
    () => job.set({ doing: last.doing, note: { tone: 'good', text: 'Undone. The files are as they were.' } }),
    (thrown) => job.set({ doing: last.doing, note: { tone: 'bad', text: messageOf(thrown) } }),
  );
}
