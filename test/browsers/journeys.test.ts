// Both example journeys, played in Chromium with their own buttons.

import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { botMove } from '../../src/core/bots/bot.ts';
import { greedyBot } from '../../src/core/bots/greedy.ts';
import { Random } from '../../src/core/random.ts';
import { poses } from '../../src/systems/journey/rules/debug.ts';
import { stopVisited } from '../../src/systems/journey/rules/queries.ts';
import { json } from '../quick/lab/support.ts';
import { DESKTOP, PHONE } from '../support/browser.ts';
import { FULL, ROOT } from '../support/folders.ts';
import { buildBoth, type Gestures, JourneyPage } from '../support/journey-page.ts';
import { after, boardOf, brink, movesOf, playBoard, quiet, seasoned } from '../support/journey-walk.ts';
import { untilSeen } from '../support/seen.ts';

const SIDEWAYS = { ...PHONE, viewport: { width: 780, height: 360 } };
const LONG = 900_000;

const GESTURES: Record<string, Gestures> = {
  mahjong: ({ type, boon, at = [], tiles = at }) => ({
    control: boon ? `boon ${boon}` : type === 'take' ? undefined : type,
    targets: tiles.map((tile) => `tile-${tile}`),
  }),
  match: ({ boon, at, from, to }) => ({
    control: boon && `boon ${boon}`,
    targets: boon ? [at ?? []].flat() : [from, to],
  }),
};

