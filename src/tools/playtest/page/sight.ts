// What the player cannot see of a screen: words that are clipped or covered, and pieces under a message.

/** Pixels that are lost to rounding. */
export const SLACK = 1.5;
/** These are meant to lie over whatever is outside them. */
const VEIL = '.veil, .tray-veil, .herald, .stand, .watching';
/** These come and go over whatever is least missed, and are judged only by the buttons and notices that they overlap. */
const PASSING = '.toast, .trouble, .caption, .confetti';
const PICTURE = /^(img|canvas)$/i;

interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Line {
  readonly element: HTMLElement;
  readonly box: Edges;
}

const sizeOf = ({ left, top, right, bottom }: Edges) => ({ width: right - left, height: bottom - top });

const sharedBy = (a: Edges, b: Edges): Edges => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const isMoreThan = (least: number, box: Edges): boolean => sizeOf(box).width > least && sizeOf(box).height > least;

/** Every line of an element's own text. A line's box is taller than its letters, so it is trimmed. */
export function linesOf(element: HTMLElement): Line[] {
  const range = document.createRange();
  const lines: Line[] = [];
  for (const node of Array.from(element.childNodes)) {
    if (!(node instanceof Text) || node.data.trim() === '') continue;
    range.selectNode(node);
    for (const { left, top, right, bottom, height } of Array.from(range.getClientRects())) {
      lines.push({ element, box: { left, right, top: top + height / 4, bottom: bottom - height / 4 } });
    }
  }
  return lines;
}

const scrollsDown = (element: Element): boolean =>
  /auto|scroll/.test(getComputedStyle(element).overflowY) && element.scrollHeight > element.clientHeight;
const scrollsAcross = (element: Element): boolean =>
  /auto|scroll/.test(getComputedStyle(element).overflowX) && element.scrollWidth > element.clientWidth;

/** The nearest box around an element, itself included, that the player can scroll. */
function scrollerOf(element: Element | null): Element | null {
  if (!element || scrollsDown(element) || scrollsAcross(element)) return element;
  return scrollerOf(element.parentElement);
}

/** The next box out that can clip an element. One that is placed absolutely escapes those that are not placed. */
const frameOf = (element: HTMLElement): HTMLElement | null =>
  getComputedStyle(element).position === 'absolute' ? (element.offsetParent as HTMLElement) : element.parentElement;

/** Whether a box around a line cuts some of it off, with no way to scroll to the rest. */
export function isClipped({ element, box }: Line): boolean {
  for (let outer: HTMLElement | null = element; outer; outer = frameOf(outer)) {
    if (getComputedStyle(outer).overflowX === 'visible') continue;
    if (scrollsDown(outer) || scrollsAcross(outer)) return false;
    const { left, top, right, bottom } = outer.getBoundingClientRect();
    if (Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) > SLACK) return true;
  }
  return false;
}

function isOpaque(element: Element): boolean {
  const { backgroundColor, opacity } = getComputedStyle(element);
  const alpha = Number(/(?:rgba\(.*,|\/) ?([\d.]+)\)/.exec(backgroundColor)?.[1] ?? 1);
  return PICTURE.test(element.tagName) || alpha * Number(opacity) > 0.3;
}

/** Whether `cover` is drawn over `element` in the middle of a box, even if taps pass through either. */
function isOver(cover: HTMLElement, element: HTMLElement, { left, top, right, bottom }: Edges): boolean {
  const before = [cover, element].map(({ style }) => style.pointerEvents);
  for (const { style } of [cover, element]) style.pointerEvents = 'auto';
  const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
  [cover.style.pointerEvents, element.style.pointerEvents] = before;
  return stack.includes(cover) && stack.indexOf(cover) < stack.indexOf(element);
}

/** What can be scrolled out from under a cover is not hidden by it. */
function mayHide(cover: HTMLElement, element: HTMLElement): boolean {
  if (cover.contains(element) || element.contains(cover) || cover.closest(PASSING)) return false;
  return cover.closest(VEIL)?.contains(element) !== false && scrollerOf(element)?.contains(cover) !== false;
}

/** Each line that something opaque, or another line, is drawn over: its element, and the cover. */
export function coveredAmong(lines: readonly Line[], elements: readonly HTMLElement[]): [HTMLElement, HTMLElement][] {
  const boxes = elements.filter(isOpaque).map((element) => ({ element, box: element.getBoundingClientRect() }));
  const covers = lines.concat(boxes);
  const pairs: [HTMLElement, HTMLElement][] = [];
  for (const { element, box } of lines) {
    const cover = covers.find((other) => {
      const shared = sharedBy(box, other.box);
      return isMoreThan(2 * SLACK, shared) && mayHide(other.element, element) && isOver(other.element, element, shared);
    });
    if (cover) pairs.push([element, cover.element]);
  }
  return pairs;
}

/** The notices that lie over most of some piece. */
export function overPieces(notices: readonly HTMLElement[]): HTMLElement[] {
  const pieces = Array.from(document.querySelectorAll('.target'), (target) => target.getBoundingClientRect());
  return notices.filter((notice) => {
    const box = notice.getBoundingClientRect();
    return pieces.some((piece) => {
      const { width, height } = sizeOf(sharedBy(piece, box));
      return width > piece.width / 2 && height > piece.height / 2;
    });
  });
}
