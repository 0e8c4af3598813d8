// Keeps a worker on the text as it is now: one for its faults and verdicts, and one to play it.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Diagnostic } from '../../compiler/diagnostic.ts';
import type { Judging, Reply, Request, Source } from './messages.ts';
import type { Input, Opening, Sight } from './playthrough.ts';
import { playSound } from './sounds.ts';
import type { Verdict } from './verdicts.ts';

/** A word or a stroke is many changes, and only its last is worth compiling. */
const QUIET_MS = 250;
const VERDICTS_KEPT = 2000;

export interface Work extends Source {
  startWorker(): Worker;
}

/** Starts a worker once the text is quiet, and ends it when the text or `reason` changes. */
function useWorker(
  { text, options, startWorker }: Work,
  reason: unknown,
  job: () => { judge: Judging } | { open: Opening },
  take: (reply: Reply) => void,
) {
  const worker = useRef<Worker>();
  const served = useRef(text);
  const [failure, setFailure] = useState('');
  useEffect(() => {
    function start(): void {
      served.current = text;
      setFailure('');
      worker.current = startWorker();
      worker.current.onmessage = ({ data }) => take(data);
      worker.current.onerror = (event) => {
        event.preventDefault();
        setFailure(event.message ?? 'The studio has stopped. Run "baize dev" again.');
      };
      worker.current.postMessage({ text, options, ...job() } satisfies Request);
    }
    const timer = setTimeout(start, served.current === text ? 0 : QUIET_MS);
    return () => {
      clearTimeout(timer);
      worker.current?.terminate();
    };
  }, [text, options.dialect, reason]);
  return { worker, failure };
}

/** By fingerprint. They outlast the tab, so that nothing is searched twice. */
const known = new Map<string, Verdict>();

/** `isStale` while the faults and verdicts are those of an earlier text. */
export function useVerdicts(work: Work, first: number, seconds: number) {
  const [found, setFound] = useState<{ text?: string; diagnostics: Diagnostic[]; prints?: string[] }>({
    diagnostics: [],
  });
  const { failure } = useWorker(
    work,
    `${first} ${seconds}`,
    () => ({ judge: { known, first, seconds } }),
    (reply) => {
      if ('diagnostics' in reply) setFound({ ...reply, text: work.text });
      if (!('verdict' in reply)) return;
      known.set(reply.print, reply.verdict);
      for (const old of [...known.keys()].slice(0, -VERDICTS_KEPT)) known.delete(old);
      setFound((before) => ({ ...before }));
    },
  );
  const verdicts = found.prints?.map((print) => known.get(print));
  return { diagnostics: found.diagnostics, verdicts, isStale: found.text !== work.text, failure };
}

/** After an edit, the inputs so far are played again on the new text. A new `opening` starts afresh. */
export function usePlaythrough(work: Work, opening: Omit<Opening, 'inputs'>) {
  const [sight, setSight] = useState<Sight>();
  const played = useRef<{ opening: unknown; inputs: readonly Input[] }>();
  const { worker, failure } = useWorker(
    work,
    opening,
    () => ({
      open:
        played.current?.opening === opening
          ? { level: opening.level, inputs: played.current.inputs }
          : { ...opening, inputs: [] },
    }),
    (reply) => {
      if (!('sight' in reply)) return;
      played.current = { opening, inputs: reply.sight.inputs };
      setSight(reply.sight);
      for (const seed of reply.sight.sounds) playSound(seed);
    },
  );
  return { sight, failure, send: (input: Input) => worker.current?.postMessage({ input } satisfies Request) };
}
