// The studio as a maker uses it, in Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import match from '../../src/kits/match/content/kit.ts';
import { checkGame } from '../../src/tools/build/build.ts';
import { serve } from '../../src/tools/studio/server.ts';
import { browser, DESKTOP } from '../support/browser.ts';
import { COMMAND, copyOf, put, ROOT, scratch } from '../support/folders.ts';
import { contentGame } from '../support/games.ts';

const PATIENCE = { timeout: 60_000 };
const closers = [];
afterEach(async () => {
  for (const close of closers.splice(0).reverse()) await close();
});

async function visit(address) {
  const context = await (await browser()).newContext(DESKTOP);
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  // One test plants an error of its own.
  page.on('pageerror', (error) => error.message === 'Oops' || errors.push(error.stack));
  closers.push(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(address);
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  return {
    page,
    button,
    click: (name) => button(name).click(),
    see: (text) => page.getByText(text).first().waitFor(),
    frame: (index = 0) => page.locator('iframe[data-shown]').nth(index).contentFrame(),
  };
}

async function open(game) {
  const studio = await serve(game, { port: 0 });
  closers.push(() => studio.close());
  const maker = await visit(studio.address);
  const read = (file) => readFileSync(join(game, file), 'utf8');
  /** Saves a file, and waits for the build to be on show. */
  async function save(file, from, to) {
    const old = await maker.page.locator('iframe[data-shown]').first().getAttribute('data-shown');
    put(game, { [file]: read(file).replace(from, to) });
    await maker.page.locator(`iframe[data-shown]:not([data-shown="${old}"])`).first().waitFor();
  }
  return { ...maker, read, save };
}

const eventually = (read) => expect.poll(read, PATIENCE);
const square = (frame, index) => frame.getByRole('button', { name: /row \d/i }).nth(index);
const marks = (frame) => frame.getByRole('button', { name: /row \d.*(cross|nought)/i }).count();
const picture = (frame) =>
  frame
    .locator('canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());

/** The buttons over a board take no clicks themselves: the board under them does. */
async function tap(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

describe('the studio', { timeout: 240_000 }, () => {
  it("keeps a game's place through changes to its code and faults in it, and captures the position", async () => {
    const game = copyOf('examples/tictactoe');
    const { page, click, see, frame, save, read } = await open(game);
    await frame().getByRole('button', { name: 'Play', exact: true }).click();
    await tap(page, square(frame(), 0));
    await eventually(() => marks(frame())).toBe(2);
    await save('src/game.ts', '3.3', '3.6');
    expect(await marks(frame())).toBe(2);

    const good = read('src/game.ts');
    put(game, { 'src/game.ts': `\n\n}${good}` });
    await see('src/game.ts:3:1');
    await see('This is its last good build');
    expect(await marks(frame())).toBe(2);
    await save('src/game.ts', '\n\n}', '');
    await see('No faults');

    put(game, { 'src/game.ts': good.replace('const unit =', "if (width) throw new Error('Oops');\nconst unit =") });
    await see(/src.game.ts:\d\d:\d+/);
    await see('This code stops as it opens its board: Oops');
    put(game, { 'src/game.ts': good });
    await see('No faults');
    await eventually(() => marks(frame())).toBe(2);

    await click('To the stand');
    await see('Move 2 of 2');
    await click('A move back');
    await eventually(() => marks(frame())).toBe(1);
    await click('Capture');
    await page.getByLabel('Name').fill('Corner reply');
    await page.getByLabel('Make it a test').check();
    await click('Save preset');
    await page
      .getByRole('button', { name: /corner-reply/ })
      .getByTitle('It comes out as expected')
      .waitFor();
    expect(JSON.parse(read('content/presets/corner-reply.jsonc'))).toMatchObject({
      position: { state: { squares: [0, ...Array(8).fill(null)], turn: 1 } },
      moves: [{ seat: 1 }],
    });
    expect(await checkGame(game)).toEqual([]);

    // Nothing that was done on the stand has reached the try-out save.
    await click('Play');
    await eventually(() => marks(frame())).toBe(2);
  });

  it('poses, steps by frames, and shows every seat with bots in the others', async () => {
    const { page, click, see, frame } = await open(copyOf('examples/tictactoe'));
    await click('Stand');
    await page.getByRole('button', { name: /winning-line/ }).click();
    await see('Move 1 of 1');
    await see('Move 0 of 1');
    await click('A move on');
    await page.getByLabel('Time in the move').click();
    await page.keyboard.press('Home');
    await see('Move 0 of 1');
    await page.keyboard.press('ArrowRight');
    await see('Move 1 of 1');
    await page.getByLabel('Time in the move').fill('50');
    await see(/^50 of \d+ ms/);
    const early = await picture(frame());
    await click('A frame on');
    await see(/^67 of \d+ ms/);
    await eventually(() => picture(frame())).not.toBe(early);
    await click('A frame back');
    await eventually(() => picture(frame())).toBe(early);

    await click('Another deal');
    await page.getByLabel('A pose, then its values').fill('setSquar 4 1');
    await page.keyboard.press('Enter');
    await see('Did you mean "setSquare"?');
    await page.getByLabel('A pose, then its values').fill('setSquare 4 1');
    await page.keyboard.press('Enter');
    await click('Side by side');
    await eventually(() => marks(frame(1))).toBe(1);
    await click('Record');
    await tap(page, square(frame(0), 0));
    await see('Move 2 of 2');
    await eventually(async () => [await marks(frame(0)), await marks(frame(1))]).toEqual([3, 3]);
    await click('State');
    await page.locator('.tree').getByText('squares').waitFor();
    await click('Play');
    const [download] = await Promise.all([page.waitForEvent('download'), click('Save trace')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('"mark"');
  });

  it('draws a layout, says whether it can be cleared, and keeps the comments of its file', async () => {
    const file = 'content/layouts/pair.jsonc';
    const text =
      '{\r\n  "name": "Pair",\r\n  "layers": [\r\n    [ // The floor.\r\n      "[][]",\r\n      "[][]",\r\n    ],\r\n  ],\r\n}\r\n';
    const game = contentGame({ [file]: text });
    const { page, click, see, read } = await open(game);
    await click('Layouts');
    await see('It can be cleared');
    const { x, y, width, height } = await page.locator('[data-tile="2,0,0"] rect').last().boundingBox();
    const at = (tiles) => [x + width * (0.5 + 1.05 * tiles), y + height / 2] as const;
    await page.mouse.click(...at(1));
    await see('odd number of tiles (3)');
    await page.keyboard.press('Control+z');
    await page.mouse.move(...at(1));
    await page.mouse.down();
    await page.mouse.move(...at(2));
    await page.mouse.up();
    await click('Rectangle');
    await page.mouse.move(...at(-1));
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(...at(1));
    await page.mouse.up({ button: 'right' });
    await see('1 tiles');
    await page.keyboard.press('Control+z');
    await click('Pen');
    await click('+2');
    await click('Half');
    await click('↔');
    await page.mouse.click(...at(1.45));
    await see('6 tiles');
    await see(/Won \d+ of/);

    put(game, { [file]: text.replace('Pair', 'Renamed') });
    await click('Put mine on top');
    await page.keyboard.press('Control+s');
    await see('Saved');
    await eventually(() => read(file)).toBe(
      text
        .replace('Pair', 'Renamed')
        .replaceAll('"[][]"', '"[][][][]"')
        .replace('    ],\r\n', '    ],\r\n    [\r\n      ".[]..[].",\r\n      ".[]..[]."\r\n    ],\r\n'),
    );
  });

  it("paints a plan, jumps to it, and shows the lab's report and the gallery", async () => {
    const { page, click, see, read, frame, save } = await open(copyOf('src/kits/match/template'));
    await click('Levels');
    await click('New level');
    await page.getByRole('dialog').getByLabel('Name').fill('Zig zag');
    await click('Add');
    await page.getByRole('heading', { name: 'zig-zag' }).waitFor();
    await click('Hole');
    await click('Fill');
    await page.locator('[data-square="3,0"]').click();
    await click('Content');
    await page.getByLabel('Kind of content').selectOption('levels');
    await eventually(() => page.getByLabel('Plan', { exact: true }).inputValue()).toMatch(/^\.{7}\n/);
    await click('Levels');
    await click('Hole');
    await click('Undo');
    await click('Pen');
    for (const at of ['2,0', '1,1']) await page.locator(`[data-square="${at}"]`).click();
    await see('lies on no line of three');
    await click('Undo');
    await see('Every square can be reached');
    await click('Save');
    const file = 'content/levels/zig-zag.jsonc';
    await eventually(() => read(file)).toMatch(/is a hole\.\n {2}"plan": \[\n {4}"\.0\.000\.",/);

    await click('Play');
    await save(file, '"moves": 20', '"moves": 77');
    await click('Show zig-zag');
    await frame().getByText('77').first().waitFor();

    await click('Lab');
    await page.frameLocator('iframe.report').getByText('Zig zag').first().waitFor();

    await click('Motions');
    const path = () => page.locator('.side .demonstration polyline').first().getAttribute('points');
    const usual = await path();
    await page.getByLabel('bend').fill('10');
    await see('arc(to, { bend: -0.5 })');
    expect(await path()).not.toBe(usual);
  });

  it('edits a game that does not build, keeps what is typed, and keeps a draft whose file is renamed', async () => {
    const game = copyOf('src/kits/match/template');
    const levels = match.kinds.find(({ name }) => name === 'levels');
    const [file, moved] = ['content/levels/zz.jsonc', 'content/levels/zzz.jsonc'];
    put(game, {
      [file]: levels.template('Zz').replace('"moves": 20', '"moves": 0'),
      'style/open.css': 'a { top: 0;\nb { top: 0 }',
    });
    const { page, click, see, read } = await open(game);
    await see('This { is never closed');
    await click('Levels');
    await page.getByRole('button', { name: /^zz/i }).click();
    await page.getByRole('heading', { name: 'zz', exact: true }).waitFor();
    await page.getByLabel('Moves').fill('2');
    await page.locator('iframe[data-shown]').waitFor();
    await page.keyboard.type('5');
    renameSync(join(game, file), join(game, moved));
    await page.getByRole('heading', { name: 'zzz', exact: true }).waitFor();
    await page.keyboard.press('Control+s');
    await eventually(() => read(moved)).toContain('"moves": 25');
    await see('Saved');
    await page.reload();
    await page.getByRole('heading', { name: 'zzz', exact: true }).waitFor();

    const width = async () => (await page.locator('[data-square="3,3"]').boundingBox()).width;
    const fitted = await width();
    await click('2×');
    await eventually(width).toBeGreaterThan(1.8 * fitted);
    await page.getByLabel('Moves').fill('77');
    await click('Play this');
    await page.locator('iframe[data-shown][title="The game"]').contentFrame().getByText('77').first().waitFor();
  });

  it('fills in a form, with its faults beside their fields, and renames and deletes with undo', async () => {
    const file = 'content/layouts/pair.jsonc';
    const text = '{\n  "name": "Pair", // Short.\n  "layers": [["[][]", "[][]"]]\n}\n';
    const { page, click, see, read } = await open(contentGame({ [file]: text }));
    await click('Content');
    await page.getByLabel('Order', { exact: true }).fill('-1');
    await page.locator('[data-field="order"] [role=alert]').waitFor();
    await click('Clear Order');
    await page.getByLabel('Name', { exact: true }).fill('Twins');
    await page.keyboard.press('Control+s');
    await eventually(() => read(file)).toBe(text.replace('Pair', 'Twins'));
    await click('Rename');
    await page.getByRole('dialog').getByLabel('Name').fill('twins');
    await page.keyboard.press('Enter');
    await see('content/layouts/twins.jsonc');
    await click('Delete');
    await click('Undo: Delete Twins');
    await click('Undo: Rename pair');
    await see(file);
    expect(read(file)).toContain('"Twins", // Short.');
  });

  it('pauses a game on the bare engine', async () => {
    const { page, click, frame } = await open(copyOf('examples/paddle'));
    await page.locator('.tree .leaf').first().waitFor();
    await click('Pause');
    // This serves the ball, which cannot move yet.
    await frame().locator('canvas').click();
    const drawn = () =>
      page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await drawn();
    const still = await picture(frame());
    await drawn();
    expect(await picture(frame())).toBe(still);
    await click('A frame on');
    await eventually(() => picture(frame())).not.toBe(still);
  });

  it("opens a finding's move of a lone file from the command line, and stops at Ctrl-C", async () => {
    const game = join(
      scratch({ 'my gâme.txt': readFileSync(join(ROOT, 'examples/puzzlescript/game.txt')) }),
      'my gâme.txt',
    );
    const words = ['dev', game, '--port', '0', '--no-open', '--seed', '1/1', '--move', '2', '--size', '800x600'];
    const command = spawn(process.execPath, [...COMMAND, ...words], { cwd: ROOT });
    closers.push(() => command.kill());
    const [said] = await once(command.stdout, 'data');
    const { see } = await visit(/http:\S+/.exec(said)[0]);
    await see('800 × 600');
    await see(/Move (\d+) of \1\b(?<! 0)/);
    command.kill('SIGINT');
    expect(await once(command, 'exit')).toEqual([0, null]);
    await see('Stopped');
  });
});
