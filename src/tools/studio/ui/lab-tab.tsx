// The lab: bots play the game as it is saved, as for `baize sim --report`, beside its aims and the jobs that meet them.
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../content/names.ts';
import { messageOf } from '../../../core/thrown.ts';
import { download } from '../../../player/page/download.ts';
import type { WrittenAim } from '../../lab/section.ts';
import type { Findings, Measured, Measuring, Progress, Status, Survey } from '../protocol.ts';
import { job } from './job.ts';
import { UndoJob } from './job-panel.tsx';
import { Aims, useAims } from './lab-aims.tsx';
import { ConditionFields } from './lab-conditions.tsx';
import { Generating, Solving, Tuning } from './lab-jobs.tsx';
import { ask, stream } from './link.ts';
import { Button, Choices, Notice, Select } from './parts.tsx';
import { Store, useStore } from './store.ts';

const SUBJECTS = [
  { value: 'levels', name: 'Every level' },
  { value: 'events', name: 'Events', hint: "The puzzles of the journey's events" },
  { value: 'journey', name: 'The journey' },
  { value: 'aims', name: 'The aims', hint: 'Whatever the aims are for, each with its own bot' },
] as const;
const GAMES = ['25', '100', '400', '2000'].map((id) => ({ id, name: id }));
const TONES = { solved: 'good', impossible: 'bad', unknown: 'doubtful' };
/** A longer list of levels that were left out starts folded. */
const MOST_UNFOLDED = 4;

interface Lab {
  readonly running?: AbortController;
  readonly progress?: Progress;
  readonly findings?: Findings;
  /** The build and the choices that were last measured, whether or not that came to an end. */
  readonly tried?: string;
  readonly fault?: string;
}

const wanted = new Store<Measuring>({ what: 'levels', games: 100 });
const lab = new Store<Lab>({});

// A job needs the processor, and may be about to change the game.
job.listeners.add(() => {
  if (!job.value?.running || !lab.value.running) return;
  lab.value.running.abort();
  lab.update({ tried: undefined });
});

async function measure(asked: Measuring, tried: string): Promise<void> {
  lab.value.running?.abort();
  const running = new AbortController();
  lab.set({ running, tried });
  const take = (line: Measured) => lab.update('done' in line ? { progress: line } : { findings: line });
  await stream('/measure', asked, take, running.signal).catch((thrown) => {
    if (!running.signal.aborted) lab.update({ fault: messageOf(thrown) });
  });
  if (lab.value.running === running) lab.update({ running: undefined });
}

/** Forgets a chosen option that the game no longer has. */
function dropStale(survey: Survey): Survey {
  const chosen = Object.entries(wanted.value.options ?? {});
  const kept = chosen.filter(([option, value]) =>
    survey.options.some(
      ({ id, values }) => id === option && (value === 'all' || values.some((each) => each.id === value)),
    ),
  );
  if (kept.length < chosen.length) wanted.update({ options: Object.fromEntries(kept) });
  return survey;
}

function Levels({ verdicts = [], leftOut }: Findings) {
  if (verdicts.length + leftOut.length === 0) return null;
  return (
    <div class="findings">
      {verdicts.length > 0 && (
        <ul class="solved" aria-label="What the solver found">
          {verdicts.map(({ name, verdict, text }, index) => (
            <li key={index}>
              {name} <b class={TONES[verdict]}>{text}</b>
            </li>
          ))}
        </ul>
      )}
      {leftOut.length > 0 && (
        <details open={leftOut.length <= MOST_UNFOLDED}>
          <summary class="doubtful">Left out: {counted(leftOut.length, 'level')}</summary>
          {leftOut.map(({ name, why }, index) => (
            <p key={index}>
              <b>{name}.</b> {why}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}

export function LabTab({ status }: { status: Status }) {
  const chosen = useStore(wanted);
  const { running, progress, findings, fault } = useStore(lab);
  const [survey, setSurvey] = useState<Survey>();
  const { aims, save } = useAims(status);
  // A game that cannot be surveyed cannot be measured either, and that says why.
  useEffect(() => void ask<Survey>('/survey').then(dropStale).then(setSurvey, Boolean), [status.build]);

  const key = JSON.stringify([status.build, chosen]);
  const isBusy = useStore(job)?.running !== undefined;
  useEffect(() => void (lab.value.tried === key || status.failed || isBusy || measure(chosen, key)), [key, isBusy]);

  async function saveAims(next: WrittenAim[]): Promise<void> {
    await save(next);
    wanted.update({ what: next.length > 0 ? 'aims' : 'levels' });
  }
  const isOffered = (what: Measuring['what']) =>
    what === chosen.what || (what === 'aims' ? aims.length > 0 : survey?.subjects.includes(what));
  const report = findings?.report;
  const waiting = running ? (progress?.stage ?? 'Starting.') : 'Bots play the game, and this says how hard it is.';
  return (
    <div class="tab two">
      <main>
        <div class="toolbar lab">
          <Choices
            label="What is played"
            value={chosen.what}
            choices={SUBJECTS.filter(({ value }) => isOffered(value))}
            onChoose={(what) => wanted.update({ what })}
          />
          {chosen.what !== 'aims' && (
            <ConditionFields
              value={chosen}
              options={survey?.options ?? []}
              allowsAll
              onChange={(changes) => wanted.update(changes)}
            />
          )}
          <Select
            label="Games of each"
            value={`${chosen.games}`}
            among={GAMES}
            onChoose={(id) => wanted.update({ games: +id })}
          />
          <div class="group last">
            {running && <progress value={progress ? progress.done / progress.total : 0} aria-label="Games played" />}
            {running ? (
              <Button icon="stop" onClick={() => running.abort()}>
                Stop
              </Button>
            ) : (
              <Button icon="play" tone="main" disabled={status.failed || isBusy} onClick={() => measure(chosen, key)}>
                Measure
              </Button>
            )}
            <Button disabled={!report} onClick={() => download('balance.html', report ?? '', 'text/html')}>
              Save the report
            </Button>
          </div>
        </div>
        {status.failed && <Notice tone="doubtful">Nothing is measured until the game builds.</Notice>}
        {fault && <Notice tone="bad">{fault}</Notice>}
        {findings && <Levels {...findings} />}
        {report ? (
          <iframe class="report" title="The report" sandbox="" srcdoc={report} />
        ) : (
          <p class="empty">{waiting}</p>
        )}
      </main>
      <aside class="side">
        {survey && status.isFolder && !status.failed && (
          <Aims aims={aims} survey={survey} conditions={chosen} save={saveAims} />
        )}
        {survey?.tunables.length ? <Tuning aims={aims} survey={survey} games={chosen.games} /> : null}
        {survey?.curve && <Generating />}
        {survey && !survey.hasSeats && <Solving status={status} survey={survey} />}
        <div class="section undoing">
          <UndoJob />
        </div>
      </aside>
    </div>
  );
}
