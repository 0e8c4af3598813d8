// What the Play tab and the stand both have: a choice of speed, and the trace recorder.
import { useState } from 'preact/hooks';
import { download } from '../../../player/page/download.ts';
import type { Recorder } from '../../trace/reels.ts';
import { Button, Choices } from './parts.tsx';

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

/** A trace is of one page, so one that is being recorded as a new build arrives ends there. */
export function TraceButton({ recorder }: { recorder?: Recorder }) {
  const [recording, setRecording] = useState<Recorder>();
  if (!recording) {
    const start = (): void => {
      recorder?.start();
      setRecording(recorder);
    };
    return (
      <Button icon="record" hint='Record a trace for "baize analyse"' disabled={!recorder} onClick={start}>
        Record
      </Button>
    );
  }
  const save = (): void => {
    download('trace.jsonl', recording.stop(), 'application/x-ndjson');
    setRecording(undefined);
  };
  return (
    <Button icon="stop" tone="danger" onClick={save}>
      Save trace
    </Button>
  );
}
