// Keeps the keyboard's focus on whatever is in front, and gives it back afterwards.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusOn } from '../../stage/engine/focus.ts';

export const isFocusLost = (): boolean => !document.activeElement || document.activeElement === document.body;

/** For what lies behind something else: it is neither read out nor reached by a key. */
export const behind = (isBehind: boolean) => ({ 'aria-hidden': isBehind, inert: isBehind });

/** Once the last of a run of sheets has closed, the focus goes back to whatever opened the first. */
export function useReturningFocus(isOpen: boolean): void {
  const opener = useRef<HTMLElement | null>(null);
  if (isOpen) opener.current ??= document.activeElement as HTMLElement | null;
  useLayoutEffect(() => {
    if (isOpen) return;
    if (isFocusLost()) focusOn(opener.current);
    opener.current = null;
  }, [isOpen]);
}

/** Gives the focus to the main button inside an element, or else to its first card or to the element. */
export function useFocus() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      focusOn(
        ref.current?.querySelector<HTMLElement>('.main') ??
          ref.current?.querySelector<HTMLElement>('.card') ??
          ref.current,
      ),
    [],
  );
  return ref;
}
