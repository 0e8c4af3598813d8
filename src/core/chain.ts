// A list that grows at one end and shares the rest, so that every table can keep its whole past at no cost.

export type Chain<T> = { readonly last: T; readonly rest: Chain<T>; readonly length: number } | undefined;

export const append = <T>(chain: Chain<T>, last: T): Chain<T> => ({
  last,
  rest: chain,
  length: chain ? chain.length + 1 : 1,
});

/** The newest `most` items, oldest first. */
export function listOf<T>(chain: Chain<T>, most = Infinity): T[] {
  const items: T[] = [];
  for (let link = chain; link && items.length < most; link = link.rest) items.push(link.last);
  return items.reverse();
}

export const chainOf = <T>(items: readonly T[]): Chain<T> => items.reduce<Chain<T>>(append, undefined);
