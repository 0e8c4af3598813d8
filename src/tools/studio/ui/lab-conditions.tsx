// The controls that say who plays, and with which options, for a measurement or for an aim.
import type { Measuring, Survey } from '../protocol.ts';
import { Select } from './parts.tsx';

export type Conditions = Pick<Measuring, 'bot' | 'careless' | 'options'>;

/** The careless bot is the greedy one, making this percentage of its moves at random. */
const CARELESS = 25;
const BOTS = [
  { id: 'greedy', name: 'Greedy: takes the best move' },
  { id: 'careless', name: 'Careless: sometimes slips' },
  { id: 'random', name: 'Random: any move' },
  { id: 'tree', name: 'Tree: looks ahead, slowly' },
];

interface Props {
  readonly value: Conditions;
  readonly options: Survey['options'];
  /** Whether an option may be set to all of its values at once. */
  readonly allowsAll?: boolean;
  onChange(changes: Conditions): void;
}

export function ConditionFields({ value, options, allowsAll, onChange }: Props) {
  const chooseBot = (id: string) =>
    onChange(
      id === 'careless'
        ? { bot: undefined, careless: CARELESS }
        : { bot: id as Conditions['bot'], careless: undefined },
    );
  return (
    <>
      <Select
        label="Bot"
        value={value.careless ? 'careless' : (value.bot ?? 'greedy')}
        among={BOTS}
        onChoose={chooseBot}
      />
      {options.map(({ id, name, initial, values }) => (
        <Select
          key={id}
          label={name}
          value={value.options?.[id] ?? initial}
          among={allowsAll ? [...values, { id: 'all', name: 'Each in turn' }] : values}
          onChoose={(chosen) => onChange({ options: { ...value.options, [id]: chosen } })}
        />
      ))}
    </>
  );
}
