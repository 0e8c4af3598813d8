// The kit's editor for a game that is one text, with the file, undo and saving round it.
import { useEffect, useMemo } from 'preact/hooks';
import type { PaneProps, SourceSurface } from '../../../content/source-editor.ts';
import { SETTINGS, type Status, TEXTS } from '../protocol.ts';
import { openFile } from './drafts.ts';
import { FileBar } from './file-bar.tsx';
import { sought } from './files-tab.tsx';
import { Choices } from './parts.tsx';
import { playNext } from './play-tab.tsx';
import { useStore, useWatched } from './store.ts';
import { TextEditor } from './text-editor.tsx';

interface Props {
  readonly status: Status;
  /** The text's path in the game. */
  readonly id: string;
  readonly Surface: SourceSurface;
  toPlay(): void;
}

export function SourceTab({ status, id, Surface, toPlay }: Props) {
  const file = useWatched(openFile(TEXTS, id));
  const manifest = useWatched(openFile(SETTINGS, 'game'));
  useEffect(() => void Promise.all([file.refresh(), status.isFolder && manifest.refresh()]), [file, status]);
  useEffect(() => () => sought.set(undefined), []);
  const Pane = useMemo(
    () =>
      function Pane({ faults, extensions }: PaneProps) {
        const remarks = faults.map((fault) => ({ ...fault, file: id }));
        return <TextEditor {...{ file, remarks, extensions }} cursor={useStore(sought)} />;
      },
    [file],
  );
  async function play(level: string): Promise<void> {
    await file.save();
    if (file.isChanged) return;
    playNext({ level });
    toPlay();
  }
  return (
    <div class="tab">
      <main>
        <FileBar file={file} />
        {file.sheet && (
          <Surface
            {...{ Pane, Choices, play }}
            text={String(file.fields.text)}
            manifest={manifest.fields ?? {}}
            change={(text, carriesOn) => file.change({ text }, carriesOn)}
            startWorker={() => new Worker('/worker.js')}
          />
        )}
      </main>
    </div>
  );
}
