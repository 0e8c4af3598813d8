// The game's files by kind, which of each is open, and the changes to the lists that can still be undone.
import { useEffect } from 'preact/hooks';
import type { Catalogue, Done, Status } from '../protocol.ts';
import { followRenames, type OpenFile, openFile, unsavedOf } from './drafts.ts';
import { ask } from './link.ts';
import { remembered, Store, useStore, useWatched } from './store.ts';

export const catalogue = new Store<Catalogue>({});
/** The latest is last. `id` is the file that was open before it. */
export const undoable = new Store<ReadonlyArray<{ change: number; what: string; kind: string; id: string }>>([]);

const choices = new Map<string, Store<string>>();

export function chosenOf(kind: string): Store<string> {
  const chosen = choices.get(kind) ?? remembered(`file:${kind}`);
  choices.set(kind, chosen);
  return chosen;
}

async function refreshCatalogue(): Promise<void> {
  const now = await ask<Catalogue>('/list');
  for (const [kind, listed] of Object.entries(now)) {
    const heir = followRenames(kind, catalogue.value[kind] ?? [], listed).get(chosenOf(kind).value);
    if (heir) chosenOf(kind).set(heir);
  }
  catalogue.set(now);
}

/** Asks for a change to a list. `what` names it on the button that undoes it. */
export async function changeList(path: string, what: string, { kind, id }: OpenFile, more: object = {}): Promise<void> {
  const done = await ask<Done>(path, { kind, id, ...more });
  undoable.set([...undoable.value, { change: done.change, what, kind, id }]);
  await refreshCatalogue();
  chosenOf(kind).set(done.id);
}

export async function undoListChange(): Promise<void> {
  const last = undoable.value.at(-1);
  if (!last) return;
  undoable.set(undoable.value.slice(0, -1));
  await ask('/undo', last);
  await refreshCatalogue();
  chosenOf(last.kind).set(last.id);
}

/** The file of a kind that is open, kept up with the disk. Its id is empty if there is none. */
export function useOpenFile(kind: string, status: Status): OpenFile {
  const listed = useStore(catalogue)[kind] ?? [];
  const wanted = useStore(chosenOf(kind));
  const id = ([...listed, ...unsavedOf(kind)].find((each) => each.id === wanted) ?? listed[0])?.id ?? '';
  const file = useWatched(openFile(kind, id));
  // If the server has gone, the top of the page says so.
  useEffect(() => void refreshCatalogue().catch(Boolean), [status]);
  useEffect(() => void (id && file.refresh()), [file, id, listed]);
  useEffect(() => void (wanted || chosenOf(kind).set(id)), [kind, id]);
  return file;
}
