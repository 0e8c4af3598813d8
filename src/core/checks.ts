// Checks on what a pose or a reading of the debug surface is given. `what` names it in the error.

export function whole(what: string, value: number, most = Infinity, least = 0): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `${least} up` : `${least} to ${most}`;
  throw new RangeError(`The ${what} must be a whole number from ${range}, not ${JSON.stringify(value)}.`);
}

export function indexIn<T>(what: string, known: readonly T[], value: T): number {
  if (known.includes(value)) return known.indexOf(value);
  throw new RangeError(`There is no ${what} ${JSON.stringify(value)}. There are: ${known.join(', ') || 'none'}.`);
}

export const oneOf = <T>(what: string, known: readonly T[], value: T): T => known[indexIn(what, known, value)];
