// The lab's report: bots play the game as it is saved, as for `baize sim --report`.
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../../core/thrown.ts';
import { download } from '../../../player/page/download.ts';
import type { Measured, Measuring, Status } from '../protocol.ts';
import { stream } from './link.ts';
import { Button, Choices, Notice } from './parts.tsx';
import { Store, useStore } from './store.ts';

const SUBJECTS = [
  { value: 'levels', name: 'Every level' },
  { value: 'aims', name: 'The aims', hint: 'Whatever the "lab" section of game.jsonc aims for' },
  { value: 'journey', name: 'The journey' },
] as const;
const GAMES = [25, 100, 400, 2000].map((value) => ({ value, name: `${value}` }));

interface Lab extends Measuring {
  readonly running?: AbortController;
  readonly share?: number;
  readonly report?: string;
  /** The build that it was last asked about. */
  readonly build?: number;
  readonly fault?: string;
}

const lab = new Store<Lab>({ what: 'levels', games: 100 });

async function measure(build: number): Promise<void> {
  const running = new AbortController();
  const { what, games } = lab.value;
  lab.update({ running, share: 0, fault: undefined });
  const take = (line: Measured) =>
    lab.update('report' in line ? { ...line, build } : { share: line.done / line.total });
  await stream('/measure', { what, games }, take, running.signal).catch((thrown) => {
    if (!running.signal.aborted) lab.update({ fault: messageOf(thrown) });
  });
  lab.update({ running: undefined });
}

export function LabTab({ status }: { status: Status }) {
  const { what, games, running, share, report, build, fault } = useStore(lab);
  const isOffered = { levels: true, aims: status.isFolder, journey: status.hasJourney };
  useEffect(() => void (share === undefined && !status.failed && measure(status.build)), []);
  return (
    <div class="tab">
      <main>
        <div class="toolbar">
          <Choices
            label="What is played"
            value={what}
            choices={SUBJECTS.filter(({ value }) => isOffered[value])}
            onChoose={(value) => lab.update({ what: value })}
          />
          <div class="group">
            <span class="soft">Games of each</span>
            <Choices label="Games" value={games} choices={GAMES} onChoose={(value) => lab.update({ games: value })} />
          </div>
          {running ? (
            <div class="group">
              <Button icon="stop" onClick={() => running.abort()}>
                Stop
              </Button>
              <progress value={share} aria-label="Games played" />
            </div>
          ) : (
            <Button icon="play" tone="main" disabled={status.failed} onClick={() => measure(status.build)}>
              Measure
            </Button>
          )}
          <div class="group last">
            {report && build !== status.build && <span class="doubtful">The game has changed since this report.</span>}
            <Button disabled={!report} onClick={() => download('balance.html', report ?? '', 'text/html')}>
              Save the report
            </Button>
          </div>
        </div>
        {fault && <Notice tone="bad">{fault}</Notice>}
        {report ? (
          <iframe class="report" title="The report" sandbox="" srcdoc={report} />
        ) : (
          <p class="empty">{running ? 'Bots are playing.' : 'Bots play the game, and this says how hard it is.'}</p>
        )}
      </main>
    </div>
  );
}
