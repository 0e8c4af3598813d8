// The small sums that every folder needs.

/** If the limits cross, `least` wins. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The whole numbers from 0 up to but not including `count`. */
export function upTo(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(numbers.length);
  return numbers;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
