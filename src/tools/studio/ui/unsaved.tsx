// Where the unsaved changes are, and a bar that saves them all from a tab that shows only what is saved.
import { titleFrom } from '../../../content/names.ts';
import { SETTINGS, type Status, TEXTS, VIEWS } from '../protocol.ts';
import { allUnsaved, anyChange, type OpenFile, saveAll } from './drafts.ts';
import { Button, Notice } from './parts.tsx';
import { useKeys, useStore } from './store.ts';

export function useUnsaved(): OpenFile[] {
  useStore(anyChange);
  return allUnsaved();
}

/** The tab in which a file is edited. */
export function tabOf({ kind, id }: OpenFile, { source, editor }: Status): string {
  if (kind === VIEWS) return id;
  if (kind === TEXTS) return id === source ? 'source' : 'files';
  return kind === editor?.kind ? 'editor' : 'content';
}

function nameOf({ kind, id, fields }: OpenFile): string {
  if (kind === SETTINGS) return "The game's settings";
  if (kind === VIEWS) return titleFrom(id);
  return typeof fields.name === 'string' && fields.name ? fields.name : id;
}

export function UnsavedBar() {
  const unsaved = useUnsaved();
  useKeys({ 'ctrl+s': saveAll });
  if (unsaved.length === 0) return null;
  return (
    <section class="unsaved" aria-label="Unsaved changes">
      <Notice tone="doubtful">
        <div class="group">
          <span>Not saved, and so left out here: {unsaved.map(nameOf).join(', ')}.</span>
          <Button tone="main" hint="Save all (Ctrl+S)" onClick={saveAll}>
            Save all
          </Button>
        </div>
        {unsaved.map((file, index) => {
          const why = file.newer ? 'Its file has changed meanwhile. Open it, and choose what to keep.' : file.fault;
          return (
            why && (
              <p key={index}>
                <b>{nameOf(file)}.</b> {why}
              </p>
            )
          );
        })}
      </Notice>
    </section>
  );
}
