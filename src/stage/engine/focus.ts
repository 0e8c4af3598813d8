// Moves the keyboard's focus. In a frame, the browser's own ways would scroll the page around the game too.

/** Scrolls the game's own lists until an element is in sight. */
export function reveal(element: Element): void {
  for (let list = element.parentElement; list; list = list.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(list).overflowY)) continue;
    const [inner, outer] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  }
}

/** A game in a frame takes no focus from the page around it. */
export function focusOn(element: HTMLElement | null | undefined): void {
  if (window.top === window) element?.focus();
  else if (element && document.hasFocus()) {
    element.focus({ preventScroll: true });
    reveal(element);
  }
}

/** Goes to the next stop inside an element, or with -1 to the one before, as Tab does. */
export function stepFocus(within: Element, step: number): void {
  const selector = 'button:enabled:not([tabindex="-1"]), input:enabled, textarea, [tabindex="0"]';
  const all = Array.from(within.querySelectorAll<HTMLElement>(selector));
  const stops = all.filter((stop) => stop.offsetWidth > 0 && !stop.closest('[aria-hidden="true"]'));
  const at = stops.indexOf(document.activeElement as HTMLElement);
  focusOn(stops[(Math.max(at, -step, -1) + step + stops.length) % stops.length]);
}
