// The patience kit, copied outside the checkout, is made into a game by the commands and played in a browser.
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { run } from '../package/support.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { COMMAND, copyOf, put, scratch } from '../support/folders.ts';

const [home, kit] = [scratch(), copyOf('src/kits/patience')];
const baize = (...words: string[]) => run(home, 'node', ...COMMAND, ...words);
const SLOW = { timeout: 240_000 };

beforeAll(async () => {
  await baize('new', 'table', '--kit', kit);
  // The only card that can ever move is the ace, so a deal can be won only if the two lies under it.
  const tiny = { name: 'Tiny', pack: { suits: ['spades'], ranks: 2 }, tableau: { piles: [2], build: 'none' } };
  put(join(home, 'table'), { 'content/games/tiny.jsonc': tiny });
});

it('tells a maker what share of deals can be won, and how often a bot wins', SLOW, async () => {
  const words = ['sim', 'table', '--level', 'tiny', '--games', '200', '--option', 'difficulty=any,easy', '--json'];
  const [any, easy] = JSON.parse(await baize(...words)).results;
  expect(any.winnable.unknown).toBe(0);
  expect(any.winnable.wins).toBe(any.wins);
  expect(Math.abs(any.wins - 100)).toBeLessThan(25);
  expect(easy.wins).toBe(200);
});

it('is played with a mouse and with the keyboard, and keeps statistics', SLOW, async () => {
  await baize('build', 'table');
  const { page, context, faults } = await openPage(join(home, 'out/table.html'), PHONE);
  onTestFinished(() => context.close());
  const button = (name) => page.getByRole('button', { name });
  const centreOf = async (name) => {
    const { x, y, width, height } = await button(name).last().boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await button(/^Games$/).click();
  await button(/FreeCell/).click();
  await page.mouse.move(...(await centreOf(/^Pile 1: \w+ of/)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(/Cell 4/)), { steps: 8 });
  await page.mouse.up();
  await page.keyboard.press('z');
  await button(/^Cell 4: 0 cards/).waitFor({ state: 'attached' });
  await button(/^Pile 2: \w+ of/)
    .last()
    .press('Enter');
  await expect.poll(() => button('Undo').isEnabled()).toBe(true);

  await button('Menu').click();
  await button('Games').click();
  await button(/Tiny/).click();
  await page.getByRole('img', { name: '3 stars' }).waitFor();
  await button('Games').click();
  await button('Statistics').click();
  await page.getByRole('row', { name: /Tiny 1 100%/ }).waitFor();
  expect(faults).toEqual([]);
});
