// The page's side of the Android app, in Chromium, against a stand-in for the phone.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { buildGame } from '../../src/tools/build/build.ts';
import { android } from '../../src/tools/package/android/android.ts';
import { browser, PHONE } from '../support/browser.ts';
import { scratch } from '../support/folders.ts';
import { gameWith, playAMove } from './support.ts';

let page;
const faults = [];
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const calls = (name) => page.evaluate((name) => phone.calls.filter(([called]) => called === name), name);
/** As GameActivity.smali asks it. */
const back = () => page.evaluate("!dispatchEvent(new Event('baize-back',{cancelable:true}))");
const PATIENTLY = { timeout: 30_000 };

function standIn() {
  window.phone = { insets: [96, 0, 0, 0, 0], calls: [] };
  window.baizeAndroid = {
    insets: () => JSON.stringify(phone.insets),
    vibrate: (...given) => phone.calls.push(['vibrate', ...given]),
    save: (...given) => phone.calls.push(['save', ...given]),
  };
}

beforeAll(async () => {
  const out = join(scratch(), 'index.html');
  await buildGame(gameWith(), { out, extras: android.extras });
  page = await (await browser()).newPage({ ...PHONE, deviceScaleFactor: 2 });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('download', () => faults.push('A download began.'));
  await page.addInitScript(standIn);
  await page.goto(pathToFileURL(out).href);
  await page.waitForSelector('h1');
});

it('keeps the screens clear of a notch, of round corners and of the keyboard', async () => {
  const boxWith = async (insets) => {
    if (insets) await page.evaluate(`phone.insets = [${insets}]; dispatchEvent(new Event('resize'))`);
    return Object.values(await page.locator('.screens').boundingBox()).map(Math.round);
  };
  expect(await boxWith()).toEqual([0, 48, 360, 732]);
  expect(await boxWith([96, 0, 0, 0, 80])).toEqual([0, 48, 360, 716]);
  expect(await boxWith([0, 20, 600, 40, 0])).toEqual([20, 0, 330, 480]);
  expect(await boxWith([0, 0, 0, 0, 0])).toEqual([0, 0, 360, 780]);
});

it('closes what is open on Back, and lets the app leave from the title', async () => {
  expect(await back()).toBe(false);
  await press('Settings');
  await page.waitForFunction(() => history.state);
  expect(await back()).toBe(true);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await back()).toBe(false);
});

it('vibrates through the phone', async () => {
  await page.evaluate(() => [navigator.vibrate(12.4), navigator.vibrate([30, 10])]);
  expect(await calls('vibrate')).toEqual([
    ['vibrate', 12],
    ['vibrate', 30],
  ]);
});

it('hands the play log to the phone to save, and opens it again', async () => {
  await playAMove(page);
  await back();
  await press('Settings');
  await press('Play log');
  await press('Save as a file');
  await expect.poll(() => calls('save'), PATIENTLY).toHaveLength(1);
  const [[, name, mimeType, base64]] = await calls('save');
  const buffer = Buffer.from(base64, 'base64');
  const log = JSON.parse(buffer.toString());
  expect([name, mimeType, log.logs.length]).toEqual(['tiny-game-play-log.json', 'application/json', 1]);

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
  const twice = Buffer.from(JSON.stringify({ ...log, logs: [...log.logs, ...log.logs] }));
  await chooser.setFiles({ name, mimeType, buffer: twice });
  await expect.poll(() => page.getByRole('button', { name: /\bmoves?\b/ }).count(), PATIENTLY).toBe(2);
  expect(faults).toEqual([]);
});
