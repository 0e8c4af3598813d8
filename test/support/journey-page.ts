// Plays a built game's journey in a browser. Each move is made with the buttons that a player would press, and is then
// read back from the page's own save, to be compared with what the rules make of the same move.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { LOG_VERSION } from '../../src/core/log.ts';
import { Table } from '../../src/core/table.ts';
import { profileToSave } from '../../src/player/saves/boards.ts';
import { writeSave } from '../../src/player/saves/profile.ts';
import type { Book } from '../../src/systems/journey/rules/book.ts';
import { JOURNEY } from '../../src/systems/journey/view/mode-id.ts';
import { loadGame } from '../../src/tools/index.ts';
import { openPage } from './browser.ts';
import { engineFor } from './engine.ts';
import { ROOT } from './folders.ts';
import { buildPage, partsOfPage } from './pages.ts';
import { untilSeen } from './seen.ts';
import { play } from './tables.ts';

/** How a kit's move is made: the control to press, if any, and then the targets to tap. */
export type Gestures = (move) => { control?: string; targets?: unknown[] };

/** Opening a door takes the dot off its system, which is a move of its own. */
function withoutDots({ ledger, ...state }) {
  const entries = Object.entries(ledger).map(([key, value]) => [key, key.startsWith('met.') ? 1 : value]);
  return { ...state, ledger: Object.fromEntries(entries) };
}

const comparable = (table) => withoutDots(table.snapshot().state);

/** A game's page, and the same game in Node. `folder` counts from the project's root. */
export const buildBoth = async (folder: string) => ({
  path: await buildPage(folder),
  game: await loadGame(resolve(ROOT, folder)),
});

export class JourneyPage {
  /** The journey as the page last saved it. */
  table;

  private constructor(
    readonly page: Page,
    readonly faults: string[],
    readonly data,
    private readonly opened,
    private readonly gestures: Gestures,
  ) {}

  /** Opens a built page at the outset of a journey on this seed. */
  static async open({ game, path }, device, gestures: Gestures, seed = 'walk') {
    const engine = await engineFor(game, 16, device.viewport);
    engine.apply((state) => engine.debug.openJourney(state, seed));
    const { page, faults } = await openPage(path, { reducedMotion: 'reduce', ...device });
    page.setDefaultTimeout(15_000);
    const journey = new JourneyPage(page, faults, partsOfPage(readFileSync(path, 'utf8')).data, engine.state, gestures);
    await page.waitForSelector('.title');
    await journey.plant(engine.state.play?.table);
    return journey;
  }

  get book(): Book {
    return this.data.journey;
  }

  get state() {
    return this.table.state;
  }

  private get key(): string {
    return `baize:${this.data.id}:save`;
  }

  /** Leaving the page is what makes it save at once. */
  async read() {
    const text = await this.page.evaluate((key) => {
      window.dispatchEvent(new Event('pagehide'));
      return localStorage.getItem(key);
    }, this.key);
    const { snapshot, content, seed } = JSON.parse(text).profile.boards[JOURNEY];
    const { rules } = this.opened.play.table;
    const { setup } = this.opened.play.table.log();
    this.table = Table.resume(rules, {
      snapshot,
      log: { version: LOG_VERSION, content, setup, seed, from: snapshot, entries: [] },
    });
    return this.table;
  }

  /** Puts a table into the page's storage, and opens it. */
  async plant(table): Promise<void> {
    const { profile, play } = this.opened;
    const saved = profileToSave({ profile: { ...profile, ledger: table.state.ledger }, play: { ...play, table } });
    await this.page.evaluate(
      ([key, text, slot]) => {
        window.dispatchEvent(new Event('pagehide'));
        localStorage.setItem(key, text);
        sessionStorage.setItem(key, slot);
      },
      [this.key, writeSave(saved, this.data), JOURNEY],
    );
    await this.page.reload();
    await this.read();
    await this.shown();
  }

  pose(change: (state) => unknown): Promise<void> {
    return this.plant(this.table.pose(change));
  }

  /** Waits for the screen of the step that the journey is at. */
  async shown(): Promise<void> {
    const { type } = this.state.step;
    const screen = this.page.locator(`.journey[data-step="${type}"]`);
    // A kit may hold a lost board back behind a warning, whose last control lets it go.
    const release = this.page.locator('.warning .control');
    await (type === 'result' ? screen.or(release).first() : screen).waitFor({ state: 'attached' });
    if ((await screen.count()) === 0) await release.last().click();
    await screen.waitFor({ state: 'attached' });
  }

