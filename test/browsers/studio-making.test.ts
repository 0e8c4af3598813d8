// A game is started, changed, balanced and packaged in the studio, with only the mouse and the keyboard.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { valueIn } from '../../src/content/jsonc-edit.ts';
import { checkGame } from '../../src/tools/build/build.ts';
import { serve } from '../../src/tools/studio/server.ts';
import { browser, DESKTOP, openPage } from '../support/browser.ts';
import { scratch } from '../support/folders.ts';

const PATIENCE = { timeout: 60_000 };

/** Opens the studio in an empty folder, and starts a game whose folder is `id`. */
async function start(kit, name, id) {
  const home = scratch();
  const studio = await serve(undefined, { port: 0, folder: home });
  const page = await (await browser()).newPage(DESKTOP);
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  onTestFinished(async () => {
    await page.close();
    await studio.close();
    expect([errors, readdirSync(home)]).toEqual([[], [id]]);
  });
  await page.goto(studio.address);
  await page.locator('.kits').getByText(kit, { exact: true }).click();
  await page.keyboard.type(`${name}\n`);
  await page.getByRole('heading', { name, exact: true }).waitFor();

  const game = join(home, id);
  const panel = page.getByRole('region', { name: 'Job' });
  const press = (label, within = page) => within.getByRole('button', { name: label, exact: true }).first().click();
  return {
    page,
    game,
    panel,
    press,
    way: (title) => page.getByRole('region', { name: title }),
    told: (text) => panel.getByText(text).first().waitFor(),
    reported: (text) => page.frameLocator('iframe.report').getByText(text).first().waitFor(),
    fields: (file) => valueIn(readFileSync(join(game, file))),
    async download() {
      const [file] = await Promise.all([page.waitForEvent('download'), panel.getByRole('link').click()]);
      const bytes = readFileSync(await file.path());
      expect(bytes.equals(readFileSync(join(game, 'out', file.suggestedFilename())))).toBe(true);
      return bytes;
    },
  };
}

it('makes a match game: paints a level, tunes it to an aim, generates another, and packages it', async () => {
  const { page, game, panel, press, way, told, reported, fields, download } = await start(
    'Match',
    'Tide Pool',
    'tide-pool',
  );
  const level = 'content/levels/1-first-polish.jsonc';
  const levels = () => readdirSync(join(game, 'content/levels'));
  await press('Levels');
  await press('Hole');
  await page.locator('[data-square="0,0"]').click();
  await page.keyboard.press('Control+s');
  await expect.poll(() => fields(level).plan[0], PATIENCE).toBe('.000000');

  await press('Lab');
  await page.getByLabel('Games of each').selectOption('25');
  await press('Add an aim');
  await page.getByLabel(/^For/).selectOption({ label: 'First polish' });
  await page.getByLabel('At least, %').fill('30');
  await page.getByLabel('At most, %').fill('75');
  await press('Save the aim');
  await reported('too easy');
  await page.getByText('Cold heart. No aim is for it.').waitFor();
  await press('Tune');
  await told('Changed 1 number.');
  await reported('on aim');
  await press('Remove this aim');
  await press('Put the aim back');
  await page.getByText('30 to 75% won').waitFor();
  expect(fields(level).moves).toBeLessThan(16);
  expect(readFileSync(join(game, level), 'utf8')).toContain('// The scores for a second and a third star.');

  await page.getByLabel('New levels').fill('200');
  await press('Generate');
  await told('Generating: round');
  await press('Stop', panel);
  await told('Stopped. Nothing was written.');
  await page.getByLabel('New levels').fill('1');
  await press('Generate');
  await told('Added 1 level.');
  expect(levels()).toHaveLength(3);
  await page.getByText('Level 3. No aim is for it.').waitFor();
  await press('Undo generating');
  await told('Undone.');
  expect(levels()).toHaveLength(2);

  await press('Share');
  await press('Package', way('Web app'));
  await told(join(game, 'out', 'tide-pool-pwa.zip'));
  expect(Buffer.from(unzipSync(await download())['index.html']).toString()).toContain('<title>Tide Pool</title>');
  expect(await checkGame(game)).toEqual([]);
});

it('makes a card game: brings in a sheet, mends a file, tunes it to an aim, and builds and prints it', async () => {
  const { page, game, press, way, told, reported, fields, download } = await start(
    'Cards',
    'Fruit Fight',
    'fruit-fight',
  );
  const bringIn = async (text) => {
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), press('Import…')]);
    await picker.setFiles(join(scratch({ 'cards.csv': text }), 'cards.csv'));
  };
  await press('Share');
  await bringIn('id;Copies\napple;many\n');
  await told('Importing failed. Nothing was written.');
  await told(/^cards\.csv, line 2/);
  await bringIn('id;Copies\napple;14\n');
  await told('Imported 1 file.');
  expect(fields('content/cards/apple.jsonc').copies).toBe(14);

  await press('Files');
  await press('game.jsonc');
  await page.getByRole('textbox', { name: 'game.jsonc' }).click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('?');
  await page.keyboard.press('Control+s');
  await page.getByText('The game does not build.').waitFor();
  await press('style/look.css');
  await page
    .getByRole('region', { name: 'Faults' })
    .getByRole('button', { name: /game\.jsonc:/ })
    .first()
    .click();
  await page.locator('[data-fault]').waitFor();
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+s');
  await page.getByText('No faults').waitFor();

  await press('Lab');
  await page.getByLabel('Games of each').selectOption('25');
  await press('Add an aim');
  await page.getByLabel('At least, %').fill('60');
  await page.getByLabel('At most, %').fill('90');
  await page.getByLabel('Tuning may change').selectOption({ label: 'Cards › Deal › 1' });
  await press('Save the aim');
  await press('Tune');
  await told('Changed 1 number.');
  await reported('on aim');
  expect(fields('game.jsonc').cards.deal[0]).toBeGreaterThan(3);

  await press('Share');
  await press('Package', way('Print and play'));
  await told('It has 44 cards');
  expect((await download()).toString('latin1', 0, 5)).toBe('%PDF-');
  await press('Build');
  await told('Built.');
  const built = await openPage(join(game, 'out/fruit-fight.html'));
  await built.page.getByRole('heading', { name: 'Fruit Fight' }).waitFor();
  expect(built.faults).toEqual([]);
});
