// The form for one aim: what it is for, its band, who plays, and the number that tuning may change.
import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/thrown.ts';
import type { WrittenAim } from '../../lab/section.ts';
import type { Survey, Tunable } from '../protocol.ts';
import { labelOf } from './form/schema.ts';
import { ConditionFields } from './lab-conditions.tsx';
import { Button, Notice, Select, Tick } from './parts.tsx';

const SUBJECTS: Record<WrittenAim['for'], string> = {
  levels: 'Every level',
  events: "Every event's puzzle",
  journey: 'The whole journey',
  boards: "The journey's boards, first time",
  looks: 'Looks earned on a journey',
  stops: 'Every stop',
  chambers: 'Every chamber',
  seasons: 'Every season',
};
/** Each of these is one figure, so its aim has nothing to slide over. */
const SINGLE = ['journey', 'boards', 'looks'];
const COUNTED = [
  { id: '', name: 'Games that are won' },
  { id: '2', name: 'Wins with two stars or more' },
  { id: '3', name: 'Wins with three stars' },
];

/** Such as `Cards › Deal › 1`, for `cards.deal.0`. */
export const nameOf = (field: string): string =>
  field
    .split('.')
    .map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : labelOf(step)))
    .join(' › ');

export function subjectOf({ for: what, only }: WrittenAim, { levels }: Survey): string {
  return only?.map((id) => levels.find((level) => level.id === id)?.name ?? id).join(', ') ?? SUBJECTS[what];
}

interface PairProps {
  readonly labels: readonly [string, string];
  readonly value: readonly number[];
  readonly most?: number;
  onChange(value: number[]): void;
}

/** Two numbers, the second above the first. */
function Pair({ labels, value, most, onChange }: PairProps) {
  return (
    <div class="group">
      {labels.map((label, side) => (
        <label key={label} class="field">
          <span>{label}</span>
          <input
            type="number"
            required
            min={side === 0 ? (most ? 0 : undefined) : value[0] + 1}
            max={most}
            step={most ? 'any' : 1}
            defaultValue={`${value[side]}`}
            onInput={({ currentTarget }) => onChange(value.with(side, currentTarget.valueAsNumber))}
          />
        </label>
      ))}
    </div>
  );
}

type Marks = NonNullable<WrittenAim['tune']>;

/** Chooses the first number that tuning may change. Any others that the aim marks stay as they are. */
function MarkFields({
  marks,
  tunables,
  none,
  onChange,
}: {
  marks: Marks;
  tunables: readonly Tunable[];
  /** What it means to choose no number. */
  none: string;
  onChange(marks: Marks): void;
}) {
  const [mark, ...others] = marks;
  const keyOf = ({ file, field }: Pick<Tunable, 'file' | 'field'>) => `${file} ${field}`;
  const isListed = !mark || tunables.some((each) => keyOf(each) === keyOf(mark));
  const offered = isListed ? tunables : [{ ...mark, owner: mark.file }, ...tunables];
  const choose = (key: string): void => {
    const found = offered.filter((each) => keyOf(each) === key);
    onChange([...found.map(({ owner: _, ...chosen }) => chosen), ...others]);
  };
  if (offered.length === 0) return null;
  return (
    <>
      <label class="field">
        <span>Tuning may change</span>
        <select value={mark ? keyOf(mark) : ''} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value="">{none}</option>
          {[...Map.groupBy(offered, ({ owner }) => owner)].map(([owner, group]) => (
            <optgroup key={owner} label={owner}>
              {group.map((each) => (
                <option key={each.field} value={keyOf(each)}>
                  {nameOf(each.field)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        {mark && <small>{offered.find((each) => keyOf(each) === keyOf(mark))?.owner}</small>}
      </label>
      {mark && (
        <Pair
          key={keyOf(mark)}
          labels={['As low as', 'As high as']}
          value={[mark.from, mark.to]}
          onChange={([from, to]) => onChange([{ ...mark, from, to }, ...others])}
        />
      )}
    </>
  );
}

interface FormProps {
  readonly initial: WrittenAim;
  readonly survey: Survey;
  onSave(aim: WrittenAim): Promise<void>;
  onClose(): void;
}

export function AimForm({ initial, survey, onSave, onClose }: FormProps) {
  const [aim, setAim] = useState(initial);
  const [fault, setFault] = useState('');
  const change = (changes: Partial<WrittenAim>) => setAim((before) => ({ ...before, ...changes }));
  const keyOf = ({ for: what, only }: Partial<WrittenAim>) => JSON.stringify([what, only]);
  const subjects = new Map(
    [
      ...survey.subjects.map((what) => ({ for: what, only: undefined })),
      ...(survey.levels.length > 1 ? survey.levels : []).map(({ id }) => ({ for: 'levels' as const, only: [id] })),
      { for: initial.for, only: initial.only },
    ].map((subject) => [keyOf(subject), subject]),
  );
  function chooseSubject(id: string): void {
    const subject = subjects.get(id);
    const last = subject?.only?.length === 1 || SINGLE.includes(subject?.for ?? '') ? undefined : aim.last;
    change({ ...subject, last, stars: subject?.for === 'levels' ? aim.stars : undefined });
  }
  // Stars are tuned by their thresholds, where a level has them, and not by what makes it hard to win.
  function chooseStars(id: string): void {
    const stars = id ? (Number(id) as 2 | 3) : undefined;
    change({ stars, tune: stars && survey.hasThresholds ? undefined : aim.tune });
  }
  const canSlide =
    aim.only?.length !== 1 && (aim.for === 'levels' ? survey.levels.length > 1 : !SINGLE.includes(aim.for));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onSave(aim).then(onClose, (thrown) => setFault(messageOf(thrown)));
  };
  return (
    <form class="aim" aria-label="The aim" onSubmit={submit}>
      <Select
        label="For"
        value={keyOf(aim)}
        among={[...subjects].map(([id, subject]) => ({ id, name: subjectOf({ ...aim, ...subject }, survey) }))}
        onChoose={chooseSubject}
      />
      {aim.for === 'levels' && !survey.hasSeats && (
        <Select label="It counts" value={`${aim.stars ?? ''}`} among={COUNTED} onChoose={chooseStars} />
      )}
      <Pair
        labels={['At least, %', 'At most, %']}
        value={aim.percent}
        most={100}
        onChange={(percent) => change({ percent })}
      />
      {canSlide && (
        <Tick isOn={aim.last !== undefined} onChange={(isOn) => change({ last: isOn ? aim.percent : undefined })}>
          Slide from this, for the first, to another for the last
        </Tick>
      )}
      {aim.last && (
        <Pair
          labels={['The last: least, %', 'The last: most, %']}
          value={aim.last}
          most={100}
          onChange={(last) => change({ last })}
        />
      )}
      <ConditionFields value={aim} options={survey.options} onChange={change} />
      <MarkFields
        marks={aim.tune ?? []}
        tunables={survey.tunables}
        none={aim.stars && survey.hasThresholds ? 'The score that the stars need' : 'Nothing'}
        onChange={(tune) => change({ tune: tune.length > 0 ? tune : undefined })}
      />
      {fault && <Notice tone="bad">{fault}</Notice>}
      <div class="group">
        <button type="submit" class="button main">
          Save the aim
        </button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </form>
  );
}
