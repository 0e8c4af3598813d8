// A job's progress and then its outcome, shown below whichever tab is open, and the buttons that start and undo jobs.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { counted } from '../../../content/names.ts';
import type { Sheet } from '../../lab/report/sheets.ts';
import type { Order, Outcome, Product } from '../jobs/protocol.ts';
import { edits, type Job, job, startJob, undoLastEdit } from './job.ts';
import { Button, Notice } from './parts.tsx';
import { useStore } from './store.ts';

const MOST_FILES_NAMED = 6;
const MOST_REMARKS = 100;

interface StartProps {
  /** What the panel calls it, such as `Tuning`. */
  readonly doing: string;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  order(): Order;
}

export const useIsBusy = (): boolean => useStore(job)?.running !== undefined;

export function StartJob({ doing, order, disabled, children }: StartProps) {
  return (
    <Button disabled={useIsBusy() || disabled} onClick={() => startJob(doing, order())}>
      {children}
    </Button>
  );
}

/** With `of`, it shows only if the last change was made by that job. */
export function UndoJob({ of }: { of?: string }) {
  const last = useStore(edits).at(-1);
  const isBusy = useIsBusy();
  if (!last || (of && last.doing !== of)) return null;
  return (
    <Button icon="undo" disabled={isBusy} onClick={undoLastEdit}>
      Undo {last.doing.toLowerCase()}
    </Button>
  );
}

function Table({ title, head, rows }: Sheet) {
  return (
    <table class="figures">
      <caption>{title}</caption>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Offer({ name, path, base64 }: Product) {
  const file = useMemo(() => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]), [base64]);
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <div class="offer">
      <a class="button main" href={address} download={name}>
        Download {name} ({Math.ceil(file.size / 1000)} kB)
      </a>
      {path && (
        <span>
          It is at <code>{path}</code>
        </span>
      )}
    </div>
  );
}

function Details({ account, diagnostics, product, edit }: Outcome) {
  const { files = [] } = edit ?? {};
  const more = files.length - MOST_FILES_NAMED;
  return (
    <div class="details">
      {product && <Offer {...product} />}
      {account?.advice && <p>{account.advice}</p>}
      {edit && (
        <p class="soft">
          Wrote {files.slice(0, MOST_FILES_NAMED).join(', ')}
          {more > 0 && ` and ${counted(more, 'more file')}`}
        </p>
      )}
      {diagnostics.slice(0, MOST_REMARKS).map(({ severity, file, line, field, message }, index) => (
        <Notice key={index} tone={severity === 'error' ? 'bad' : 'doubtful'}>
          <b>{[file !== '.' && file, line > 1 && `line ${line}`, field].filter(Boolean).join(', ')}</b> {message}
        </Notice>
      ))}
      <div class="tables">{account?.sheets?.map((sheet) => sheet.rows.length > 0 && <Table {...sheet} />)}</div>
    </div>
  );
}

function headingOf({ doing, running, progress, outcome, note }: Job) {
  if (running) return { tone: '', text: progress?.stage ? `${doing}: ${progress.stage.toLowerCase()}` : `${doing}…` };
  const account = outcome?.account;
  if (account) return { tone: account.isDoubtful ? 'doubtful' : 'good', text: account.summary };
  return note ?? { tone: 'bad', text: `${doing} failed. Nothing was written.` };
}

export function JobPanel() {
  const shown = useStore(job);
  if (!shown) return null;
  const { running, progress, outcome } = shown;
  const { tone, text } = headingOf(shown);
  return (
    <section class={`job ${tone}`} aria-label="Job" aria-busy={running !== undefined}>
      <header>
        <h2 role="status">{text}</h2>
        {running && <progress aria-label="Progress" {...(progress && { value: progress.done / progress.total })} />}
        {outcome?.edit && <UndoJob />}
        {running ? (
          <Button icon="stop" onClick={() => running.abort()}>
            Stop
          </Button>
        ) : (
          <Button icon="close" label="Hide this" tone="quiet" onClick={() => job.set(undefined)} />
        )}
      </header>
      {outcome && <Details {...outcome} />}
    </section>
  );
}
