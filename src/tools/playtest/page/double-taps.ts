// Taps a button twice, as a slip of the finger does, and sees whether the second tap does anything.
import { sameData } from '../../../core/data.ts';
import { REPEATING, seeAll } from '../../../player/page/tap-guard.ts';
import type { Action, Input } from '../../../stage/engine/input.ts';
import type { Point } from '../../../stage/scene.ts';
import { pointOn } from './taps.ts';

export const nameOf = (button: Element): string => (button.getAttribute('aria-label') ?? button.textContent).trim();

export const buttonsInFront = (): HTMLElement[] =>
  Array.from(document.querySelectorAll<HTMLElement>('button:enabled:not(.target)')).filter(
    (button) => !button.closest('[aria-hidden="true"]'),
  );

/** Buttons of one kind look alike, and lie in the same sort of place. */
export const kindOf = (button: Element): string => `${button.parentElement?.className} ${button.className}`;

/** Gives the actions that the tap sent. */
function tapAt({ x, y }: Point, input: Input): Action[] {
  const sent: Action[] = [];
  const { send } = input;
  input.send = (name, payload) => {
    sent.push({ name, payload });
    send.call(input, name, payload);
  };
  const target = document.elementFromPoint(x, y);
  for (const type of ['mousedown', 'mouseup', 'click']) {
    target?.dispatchEvent(new MouseEvent(type, { clientX: x, clientY: y, detail: 1, bubbles: true, cancelable: true }));
  }
  input.send = send;
  return sent;
}

/**
 * Whether the second tap acts, other than by repeating a button that is meant to repeat. `pass` runs the game for the
 * time between the taps. No timer can fire meanwhile, so the answer is the same however slow the computer is.
 */
export function actsTwice(button: HTMLElement, input: Input, pass: () => Promise<void>): Promise<boolean> {
  seeAll();
  button.scrollIntoView({ block: 'nearest' });
  const point = pointOn(button);
  if (!point) return Promise.resolve(false);
  const repeats = button.matches(REPEATING);
  const first = tapAt(point, input);
  return pass().then(() => {
    const second = tapAt(point, input);
    return pass().then(() => second.length > 0 && !(repeats && sameData(first, second)));
  });
}
