// A kit that lies outside the checkout gets all that a built-in one does: the commands, the studio, sound and a journey.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { listenTo } from '../../src/tools/playtest/listen.ts';
import { serve } from '../../src/tools/studio/server.ts';
import { run } from '../package/support.ts';
import { browser, DESKTOP, openPage, PHONE } from '../support/browser.ts';
import { COMMAND, copyOf, put, scratch } from '../support/folders.ts';
import { untilSeen } from '../support/seen.ts';

const [home, kit] = [scratch(), copyOf('test/samples/pegs-kit')];
const baize = (...words: string[]) => run(home, 'node', ...COMMAND, ...words);
const json = async (...words: string[]) => JSON.parse(await baize(...words, '--json'));
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

async function tap(page, name: string) {
  const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
  await untilSeen(page);
  await page.mouse.click(x + width / 2, y + height / 2);
}

beforeAll(() => baize('new', 'pond', '--kit', kit));

describe('a game of an outside kit', { timeout: 240_000 }, () => {
  it('passes its checks in a browser, is played in worker threads and moves without faults', async () => {
    expect((await json('check', 'pond', '--play')).diagnostics).toEqual([]);
    const { results } = await json('sim', 'pond', '--games', '20', '--workers', '2');
    expect(results.map(({ games }) => games)).toEqual([20, 20]);
    expect(results[0].wins).toBe(20);
    expect((await json('analyse', 'pond', '--games', '4', '--workers', '2')).findings).toEqual([]);
  });

  it("has its kit's sounds", async () => {
    const { effects } = await listenTo(join(home, 'pond'));
    expect(effects.map(({ name }) => name)).toContain('jump');
  });

  it('has a journey, which bots and a person can play', async () => {
    await baize('new', 'trip', '--kit', kit);
    const manifest = JSON.parse(read(home, 'trip/game.jsonc'));
    put(join(home, 'trip'), {
      'game.jsonc': { ...manifest, journey: { route: { stops: ['line', 'cross'] } } },
      'content/stops/line.jsonc': { name: 'Line' },
      'content/stops/cross.jsonc': { name: 'Cross' },
    });
    const [journeys] = (await json('sim', 'trip', '--journey', '--games', '5')).results;
    expect(journeys.wins).toBe(5);

    await baize('build', 'trip');
    const { page, context, faults } = await openPage(join(home, 'out/trip.html'), PHONE);
    onTestFinished(() => context.close());
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    for (const column of [1, 3, 4, 2]) await tap(page, `Row 1, column ${column}`);
    await page.getByRole('img', { name: '3 stars' }).waitFor();
    expect(faults).toEqual([]);
  });

  it("is shown in the studio, with its kit's editor, and follows a change to the kit", async () => {
    const studio = await serve(join(home, 'pond'), { port: 0 });
    const context = await (await browser()).newContext(DESKTOP);
    onTestFinished(async () => {
      await context.close();
      await studio.close();
    });
    const page = await context.newPage();
    await page.goto(studio.address);
    const frame = page.locator('iframe[data-shown]').first().contentFrame();
    await frame.getByRole('button', { name: 'Levels', exact: true }).click();
    await frame.getByRole('button', { name: /Line/ }).click();
    await frame.getByRole('button', { name: 'Row 1, column 1: a peg' }).waitFor();

    put(kit, { 'content/words.jsonc': read(kit, 'content/words.jsonc').replace('a peg"', 'a marble"') });
    await frame.getByRole('button', { name: 'Row 1, column 1: a marble' }).waitFor();
    put(kit, { 'view/page.ts': read(kit, 'view/page.ts').replace('row: row + 1', 'row: row + 7') });
    await frame.getByRole('button', { name: 'Row 7, column 1: a marble' }).waitFor();

    await page
      .getByRole('button', { name: /^Boards/ })
      .first()
      .click();
    await page.getByRole('button', { name: /^Cross/ }).click();
    await page.getByRole('heading', { name: 'cross', exact: true }).waitFor();
    await page.getByRole('button', { name: 'Square 0 0' }).click();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect.poll(() => read(home, 'pond/content/boards/cross.jsonc'), { timeout: 20_000 }).toContain('" .o.."');
  });
});
