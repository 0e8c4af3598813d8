// A line in which a pose or a reading is typed: its name, and then its values with spaces between.
import { useState } from 'preact/hooks';
import type { Call } from '../../../content/situation.ts';
import { missOf } from '../../presets/expectations.ts';
import { Notice } from './parts.tsx';

const LITERAL = /^(".*"|-?(0|[1-9]\d*)(\.\d+)?|true|false|null)$/;

function parseCall(text: string): Call {
  const [name = '', ...words] = text.match(/"(?:[^"\\]|\\.)*"|[^\s,]+/g) ?? [];
  return [name, ...words.map((word) => (LITERAL.test(word) ? JSON.parse(word) : word))];
}

export const callText = (call: Call): string =>
  call
    .map((value) =>
      typeof value === 'string' && /^[^\s,"]+$/.test(value) && !LITERAL.test(value) ? value : JSON.stringify(value),
    )
    .join(' ');

interface Props {
  readonly label: string;
  readonly names: readonly string[];
  /** If it throws, the reason is shown and the line stays. */
  onCall(call: Call): void;
}

export function CallLine({ label, names, onCall }: Props) {
  const [fault, setFault] = useState('');
  const list = label.replace(/\W/g, '');
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      onCall(parseCall(String(new FormData(form).get('call'))));
      form.reset();
      setFault('');
    } catch (thrown) {
      setFault(missOf(thrown as Error).message);
    }
  };
  return (
    <form class="call" onSubmit={submit}>
      <input
        name="call"
        list={list}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        required
      />
      <datalist id={list}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {fault && <Notice tone="bad">{fault}</Notice>}
    </form>
  );
}
