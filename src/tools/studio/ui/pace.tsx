// What the Play tab and the stand both have: a choice of speed, and the trace recorder.
import { download } from '../../../player/page/download.ts';
import type { Recorder } from '../../trace/reels.ts';
import { Button, Choices } from './parts.tsx';
import { Store, useStore } from './store.ts';

export const FRAME_MS = 1000 / 60;

const SPEEDS = [
  { value: 0.1, name: '⅒' },
  { value: 0.25, name: '¼' },
  { value: 0.5, name: '½' },
  { value: 1, name: '1×' },
  { value: 3, name: '3×' },
].map((speed) => ({ ...speed, hint: `${speed.value} times real speed` }));

export const Speeds = ({ speed, onChoose }: { speed: number; onChoose(speed: number): void }) => (
  <Choices label="Speed" value={speed} choices={SPEEDS} onChoose={onChoose} />
);

/** A trace is of one page, so it ends when that page goes. It is kept here until it is saved. */
const unsaved = new Store<Recorder | undefined>(undefined);

export function TraceButton({ recorder }: { recorder?: Recorder }) {
  const recording = useStore(unsaved);
  if (!recording) {
    const start = (): void => {
      recorder?.start();
      unsaved.set(recorder);
    };
    return (
      <Button icon="record" hint='Record a trace for "baize analyse"' disabled={!recorder} onClick={start}>
        Record
      </Button>
    );
  }
  const save = (): void => {
    download('trace.jsonl', recording.stop(), 'application/x-ndjson');
    unsaved.set(undefined);
  };
  return (
    <Button icon="stop" tone="danger" onClick={save}>
      Save trace
    </Button>
  );
}
