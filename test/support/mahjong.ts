// A plain, slow reading of the mahjong rules to check the kit against, and ways to make layouts and to play a page.

import * as fc from 'fast-check';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { deal, solve } from '../../src/kits/mahjong/index.ts';
import { untilSeen } from './seen.ts';

export type Tiles = [number, number, number][];

export function isFree(tiles: Tiles, left: number[], tile: number): boolean {
  const [x, y, z] = tiles[tile];
  const level = left.map((other) => tiles[other]).filter((other) => Math.abs(other[1] - y) < 2);
  const isAt = (across: number) => level.some((other) => other[2] === z && other[0] === across);
  return !level.some((other) => other[2] > z && Math.abs(other[0] - x) < 2) && !(isAt(x - 2) && isAt(x + 2));
}

/** Whether taking these pairs in order is legal and leaves nothing. */
export function clears(tiles: Tiles, kinds: readonly number[], pairs: readonly number[][]): boolean {
  let left = tiles.map((_, tile) => tile);
  for (const [a, b] of pairs) {
    const isOpen = (tile: number) => left.includes(tile) && isFree(tiles, left, tile);
    if (a === b || kinds[a] !== kinds[b] || !isOpen(a) || !isOpen(b)) return false;
    left = left.filter((tile) => tile !== a && tile !== b);
  }
  return left.length === 0;
}

/** Tries every order. */
export function canBeCleared(tiles: Tiles, kinds: readonly number[] = tiles.map(() => 0)): boolean {
  const tried = new Set<string>();
  const search = (left: number[]): boolean => {
    if (left.length === 0) return true;
    if (tried.has(left.join())) return false;
    tried.add(left.join());
    const free = left.filter((tile) => isFree(tiles, left, tile));
    const without = (a: number, b: number) => left.filter((tile) => tile !== a && tile !== b);
    return free.some((a) => free.some((b) => a < b && kinds[a] === kinds[b] && search(without(a, b))));
  };
  return search(tiles.map((_, tile) => tile));
}

/** Drops tiles at random on a small floor. Each lands on whatever it overlaps, and now and then hangs a layer higher. */
export function heap(random: Random, count: number, width: number, height: number): Tiles {
  const tiles: Tiles = [];
  while (tiles.length < count) {
    const x = 2 * random.below(width) + Number(random.chance(1, 4));
    const y = 2 * random.below(height) + Number(random.chance(1, 4));
    const below = tiles.filter((tile) => Math.abs(tile[0] - x) < 2 && Math.abs(tile[1] - y) < 2);
    tiles.push([x, y, Math.max(-1, ...below.map((tile) => tile[2])) + (random.chance(1, 12) ? 2 : 1)]);
  }
  return tiles;
}

export const heaps = (mostPairs: number, widest: number, deepest: number) =>
  fc
    .tuple(fc.nat(), fc.integer({ min: 1, max: mostPairs }), fc.nat(widest - 1), fc.nat(deepest - 1))
    .map(([seed, pairs, width, height]) => heap(Random.seeded(String(seed)), 2 * pairs, width + 1, height + 1));

export const stack = (height: number, x = 0, y = 0): Tiles => Array.from({ length: height }, (_, z) => [x, y, z]);

export const row = (length: number, y = 0, z = 0): Tiles => Array.from({ length }, (_, x) => [2 * x, y, z]);

export function expectDealt(tiles: Tiles, seed = 'seed'): void {
  const { kinds, pairs } = deal(tiles, { seed });
  expect(clears(tiles, kinds, pairs)).toBe(true);
}

/** Wins the board that a page shows, by real clicks. It knows the layout, and reads the faces from the buttons' labels. */
export async function clickToWin(page: Page, tiles: Tiles): Promise<void> {
  const target = (tile: number) => page.locator(`[data-target="tile-${tile}"]`);
  await expect.poll(() => page.locator('.target').count()).toBe(tiles.length);
  const buttons = await page.locator('.target').evaluateAll((all) =>
    all.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [button.dataset.target, { label: button.ariaLabel, x: x + width / 2, y: y + height / 2 }];
    }),
  );
  const shown = tiles.map((_, tile) => Object.fromEntries(buttons)[`tile-${tile}`]);
  const names = shown.map(({ label }) => label.replace(/(, blocked)?, layer .*/, '').replace(/.*\((.*)\)/, '$1'));
  const solution = solve(
    tiles,
    names.map((name) => names.indexOf(name)),
    { budgetMs: 30_000 },
  );
  if (solution.verdict !== 'clearable') throw new Error(`The board on the page is ${solution.verdict}.`);
  await untilSeen(page);
  for (const pair of solution.pairs) {
    for (const tile of pair) await page.mouse.click(shown[tile].x, shown[tile].y);
    await target(pair[0]).waitFor({ state: 'detached', timeout: 5000 });
  }
  await page.getByRole('heading', { name: 'Board cleared!' }).waitFor();
}
