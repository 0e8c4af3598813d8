// The game's aims, which are kept in the "lab" section of game.jsonc.
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/thrown.ts';
import type { WrittenAim } from '../../lab/section.ts';
import { type Checked, SETTINGS, type Sheet, type Status, type Survey } from '../protocol.ts';
import { AimForm, nameOf, subjectOf } from './aim-form.tsx';
import type { Conditions } from './lab-conditions.tsx';
import { ask } from './link.ts';
import { Button, Notice, Section } from './parts.tsx';

const MANIFEST = { kind: SETTINGS, id: 'game' };
const USUAL_BAND = [55, 75];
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

function describe(aim: WrittenAim): string {
  const { percent, last, stars, bot = 'greedy', careless, options = {}, tune = [] } = aim;
  const band = `${percent.join(' to ')}%${last ? `, sliding to ${last.join(' to ')}%,` : ''}`;
  const who = [`${careless ? 'careless' : bot} bot`, ...Object.values(options)].join(', ');
  const tunes = tune.length > 0 ? ` Tunes: ${tune.map(({ field }) => nameOf(field)).join(', ')}.` : '';
  return `${band} ${stars ? `of wins earn ${stars} stars` : aim.for === 'looks' ? 'earned' : 'won'} (${who}).${tunes}`;
}

interface AimsProps {
  readonly aims: WrittenAim[];
  readonly survey: Survey;
  /** Those that a new aim starts with. */
  readonly conditions: Conditions;
  save(aims: WrittenAim[]): Promise<void>;
}

/** It starts as the kit's curve. A level's own plain number, such as its moves, is most often the one to tune. */
function newAim({ tunables, curve }: Survey, { bot, careless, options = {} }: Conditions): WrittenAim {
  const chosen = Object.entries(options).filter(([, value]) => value !== 'all');
  const usual = tunables.find(({ file, field }) => file.includes('{level}') && !field.includes('.'));
  return {
    ...{ for: 'levels', percent: [...(curve?.percent ?? USUAL_BAND)], last: curve?.last?.slice(), stars: curve?.stars },
    bot,
    careless,
    options: chosen.length > 0 ? Object.fromEntries(chosen) : undefined,
    tune: usual && [{ file: usual.file, field: usual.field, from: usual.from, to: usual.to }],
  };
}

export function Aims({ aims, survey, conditions, save }: AimsProps) {
  /** The place in the list of the one that is open. */
  const [open, setOpen] = useState<number>();
  const [removed, setRemoved] = useState<{ aim: WrittenAim; index: number }>();
  const [fault, setFault] = useState('');
  if (open !== undefined) {
    return (
      <Section title={aims[open] ? 'Aim' : 'New aim'}>
        <AimForm
          initial={aims[open] ?? newAim(survey, conditions)}
          survey={survey}
          onSave={(aim) => save(aims.toSpliced(open, 1, aim))}
          onClose={() => setOpen(undefined)}
        />
      </Section>
    );
  }

  async function saveList(list: WrittenAim[], gone?: typeof removed): Promise<void> {
    const fault = await save(list).then(() => '', messageOf);
    setFault(fault);
    if (!fault) setRemoved(gone);
  }
  const add = (
    <Button icon="add" tone="quiet" onClick={() => setOpen(aims.length)}>
      Add an aim
    </Button>
  );
  return (
    <Section title="Aims" action={add}>
      {aims.length === 0 && <p class="soft">An aim says how often a bot should win.</p>}
      <ul class="list aims">
        {aims.map((aim, index) => (
          <li key={index}>
            <button type="button" onClick={() => setOpen(index)}>
              <span>
                {subjectOf(aim, survey)}
                <small>{describe(aim)}</small>
              </span>
            </button>
            <Button
              icon="bin"
              label="Remove this aim"
              tone="quiet"
              onClick={() => saveList(aims.toSpliced(index, 1), { aim, index })}
            />
          </li>
        ))}
      </ul>
      {removed && (
        <Button icon="undo" onClick={() => saveList(aims.toSpliced(removed.index, 0, removed.aim))}>
          Put the aim back
        </Button>
      )}
      {fault && <Notice tone="bad">{fault}</Notice>}
    </Section>
  );
}
