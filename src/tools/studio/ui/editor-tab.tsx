// The kit's editor, with what every editor needs round it: files, undo, saving and a verdict on each change.
import { useEffect, useState } from 'preact/hooks';
import type { EditorSurface } from '../../../content/editor.ts';
import type { GameData } from '../../../player/game-data.ts';
import type { Status } from '../protocol.ts';
import { followRenames, type OpenFile, openFile, openFiles } from './drafts.ts';
import { ask } from './link.ts';
import { Button, Choices, Naming, Notice, Section } from './parts.tsx';
import { finishTyping, remembered, useKeys, useStore, useWatched } from './store.ts';
import { Verdict } from './verdict.tsx';

type Editing = NonNullable<Status['editor']>;

const chosen = remembered('file');

function Files({ editor, open }: { editor: Editing; open?: string }) {
  const [isNaming, setNaming] = useState(false);
  const add = async (name: string) => chosen.set(await ask<string>('/add', { name }));
  return (
    <aside class="side">
      <Section
        title={editor.kind}
        action={<Button icon="add" tone="quiet" label={`New ${editor.one}`} onClick={() => setNaming(true)} />}
      >
        <ul class="list">
          {editor.ids.map((id) => (
            <li key={id}>
              <button type="button" aria-current={id === open} onClick={() => chosen.set(id)}>
                <span>{id}</span>
                {openFiles.get(id)?.isChanged && <span class="dot" title="Not saved" />}
              </button>
            </li>
          ))}
        </ul>
      </Section>
      {isNaming && <Naming title={`New ${editor.one}`} action="Add" onName={add} onClose={() => setNaming(false)} />}
    </aside>
  );
}

function FileBar({ file }: { file: OpenFile }) {
  const [undo, redo] = [() => file.go(-1), () => file.go(1)];
  const save = (): void => {
    finishTyping();
    file.save();
  };
  useKeys({ 'ctrl+z': undo, 'ctrl+shift+z': redo, 'ctrl+y': redo, 'ctrl+s': save });
  return (
    <>
      <div class="toolbar">
        <h2>{file.id}</h2>
        <code class="soft path">{file.sheet?.file}</code>
        <div class="group last">
          <Button
            icon="undo"
            tone="quiet"
            label="Undo"
            hint="Undo (Ctrl+Z)"
            disabled={!file.canGo(-1)}
            onClick={undo}
          />
          <Button icon="redo" tone="quiet" label="Redo" hint="Redo (Ctrl+Y)" disabled={!file.canGo(1)} onClick={redo} />
          <Button
            tone="main"
            hint="Save (Ctrl+S)"
            disabled={!file.isChanged || file.newer !== undefined}
            onClick={save}
          >
            {file.isChanged ? 'Save' : 'Saved'}
          </Button>
        </div>
      </div>
      {file.fault && <Notice tone="bad">{file.fault}</Notice>}
      {file.newer && (
        <Notice tone="doubtful">
          <div class="group">
            Another program has changed this file, and your changes here are not saved.
            <Button onClick={() => file.settle(true)}>Put mine on top</Button>
            <Button onClick={() => file.settle(false)}>Drop mine</Button>
          </div>
        </Notice>
      )}
    </>
  );
}

export function EditorTab({ status, editor, Surface }: { status: Status; editor: Editing; Surface: EditorSurface }) {
  const wanted = useStore(chosen);
  const id = editor.ids.includes(wanted) || openFiles.get(wanted)?.isChanged ? wanted : (editor.ids[0] ?? '');
  const file = useWatched(openFile(id));
  const [data, setData] = useState<GameData>();
  const [screen, setScreen] = useState('tall');
  useEffect(() => void (id && file.refresh()), [file, id, status]);
  useEffect(() => {
    followRenames(editor.ids).then((moves) => chosen.set(moves.get(chosen.value) ?? chosen.value));
  }, [editor.ids]);
  useEffect(() => void (wanted || chosen.set(id)), [id]);
  // If the server has gone, the top of the page says so.
  useEffect(() => void ask<GameData>('/data').then(setData, Boolean), [status.build]);
  return (
    <div class="tab three editing">
      <Files editor={editor} open={id} />
      <main>
        {id ? <FileBar file={file} /> : <p class="empty">There are none yet.</p>}
        {file.sheet && data && (
          <Surface
            key={id}
            fields={file.fields}
            data={data}
            Choices={Choices}
            setScreen={setScreen}
            change={(changes, carriesOn) => file.change(changes, carriesOn)}
          />
        )}
      </main>
      {file.sheet && <Verdict file={file} screen={screen} passed={editor.passed} build={status.build} />}
    </div>
  );
}
