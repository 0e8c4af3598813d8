// The plan editor's number fields, and its row of goals.
import { useState } from 'preact/hooks';
import type { EditorProps } from '../../../content/editor.ts';
import { isRecord } from '../../../core/data.ts';
import { clamp } from '../../../core/numbers.ts';
import { SPECIALS } from '../rules/piece.ts';
import type { Content } from '../view/content.ts';

export function NumberField(props: {
  label: string;
  value: unknown;
  least: number;
  most: number;
  step?: number;
  /** Whether to wait for the whole number, because a part of it would do harm: 3 rows, on the way to 30. */
  waits?: boolean;
  onSet(value: number): void;
}) {
  const { label, value, least, most, step, waits, onSet } = props;
  const [typed, setTyped] = useState<string>();
  const type = ({ value: text, valueAsNumber: number }: HTMLInputElement): void => {
    setTyped(text);
    if (!waits && Number.isInteger(number) && number >= least && number <= most) onSet(number);
  };
  const set = (number: number): void => {
    setTyped(undefined);
    if (Number.isFinite(number)) onSet(clamp(Math.round(number), least, most));
  };
  return (
    <label class="group">
      <span class="soft">{label}</span>
      <input
        type="number"
        min={step ? 0 : least}
        max={most}
        step={step}
        value={typed ?? (typeof value === 'number' ? value : '')}
        placeholder={typeof value === 'string' ? value : undefined}
        onInput={(event) => type(event.currentTarget)}
        onBlur={() => setTyped(undefined)}
        onChange={(event) => set(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

type Counted = Record<string, Record<string, number | 'all'> | undefined>;

/** What each sort of counted goal can ask for. */
const targetsOf = ({ book }: Content, kinds: readonly string[]): Record<string, readonly string[]> => ({
  collect: kinds,
  break: book.covers.filter(({ brokenBy }) => brokenBy.length > 0).map(({ id }) => id),
  bring: book.covers.filter(({ sort }) => sort === 'item').map(({ id }) => id),
  make: ['any', ...SPECIALS],
  fire: ['any', ...SPECIALS],
});

const FIRST_COUNTS: Record<string, number | 'all'> = { collect: 20, break: 'all', bring: 1, make: 3, fire: 3 };

export function Goals({
  fields,
  data,
  change,
  kinds,
}: Pick<EditorProps<Content>, 'fields' | 'data' | 'change'> & { kinds: readonly string[] }) {
  const goals = (isRecord(fields.goals) ? fields.goals : {}) as Counted;
  const all = Object.entries(targetsOf(data.content, kinds)).flatMap(([verb, ids]) =>
    ids.map((id) => ({ verb, id, label: `${verb} ${id}`, count: goals[verb]?.[id] })),
  );
  function set({ verb, id }: (typeof all)[number], count?: number | 'all'): void {
    const kept = Object.entries({ ...goals[verb], [id]: count }).filter(([, each]) => each !== undefined);
    const { [verb]: _, ...others } = goals;
    change({ goals: kept.length > 0 ? { ...goals, [verb]: Object.fromEntries(kept) } : others });
  }
  return (
    <div class="toolbar foot">
      {all.map(
        (goal) =>
          goal.count !== undefined && (
            <div class="group" key={goal.label}>
              <NumberField
                label={goal.label}
                value={goal.count}
                least={1}
                most={9999}
                onSet={(count) => set(goal, count)}
              />
              <button type="button" aria-label={`Remove the goal ${goal.label}`} onClick={() => set(goal)}>
                ×
              </button>
            </div>
          ),
      )}
      <div class="group">
        <select
          aria-label="Add a goal"
          value=""
          onChange={({ currentTarget }) => {
            const goal = all[Number(currentTarget.value)];
            set(goal, FIRST_COUNTS[goal.verb]);
          }}
        >
          <option value="">Add a goal…</option>
          {all.map(
            ({ label, count }, index) =>
              count === undefined && (
                <option key={label} value={index}>
                  {label}
                </option>
              ),
          )}
        </select>
      </div>
    </div>
  );
}
