// A browser may erase a site's storage of its own accord. This asks it not to, and knows where asking is not enough.
import { unlessThrown } from '../../core/thrown.ts';

/** The key of a line under `trouble`, which says how to keep a save. */
export type EvictionRisk = 'safari' | 'safariFramed';

/**
 * Safari, which every browser on an iPhone is underneath, erases a site's storage after seven days without a visit,
 * unless it is on the Home Screen. A game framed by another site, as on itch.io, keeps its storage for far less.
 */
export function evictionRisk(): EvictionRisk | undefined {
  const isInstalled = (navigator as { standalone?: boolean }).standalone === true;
  if (!/^Apple/.test(navigator.vendor) || isInstalled || !/^https?:$/.test(location.protocol)) return undefined;
  return window.top === window ? 'safari' : 'safariFramed';
}

/** Gives the risk, if there is one that the player has not been told of since this storage was last empty. */
export function protectStorage(key: string): EvictionRisk | undefined {
  navigator.storage?.persist?.().catch(() => {});
  const risk = evictionRisk();
  if (!risk || unlessThrown(() => localStorage.getItem(key))) return undefined;
  unlessThrown(() => localStorage.setItem(key, risk));
  return risk;
}
