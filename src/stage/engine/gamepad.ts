// Makes a gamepad a small keyboard, so that it plays whatever keys do: every game, and every screen around it.
import { stepFocus } from './focus.ts';

/** The key of each button, in the order of the standard layout: A, B, X, Y, bumpers, triggers, Back, Start, sticks, pad. */
const KEYS =
  'Enter Escape KeyZ KeyH ShiftTab Tab PageUp PageDown - Escape - - ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' ');
const STICK_PUSH = 0.55;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
const SCROLL_STEP = 60;

function keysDownOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const way = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down';
  const pushed = Math.hypot(x, y) > STICK_PUSH ? [`Arrow${way}`] : [];
  return KEYS.filter((_, index) => buttons[index]?.pressed).concat(pushed);
}

/** Gives whether the page left the key alone. */
function sendKey({ activeElement, body }: Document, type: string, key: string): boolean {
  const code = key.replace('Shift', '');
  const event = new KeyboardEvent(type, { code, shiftKey: code !== key, bubbles: true, cancelable: true });
  return (activeElement ?? body).dispatchEvent(event);
}

/** A browser does nothing of its own for a key that a script sends, so that is done here. */
function press(page: Document, key: string): void {
  const focused = (page.activeElement ?? page.body) as HTMLElement;
  if (!sendKey(page, 'keydown', key)) return;
  if (key === 'Enter' && focused.tagName === 'BUTTON') focused.click();
  else if (key === 'Enter') sendKey(page, 'keydown', 'Space');
  else if (/Tab/.test(key)) stepFocus(page.body, key === 'Tab' ? 1 : -1);
  else if (/Arrow/.test(key)) {
    const step = /Down|Right/.test(key) ? 1 : -1;
    const { scrollTop } = focused;
    focused.scrollTop += step * SCROLL_STEP;
    // With the focus lost, or at the end of a text, the pad goes on to a button.
    if (focused.scrollTop !== scrollTop) return;
    stepFocus(focused.closest('[role="dialog"]') ?? page.body, step);
  }
}

/** Gives a function to call in every frame. Until a pad is connected, it does nothing. */
export function gamepadReader(page: Window): () => void {
  /** For each key that is down, when it repeats. */
  const held = new Map<string, number>();
  let isConnected = false;
  page.addEventListener('gamepadconnected', () => {
    isConnected = true;
  });
  return () => {
    if (!isConnected) return;
    const pads = Array.from(page.navigator.getGamepads());
    const down = pads.reduce<string[]>((keys, pad) => (pad ? keys.concat(keysDownOn(pad)) : keys), []);
    const now = performance.now();
    held.forEach((_, key) => {
      if (down.includes(key)) return;
      held.delete(key);
      for (const lifted of key === 'Enter' ? [key, 'Space'] : [key]) sendKey(page.document, 'keyup', lifted);
    });
    for (const key of down) {
      const due = held.get(key);
      if (due !== undefined && (now < due || !/Arrow|Page/.test(key))) continue;
      held.set(key, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      press(page.document, key);
    }
  };
}
