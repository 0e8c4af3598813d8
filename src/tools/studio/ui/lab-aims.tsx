// The game's aims, and a form that writes one into the "lab" section of game.jsonc.
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/thrown.ts';
import type { WrittenAim } from '../../lab/section.ts';
import { type Checked, SETTINGS, type Sheet, type Status, type Survey, type Tunable } from '../protocol.ts';
import { labelOf } from './form/schema.ts';
import { ConditionFields, type Conditions } from './lab-conditions.tsx';
import { ask } from './link.ts';
import { Button, Notice, Section, Select } from './parts.tsx';

const MANIFEST = { kind: SETTINGS, id: 'game' };
const USUAL_BAND = [55, 75];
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

/** Such as `Cards › Deal › 1`, for `cards.deal.0`. */
const nameOf = (field: string): string =>
  field
    .split('.')
    .map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : labelOf(step)))
    .join(' › ');

const sectionOf = (sheet?: Sheet) => sheet?.fields.lab as { aims?: WrittenAim[] } | undefined;

/** The aims as they are saved, and a way to save others. That rejects with a sentence if the game would not take them. */
export function useAims({ build, isFolder, failed }: Status) {
  const [sheet, setSheet] = useState<Sheet>();
  // Only a game that builds is sure to have aims of the right shape.
  useEffect(() => void (isFolder && !failed && ask<Sheet>('/read', MANIFEST).then(setSheet, Boolean)), [build, failed]);
  async function save(aims: WrittenAim[]): Promise<void> {
    const draft = {
      ...MANIFEST,
      stamp: sheet?.stamp,
      fields: { ...sheet?.fields, lab: { ...sectionOf(sheet), aims } },
    };
    const { remarks } = await ask<Checked>('/check', draft);
    const fault = remarks.find(({ severity, field }) => severity === 'error' && field?.startsWith('lab'));
    if (fault) throw new Error(fault.message);
    setSheet(await ask<Sheet>('/save', draft));
  }
  return { aims: sectionOf(sheet)?.aims ?? [], save };
}

function subjectOf({ for: what, only }: WrittenAim, { levels }: Survey): string {
  return only?.map((id) => levels.find((level) => level.id === id)?.name ?? id).join(', ') ?? SUBJECTS[what];
}

function describe(aim: WrittenAim): string {
  const { percent, last, stars, bot = 'greedy', careless, options = {}, tune = [] } = aim;
  const band = `${percent.join(' to ')}%${last ? `, sliding to ${last.join(' to ')}%,` : ''}`;
  const who = [`${careless ? 'careless' : bot} bot`, ...Object.values(options)].join(', ');
  const tunes = tune.length > 0 ? ` Tunes: ${tune.map(({ field }) => nameOf(field)).join(', ')}.` : '';
  return `${band} ${stars ? `of wins earn ${stars} stars` : aim.for === 'looks' ? 'earned' : 'won'} (${who}).${tunes}`;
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
  onChange,
}: {
  marks: Marks;
  tunables: readonly Tunable[];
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
          <option value="">Nothing</option>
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

function AimForm({ initial, survey, onSave, onClose }: FormProps) {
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
        onChoose={(id) => change({ ...subjects.get(id) })}
      />
      <Pair
        labels={['At least, %', 'At most, %']}
        value={aim.percent}
        most={100}
        onChange={(percent) => change({ percent })}
      />
      <ConditionFields value={aim} options={survey.options} onChange={change} />
      <MarkFields
        marks={aim.tune ?? []}
        tunables={survey.tunables}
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

interface AimsProps {
  readonly aims: WrittenAim[];
  readonly survey: Survey;
  /** Those that a new aim starts with. */
  readonly conditions: Conditions;
  save(aims: WrittenAim[]): Promise<void>;
}

/** A level's own plain number, such as its moves, is most often the one to tune. */
function newAim({ tunables }: Survey, { bot, careless, options = {} }: Conditions): WrittenAim {
  const chosen = Object.entries(options).filter(([, value]) => value !== 'all');
  const usual = tunables.find(({ file, field }) => file.includes('{level}') && !field.includes('.'));
  return {
    ...{ for: 'levels', percent: USUAL_BAND, bot, careless },
    options: chosen.length > 0 ? Object.fromEntries(chosen) : undefined,
    tune: usual && [{ file: usual.file, field: usual.field, from: usual.from, to: usual.to }],
  };
}

export function Aims({ aims, survey, conditions, save }: AimsProps) {
  /** The place in the list of the one that is open. */
  const [open, setOpen] = useState<number>();
  const [fault, setFault] = useState('');
  const remove = (index: number) => {
    setOpen(undefined);
    save(aims.toSpliced(index, 1)).then(
      () => setFault(''),
      (thrown) => setFault(messageOf(thrown)),
    );
  };
  const add = (
    <Button icon="add" tone="quiet" onClick={() => setOpen(aims.length)}>
      Add an aim
    </Button>
  );
  return (
    <Section title="Aims" action={add}>
      {aims.length === 0 && open === undefined && <p class="soft">An aim says how often a bot should win.</p>}
      <ul class="list aims">
        {aims.map((aim, index) => (
          <li key={index}>
            <button type="button" aria-current={index === open} onClick={() => setOpen(index)}>
              <span>
                {subjectOf(aim, survey)}
                <small>{describe(aim)}</small>
              </span>
            </button>
            <Button icon="bin" label="Remove this aim" tone="quiet" onClick={() => remove(index)} />
          </li>
        ))}
      </ul>
      {fault && <Notice tone="bad">{fault}</Notice>}
      {open !== undefined && (
        <AimForm
          key={open}
          initial={aims[open] ?? newAim(survey, conditions)}
          survey={survey}
          onSave={(aim) => save(aims.toSpliced(open, 1, aim))}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Section>
  );
}
