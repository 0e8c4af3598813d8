// What to do with whatever is thrown.

/** It does not ask `instanceof Error`, which is false for an error from another frame. */
export const messageOf = (thrown: unknown): string => String((thrown as Error | undefined)?.message ?? thrown);

/** Gives nothing if the work throws, as a browser's storage may at any time. */
export function unlessThrown<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
