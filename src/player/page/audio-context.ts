// What anything that plays through Web Audio must know of a phone: sound starts only from a gesture, and can stall.

const LOOK_MS = 250;
const STALLED_AFTER_LOOKS = 4;

/** A browser lets sound start only while it is telling the page of a gesture. */
export function onGesture(listener: () => void): void {
  for (const type of ['touchend', 'mousedown', 'keydown']) window.addEventListener(type, listener, true);
}

/**
 * Gives a function that says whether a context must be replaced. After a call or a switch of apps, an iPhone may leave
 * one that claims to be running, or is "interrupted", while its clock stands still. Resuming it does nothing.
 */
export function watchForStall(context: AudioContext): () => boolean {
  let time = context.currentTime;
  let looks = 0;
  const timer = setInterval(() => {
    looks = context.state !== 'suspended' && context.currentTime === time ? looks + 1 : 0;
    time = context.currentTime;
    if (context.state === 'closed') clearInterval(timer);
  }, LOOK_MS);
  return () => context.state === 'closed' || (looks >= STALLED_AFTER_LOOKS && context.currentTime === time);
}

/** Closing one that the browser has closed already is an error. */
export const closeContext = (context?: AudioContext): void => void context?.close().catch(() => {});
