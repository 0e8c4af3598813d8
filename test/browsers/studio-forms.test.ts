// Pickers, pictures, words, colours, the map and selections, as a maker uses them in Chromium.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { valueIn } from '../../src/content/jsonc-edit.ts';
import { serve } from '../../src/tools/studio/server.ts';
import { browser, DESKTOP } from '../support/browser.ts';
import { copyOf, put } from '../support/folders.ts';

const PATIENCE = { timeout: 30_000 };
const game = copyOf('src/kits/match/template');
const read = (file) => readFileSync(join(game, file), 'utf8');
const fieldsOf = (file) => valueIn(Buffer.from(read(file)));
const eventually = (look) => expect.poll(look, PATIENCE);
const errors = [];
let [studio, page] = [];

const button = (name) => page.getByRole('button', { name, exact: true }).first();
const field = (name) => page.getByLabel(name, { exact: true });

async function save() {
  await button('Save').click();
  await button('Saved').waitFor();
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

async function drop(target, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const held = new DataTransfer();
      held.items.add(new File([file.text], file.name));
      return held;
    },
    { name, text },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

beforeAll(async () => {
  put(game, {
    'game.jsonc': JSON.stringify({ ...fieldsOf('game.jsonc'), journey: { route: {} } }),
    'content/currencies/pearls.jsonc': '{ "name": "Pearls" }',
    'content/levels/0-cove.jsonc':
      '{ "name": "Cove", "plan": ["12000", "00000", "00000", "00000", "00000"], "moves": 9, "goals": { "score": 9 }, "stars": [10, 20] }',
    'content/stops/0-cove.jsonc': '{\n  // The first.\n  "name": "Quay"\n}\n',
  });
  studio = await serve(game, { port: 0 });
  page = await (await (await browser()).newContext(DESKTOP)).newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.goto(studio.address);
}, 120_000);

afterAll(async () => {
  await page?.context().close();
  await studio?.close();
  expect(errors).toEqual([]);
});

describe('the studio', { timeout: 120_000 }, () => {
  it('has pickers for an effect and a condition, and takes a picture that is dropped on its field', async () => {
    await button('Content').click();
    await page.getByLabel('Kind of content').selectOption('stops');
    await button('Add Reward').click();
    await page.locator('[data-field="reward[0].verb"] select').selectOption({ label: 'Give' });
    await page.locator('[data-field="reward[0].what"] select').selectOption({ label: 'Pearls' });
    expect(await page.locator('[data-field="reward[0].where"]').count()).toBe(0);
    await button('Add Stars').click();
    for (const index of [0, 1])
      await page.locator(`[data-field="stars[${index}].fact"] select`).selectOption({ label: 'Board: score' });
    await drop(
      field('Picture'),
      'Old Buoy.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>',
    );
    await eventually(() => field('Picture').inputValue()).toBe('old-buoy');
    await button('Close').click();
    await save();
    expect(read('content/stops/0-cove.jsonc')).toContain('// The first.');
    expect(fieldsOf('content/stops/0-cove.jsonc')).toMatchObject({
      picture: 'old-buoy',
      reward: [{ verb: 'give', what: 'pearls' }],
      stars: [{ fact: 'board.score' }, { fact: 'board.score' }],
    });
  });

  it('adds a language, shows what it lacks and what is wrong, and follows the disk', async () => {
    await button('Words').click();
    await button('Add a language').click();
    await page.getByRole('dialog').getByLabel('Name').fill('french');
    await page.keyboard.press('Enter');
    await page.getByText(/\d+ missing/).waitFor();
    await field('game.title in fr').fill('{nom}');
    await page.getByRole('table').getByText('Nothing fills {nom}').waitFor();
    await field('game.title in fr').fill('Récif');
    await save();
    expect(fieldsOf('text/fr.jsonc')).toEqual({ 'game.title': 'Récif' });
    put(game, { 'text/fr.jsonc': '{ "game": { "title": "Lagon" } }' });
    await eventually(() => field('game.title in fr').inputValue()).toBe('Lagon');
  });

  it('picks a colour, and undoes it', async () => {
    const before = read('style/look.css');
    await button('Colours').click();
    await field('Pick Accent').fill('#ffd0a0');
    await save();
    expect(read('style/look.css')).toBe(before.replace(/--accent: #\w+/, '--accent: #ffd0a0'));
    await button('Undo').click();
    await save();
    expect(read('style/look.css')).toBe(before);
  });

  it('drags a stop on the map', async () => {
    await button('Map').click();
    const [x, y] = await middleOf(button('Quay'));
    const { width } = await page.locator('.chart').boundingBox();
    await drag([x, y], [x + width / 5, y]);
    await save();
    expect(fieldsOf('content/stops/0-cove.jsonc').at[0]).toBe(52);
  });

  it('selects squares and moves them', async () => {
    await button('Levels').click();
    await button('Select').click();
    const square = (at) => middleOf(page.locator(`[data-square="${at}"]`));
    await drag(await square('0,0'), await square('1,0'));
    await drag(await square('0,0'), await square('4,1'));
    await save();
    expect(fieldsOf('content/levels/0-cove.jsonc').plan.slice(0, 2)).toEqual(['00000', '00012']);
  });

  it('undoes from inside a field, keeps drafts over a reload, and saves two that share a file', async () => {
    await field('Moves').fill('12');
    await button('Content').click();
    await field('Name').fill('Slip');
    await page.keyboard.press('Control+z');
    await eventually(() => field('Name').inputValue()).toBe('Quay');
    await button('Words').click();
    await field('content.levels.0-cove.name in en').fill('Creek');
    page.once('dialog', (leaving) => leaving.accept());
    await page.reload();
    await button('Share').click();
    await button('Save all').click();
    await button('Save all').waitFor({ state: 'detached' });
    expect(fieldsOf('content/levels/0-cove.jsonc')).toMatchObject({ name: 'Creek', moves: 12 });
  });

  it('leads from a fault to its field', async () => {
    put(game, { 'content/currencies/shells.jsonc': '{ "name": 7 }' });
    await page
      .getByRole('region', { name: 'Faults' })
      .getByRole('button', { name: /shells/ })
      .click();
    await page.locator('[data-field="name"] [role=alert]').waitFor();
    await button('Delete').click();
    await page.getByRole('region', { name: 'Faults' }).waitFor({ state: 'detached' });
  });

  it('imports a sheet that is dropped on it', async () => {
    await drop(page.locator('main'), 'Levels.csv', 'id,moves\n0-cove,14\n');
    await page.getByText('Imported 1 file.').waitFor();
    expect(fieldsOf('content/levels/0-cove.jsonc').moves).toBe(14);
  });

  it('goes back to the first screen, and opens a game from there', async () => {
    await button('Start or open another game').click();
    await page.getByRole('button', { name: `${basename(game)} Open`, exact: true }).click();
    await button('Levels').waitFor();
  });
});
