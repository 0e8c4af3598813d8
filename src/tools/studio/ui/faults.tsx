// What is wrong with the game, shown below its last good build.
import { counted } from '../../../content/names.ts';
import type { Remark, Status } from '../protocol.ts';
import { Icon } from './icons.tsx';
import { Button } from './parts.tsx';

/** So much of a long line is shown before the fault. */
const LEAD_IN = 60;

export function summaryOf({ remarks }: Status): { tone: 'good' | 'bad' | 'doubtful'; text: string } {
  const errors = remarks.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) return { tone: 'bad', text: counted(errors, 'error') };
  return remarks.length > 0
    ? { tone: 'doubtful', text: counted(remarks.length, 'warning') }
    : { tone: 'good', text: 'No faults' };
}

function Excerpt({ line, column, excerpt = '' }: Remark) {
  const [word = ''] = /^("(?:[^"\\]|\\.)*"|[\w.-]+|.)/u.exec(excerpt.slice(column - 1)) ?? [];
  return (
    <pre>
      <span class="soft">{line}</span>
      {excerpt.slice(Math.max(0, column - 1 - LEAD_IN), column - 1)}
      <mark>{word}</mark>
      {excerpt.slice(column - 1 + word.length)}
    </pre>
  );
}

interface FaultsProps {
  readonly status: Status;
  readonly crash: string;
  onOpen(remark: Remark): void;
  onClose(): void;
}

export function Faults({ status, crash, onOpen, onClose }: FaultsProps) {
  const { failed, build, remarks } = status;
  const stale = build > 0 ? 'The game does not build. This is its last good build.' : 'The game does not build yet.';
  return (
    <section class={`faults ${crash ? 'bad' : summaryOf(status).tone}`} aria-label="Faults" aria-live="polite">
      <header>
        <Icon name="warning" />
        <h2>{failed ? stale : crash ? 'The game threw an error as it ran.' : summaryOf(status).text}</h2>
        <Button icon="close" label="Hide the faults" tone="quiet" onClick={onClose} />
      </header>
      <ol>
        {crash && <li class="error">{crash}</li>}
        {remarks.map((remark, index) => (
          <li key={index} class={remark.severity}>
            <button type="button" class="place" title="Open the file there" onClick={() => onOpen(remark)}>
              <code>
                {remark.file}:{remark.line}:{remark.column}
              </code>
            </button>
            <p>
              {remark.field && <b>{remark.field}: </b>}
              {remark.message}
            </p>
            {remark.excerpt?.trim() && <Excerpt {...remark} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
