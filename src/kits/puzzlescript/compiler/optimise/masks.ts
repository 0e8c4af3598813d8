// Sets of objects, or of layers, as the bits of one number.
import type { ObjectSet } from '../ir.ts';

const masks = new WeakMap<ObjectSet, bigint>();

export const bitOf = (index: number): bigint => 1n << BigInt(index);

export const bitsOf = (indices: number[]): bigint => indices.reduce((mask, index) => mask | bitOf(index), 0n);

export function maskOf(set: ObjectSet): bigint {
  let mask = masks.get(set);
  if (mask === undefined) {
    mask = bitsOf(set.objects);
    masks.set(set, mask);
  }
  return mask;
}

export const meets = (a: bigint, b: bigint): boolean => a !== 0n && b !== 0n && (a & b) !== 0n;
