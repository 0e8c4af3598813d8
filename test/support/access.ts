// What the tests of access look for on a screen: axe's findings, small buttons, spilt words and anything under a notch.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { formatDiagnostic } from '../../src/content/diagnostics.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { pageOf } from '../../src/tools/build/html.ts';
import { PROBE } from '../../src/tools/playtest/remote-probe.ts';
import { ROOT, scratch } from './folders.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const PSEUDO_LANGUAGES = {
  // Each word is two fifths longer, as German or Finnish is at its worst.
  de: (word: string) => word + word.slice(0, Math.round(word.length * 0.4)).toLowerCase(),
  he: (word: string) => word.replace(/./g, (letter) => String.fromCharCode(0x5d0 + (letter.charCodeAt(0) % 27))),
};

function pseudoLine(line, change) {
  if (typeof line === 'string')
    return line.replace(/\{\w+\}|[a-z]+/gi, (word) => (word[0] === '{' ? word : change(word)));
  return Object.fromEntries(Object.entries(line).map(([form, text]) => [form, pseudoLine(text, change)]));
}

/** A game's page with the probe, and two made-up languages: `de` has long words, and `he` runs from right to left. */
export async function buildForAccess(folder: string) {
  const { game, diagnostics } = await compileGame(resolve(ROOT, folder), { extras: [PROBE] });
  if (!game) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  const [own] = game.data.languages;
  for (const [code, change] of Object.entries(PSEUDO_LANGUAGES)) {
    const lines = pseudoLine(own.lines, change);
    game.data.languages.push({ ...own, code, name: change(own.name), rightToLeft: code === 'he', lines });
  }
  const path = join(scratch(), 'game.html');
  writeFileSync(path, pageOf(game));
  return { path, data: game.data };
}

/** With every rule that axe has on by default, its best practices included. */
export async function axeFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${id}: ${target} ${id === 'color-contrast' ? any[0].message : ''}`),
    );
  });
}

/** `least` is the side of the smallest button allowed, and `insets` the notches at the top, right, bottom and left. */
export function layoutFaults(page: Page, least = 44, insets = [0, 0, 0, 0]): Promise<string[]> {
  return page.evaluate(
    ([least, [top, right, bottom, left]]) => {
      const SLACK = 1.5;
      const found = new Set<string>();
      const isSeen = (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest('[aria-hidden="true"], .unseen') &&
        getComputedStyle(element).clip === 'auto';
      const scrolls = (element, side = 'Y') => /auto|scroll/.test(getComputedStyle(element)[`overflow${side}`]);
      const outerOf = (element, test) => (!element || test(element) ? element : outerOf(element.parentElement, test));
      const nameOf = (element) => `${element.className} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
      const isPast = (box, edges, down = true) =>
        box.left < edges.left - SLACK ||
        box.right > edges.right + SLACK ||
        (down && (box.top < edges.top - SLACK || box.bottom > edges.bottom + SLACK));
      const safe = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };

      for (const element of [...document.querySelectorAll('button, input, textarea, canvas.bare, .canvas')]) {
        if (element.matches('.target') || !(isSeen(element) || element.matches('.canvas'))) continue;
        const { width, height } = element.getBoundingClientRect();
        if (Math.min(width, height) < least - 0.5) found.add(`small: ${nameOf(element)} ${width | 0}x${height | 0}`);
        const frame = outerOf(element.parentElement, scrolls) ?? element;
        if (isPast(frame.getBoundingClientRect(), safe)) found.add(`not clear: ${nameOf(element)}`);
      }

      // Words stay within whatever is drawn behind them or cuts them off.
      const isBox = (element) => {
        const { backgroundColor, overflowX } = getComputedStyle(element);
        return overflowX !== 'visible' || backgroundColor !== 'rgba(0, 0, 0, 0)';
      };
      const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const { parentElement, data } = texts.currentNode;
        if (!data.trim() || !isSeen(parentElement)) continue;
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        // A line's box is taller than its letters.
        const lead = range.getClientRects()[0]?.height / 4;
        const box = outerOf(parentElement, isBox);
        const words = { left, right, top: top + lead, bottom: bottom - lead };
        if (isPast(words, box.getBoundingClientRect(), !scrolls(box))) found.add(`spilt: ${nameOf(parentElement)}`);
      }
      for (const element of document.querySelectorAll('main *:not(.chart)')) {
        const isWide = element.scrollWidth > element.clientWidth + SLACK;
        if (isWide && scrolls(element, 'X') && isSeen(element)) found.add(`scrolls sideways: ${element.className}`);
      }
      return [...found];
    },
    [least, insets] as const,
  );
}

/** Does as the Android wrapper does. */
export const setInsets = (page: Page, insets: number[]) =>
  page.evaluate((lengths) => {
    ['top', 'right', 'bottom', 'left'].forEach((side, index) => {
      document.documentElement.style.setProperty(`--inset-${side}`, `${lengths[index]}px`);
    });
    window.dispatchEvent(new Event('resize'));
  }, insets);
