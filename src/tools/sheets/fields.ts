// Finds the field of a schema that a column's heading names, however it is spelt.
import { z } from 'zod';
import type { Path } from '../../content/kit.ts';

/** One of the things that a value may be: never a union, nor a wrapper such as `optional`. */
export type Form = z.core.$ZodTypes;

export interface Field {
  readonly path: Path;
  readonly forms: readonly Form[];
}

const ANYTHING = z.unknown();

export function formsOf(schema: z.core.$ZodType): Form[] {
  const { def } = (schema as Form)._zod;
  if (def.type === 'union') return def.options.flatMap(formsOf);
  if (def.type === 'lazy') return formsOf((schema as z.core.$ZodLazy)._zod.innerType);
  if (def.type === 'pipe') return formsOf(def.in._zod.def.type === 'transform' ? def.out : def.in);
  return 'innerType' in def ? formsOf(def.innerType) : [schema as Form];
}

export const allows = (forms: readonly Form[], ...types: string[]): boolean =>
  forms.some(({ _zod: { def } }) => [...types, 'unknown', 'any'].includes(def.type));

/** `Life picture`, `life_picture` and `LIFEPICTURE` are all `lifePicture`. */
export const loosely = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

/** The one of some names that is meant: the very same, or else the same but for its case and spacing. */
export const spelt = (typed: string, names: readonly string[]): string | undefined =>
  names.includes(typed) ? typed : names.find((name) => loosely(name) === loosely(typed));

export const fieldNames = (forms: readonly Form[]): string[] => [
  ...new Set(forms.flatMap(({ _zod: { def } }) => (def.type === 'object' ? Object.keys(def.shape) : []))),
];

/** The forms of the names in a record, which its maker chooses. */
export const keyForms = (forms: readonly Form[]): Form[] =>
  forms.flatMap(({ _zod: { def } }) => (def.type === 'record' ? formsOf(def.keyType) : []));

/** The forms of an item of a list, or of a field by its exact name. */
export const formsAt = (forms: readonly Form[], step: string | number): Form[] =>
  forms.flatMap(({ _zod: { def } }) => {
    let inner: z.core.$ZodType | null | undefined;
    if (def.type === 'unknown' || def.type === 'any') inner = ANYTHING;
    else if (typeof step === 'number') {
      if (def.type === 'array') inner = def.element;
      if (def.type === 'tuple') inner = def.items[step] ?? def.rest;
    } else if (def.type === 'record') inner = def.valueType;
    else if (def.type === 'object') inner = Object.hasOwn(def.shape, step) ? def.shape[step] : def.catchall;
    return inner && inner._zod.def.type !== 'never' ? formsOf(inner) : [];
  });

/** Gives the proper spelling of a text that has one of these forms. */
export type Respell = (text: string, forms: readonly Form[], field?: string | number) => string;

export const keyFor = (typed: string, forms: readonly Form[], respell: Respell): string =>
  spelt(typed, fieldNames(forms)) ?? respell(typed, keyForms(forms));

/** A heading is written as a message names a field: `name`, `price.gold` or `effects[0].verb`. */
export function fieldFor(heading: string, schema: z.ZodType, respell: Respell): Field | undefined {
  const path: (string | number)[] = [];
  let forms = formsOf(schema);
  const enter = (step: string | number) => {
    path.push(step);
    forms = formsAt(forms, step);
  };
  for (const step of heading.split(/[.[\]]/).map((each) => each.trim())) {
    if (step === '') continue;
    if (step === '__proto__') return undefined;
    if (/^\d{1,3}$/.test(step) && allows(forms, 'array', 'tuple')) enter(Number(step));
    else {
      // `effects.verb` is the verb of the first effect.
      if (!allows(forms, 'object', 'record')) enter(0);
      enter(keyFor(step, forms, respell));
    }
  }
  return path.length > 0 && forms.length > 0 ? { path, forms } : undefined;
}
