// The PuzzleScript player in a real browser. What is asserted is read off the canvas and the page.

import { expect, onTestFinished, test } from 'vitest';
import { fileWith } from '../quick/puzzlescript/support.ts';
import { DESKTOP, openPage, PHONE } from '../support/browser.ts';
import { buildPage } from '../support/pages.ts';
import { untilSeen } from '../support/seen.ts';

const ROOM = 'P......\n.......\n..F....\n.......\n......G';
const GAME = {
  prelude: 'background_color #202040\ntext_color #ffe0a0',
  sounds: 'sfx0 66103200',
  rules: '[ action Player ] -> sfx0 message <b>Hello</b> </script>\nlate [ Player Flag ] -> [ Player ] checkpoint',
  levels: `${ROOM}\n\nmessage Well done\nP.....G`,
};
const patiently = (read) => expect.poll(read, { timeout: 10_000, interval: 30 });

/** The canvas's colours, the length of each run of the player's red, and the player's cell on a board seven wide. */
const look = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('canvas.canvas');
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const [RED, WHITE] = [0xff0000ff, 0xffffffff];
    const runs = new Set();
    for (let at = 0, run = 0; at < pixels.length; at++) {
      if (pixels[at] !== RED && run > 0) runs.add(run);
      run = pixels[at] === RED ? run + 1 : 0;
    }
    const corner = pixels.findIndex(Boolean);
    if (corner < 0) return { player: 'nowhere' };
    const cell = ((pixels.findLastIndex(Boolean) % canvas.width) - (corner % canvas.width) + 1) / 7;
    const player = pixels.findIndex((pixel) => pixel === RED || pixel === WHITE);
    const x = ((player % canvas.width) - (corner % canvas.width)) / cell;
    const y = (Math.floor(player / canvas.width) - Math.floor(corner / canvas.width)) / cell;
    return { colours: new Set(pixels).size, runs: [...runs], cell, player: `${x},${y}` };
  });

async function begin(options, parts = GAME) {
  const opened = await openPage(await buildPage(fileWith(parts)), options);
  onTestFinished(() => opened.context.close());
  const isAt = (cell: string) => patiently(async () => (await look(opened.page)).player).toBe(cell);
  await opened.page.waitForSelector('.button.main');
  return { ...opened, isAt };
}

test('plays by keyboard from the title to the end, with a checkpoint that outlasts a reload', async () => {
  const { page, faults, isAt } = await begin(DESKTOP);
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  expect(await page.innerText('.title-head')).toMatch(/Trial\s+A\. Maker/);
  const colours = () => [getComputedStyle(document.body).backgroundColor, getComputedStyle(document.body).color];
  expect(await page.evaluate(colours)).toEqual(['rgb(32, 32, 64)', 'rgb(255, 224, 160)']);
  await type('Enter');
  await isAt('0,0');
  await type('ArrowRight', 'd', 's', 'ArrowDown', 'ArrowDown');
  await isAt('2,3');
  await page.reload();
  await isAt('2,3');
  await type('r');
  await isAt('2,2');
  await type('z');
  await isAt('2,3');
  await type('Space');
  expect(await page.innerText('.message p')).toBe('<b>Hello</b> </script>');
  await type('x', 'ArrowDown');
  await page.keyboard.down('ArrowRight');
  await page.waitForSelector('text=Well done');
  await page.keyboard.up('ArrowRight');
  await type('Enter', ...'dddddd');
  await page.waitForSelector('text=You have finished the game!');
  await page.click('.sheet >> text=Levels');
  await patiently(() => page.locator('.card canvas').count()).toBe(2);
  await page.click('.card >> nth=0');
  await isAt('0,0');
  expect(faults).toEqual([]);
});

