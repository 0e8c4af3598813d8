// Every text file of the game in an editor, with the game beside it.
import { css } from '@codemirror/lang-css';
import { javascript } from '@codemirror/lang-javascript';
import { useEffect, useState } from 'preact/hooks';
import { windowFor } from '../../driver/screens.ts';
import { type Remark, type Status, TEXTS, type TextFile } from '../protocol.ts';
import { openFile, unsavedOf } from './drafts.ts';
import { FileBar } from './file-bar.tsx';
import { Floor, Frame } from './frames.tsx';
import { ask } from './link.ts';
import { Button, Naming, Notice, Section } from './parts.tsx';
import { remembered, Store, useStore, useWatched } from './store.ts';
import { TextEditor } from './text-editor.tsx';

const chosen = remembered('text');
/** The fault that the maker has asked to be taken to. */
export const sought = new Store<Remark | undefined>(undefined);

function languageOf(id: string) {
  if (/\.css$/i.test(id)) return css();
  return /\.(jsonc?|[jt]sx?)$/i.test(id) ? javascript({ typescript: true, jsx: /x$/i.test(id) }) : [];
}

/** What has no form comes first. */
const ranked = (files: readonly TextFile[]): TextFile[] =>
  files.toSorted((a, b) => Number(/\.jsonc?$/i.test(a.id)) - Number(/\.jsonc?$/i.test(b.id)));

function choose(id: string): void {
  sought.set(undefined);
  chosen.set(id);
}

export function FilesTab({ status }: { status: Status }) {
  const [files, setFiles] = useState<TextFile[]>([]);
  const [isAdding, setAdding] = useState(false);
  const [wanted, fault] = [useStore(chosen), useStore(sought)];
  const faulty = fault && files.find(({ path }) => path === fault.file);
  const unsaved = unsavedOf(TEXTS).map(({ id }) => id);
  const ids = [...new Set([...files.map(({ id }) => id), ...unsaved])];
  const open = faulty?.id ?? (ids.includes(wanted) ? wanted : (ids[0] ?? ''));
  const file = useWatched(openFile(TEXTS, open));
  const list = async () => setFiles(ranked(await ask<TextFile[]>('/texts')));
  // If the server has gone, the top of the page says so.
  useEffect(() => void list().catch(Boolean), [status]);
  useEffect(() => void (open && file.refresh()), [file, status]);
  useEffect(() => void (faulty && chosen.set(faulty.id)), [faulty?.id]);
  useEffect(() => () => sought.set(undefined), []);

  async function add(name: string): Promise<void> {
    const id = await ask<string>('/add-text', { name });
    await list();
    choose(id);
  }
  const adder = status.isFolder && <Button icon="add" tone="quiet" label="New file" onClick={() => setAdding(true)} />;
  return (
    <div class="tab three">
      <aside class="side">
        <Section title="Files" action={adder}>
          <ul class="list">
            {ids.map((id) => (
              <li key={id}>
                <button type="button" aria-current={id === open} onClick={() => choose(id)}>
                  {id}
                  {unsaved.includes(id) && <span class="dot" title="Not saved" />}
                </button>
              </li>
            ))}
          </ul>
        </Section>
        {isAdding && (
          <Naming title="New file" action="Add" onName={add} onClose={() => setAdding(false)}>
            <p class="soft">Such as src/board.ts or style/cards.css</p>
          </Naming>
        )}
      </aside>
      <main>
        {open && <FileBar file={file} />}
        {fault && files.length > 0 && !faulty && <Notice tone="doubtful">{fault.file} cannot be edited here.</Notice>}
        {file.sheet && (
          <TextEditor
            file={file}
            remarks={status.remarks.filter((remark) => remark.file === file.sheet?.file)}
            extensions={languageOf(open)}
            cursor={faulty && fault}
          />
        )}
      </main>
      <aside class="side verdict">
        <Floor size={windowFor('tall')}>
          <figure class={status.failed ? 'stale' : ''}>
            <Frame title="The game as it is saved" page={status.build} isSilent onArrive={() => {}} />
          </figure>
        </Floor>
      </aside>
    </div>
  );
}
