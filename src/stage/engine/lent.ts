// The type of a state that the engine lends to `update` or to a transition.

/** Calling a method that asks for this is an error, whose message names it. */
interface ChangingLentState {
  readonly makeACopyInstead: true;
}

// biome-ignore lint/suspicious/noExplicitAny: only `any` stands in for a method of every signature, both ways.
type Uncallable = (this: ChangingLentState, ...values: any[]) => any;

/** The members of a list, map or set that change it. */
type Changers<Open, Closed> = Exclude<keyof Open, keyof Closed | symbol>;
type ListChangers = Changers<unknown[], readonly unknown[]>;
type MapChangers = Changers<Map<unknown, unknown>, ReadonlyMap<unknown, unknown>>;
type SetChangers = Changers<Set<unknown>, ReadonlySet<unknown>>;

/** The members called `Names` are still there, but cannot be called. */
type Barred<Open, Names extends PropertyKey> = Readonly<
  Omit<Open, Names | number | 'length'> & Record<Names, Uncallable>
>;

// These are interfaces so that a type that holds itself, such as `Json`, is worked out only as far as it is used.
interface LentMethods<Item> extends Barred<Lent<Item>[], ListChangers> {}
interface LentMap<Key, Value> extends Barred<Map<Key, Lent<Value>>, MapChangers> {}
interface LentSet<Value> extends Barred<Set<Lent<Value>>, SetChangers> {}

type LentFields<T> = { readonly [Key in keyof T]: Lent<T[Key]> };

type LentList<T, Item> = (Item[] extends T ? readonly Lent<Item>[] : LentFields<T>) &
  (T extends unknown[] ? LentMethods<Item> : unknown);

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
        ? LentMap<Key, Value>
        : T extends Set<infer Value>
          ? LentSet<Value>
          : // An instance with private members fits no type but its own class.
            Pick<T, keyof T> extends T
            ? LentFields<T>
            : T;
