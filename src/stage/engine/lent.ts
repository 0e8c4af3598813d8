// The type of a state that the engine lends to `update` or to a transition.

/** Calling a method that asks for this is an error, whose message names it. */
interface ChangingLentState {
  readonly makeACopyInstead: true;
}

/** A list, map or set whose methods beyond those of `Closed`, the ones that change it, are there but cannot be called. */
type Barred<Open, Closed> = {
  readonly [Key in Exclude<keyof Open, number | 'length'>]: Key extends keyof Closed | symbol
    ? Open[Key]
    : // biome-ignore lint/suspicious/noExplicitAny: only `any` stands in for a method of every signature, both ways.
      (this: ChangingLentState, ...values: any[]) => any;
};

type LentFields<T> = { readonly [Key in keyof T]: Lent<T[Key]> };

type LentList<T, Item> = (Item[] extends T ? readonly Lent<Item>[] : LentFields<T>) &
  (T extends unknown[] ? Barred<Lent<Item>[], readonly unknown[]> : unknown);

/**
 * A `DeepReadonly<T>` that may still be passed where a `T` is asked for, which a `readonly` list may not. So writing to
 * it is an error, while `{ ...state }` is a new state and a helper that takes a plain `T` still accepts it.
 */
export type Lent<T> = unknown extends T
  ? T
  : T extends ArrayBufferView | ((...values: never[]) => unknown) | string | number | boolean | null | undefined
    ? T
    : T extends readonly (infer Item)[]
      ? LentList<T, Item>
      : T extends Map<infer Key, infer Value>
        ? Barred<Map<Key, Lent<Value>>, ReadonlyMap<Key, Value>>
        : T extends Set<infer Value>
          ? Barred<Set<Lent<Value>>, ReadonlySet<Value>>
          : // An instance with private members fits no type but its own class.
            Pick<T, keyof T> extends T
            ? LentFields<T>
            : T;
