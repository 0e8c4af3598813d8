// A player who cannot see the screen: they press keys, and know only the name of what has the focus and what is announced.

import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { untilSeen } from './seen.ts';

const MOST_PRESSES = 160;
/** Names repeat, but a run of more than this many comes again only once the focus has gone round. */
const ROUND = 6;

export class Listener {
  /** What the last search went past. */
  passed: string[] = [];

  constructor(readonly page: Page) {}

  /** The name of what has the focus. It is a fault for that to be nothing, or something hidden from a screen reader. */
  async focused(): Promise<string> {
    const name = await this.page.waitForFunction(() => {
      const element = document.activeElement;
      if (!element || element === document.body || element.closest('[aria-hidden="true"]')) return false;
      return element.getAttribute('aria-label') ?? (element.textContent || ' ');
    });
    return String(await name.jsonValue());
  }

  /** Presses a key, and waits for the game to take it. */
  async press(key: string): Promise<void> {
    if (await this.page.evaluate("document.activeElement.hasAttribute('data-unseen')")) await untilSeen(this.page);
    await this.page.keyboard.press(key);
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }

  /** Presses a key until the focus is on something of this name. It gives false after going all the way round. */
  async seek(name: RegExp, key: string): Promise<boolean> {
    this.passed = [];
    while (this.passed.length < MOST_PRESSES) {
      const here = await this.focused();
      if (name.test(here)) return true;
      const isAgain = this.passed
        .slice(0, -1)
        .join('|')
        .includes([...this.passed.slice(-ROUND), here].join('|'));
      if (isAgain && this.passed.length > ROUND) break;
      this.passed.push(here);
      await this.page.keyboard.press(key);
    }
    return false;
  }

  async choose(name: RegExp, key = 'Tab'): Promise<void> {
    expect(await this.seek(name, key), `${key} reaches ${name}, past ${this.passed.slice(-9).join(' | ')}`).toBe(true);
    await this.press('Enter');
  }

  /** What the live regions have been given lately. */
  async heard(): Promise<string> {
    return (await this.page.locator('[role="log"] > *, [role="status"], [role="alert"]').allTextContents()).join('\n');
  }

  hear(words: RegExp): Promise<void> {
    return expect.poll(() => this.heard(), { timeout: 20_000 }).toMatch(words);
  }

  /** The name of the dialog that has the focus, if one has. */
  dialog(): Promise<string | undefined> {
    return this.page.evaluate(() => document.activeElement?.closest('[role="dialog"]')?.ariaLabel ?? undefined);
  }
}
