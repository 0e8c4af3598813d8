// A tutorial leaves the whole board in sight at any size, and the playtest notices a crowded screen.
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { buildGame } from '../../src/tools/build/build.ts';
import { DEVICES } from '../../src/tools/playtest/browser.ts';
import { openPage } from '../support/browser.ts';
import { ROOT, scratch } from '../support/folders.ts';

const SIZES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [844, 390],
  [1920, 1080],
];

it('keeps the board clear of the tip, and finds overlaps and broken words', { timeout: 300_000 }, async () => {
  const out = join(scratch(), 'game.html');
  await buildGame(join(ROOT, 'examples/saga'), { out });
  const { page, context, faults } = await openPage(out, DEVICES.small);
  const entryPoints = [join(ROOT, 'src/tools/playtest/page/blemishes.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'judge' });
  const blemishes = () => page.evaluate(`${outputFiles[0].text}; judge.blemishesOf({ languages: [{ lines: {} }] })`);
  const hidden = () =>
    page.evaluate(() => {
      const { top } = document.querySelector('.coach-card').getBoundingClientRect();
      return [...document.querySelectorAll('.target')].filter((each) => each.getBoundingClientRect().bottom > top)
        .length;
    });

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForSelector('.coach-ring');
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(
      (wide) => Math.abs(document.querySelector('.surface').getBoundingClientRect().width - wide) < 2,
      width,
    );
    await expect.poll(hidden, { timeout: 20_000 }).toBe(0);
    await expect.poll(blemishes, { timeout: 20_000 }).toEqual([]);
  }

  await page.addStyleTag({
    content: '.coach-card { top: 0 !important; left: 240px !important } .coach-card p { flex: 0 0 50px !important }',
  });
  expect(await blemishes()).toEqual(
    expect.arrayContaining([
      { kind: 'overlaps', what: expect.stringMatching(/^Menu" and "Swap these two/) },
      { kind: 'broken', what: 'strawberries' },
    ]),
  );
  expect(faults).toEqual([]);
  await context.close();
});
