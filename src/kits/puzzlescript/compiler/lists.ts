// Helpers for going through a large game's many thousands of variants quickly.

/** `flatMap` as a plain loop, since V8's own is several times as slow. */
export function gather<Item, Part>(
  items: readonly Item[],
  partsOf: (item: Item, index: number) => readonly Part[],
): Part[] {
  const all: Part[] = [];
  for (let index = 0; index < items.length; index++) {
    const parts = partsOf(items[index], index);
    for (let part = 0; part < parts.length; part++) all.push(parts[part]);
  }
  return all;
}

export const flatten = <Item>(lists: readonly (readonly Item[])[]): Item[] => gather(lists, (list) => list);

/** Works a value out once for each item. */
export function once<Item, Value>(work: (item: Item) => Value): (item: Item) => Value {
  const known = new Map<Item, Value>();
  return (item) => {
    let value = known.get(item);
    if (value === undefined) {
      value = work(item);
      known.set(item, value);
    }
    return value;
  };
}
