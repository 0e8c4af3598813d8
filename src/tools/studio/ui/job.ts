// The job in hand, or else the last one, and the changes that jobs have made to the game.
import { messageOf } from '../../../core/thrown.ts';
import type { Order, Outcome } from '../jobs/protocol.ts';
import type { Progress } from '../protocol.ts';
import { ask, stream } from './link.ts';
import { Store } from './store.ts';

export const IMPORTING = 'Importing';
/** As base64, this still fits in a request. */
const LARGEST_IMPORT = 2_900_000;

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

/** With no `kind`, the file's name says what it holds. */
export async function importFile(file: File, kind?: string): Promise<void> {
  if (file.size > LARGEST_IMPORT) {
    const text = `${file.name} is over 2.9 MB. Split it, or bring it in with "baize import".`;
    return job.set({ doing: IMPORTING, note: { tone: 'bad', text } });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  await startJob(IMPORTING, { job: 'import', name: file.name, base64, kind: kind || undefined });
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
