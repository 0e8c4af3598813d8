// The small parts that every tab is made of.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChoicesProps } from '../../../content/editor.ts';
import { messageOf } from '../../../core/thrown.ts';
import type { Named } from '../probe/preview.ts';
import { Icon, type IconName } from './icons.tsx';

/** Scrolls a list to one of its rows, and leaves the page where it is. */
export const WITHIN_LIST = { block: 'nearest', container: 'nearest' } as const;

interface ButtonProps {
  readonly icon?: IconName;
  /** For one that shows only its icon. */
  readonly label?: string;
  readonly hint?: string;
  readonly tone?: 'main' | 'quiet' | 'danger';
  readonly isDown?: boolean;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
  onClick(): void;
}

export function Button({ icon, label, hint, tone, isDown, children, ...rest }: ButtonProps) {
  const classes = `button ${tone ?? ''} ${children ? '' : 'square'}`;
  return (
    <button type="button" class={classes} aria-label={label} title={hint ?? label} aria-pressed={isDown} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Choices<Value>({ label, value, choices, onChoose }: ChoicesProps<Value>) {
  return (
    <fieldset class="choices" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          title={choice.hint}
          aria-pressed={choice.value === value}
          onClick={() => onChoose(choice.value)}
        >
          {choice.name}
        </button>
      ))}
    </fieldset>
  );
}

export function Select(props: { label: string; value: string; among: readonly Named[]; onChoose(id: string): void }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select value={props.value} onChange={({ currentTarget }) => props.onChoose(currentTarget.value)}>
        {props.among.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Find({ label, value, onType }: { label: string; value: string; onType(text: string): void }) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}

export function Tick(props: { isOn: boolean; children: ComponentChildren; onChange(isOn: boolean): void }) {
  return (
    <label class="tick">
      <input type="checkbox" checked={props.isOn} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      {props.children}
    </label>
  );
}

export function Section(props: { title: string; action?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="section">
      <header>
        <h2>{props.title}</h2>
        {props.action}
      </header>
      {props.children}
    </section>
  );
}

export function Notice({ tone, children }: { tone: 'good' | 'bad' | 'doubtful'; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={tone === 'good' ? 'tick' : 'warning'} />
      <div>{children}</div>
    </div>
  );
}

interface NamingProps {
  readonly title: string;
  readonly action: string;
  readonly initial?: string;
  readonly children?: ComponentChildren;
  /** If it rejects, the reason is shown and the dialog stays. */
  onName(name: string): Promise<unknown>;
  onClose(): void;
}

/** A dialog that asks for the name of a new file. */
export function Naming({ title, action, initial, children, onName, onClose }: NamingProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [fault, setFault] = useState('');
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector('input')?.select();
  }, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget as HTMLFormElement).get('name'));
    setBusy(true);
    onName(name.trim())
      .then(onClose, (thrown) => setFault(messageOf(thrown)))
      .finally(() => setBusy(false));
  };
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={title}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        <label class="field">
          <span>Name</span>
          <input name="name" defaultValue={initial} required maxLength={60} autocomplete="off" />
        </label>
        {children}
        {fault && <Notice tone="bad">{fault}</Notice>}
        <footer>
          <Button onClick={onClose}>Cancel</Button>
          <button type="submit" class="button main" disabled={isBusy}>
            {action}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
