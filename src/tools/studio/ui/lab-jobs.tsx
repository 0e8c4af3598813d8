// The lab's jobs: tune, generate and solve.
import { useState } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import type { WrittenAim } from '../../lab/section.ts';
import type { Status, Survey } from '../protocol.ts';
import { StartJob } from './job-panel.tsx';
import { Section, Tick } from './parts.tsx';

/** A field for a count from 1, and the count. */
function useCount(label: string, initial: number, most: number) {
  const [typed, setTyped] = useState(`${initial}`);
  const count = clamp(Math.round(Number(typed)) || initial, 1, most);
  const field = (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={1}
        max={most}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={() => setTyped(`${count}`)}
      />
    </label>
  );
  return [field, count] as const;
}

export function Tuning({ aims, survey, games }: { aims: readonly WrittenAim[]; survey: Survey; games: number }) {
  const isMarked = aims.some(({ tune, stars }) => tune?.length || (stars && survey.hasThresholds));
  return (
    <Section title="Tune">
      <div class="group">
        <p class="soft">
          {isMarked
            ? 'Changes the numbers that the aims name, until they are met.'
            : 'First give an aim a number to change.'}
        </p>
        <StartJob doing="Tuning" disabled={!isMarked} order={() => ({ job: 'tune', games })}>
          Tune
        </StartJob>
      </div>
    </Section>
  );
}

export function Generating() {
  const [field, levels] = useCount('New levels', 5, 500);
  // Someone who undoes it and asks again wants other levels.
  const order = () => ({ job: 'generate', levels, seed: `${Date.now()}` }) as const;
  return (
    <Section title="Generate">
      <p class="soft">Adds levels that go from easy to hard, or that meet your aim.</p>
      <div class="group">
        {field}
        <StartJob doing="Generating" order={order}>
          Generate
        </StartJob>
      </div>
    </Section>
  );
}

export function Solving({ status, survey }: { status: Status; survey: Survey }) {
  const [field, seconds] = useCount('Seconds for each level', survey.isPuzzle ? 60 : 10, 86_400);
  const [keepsHints, setKeepsHints] = useState(false);
  return (
    <Section title="Solve">
      <p class="soft">Searches each level for a win, or proves that it has none.</p>
      {status.isFolder && survey.isPuzzle && (
        <Tick isOn={keepsHints} onChange={setKeepsHints}>
          Keep the solutions as hints
        </Tick>
      )}
      <div class="group">
        {field}
        <StartJob doing="Solving" order={() => ({ job: 'solve', seconds, keepsHints })}>
          Solve
        </StartJob>
      </div>
    </Section>
  );
}
