// Opens one of the server's views, and keeps it up with the disk.
import { useEffect } from 'preact/hooks';
import { type Status, VIEWS } from '../../protocol.ts';
import { openFile } from '../drafts.ts';
import { useChecked } from '../outcome.tsx';
import { useWatched } from '../store.ts';

export function useView<About>(id: string, status: Status) {
  const file = useWatched(openFile(VIEWS, id));
  useEffect(() => void file.refresh(), [file, status]);
  return { file, about: file.sheet?.about as About | undefined, found: useChecked(file, status.build) };
}
