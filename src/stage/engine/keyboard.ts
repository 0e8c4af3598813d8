// Feeds a page's keys to the input actions, leaving alone those that the browser needs.
import { type Input, plainCode } from './input.ts';

function belongsToBrowser({ target, code, altKey }: KeyboardEvent): boolean {
  const tag = (target as Element).tagName;
  if (altKey) return true;
  if (tag === 'INPUT' || tag === 'TEXTAREA' || tag === 'SELECT') return code !== 'Escape';
  return tag === 'BUTTON' && (code === 'Enter' || code === 'NumpadEnter' || code === 'Space');
}

/** In a frame, a key that scrolls nothing of the game's would scroll the page around it. */
function wouldScrollParent({ code, target }: KeyboardEvent, page: Window): boolean {
  const isOnText = (target as Element).matches?.('div[tabindex="0"]');
  return page.top !== page && !isOnText && /^(Arrow|Page|Space|Home|End)/.test(plainCode(code));
}

/** Returns a function that stops listening. */
export function listenToKeys(page: Window, input: Input): () => void {
  const down = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || belongsToBrowser(event)) return;
    const isBound = input.keyDown(event.code, event.ctrlKey || event.metaKey, event.key);
    if (isBound || wouldScrollParent(event, page)) event.preventDefault();
  };
  const up = (event: KeyboardEvent): void => input.keyUp(event.code);
  const leave = (): void => input.keyUp();
  page.addEventListener('keydown', down);
  page.addEventListener('keyup', up);
  page.addEventListener('blur', leave);
  return () => {
    page.removeEventListener('keydown', down);
    page.removeEventListener('keyup', up);
    page.removeEventListener('blur', leave);
  };
}
