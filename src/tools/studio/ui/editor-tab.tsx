// The kit's editor, with what every editor needs round it: files, undo, saving and a verdict on each change.
import { useEffect, useState } from 'preact/hooks';
import type { EditorSurface } from '../../../content/editor.ts';
import type { GameData } from '../../../player/game-data.ts';
import type { Status } from '../protocol.ts';
import { useOpenFile } from './catalogue.ts';
import { FileBar } from './file-bar.tsx';
import { FileList } from './file-list.tsx';
import { ask } from './link.ts';
import { Choices } from './parts.tsx';
import { Verdict } from './verdict.tsx';

type Editing = NonNullable<Status['editor']>;

export function EditorTab({ status, editor, Surface }: { status: Status; editor: Editing; Surface: EditorSurface }) {
  const file = useOpenFile(editor.kind, status);
  const kind = status.kinds.find(({ name }) => name === editor.kind);
  const [data, setData] = useState<GameData>();
  const [screen, setScreen] = useState('tall');
  // If the server has gone, the top of the page says so.
  useEffect(() => void ask<GameData>('/data').then(setData, Boolean), [status.build]);
  return (
    <div class="tab three editing">
      <aside class="side">{kind && <FileList kind={kind} file={file} />}</aside>
      <main>
        {file.id ? <FileBar file={file} /> : <p class="empty">There are none yet.</p>}
        {file.sheet && data && (
          <Surface
            key={file.id}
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
