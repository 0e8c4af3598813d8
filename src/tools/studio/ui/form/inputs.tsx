// The controls of a form for single values: text, numbers, choices, references, pictures and colours.
import { createContext } from 'preact';
import { useContext, useId, useState } from 'preact/hooks';
import type { Path } from '../../../../content/kit.ts';
import { parseJson } from '../../../../core/data.ts';
import type { Checked, FormSchema, Remark } from '../../protocol.ts';
import { PictureField } from '../pictures.tsx';
import { choicesOf, labelOf, type Sources } from './schema.ts';

export interface Surround extends Sources {
  readonly choices: NonNullable<Checked['choices']>;
  readonly faults: readonly Remark[];
}

export const FormContext = createContext<Surround>({ root: {}, catalogue: {}, choices: {}, faults: [] });

export interface InputProps {
  readonly schema: FormSchema;
  readonly value: unknown;
  readonly label: string;
  readonly path: Path;
  readonly isOptional?: boolean;
  /** With `undefined` the field is left out. Changes with the same `typedAt` are undone together. */
  set(value: unknown, typedAt?: Path): void;
}

/** What is typed stays on show until the field is left, even while it is no value yet, such as `-` or `1.`. */
function useTyping(shown: string, take: (text: string) => void) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? shown,
    autocomplete: 'off',
    onBlur: () => setTyped(undefined),
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      setTyped(value);
      take(value);
    },
  };
}

export function TextInput({ schema, value = '', label, path, isOptional, set }: InputProps) {
  const list = useId();
  const typing = useTyping(String(value), (text) => set(text === '' && isOptional ? undefined : text, path));
  const shared = { ...typing, 'aria-label': label, placeholder: String(schema.default ?? '') };
  if (schema.mark?.is === 'words' || String(value).includes('\n')) return <textarea rows={1} {...shared} />;
  return (
    <>
      <input {...shared} list={schema.examples && list} spellcheck={false} />
      {schema.examples && (
        <datalist id={list}>
          {schema.examples.map((example) => (
            <option key={example} value={example} />
          ))}
        </datalist>
      )}
    </>
  );
}

function NumberInput({ schema, value = '', label, path, isOptional, set }: InputProps) {
  const typing = useTyping(String(value), (text) => {
    if (text !== '' || isOptional) set(text === '' ? undefined : Number(text), path);
  });
  const limits = { min: schema.minimum, max: schema.maximum, step: schema.type === 'integer' ? 1 : 'any' };
  return <input type="number" aria-label={label} placeholder={String(schema.default ?? '')} {...limits} {...typing} />;
}

/** For a value that may be anything, and for one of a type that its schema does not allow. */
export function JsonInput({ value, label, path, isOptional, set }: InputProps) {
  const typing = useTyping(JSON.stringify(value) ?? '', (text) => {
    const parsed = parseJson(text);
    set(text === '' && isOptional ? undefined : parsed === undefined ? text : parsed, path);
  });
  return <textarea rows={1} class="code" aria-label={label} spellcheck={false} {...typing} />;
}

/** A list of plain texts, such as the rows of a drawing, one to a line. */
export function LinesInput({ value = [], label, path, isOptional, set }: InputProps) {
  const typing = useTyping((value as string[]).join('\n'), (text) =>
    set(text ? text.replace(/\n+$/, '').split('\n') : isOptional ? undefined : [], path),
  );
  return (
    <textarea
      class="code"
      wrap="off"
      aria-label={label}
      placeholder="One on each line"
      spellcheck={false}
      {...typing}
    />
  );
}

export interface Offer {
  readonly value: unknown;
  readonly name: string;
}

/** All that a field can be, if it is one of a few. */
export function offersOf(schema: FormSchema, { catalogue }: Sources): Offer[] | undefined {
  if (schema.mark?.is === 'reference')
    return (catalogue[schema.mark.kind] ?? []).map(({ id, name }) => ({ value: id, name }));
  const choices = choicesOf(schema) ?? (schema.type === 'boolean' ? [true, false] : undefined);
  return choices?.map((value) => ({
    value,
    name: typeof value === 'boolean' ? (value ? 'Yes' : 'No') : labelOf(String(value)),
  }));
}

export function Picker({
  schema,
  value,
  label,
  isOptional,
  set,
  offers,
  blank = 'Not set',
}: InputProps & { offers: readonly Offer[]; blank?: string }) {
  const usual = offers.find((offer) => offer.value === schema.default)?.name;
  const all = [
    ...(isOptional || value === undefined ? [{ value: undefined, name: usual ? `Default (${usual})` : blank }] : []),
    ...offers,
  ];
  if (!all.some((offer) => offer.value === value)) all.push({ value, name: String(value) });
  return (
    <select
      aria-label={label}
      class={value === undefined ? 'soft' : ''}
      value={all.findIndex((offer) => offer.value === value)}
      onChange={({ currentTarget }) => set(all[Number(currentTarget.value)].value)}
    >
      {all.map(({ name }, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}

function ColourInput(props: InputProps) {
  const { schema, value = schema.default, label, path, set } = props;
  // The browser's picker knows only six digits.
  const long = String(value)
    .replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3')
    .slice(0, 7);
  return (
    <div class="group">
      <input
        type="color"
        class={value === undefined ? 'unset' : ''}
        aria-label={`Pick ${label}`}
        value={/^#[\da-f]{6}$/i.test(long) ? long : '#000000'}
        onInput={({ currentTarget }) => set(currentTarget.value, path)}
      />
      <TextInput {...props} />
    </div>
  );
}

function PictureInput(props: InputProps) {
  return (
    <PictureField label={props.label} value={props.value} onChoose={props.set}>
      <TextInput {...props} />
    </PictureField>
  );
}

export function SingleInput(props: InputProps) {
  const { type, mark } = props.schema;
  const offers = offersOf(props.schema, useContext(FormContext));
  if (offers) return <Picker {...props} offers={offers} />;
  if (mark?.is === 'picture') return <PictureInput {...props} />;
  if (mark?.is === 'colour') return <ColourInput {...props} />;
  if (type === 'integer' || type === 'number') return <NumberInput {...props} />;
  return type === 'string' ? <TextInput {...props} /> : <JsonInput {...props} />;
}
