// The kit's editor, with what every editor needs round it: files, undo, saving and a verdict on each change.
import { useEffect, useState } from 'preact/hooks';
import type { EditorSurface } from '../../../content/editor.ts';
import type { GameData } from '../../../player/game-data.ts';
import type { Status } from '../protocol.ts';
import { useOpenFile } from './catalogue.ts';
import { FileBar } from './file-bar.tsx';
import { FileList } from './file-list.tsx';
import { ask } from './link.ts';
import { Button, Choices } from './parts.tsx';
import { playNext } from './play-tab.tsx';
import { Verdict } from './verdict.tsx';

const ZOOMS = [1, 2, 3].map((value) => ({ value, name: value === 1 ? 'Fit' : `${value}×`, hint: 'Zoom' }));

interface Props {
  readonly status: Status;
  readonly editor: NonNullable<Status['editor']>;
  readonly Surface: EditorSurface;
  toPlay(): void;
}

export function EditorTab({ status, editor, Surface, toPlay }: Props) {
  const file = useOpenFile(editor.kind, status);
  const kind = status.kinds.find(({ name }) => name === editor.kind);
  const [data, setData] = useState<GameData>();
  const [screen, setScreen] = useState('tall');
  const [zoom, setZoom] = useState(1);
  const play = async (): Promise<void> => {
    await file.save();
    if (file.isChanged) return;
    playNext({ level: file.id, screen });
    toPlay();
  };
  // If the server has gone, the top of the page says so.
  useEffect(() => void ask<GameData>('/data').then(setData, Boolean), [status.build]);
  return (
    <div class="tab three editing">
      <aside class="side">{kind && <FileList kind={kind} file={file} />}</aside>
      <main style={{ '--zoom': zoom }}>
        {file.id ? (
          <FileBar file={file}>
            <Choices label="Zoom" value={zoom} choices={ZOOMS} onChoose={setZoom} />
            <Button icon="play" hint="Save it, and open it in Play" onClick={play}>
              Play this
            </Button>
          </FileBar>
        ) : (
          <p class="empty">There are none yet.</p>
        )}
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