describe.each(Object.keys(GESTURES))('the %s example', (name) => {
  let built;
  let journey: JourneyPage;
  /** The screens that have been checked and reloaded. */
  let seen: Set<string>;

  beforeAll(async () => {
    built = await buildBoth(`examples/${name}`);
  });
  afterEach(async () => {
    await journey.page.context().close();
    expect(journey.faults).toEqual([]);
  });

  async function open(device, isSeasoned = true) {
    seen = new Set();
    journey = await JourneyPage.open(built, device, GESTURES[name]);
    if (isSeasoned) await journey.plant(seasoned(journey.table, journey.book));
    return journey;
  }

  async function inspect(screen: string) {
    expect(await journey.blemishes(), screen).toEqual([]);
    if (!seen.has(screen)) await journey.reload();
    seen.add(screen);
  }

  /** Goes on as a bot would until `isDone`. Of each board, the page plays the last move. */
  async function walk(isDone: (state) => boolean) {
    const random = Random.seeded('walk');
    for (;;) {
      await journey.catchUp(inspect);
      const { step, lives } = journey.state;
      await inspect(step.type === 'result' && !step.won ? 'loss' : step.type);
      if (isDone(journey.state)) return;
      if (step.type === 'board') {
        const { table, move } = brink(
          lives === 1 ? journey.table.pose((state) => poses.setLives(state, 2)) : journey.table,
        );
        await journey.plant(table);
        await journey.play(move);
      } else {
        const move = botMove(greedyBot, journey.table, 0, random);
        // A dot needs no button of its own, and the wardrobe has a test of its own.
        if (move.type === 'see' || move.type === 'buyLook' || (move.type === 'read' && journey.state.match)) {
          await journey.plant(after(journey.table, move));
        } else await journey.play(move);
      }
    }
  }

  const isOnMap = ({ step }) => step.type === 'map';

  // The usual run wins the mahjong journey only once, by keys, in access-journeys.test.ts.
  if (FULL || name === 'match')
    test('is won from its outset by a new player, with a reload on every screen', { timeout: LONG }, async () => {
      const { page } = await open(PHONE, false);
      await walk(({ step }) => step.type === 'end');
      expect(journey.state.step.won).toBe(true);
      const screens = ['outset', 'map', 'briefing', 'board', 'result', 'event', 'tale', 'shop', 'end', 'read', 'learn'];
      expect([...seen]).toEqual(expect.arrayContaining(screens));
      await page.click('.panel-foot .main');
      await page.click('.title .main');
      await page.waitForSelector('[data-step="outset"] [data-door="museum"]');
    });

  test('exports a play log that the lab replays', async () => {
    const { page } = await open(PHONE, false);
    const random = Random.seeded('log');
    while (!journey.state.match?.facts.movesMade) {
      await journey.catchUp();
      await journey.play(botMove(greedyBot, journey.table, 0, random));
    }
    await journey.fromMenu('settings.title');
    await page.locator('.sheet').getByLabel(journey.line('playLog.title')).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByLabel(journey.line('playLog.save')).click(),
    ]);
    const { results } = await json('replay', join(ROOT, 'examples', name), await download.path());
    expect(results).toMatchObject([{ verdict: 'verified', outcome: 'unfinished' }]);
    expect(results[0].moves).toBeGreaterThan(3);
  });

  test('hides every system that has yet to arrive', async () => {
    const { page, book } = await open(PHONE, false);
    await journey.catchUp();
    await journey.play({ type: 'continue' });
    await journey.catchUp();
    const hidden = Object.keys(book.staging).filter((system) => !journey.state.ledger[`met.${system}`]);
    expect(hidden.length).toBeGreaterThan(3);
    const doors = { shops: 'stall', relics: 'museum', deeds: 'deeds', looks: 'wardrobe' };
    for (const system of hidden) expect(await page.locator(`[data-door="${doors[system]}"]`).count()).toBe(0);
    await journey.fromMenu('help.title');
    await page.waitForSelector('.prose');
    const chapters = await page.locator('.prose h3').allTextContents();
    expect(chapters).toContain(journey.line('journey.help.title'));
    for (const system of hidden) expect(chapters).not.toContain(journey.line(`journey.systems.${system}.name`));
    await page.click('.sheet > .round');
    await page.locator('.sheet').getByLabel(journey.line('journey.options.title')).click();
    await journey.play({ type: 'option', id: 'pace', value: 'all' });
    expect(await page.locator('[data-door="wardrobe"]').count()).toBe(1);
  });

  test('has every kind of place walked through', { timeout: LONG }, async () => {
    const { book, table: map } = await open(DESKTOP);
    if (book.map.shape === 'run') {
      const [way] = movesOf(map, 'go');
      for (const { id } of book.map.places) {
        await journey.plant(map.pose((state) => poses.setSpot(state, way.to, id)));
        await journey.play(way);
        await walk(isOnMap);
      }
      expect([...seen]).toEqual(expect.arrayContaining(['shop', 'choose', 'event', 'tale', 'result']));
      return;
    }
    const { stops, chambers } = book.map;
    await journey.pose((state) => {
      for (const { id } of stops.slice(0, -1)) poses.setStop(state, id, 'wins', 1);
      for (const { id } of chambers) poses.setStop(state, id, 'wins', 1);
    });
    for (const move of [{ type: 'stall' }, { type: 'go', to: stops[0].id }, { type: 'go', to: chambers[0].id }]) {
      await journey.play(move);
      await walk(isOnMap);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['shop', 'briefing', 'result']));
  });

  test('has its events answered', { timeout: LONG }, async () => {
    const { book, table: map } = await open(SIDEWAYS);
    const puzzling = book.events.find(({ choices }) => choices.some(({ puzzle }) => puzzle));
    for (const { id, choices } of FULL ? book.events : [puzzling, ...book.events.slice(-2)]) {
      await journey.plant(map.pose((state) => poses.setEvent(state, id)));
      await inspect('event');
      const open = movesOf(journey.table, 'choose');
      await journey.play(
        open.find(({ choice }) => choices.some((each) => each.id === choice && each.puzzle)) ?? open[0],
      );
      await walk(isOnMap);
    }
    expect([...seen]).toContain('tale');
  });

  test('has every boon used, from a full satchel', { timeout: LONG }, async () => {
    const { book, table } = await open(PHONE);
    const map = table.pose((state) => book.boons.map(({ id }) => poses.setSatchel(state, id, 9)));
    const unused = new Set(book.boons.map(({ id }) => id));
    // Some boons act only on things that a later level or an omen brings.
    const omenSets = [[], ...book.omens.map(({ id }) => [id])];
    for (const [level, omens] of omenSets.flatMap((set) => book.levels.map((id) => [id, set]))) {
      for (const { table } of unused.size > 0 ? playBoard(boardOf(map, level, omens), level) : []) {
        for (const move of movesOf(table, 'board')) {
          if (!unused.delete(move.move.boon)) continue;
          await journey.plant(table);
          await journey.play(move);
          expect(journey.state.match.facts.boonsUsed).toBe(table.state.match.facts.boonsUsed + 1);
        }
      }
    }
    expect([...unused]).toEqual([]);
  });

  test('takes a trial and an omen, loses the board, and is abandoned', async () => {
    const { page, book, table: map } = await open(SIDEWAYS);
    await journey.play(movesOf(map, 'go').find((move) => after(map, move).state.step.type === 'briefing'));
    await journey.catchUp();
    await inspect('briefing');
    if (name === 'mahjong') expect(await page.textContent('.briefing')).toContain(journey.line('mahjong.help.pairs'));
    await journey.play(movesOf(journey.table, 'begin').at(-1));
    const { omens, trial } = journey.state.match;
    expect(await page.locator('.strip .omen').count()).toBe(omens.length);
    const { seals = [] } = stopVisited({ book, state: journey.state }) ?? {};
    expect(await page.locator('.strip .aim').count()).toBe(seals.length + Number(!!trial));
    for (const move of movesOf(journey.table, 'redeal')) await journey.play(move);
    await journey.play({ type: 'giveUp' });
    await inspect('loss');
    await journey.play({ type: 'continue' });
    await journey.plant(map);
    await journey.play({ type: 'finish' });
    await journey.catchUp();
    await inspect('end');
    expect(await page.textContent('.panel h2')).toBe(journey.line('journey.end.lost'));
  });

  test.each([
    ['a phone', PHONE],
    ['a phone on its side', SIDEWAYS],
    ['a desktop', DESKTOP],
  ])('opens each door on %s, and sells a look that a reload keeps', async (_, device) => {
    const { page, book } = await open(device);
    for (const door of ['satchel', 'museum', 'deeds', 'wardrobe']) {
      await untilSeen(page);
      await page.click(`[data-door="${door}"]`);
      await page.waitForSelector('.journey .sheet');
      expect(await journey.blemishes(), door).toEqual([]);
      if (door === 'wardrobe') break;
      await page.keyboard.press('Escape');
      await page.waitForSelector('.sheet', { state: 'detached' });
    }
    const tokensOf = (id) => Object.entries(book.looks.find((look) => look.id === id).tokens);
    const purchase = movesOf(journey.table, 'buyLook').find(({ look }) => tokensOf(look).length > 0);
    await journey.play(purchase);
    await page.reload();
    await journey.shown();
    const [[token, colour]] = tokensOf(purchase.look);
    expect(await page.evaluate((name) => document.body.style.getPropertyValue(`--${name}`), token)).toBe(colour);
  });

  test('goes from its outset to a board, and off it again, by the keyboard alone', async () => {
    const { page } = await open(DESKTOP, false);
    const pressOn = async (selector: string) => {
      await page.waitForSelector(`${selector}:focus`);
      await untilSeen(page);
      await page.keyboard.press('Enter');
    };
    await journey.plant(quiet(journey.table));
    await pressOn('.outset .main');
    await pressOn('[data-step="map"] button');
    await pressOn('.briefing .main');
    await page.waitForSelector('[data-step="board"]', { state: 'attached' });
    await expect
      .poll(
        async () => {
          await page.keyboard.press('Escape');
          return page.waitForSelector('.sheet', { timeout: 1000 }).then(Boolean, () => false);
        },
        { timeout: 15_000 },
      )
      .toBe(true);
    const giveUp = `[aria-label="${journey.line('journey.giveUp.title')}"]`;
    for (const scope of ['.sheet', '.answers']) {
      await page.waitForSelector(`${scope} :focus`);
      for (let tabs = 0; tabs < 9 && !(await page.$(`${giveUp}:focus`)); tabs++) await page.keyboard.press('Tab');
      await pressOn(giveUp);
    }
    await page.waitForSelector('.verdict .main:focus');
  });
});