  /** Reloads the page, which must come back with the same journey and the same words. */
  async reload(): Promise<void> {
    const words = () =>
      this.page.locator('.panel h2, .banner h2, .entry, .gain, .marker, .purse, .bubble').allTextContents();
    const before = [comparable(this.table), await words()];
    await this.page.reload();
    await this.shown();
    expect([comparable(await this.read()), await words()]).toEqual(before);
  }

  line(key: string): string {
    return this.data.languages[0].lines[key];
  }

  async fromMenu(key: string): Promise<void> {
    await this.page.click(`button[aria-label="${this.line('menu.title')}"]:visible`);
    await this.page.locator('.sheet').getByLabel(this.line(key), { exact: true }).click();
  }

  private async confirm(name: string): Promise<void> {
    await this.page
      .locator('.answers button')
      .getByText(this.line(`journey.${name}.title`))
      .click();
  }

  private async pressBoard(move): Promise<void> {
    const { page } = this;
    const { control, targets = [] } = this.gestures(move);
    const button = `.control[data-action="${control}"]`;
    if (control && (await page.locator(button).count()) === 0) await page.click('.board > .controls [aria-expanded]');
    if (control) await page.locator(button).first().click();
    // A target may be partly under another, so it is worked as the keyboard would.
    for (const target of targets) await page.locator(`[data-target="${target}"]`).press('Enter');
  }

  private async press(move): Promise<void> {
    const { page } = this;
    const { step } = this.state;
    switch (move.type) {
      case 'continue':
        return page.click(step.type === 'briefing' ? '.panel > .round' : '.panel-foot button');
      case 'go':
        return page.click(`[data-to="${move.to}"]`);
      case 'begin':
        for (const id of [move.trial ?? [], move.omens].flat()) await page.click(`[data-offer="${id}"]`);
        return page.click('.panel-foot .main');
      case 'stall':
        return page.click('[data-door="stall"]');
      case 'buy':
        return page.locator('.ware').nth(move.offer).click();
      case 'take':
        return page.locator('.prize').nth(move.gain).click();
      case 'choose':
        return page.click(`[data-choice="${move.choice}"]`);
      case 'read':
        return page.click('.banner .main');
      case 'learn':
        return page.click('.bubble');
      case 'wear':
        return page.click(`[data-look="${move.look}"]`);
      case 'buyLook':
        await page.click(`[data-look="${move.look}"]`);
        return page.click('.answers .main');
      case 'option':
        return page
          .locator('.journey .choices')
          .getByText(this.line(`journey.${move.id}.${move.value}`))
          .click();
      case 'board':
        return this.pressBoard(move.move);
      default:
        if (move.type === 'finish' && this.table.play(move).table.state.step.won) {
          await page.click('.dock .main');
          return this.confirm('complete');
        }
        await this.fromMenu(`journey.${move.type}.title`);
        return this.confirm(move.type);
    }
  }

  async play(move): Promise<void> {
    const expected = play(this.table, move);
    await untilSeen(this.page);
    await this.press(move);
    await expect.poll(async () => comparable(await this.read()), { timeout: 15_000 }).toEqual(comparable(expected));
    await this.shown();
    expect(this.faults).toEqual([]);
  }

  /** Reads every banner and lesson that is waiting. */
  async catchUp(each = async (_: string) => {}): Promise<void> {
    for (;;) {
      const isShown = ({ type }) => type === 'learn' || (type === 'read' && !this.state.match);
      const move = this.table.moves().find(isShown);
      if (!move) return;
      await each(move.type);
      await this.play(move);
    }
  }

  /** What would spoil the screen: a page that scrolls, a main button out of sight, or a line with no words. */
  blemishes(): Promise<string[]> {
    return this.page.evaluate(() => {
      const found: string[] = [];
      const { scrollWidth, scrollHeight } = document.documentElement;
      if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the page scrolls');
      for (const element of document.querySelectorAll('.journey .button.main, .panel, .journey .sheet, .hud .amount')) {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
          found.push(`${element.className} is out of the window`);
      }
      for (const { effect } of document.querySelector('.motion-less')?.getAnimations({ subtree: true }) ?? []) {
        found.push(`${effect.target.className} moves, though less motion was asked for`);
      }
      const text = document.querySelector('main')?.textContent ?? '';
      return found.concat(text.match(/(journey|facts|conditions|content)\.[a-z][\w.]+|\{\w+\}|undefined|NaN/g) ?? []);
    });
  }
}
