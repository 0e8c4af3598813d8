// How a test waits, as a person would, for a button that has just come up to take input.
import type { Page } from 'playwright-core';

/** A locator's click or tap waits by itself. A key, or a tap at a point, needs this first. */
export const untilSeen = (page: Page) =>
  page.evaluate(async () => {
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[data-unseen]'));
  });
