// Plain JSON data: its types, and how it is copied, compared and hashed.
import { unlessThrown } from './thrown.ts';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

type Leaf = ArrayBufferView | ((...parameters: never[]) => unknown) | string | number | boolean | null | undefined;

/** `T` with nothing assignable, at any depth. */
export type DeepReadonly<T> = unknown extends T
  ? T
  : T extends Leaf
    ? T
    : T extends ReadonlyMap<infer Key, infer Value>
      ? ReadonlyMap<Key, DeepReadonly<Value>>
      : T extends ReadonlySet<infer Value>
        ? ReadonlySet<DeepReadonly<Value>>
        : T extends readonly (infer Item)[]
          ? Item[] extends T
            ? readonly DeepReadonly<Item>[]
            : { readonly [Key in keyof T]: DeepReadonly<T[Key]> }
          : { readonly [Key in keyof T]: DeepReadonly<T[Key]> };

/** Lends a value to a reader. TypeScript cannot see for itself that a generic `T` is a `DeepReadonly<T>`. */
export const lend = <T>(value: T): DeepReadonly<T> => value as DeepReadonly<T>;

/** A deep copy of plain data. */
export function copyData<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const list = value.slice();
    for (let index = 0; index < list.length; index++) {
      if (typeof list[index] === 'object') list[index] = copyData(list[index]);
    }
    return list as T;
  }
  const copy = {} as T;
  for (const key in value) copy[key] = copyData(value[key]);
  return copy;
}

/** A copy as it would come back from a file or a page: what JSON cannot hold is lost. */
export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Nothing, if the text is not JSON. */
export const parseJson = (text: string): unknown => unlessThrown(() => JSON.parse(text));

/** Whether two values are equal as JSON: the order of keys, and keys set to `undefined`, do not count. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, at) => sameData(x, b[at]));
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key in left) if (!sameData(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Looks up a key that a person typed, which may be `constructor` or `toString`. */
export const own = <T>(record: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.prototype.hasOwnProperty.call(record, key) ? record[key] : undefined;

/** What a name has become after a chain of renames. A chain that goes round in a circle still ends. */
export function currentName(name: string, renamed: Readonly<Record<string, string>>): string {
  let current = name;
  for (let hops = Object.keys(renamed).length; hops > 0; hops--) current = own(renamed, current) ?? current;
  return current;
}

/** 32-bit FNV-1a over UTF-16 units, as eight hex digits. It notices accidents, and is no defence against forgery. */
export function hashText(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `0000000${(hash >>> 0).toString(16)}`.slice(-8);
}

export function replaced<T>(list: readonly T[], at: number, value: T): T[] {
  const copy = list.slice();
  copy[at] = value;
  return copy;
}
