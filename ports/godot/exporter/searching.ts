// Finds fields in checked content, however deep they lie.

export function valuesAt(data: unknown, ...keys: string[]): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => [
    ...(keys.includes(key) && value !== undefined ? [value] : []),
    ...valuesAt(value, ...keys),
  ]);
}

/** The different strings among those values. */
export const namesAt = (data: unknown, ...keys: string[]): string[] => [
  ...new Set(valuesAt(data, ...keys).filter((name) => typeof name === 'string')),
];
