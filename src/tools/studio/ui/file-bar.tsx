// Above an open file: its name, undo and saving.
import type { ComponentChildren } from 'preact';
import type { OpenFile } from './drafts.ts';
import { Button, Notice } from './parts.tsx';
import { finishTyping, useKeys } from './store.ts';

export function FileBar({
  file,
  title = file.id,
  children,
}: {
  file: OpenFile;
  title?: string;
  children?: ComponentChildren;
}) {
  const afterTyping = (work: () => void) => (): void => {
    finishTyping();
    work();
  };
  const [undo, redo, save] = [() => file.go(-1), () => file.go(1), () => file.save()].map(afterTyping);
  useKeys({ 'ctrl+z': undo, 'ctrl+shift+z': redo, 'ctrl+y': redo, 'ctrl+s': save });
  return (
    <>
      <div class="toolbar file-bar">
        <h2>{title}</h2>
        <code class="soft path">{file.sheet?.file}</code>
        <div class="group last">
          {children}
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