test('plays by swipes, taps and on-screen buttons on a phone', async () => {
  const { page, context, faults, isAt } = await begin(PHONE);
  const touches = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => touches.send('Input.dispatchTouchEvent', { type, touchPoints });
  const swipe = async (across: number, down: number) => {
    await touch('touchStart', { x: 180, y: 300 });
    await touch('touchMove', { x: 180 + across, y: 300 + down });
    await touch('touchEnd');
  };
  await page.tap('.button.main');
  await isAt('0,0');
  await swipe(120, 10);
  await isAt('1,0');
  await swipe(-10, 90);
  await isAt('1,1');
  await page.tap('[data-action=down]');
  await isAt('1,2');
  await page.tap('[data-action=undo]');
  await isAt('1,1');
  await page.tap('[data-action=restart]');
  await isAt('0,0');

  const { x, y } = await page.locator('[data-action=right]').boundingBox();
  await touch('touchStart', { x: x + 20, y: y + 20 });
  await isAt('6,0');
  await touch('touchEnd');
  await page.tap('[data-action=action]');
  await page.waitForSelector('.message');
  await untilSeen(page);
  await page.touchscreen.tap(180, 150);
  await isAt('6,0');
  await page.touchscreen.tap(180, 150);
  await page.tap('.message button');
  await isAt('6,0');
  expect(faults).toEqual([]);
});

test('a clicked button leaves Space as the action key, and sounds play unless muted', async () => {
  const { page, faults, isAt } = await begin(DESKTOP);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  });
  await page.click('.button.main');
  await page.click('[data-action=right]');
  await page.click('[data-action=right]');
  await page.click('[data-action=undo]');
  await page.keyboard.press('Space');
  await page.click('.message button');
  await isAt('1,0');
  await patiently(() => page.evaluate(() => window.peaks.length)).toBe(1);
  await page.keyboard.press('m');
  await page.keyboard.press('Space');
  await page.waitForSelector('.message');
  expect(await page.evaluate(() => window.peaks.map((peak) => peak > 0.1))).toEqual([true]);
  expect(faults).toEqual([]);
});

test.each([1, 1.5, 2.625, 3])('sprites are crisp at %s device pixels to a CSS pixel', async (deviceScaleFactor) => {
  const { page, isAt } = await begin({ ...PHONE, viewport: { width: 393, height: 781 }, deviceScaleFactor });
  await page.tap('.button.main');
  await page.tap('[data-action=down]');
  await isAt('0,1');
  const { colours, runs, cell } = await look(page);
  // Clear, the ground, the goal, the flag and the player's two: nothing is blended.
  expect([colours, runs]).toEqual([6, [cell / 5]]);
});

test('the description follows the board through again turns that never end', async () => {
  // The crate goes to and fro for ever.
  const rules = 'horizontal [ stationary Crate | no Player ] -> [ > Crate | ] again';
  const { page, faults } = await begin(DESKTOP, { rules, levels: 'P..*' });
  await page.click('.button.main');
  await page.locator('.describe').dispatchEvent('click');
  const cells = () => page.locator('td').allTextContents();
  await patiently(async () => (await cells())[0]).toBe('player background');
  await page.keyboard.press('ArrowRight');
  await patiently(async () => (await cells())[1]).toBe('player background');
  await patiently(() => page.locator('[role=document] [role=status]').textContent()).toContain('column 2: player');
  expect(faults).toEqual([]);
});

test('a game in Plus hears all three buttons of the mouse, and opens a section from its list', async () => {
  const prelude = 'case_sensitive\nmouse_left Crate\nmouse_right Flag\nmouse_rdrag Flag\nlevel_select';
  const levels = 'section One\nP.G\n\nsection Two <b>\nP....';
  const { page, faults } = await begin(DESKTOP, { prelude, levels });
  await page.getByRole('button', { name: 'Levels' }).click();
  await page.getByRole('button', { name: 'Two <b>' }).click();
  await page.locator('.describe').dispatchEvent('click');
  const tops = async () => (await page.locator('td').allTextContents()).map((things) => things[0]).join('');
  await patiently(tops).toBe('PBBBB');
  const { x, y, width, height } = await page.locator('.area').boundingBox();
  const over = (share: number) => page.mouse.move(x + width * share, y + height / 2);
  await over(0.26);
  await page.mouse.down({ button: 'right' });
  await over(0.6);
  await page.mouse.up({ button: 'right' });
  await patiently(tops).toBe('PFFFB');
  await page.mouse.down();
  await page.mouse.up();
  await patiently(tops).toBe('PFFCB');
  await page.mouse.down({ button: 'middle' });
  await patiently(tops).toBe('PFFFB');
  expect(faults).toEqual([]);
});
