// What would spoil the screen that is up: a page that scrolls, something out of sight, or words that are missing, cut or covered.
import type { GameData } from '../../../player/game-data.ts';
import { brokenWordsIn, overlapsAmong } from './crowding.ts';
import { coveredAmong, isClipped, type Line, linesOf, overPieces, SLACK } from './sight.ts';

export interface Blemish {
  readonly kind:
    | 'scrolls'
    | 'offScreen'
    | 'noWords'
    | 'cutShort'
    | 'covered'
    | 'hidesBoard'
    | 'overlaps'
    | 'broken'
    | 'actsTwice';
  /** The words of the thing at fault, or failing that its class. */
  readonly what: string;
}

const SEEN = 'button, textarea, input, h1, h2, h3, p, canvas.bare, [role="dialog"], .gauge, .amount';
const CROWD = 'button:not(.target), textarea, input, .entry, .warning, .toast, .coach-card';
const LASTING = '[data-notice]:not([data-notice="toast"]), [data-edge] button';
const LONGEST_NAME = 50;

const all = (selector: string): HTMLElement[] => Array.from(document.querySelectorAll<HTMLElement>(selector));

const nameOf = (element: Element): string =>
  (element.getAttribute('aria-label') || element.textContent || `.${element.className}`).trim().slice(0, LONGEST_NAME);

/** What lies behind a sheet is judged on its own screen. */
const isInFront = (element: HTMLElement): boolean =>
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === 'visible' &&
  getComputedStyle(element).clip === 'auto' &&
  !element.closest('[aria-hidden="true"], [inert], .unseen');

/** What the player can scroll to is as much in sight as the panel that scrolls. */
function isOffScreen(element: HTMLElement): boolean {
  let across = element.getBoundingClientRect();
  let down = across;
  for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(outer);
    if (/auto|scroll/.test(overflowX) && outer.scrollWidth > outer.clientWidth) across = outer.getBoundingClientRect();
    if (/auto|scroll/.test(overflowY) && outer.scrollHeight > outer.clientHeight) down = outer.getBoundingClientRect();
  }
  // A piece may hang over the edge, as the cards of a hand do, while its middle can be tapped.
  const share = element.classList.contains('target') ? 0.5 : 0;
  const [x, y] = [SLACK + across.width * share, SLACK + down.height * share];
  const { clientWidth, clientHeight } = document.documentElement;
  return across.left < -x || across.right > clientWidth + x || down.top < -y || down.bottom > clientHeight + y;
}

function doesPageScroll(): boolean {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  return scrollWidth > clientWidth + SLACK || scrollHeight > clientHeight + SLACK;
}

const isCutShort = (element: HTMLElement): boolean =>
  element.scrollWidth > element.clientWidth && getComputedStyle(element).textOverflow === 'ellipsis';

/** A line that is missing shows as its key, and a value that is missing as its name or as JavaScript's word for it. */
function missingWords({ languages }: GameData): string[] {
  const families = new Set(Object.keys(languages[0].lines).map((key) => key.split('.')[0]));
  const isKey = (text: string): boolean => /^\w+(\.[\w-]+)+$/.test(text) && families.has(text.split('.')[0]);
  const texts = all('main [aria-label]').map((element) => element.getAttribute('aria-label') ?? '');
  for (const element of all('main *:not(textarea)')) {
    for (const node of Array.from(element.childNodes)) if (node instanceof Text) texts.push(node.data.trim());
  }
  return texts.filter((text) => isKey(text) || /\{\w+\}|\bundefined\b|\bNaN\b|\[object \w+\]/.test(text));
}

export function blemishesOf(data: GameData): Blemish[] {
  const outside = all(SEEN).filter((element) => isInFront(element) && isOffScreen(element));
  const outermost = outside.filter((element) => !outside.some((other) => other !== element && other.contains(element)));
  const shown = all('main *:not(.target):not(svg):not(path)').filter(isInFront);
  const labels = shown.filter((element) => element.tagName !== 'TEXTAREA');
  const lines = ([] as Line[]).concat(...labels.map(linesOf));
  const clipped = lines.filter(isClipped).map(({ element }) => element);
  const cut = shown.filter(isCutShort).concat(clipped.filter((each) => !outermost.some((out) => out.contains(each))));
  const crowd = all(CROWD).filter(isInFront);
  const covered = coveredAmong(lines, shown).map((pair) => pair.map(nameOf).join('" is covered by "'));
  const found = (kind: Blemish['kind'], names: string[]) => Array.from(new Set(names), (what) => ({ kind, what }));
  return [
    ...found('scrolls', doesPageScroll() ? [''] : []),
    ...found('offScreen', outermost.map(nameOf)),
    ...found('noWords', missingWords(data)),
    ...found('cutShort', cut.map(nameOf)),
    ...found('covered', covered),
    ...found('hidesBoard', overPieces(all(LASTING).filter(isInFront)).map(nameOf)),
    ...found(
      'overlaps',
      overlapsAmong(crowd).map((pair) => pair.map(nameOf).join('" and "')),
    ),
    ...found('broken', ([] as string[]).concat(...labels.map(brokenWordsIn))),
  ];
}
