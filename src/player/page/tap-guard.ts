// Makes a tap act only on what the player has seen. A button that has just appeared, changed its words or been pressed
// ignores input for a moment, and so does whatever has come under the finger, be it the board or the veil of a sheet.
import { addElement } from './window.ts';

/** The two taps of a slip are 80 to 200 ms apart. Nobody reads a button and means to press it sooner than this. */
const MOMENT_MS = 350;
/** The attribute of whatever is ignoring input. It takes no pointer events, so a test's click waits as a person does. */
export const UNSEEN = 'data-unseen';
/** Pieces, and buttons that are meant to be pressed over and over. */
export const REPEATING = '.target, [data-action="undo"], [data-repeats]';

/** Numbers are left out, since a count that ticks does not change what a button does. */
const meaningOf = (button: Element): string =>
  button.closest('[aria-hidden="true"]')
    ? ''
    : `${button.getAttribute('data-action')} ${button.getAttribute('aria-label') ?? button.textContent}`.replace(
        /\d/g,
        '',
      );

const unseen = (): HTMLElement[] => Array.from(document.querySelectorAll<HTMLElement>(`[${UNSEEN}]`));

/** Ends the moment at once. */
export function seeAll(): void {
  for (const element of unseen()) element.removeAttribute(UNSEEN);
}

/** Whether a tap would land on it, if it took any. One that lies under another button must not hold that one up. */
function isTopmost(element: HTMLElement, x: number, y: number): boolean {
  element.style.pointerEvents = 'auto';
  const hit = document.elementFromPoint(x, y);
  element.style.pointerEvents = '';
  return element.contains(hit);
}

function isOverUnseen(event: Event): boolean {
  const { clientX: x, clientY: y } = (event as TouchEvent).changedTouches?.[0] ?? (event as MouseEvent);
  return unseen().some((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom && isTopmost(element, x, y);
  });
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it once the first screen is up. */
export function guardTaps(root: HTMLElement, screens: HTMLElement): void {
  const shield = addElement(root, 'div', 'shield');
  const meanings = new WeakMap<Element, string>();
  const timers = new WeakMap<Element, number>();

  const guard = (element: Element): void => {
    element.setAttribute(UNSEEN, '');
    clearTimeout(timers.get(element));
    timers.set(
      element,
      window.setTimeout(() => element.removeAttribute(UNSEEN), MOMENT_MS),
    );
  };

  const look = (): void => {
    for (const button of Array.from(screens.querySelectorAll('button:not(.target)'))) {
      const meaning = meaningOf(button);
      if (meaning === '') button.removeAttribute(UNSEEN);
      else if (meaning !== meanings.get(button) && !button.matches(REPEATING)) guard(button);
      meanings.set(button, meaning);
    }
  };
  look();
  seeAll();
  const attributeFilter = ['aria-hidden', 'aria-label', 'data-action'];
  new MutationObserver(look).observe(screens, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
    attributeFilter,
  });

  const onPress = (event: Event): void => {
    // A click with a count of 0 is a key's or a screen reader's, and is aimed at a button, not at a place.
    const hasPlace = event.type === 'touchstart' || (event as MouseEvent).detail > 0;
    const isOnUnseen = hasPlace && isOverUnseen(event);
    if (isOnUnseen) ignore(event);
    const pressed = (event.target as Element).closest('button, .veil, .tray-veil');
    if (isOnUnseen || event.type !== 'click' || !pressed || pressed.matches(REPEATING)) return;
    if (pressed.tagName === 'BUTTON') guard(pressed);
    else if (pressed !== event.target) return;
    if (!hasPlace) return;
    shield.style.left = `${(event as MouseEvent).clientX}px`;
    shield.style.top = `${(event as MouseEvent).clientY}px`;
    guard(shield);
  };
  for (const type of ['touchstart', 'mousedown', 'click']) root.addEventListener(type, onPress, true);

  const onKey = (event: KeyboardEvent): void => {
    const button = (event.target as Element).closest('button');
    // Whoever moves the focus has looked at the screen.
    if (!/Enter|Space/.test(event.code)) seeAll();
    else if (button?.hasAttribute(UNSEEN) || (event.repeat && button?.matches(REPEATING) === false)) ignore(event);
  };
  root.addEventListener('keydown', onKey, true);
}
