// What a form needs to know of a schema: which of its options a value is, and what a new value starts as.
import { titleFrom } from '../../../../content/names.ts';
import { isRecord, own } from '../../../../core/data.ts';
import { clamp } from '../../../../core/numbers.ts';
import type { Catalogue, Fields, FormSchema } from '../../protocol.ts';
import { spaced } from '../move-words.ts';

/** A schema may hold itself, so a new value is filled in only so deep. */
const DEEPEST = 6;
const TYPE_NAMES: Record<string, string> = {
  string: 'Text',
  integer: 'A number',
  number: 'A number',
  boolean: 'Yes or no',
  array: 'A list',
  object: 'Fields',
  null: 'Nothing',
};

export interface Sources {
  readonly root: FormSchema;
  readonly catalogue: Catalogue;
}

/** `board.boonsUsed` is "Board: boons used". */
export const labelOf = (name: string): string => titleFrom(spaced(name).replace(/(?<=\p{L})\./gu, ': ')) || name;

export function resolved(schema: FormSchema, root: FormSchema): FormSchema {
  const { $ref, ...rest } = schema;
  if (!$ref) return schema;
  return { ...resolved($ref === '#' ? root : (root.$defs?.[$ref.replace('#/$defs/', '')] ?? {}), root), ...rest };
}

/** The options of a union, with those of any union inside it. */
export function optionsOf(schema: FormSchema, root: FormSchema): FormSchema[] | undefined {
  const { anyOf, oneOf, type } = schema;
  const options = anyOf ?? oneOf ?? (Array.isArray(type) ? type.map((each) => ({ type: each })) : undefined);
  return options?.map((option) => resolved(option, root)).flatMap((option) => optionsOf(option, root) ?? option);
}

export const choicesOf = (schema: FormSchema): readonly unknown[] | undefined =>
  schema.enum ?? ('const' in schema ? [schema.const] : undefined);

export function hasType({ type }: FormSchema, value: unknown): boolean {
  const actual = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  return type === undefined || type === actual || (type === 'integer' && actual === 'number');
}

/** How well a value fits. The higher, the better. */
function fitOf(schema: FormSchema, value: unknown): number {
  if (!hasType(schema, value)) return -Infinity;
  const choices = choicesOf(schema);
  if (choices) return choices.includes(value) ? 10 : -10;
  const { properties, required = [] } = schema;
  if (!properties || !isRecord(value)) return 0;
  const fits = Object.entries(value).map(([name, field]) => {
    const inner = own(properties, name);
    return inner ? 1 + Math.max(-10, fitOf(inner, field)) : -2;
  });
  return fits.reduce((sum, fit) => sum + fit, -required.filter((name) => !(name in value)).length);
}

export function bestOption(options: readonly FormSchema[], value: unknown): number {
  const fits = options.map((option) => fitOf(option, value));
  return fits.indexOf(Math.max(...fits));
}

export function nameOfOption(schema: FormSchema): string {
  const { title, properties = {}, required = [], mark, type } = schema;
  const tag = Object.values(properties).find((field) => typeof field.const === 'string')?.const;
  const named =
    title ??
    tag ??
    choicesOf(schema)?.slice(0, 3).join(', ') ??
    required[0] ??
    (mark?.is === 'reference' ? mark.kind : undefined);
  return named ? labelOf(String(named)) : (TYPE_NAMES[String(type)] ?? 'Anything');
}

/** The fields of an object once one is set, without any that may not be given with it. */
export function withoutRivals({ properties = {} }: FormSchema, fields: Fields, name: string): Fields {
  const isRival = (other: string) =>
    own(properties, name)?.insteadOf === other || own(properties, other)?.insteadOf === name;
  return fields[name] === undefined
    ? fields
    : Object.fromEntries(Object.entries(fields).filter(([other]) => !isRival(other)));
}

export function freshValue(given: FormSchema, sources: Sources, depth = 0): unknown {
  const schema = resolved(given, sources.root);
  const { type, mark, properties = {}, required = [], items, prefixItems, minItems = 0 } = schema;
  const inner = (each: FormSchema = {}) => freshValue(each, sources, depth + 1);
  if (depth > DEEPEST) return null;
  if (schema.default !== undefined) return schema.default;
  const [choices, options] = [choicesOf(schema), optionsOf(schema, sources.root)];
  if (choices) return choices[0];
  if (options) return inner(options[0]);
  if (type === 'object') return Object.fromEntries(required.map((name) => [name, inner(properties[name])]));
  if (type === 'array') return prefixItems?.map(inner) ?? Array.from({ length: minItems }, () => inner(items || {}));
  if (type === 'integer' || type === 'number') return clamp(1, schema.minimum ?? -Infinity, schema.maximum ?? Infinity);
  if (type === 'boolean') return true;
  if (mark?.is === 'reference') return sources.catalogue[mark.kind]?.[0]?.id ?? '';
  return type === 'string' ? (mark?.is === 'colour' ? '#808080' : (schema.examples?.[0] ?? '')) : null;
}

/** What a field starts as when it is added: a list is given its first item, as nobody adds an empty one. */
export function firstValue(schema: FormSchema, sources: Sources): unknown {
  const fresh = freshValue(schema, sources);
  return Array.isArray(fresh) && fresh.length === 0 && schema.items ? [freshValue(schema.items, sources)] : fresh;
}
