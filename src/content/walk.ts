// Walks a value beside its schema, to find marked fields and unknown ones. It comes before the schema's own checks and
// does not need them to pass, which is how a missing picture is reported together with a wrong number.
import type { z } from 'zod';
import { isRecord, own } from '../core/data.ts';
import { type Mark, marks } from './fields.ts';
import type { Path } from './kit.ts';

interface Step {
  readonly path: Path;
  /** The path, but with a list's item named by its `id` if it has one, so that reordering keeps translations. */
  readonly names: Path;
  /** Whether the text is a field's name and not its value. */
  readonly isName?: boolean;
}

export interface Visitor {
  /** Gives the text that the kit should see. */
  marked(mark: Mark, text: string, step: Step): string;
  unknown(path: Path, known: string[]): void;
}

type Schema = z.core.$ZodType;

const into = ({ path, names }: Step, step: string | number, name = step): Step => ({
  path: [...path, step],
  names: [...names, name],
});

/** The option of a union that a value was most likely meant for. */
function optionFor(union: z.core.$ZodUnionDef, value: unknown): Schema | undefined {
  let best: Schema | undefined;
  let least = Infinity;
  for (const option of union.options) {
    const faults = distanceOf((option as z.ZodType).safeParse(value, { jitless: true }).error?.issues ?? []);
    if (faults < least) [best, least] = [option, faults];
  }
  if (!('discriminator' in union) || !isRecord(value)) return best;
  const field = String(union.discriminator);
  return union.options.find((option) => option._zod.propValues?.[field]?.has(value[field] as string));
}

/** How far a value is from fitting, by the issues that it raised. One of the wrong type altogether is infinitely far. */
export function distanceOf(issues: readonly z.core.$ZodIssue[]): number {
  let distance = 0;
  for (const issue of issues) {
    const whole = issue.path.length === 0;
    if (whole && issue.code === 'invalid_type' && issue.expected !== 'int') return Infinity;
    if (whole && issue.code === 'invalid_value') return Infinity;
    if (whole && issue.code === 'invalid_union') distance += Math.min(...issue.errors.map(distanceOf));
    else distance += issue.code === 'unrecognized_keys' ? issue.keys.length : issue.code === 'invalid_value' ? 2 : 1;
  }
  return distance;
}

function walkObject(def: z.core.$ZodObjectDef, value: Record<string, unknown>, step: Step, visitor: Visitor) {
  const rest = def.catchall?._zod.def.type === 'never' ? undefined : def.catchall;
  const known = Object.keys(def.shape);
  const result: Record<string, unknown> = {};
  for (const key of new Set([...Object.keys(value), ...known])) {
    const schema = own(def.shape, key) ?? rest;
    if (!schema) visitor.unknown([...step.path, key], known);
    const field = schema && walk(schema, own(value, key), visitor, into(step, key));
    if (field !== undefined) result[key] = field;
  }
  return result;
}

function walkRecord(def: z.core.$ZodRecordDef, value: Record<string, unknown>, step: Step, visitor: Visitor) {
  const choices = def.keyType._zod.values;
  const result: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value)) {
    const next = into(step, key);
    if (choices && !choices.has(key)) visitor.unknown(next.path, [...choices].map(String));
    else {
      const name = String(walk(def.keyType, key, visitor, { ...next, isName: true }));
      result[name] = walk(def.valueType, field, visitor, next);
    }
  }
  return result;
}

function walkList(schemaAt: (index: number) => Schema | null, list: unknown[], step: Step, visitor: Visitor) {
  return list.map((item, index) => {
    const name = isRecord(item) && typeof item.id === 'string' ? item.id : index;
    return walk(schemaAt(index), item, visitor, into(step, index, name));
  });
}

/** Gives a copy of the value without its unknown fields, and with each marked text as the visitor gave it back. */
export function walk(schema: Schema | null | undefined, value: unknown, visitor: Visitor, step: Step): unknown {
  if (!schema) return value;
  const def = (schema as z.core.$ZodTypes)._zod.def;
  switch (def.type) {
    case 'string': {
      const mark = marks.get(schema);
      return mark && typeof value === 'string' ? visitor.marked(mark, value, step) : value;
    }
    case 'object':
      return isRecord(value) ? walkObject(def, value, step, visitor) : value;
    case 'record':
      return isRecord(value) ? walkRecord(def, value, step, visitor) : value;
    case 'array':
      return Array.isArray(value) ? walkList(() => def.element, value, step, visitor) : value;
    case 'tuple':
      return Array.isArray(value) ? walkList((index) => def.items[index] ?? def.rest, value, step, visitor) : value;
    case 'union':
      return value === undefined ? value : walk(optionFor(def, value), value, visitor, step);
    case 'default':
    case 'prefault': {
      if (value !== undefined) return walk(def.innerType, value, visitor, step);
      // A default is left for the schema to fill, unless something in it is marked.
      const walked = walk(def.innerType, def.defaultValue, { ...visitor, unknown() {} }, step);
      return JSON.stringify(walked) === JSON.stringify(def.defaultValue) ? undefined : walked;
    }
    case 'pipe':
      return walk(def.in._zod.def.type === 'transform' ? def.out : def.in, value, visitor, step);
    case 'lazy':
      return value === undefined ? value : walk((schema as z.core.$ZodLazy)._zod.innerType, value, visitor, step);
    default:
      return 'innerType' in def ? walk(def.innerType, value, visitor, step) : value;
  }
}

/** The fields that a schema names, if it is of fields. */
export function shapeOf(schema: Schema): Readonly<Record<string, Schema>> {
  const def = (schema as z.core.$ZodTypes)._zod.def;
  if (def.type === 'object') return def.shape;
  return 'innerType' in def ? shapeOf(def.innerType) : {};
}

/** The paths of the objects in a schema that have a field of this name, shortest first. Lists are not looked into. */
export function homesOf(schema: Schema, name: string, depth = 3): Path[] {
  const shape = shapeOf(schema);
  const inner = Object.keys(depth > 0 ? shape : {}).flatMap((key) =>
    homesOf(shape[key], name, depth - 1).map((path) => [key, ...path]),
  );
  return [...(own(shape, name) ? [[]] : []), ...inner.toSorted((a, b) => a.length - b.length)];
}
