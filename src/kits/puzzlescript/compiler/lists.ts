// `flatMap` and `flat` as plain loops. V8's own are several times as slow, and a large game has many thousands of variants.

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
