// Things on a screen that get in each other's way, and words that are broken for want of room.

/** Boxes that share less than this, in pixels, only touch. */
const GRAZE = 4;
const NOTICE = '[data-notice], .trouble';
/** What lies in one of these is meant to be over whatever is outside it. */
const LAYER = '[role="dialog"], .front';
/** A web address is longer than a phone is wide, and may break anywhere. */
const ADDRESS = /\S+\.\w+\/\S*/g;

function doOverlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > GRAZE && down > GRAZE && !one.contains(other) && !other.contains(one);
}

function scrollerOf(element: Element): Element | null {
  let outer = element.parentElement;
  while (outer && !/auto|scroll/.test(getComputedStyle(outer).overflowY)) outer = outer.parentElement;
  return outer;
}

function areInTwoNotices(one: Element, other: Element): boolean {
  const [a, b] = [one.closest(NOTICE), other.closest(NOTICE)];
  return a !== null && b !== null && a !== b;
}

/** Of what is in front, the pairs of notices and buttons that overlap. What has scrolled under a heading does not count. */
export function overlapsAmong(elements: readonly HTMLElement[]): [HTMLElement, HTMLElement][] {
  const pairs: [HTMLElement, HTMLElement][] = [];
  const isBeside = (a: Element, b: Element): boolean =>
    a.closest(LAYER) === b.closest(LAYER) && scrollerOf(a) === scrollerOf(b);
  elements.forEach((one, index) => {
    for (const other of elements.slice(index + 1)) {
      if (doOverlap(one, other) && (areInTwoNotices(one, other) || isBeside(one, other))) pairs.push([one, other]);
    }
  });
  return pairs;
}

/** The words of an element's own text that run over two lines. Only scripts that put spaces between words are judged. */
export function brokenWordsIn(element: HTMLElement): string[] {
  const broken: string[] = [];
  const range = document.createRange();
  for (const node of Array.from(element.childNodes)) {
    if (!(node instanceof Text)) continue;
    const text = node.data.replace(ADDRESS, (address) => ' '.repeat(address.length));
    const words = /[A-Za-zÀ-ɏͰ-ӿ]{2,}/g;
    for (let word = words.exec(text); word; word = words.exec(text)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = Array.from(range.getClientRects()).filter(({ width }) => width > 0);
      if (lines.some(({ top, height }) => top > lines[0].top + height / 2)) broken.push(word[0]);
    }
  }
  return broken;
}
