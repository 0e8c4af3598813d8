// The files of one kind, by name, with the buttons that add, copy, rename, move and delete them.
import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/thrown.ts';
import type { KindInfo } from '../protocol.ts';
import { catalogue, changeList, chosenOf, undoable, undoListChange } from './catalogue.ts';
import { forget, type OpenFile, unsavedOf } from './drafts.ts';
import { Button, Find, Naming, Notice, Section } from './parts.tsx';
import { useStore } from './store.ts';

/** A longer list has a box to search it. */
const MOST_AT_A_GLANCE = 12;

export function FileList({ kind, file }: { kind: KindInfo; file: OpenFile }) {
  const listed = useStore(catalogue)[kind.name] ?? [];
  const last = useStore(undoable).at(-1);
  const [asking, setAsking] = useState<keyof typeof questions>();
  const [fault, setFault] = useState('');
  const [sought, setSought] = useState('');
  const unsaved = unsavedOf(kind.name).map(({ id }) => id);
  const gone = unsaved
    .filter((id) => !listed.some((each) => each.id === id))
    .map((id) => ({ id, name: 'Its file has gone' }));
  const found = [...listed, ...gone].filter(({ id, name }) =>
    `${name} ${id}`.toLowerCase().includes(sought.toLowerCase()),
  );
  const at = listed.findIndex(({ id }) => id === file.id);
  const shown = listed[at]?.name ?? file.id;
  const questions: Record<'add' | 'copy' | 'rename', { title: string; action: string; initial?: string }> = {
    add: { title: `New ${kind.one}`, action: 'Add' },
    copy: { title: `Duplicate ${shown}`, action: 'Duplicate', initial: `${shown} 2` },
    rename: { title: `Rename ${file.id}`, action: 'Rename', initial: file.id },
  };
  const report = (work: Promise<unknown>): void => void work.then(() => '', messageOf).then(setFault);
  const move = (by: number) => report(changeList('/move', `Move ${shown}`, file, { by }));
  const remove = () => report(changeList('/remove', `Delete ${shown}`, file).then(() => forget(file)));
  // These work on the file as it is saved.
  const tool = {
    tone: 'quiet',
    disabled: at < 0 || file.isChanged,
    hint: file.isChanged ? 'Save first' : undefined,
  } as const;
  return (
    <Section
      title={kind.name}
      action={<Button icon="add" tone="quiet" label={`New ${kind.one}`} onClick={() => setAsking('add')} />}
    >
      <div class="group tight">
        <Button {...tool} icon="copy" label="Duplicate" onClick={() => setAsking('copy')} />
        <Button {...tool} icon="rename" label="Rename" onClick={() => setAsking('rename')} />
        <Button {...tool} icon="up" label="Move up" disabled={tool.disabled || at === 0} onClick={() => move(-1)} />
        <Button
          {...tool}
          icon="down"
          label="Move down"
          disabled={tool.disabled || at === listed.length - 1}
          onClick={() => move(1)}
        />
        <Button {...tool} icon="bin" label="Delete" onClick={remove} />
      </div>
      {last && (
        <Button icon="undo" hint={`Undo: ${last.what}`} onClick={() => report(undoListChange())}>
          <span class="path">Undo: {last.what}</span>
        </Button>
      )}
      {fault && <Notice tone="bad">{fault}</Notice>}
      {(sought || listed.length > MOST_AT_A_GLANCE) && (
        <Find label="Find in the list" value={sought} onType={setSought} />
      )}
      <ul class="list">
        {found.map(({ id, name }) => (
          <li key={id}>
            <button type="button" aria-current={id === file.id} onClick={() => chosenOf(kind.name).set(id)}>
              <span>
                {name}
                <small>{id}</small>
              </span>
              {unsaved.includes(id) && <span class="dot" title="Not saved" />}
            </button>
          </li>
        ))}
      </ul>
      {asking && (
        <Naming
          {...questions[asking]}
          onName={(name) =>
            changeList(`/${asking}`, asking === 'add' ? `Add ${name}` : questions[asking].title, file, { name }).then(
              () => setSought(''),
            )
          }
          onClose={() => setAsking(undefined)}
        >
          {asking === 'rename' && (
            <p class="soft">This is its id, which players do not see. Every file that names it will follow.</p>
          )}
        </Naming>
      )}
    </Section>
  );
}
