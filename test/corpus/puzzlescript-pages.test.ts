import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { type Built, buildGame } from '../../src/tools/build/build.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { scratch } from '../support/folders.ts';
import { partsOfPage } from '../support/pages.ts';

const GAMES = resolve('../shared/puzzlescript/games');
const names = readdirSync(GAMES).map((file) => file.replace(/\.txt$/, ''));
const out = scratch();
let built: Built;

beforeAll(async () => {
  built = await buildGame(GAMES, { out });
}, 300_000);

test('all 75 games build, with an index', () => {
  expect([names.length, built.failed, built.pages.length]).toEqual([75, [], 76]);
});

test('the basic Sokoban is at most a fifth larger than the first release made it, with no compiler and no eval', () => {
  const page = readFileSync(join(out, 'sokoban_basic.html'));
  const { script } = partsOfPage(page.toString());
  expect(page.length).toBeLessThanOrEqual(1.2 * 84_300);
  // The player's own code is there to be searched, so the script was unpacked.
  expect(script).toContain('puzzlescript.level');
  expect(page + script).not.toMatch(/\beval\b|\bFunction\(/);
  expect(script).not.toMatch(/collisionlayers|winconditions/i);
});

test.each(names)('%s starts, draws its first level and takes keys', async (name) => {
  const { page, context, faults } = await openPage(join(out, `${name}.html`), PHONE);
  await page.tap('.button.main');
  await page.waitForSelector('.pad', { state: 'attached' });
  const isDrawn = () => {
    document.querySelector('.message button')?.click();
    const canvas = document.querySelector('canvas.canvas');
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  };
  await expect.poll(() => page.evaluate(isDrawn), { timeout: 20_000, interval: 30 }).toBe(true);
  // With no undo, a restart would ask first, and Escape would only close the question.
  const hasUndo = !/^\s*noundo/im.test(readFileSync(join(GAMES, `${name}.txt`), 'utf8'));
  const keys = ['ArrowRight', 'ArrowDown', 'x', 'z', ...(hasUndo ? ['r'] : []), 'Escape'];
  for (const key of keys) await page.keyboard.press(key);
  await page.waitForSelector('.sheet');
  await context.close();
  expect(faults).toEqual([]);
});
