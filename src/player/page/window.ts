// What any built game needs of its window: room clear of notches, fonts, tokens, words and a voice.

import type { Art } from '../../stage/faces.ts';
import type { Box } from '../../stage/scene.ts';
import type { GameData, Language } from '../game-data.ts';
import { pickLanguage, speaker } from '../words.ts';

/** More canvas pixels than this cost an old phone memory and time, for sharpness that nobody sees. */
const MOST_CANVAS_PIXELS = 5_300_000;

export function addElement<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, className: string) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

export const deviceLanguage = (data: GameData): Language =>
  pickLanguage(data.languages, navigator.languages ?? [navigator.language]);

export function speakIn(language: Language): void {
  document.documentElement.lang = language.code;
  document.documentElement.dir = language.rightToLeft ? 'rtl' : 'ltr';
  document.title = speaker(language)('game.title');
}

/** Reads an element's tokens as they are at the time. */
export function tokensOf(element: Element): Art['token'] {
  const style = getComputedStyle(element);
  return (name) => style.getPropertyValue(`--${name}`).trim();
}

/** Resolves once every font is ready to be drawn on a canvas, or has failed. */
export function loadFonts(): Promise<unknown> {
  const loading: Promise<unknown>[] = [];
  document.fonts.forEach((font) => {
    loading.push(font.load().catch(() => {}));
  });
  return Promise.all(loading);
}

/** Canvas pixels to a CSS pixel, for a canvas of this size on this screen. */
export const pixelRatioFor = (width: number, height: number): number =>
  Math.min(window.devicePixelRatio || 1, Math.sqrt(MOST_CANVAS_PIXELS / (width * height)));

const SIDES = ['top', 'right', 'bottom', 'left'];

/** The part of an element that fills the window which is clear of notches, as the browser or the app around it reports them. */
export function safeBox(root: HTMLElement): Box {
  // The padding is only there to be measured: the children are placed absolutely, so it moves none. An old browser ignores this line.
  root.style.padding = SIDES.map((side) => `env(safe-area-inset-${side})`).join(' ');
  const style = getComputedStyle(root);
  const length = (name: string): number => Number.parseFloat(style.getPropertyValue(name)) || 0;
  const [y, right, bottom, x] = SIDES.map((side) => Math.max(length(`padding-${side}`), length(`--inset-${side}`)));
  return {
    x,
    y,
    width: Math.max(1, root.clientWidth - x - right),
    height: Math.max(1, root.clientHeight - y - bottom),
  };
}

export function place({ style }: HTMLElement, { x, y, width, height }: Box): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

const WISHES = ['(prefers-color-scheme:dark)', '(prefers-contrast:more),(forced-colors:active)'];

/** Puts a colour mode on the page. With none chosen, it is the one that the device asks for. */
export function wearColours(chosen = 'device'): void {
  const [isDark, isStark] = WISHES.map((wish) => matchMedia(wish).matches);
  const wished = isStark ? (isDark ? 'contrast-dark' : 'contrast-light') : isDark ? 'dark' : 'game';
  document.documentElement.dataset.colours = chosen === 'device' ? wished : chosen;
}

export function followColours(changed: () => void): void {
  for (const wish of WISHES) matchMedia(wish).addListener(changed);
}

const MOST_LINES = 12;

/** Gives a way to speak to a screen reader. Each text is a new line, so that one said twice is heard twice. */
export function addVoice(parent: Element): (text?: string) => void {
  const log = addElement(parent, 'div', 'unseen');
  log.setAttribute('role', 'log');
  log.setAttribute('aria-live', 'polite');
  return (text) => {
    // With no text, it forgets all that it has said.
    if (text === undefined) log.textContent = '';
    else addElement(log, 'p', '').textContent = text;
    if (log.children.length > MOST_LINES) log.children[0].remove();
  };
}
