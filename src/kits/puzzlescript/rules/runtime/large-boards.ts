// Keeps a large board as its changes from the map, so that undo and saves cost what the player has done to it.
import type { Snapshot } from './snapshot.ts';

/** A board with more numbers than this is large. A screenful of cells has a few hundred. */
export const LARGE = 30_000;
/** How many large boards stay written out in full: those before and after a move, and one to spare. */
const AT_HAND = 3;

const atHand: Array<{ changes: Int32Array; words: Int32Array }> = [];

/** The bits that are in just one of two boards. All three lists are as a snapshot's `words`. */
export function difference(a: Int32Array, b: Int32Array): Int32Array {
  const result = new Int32Array(a.length + b.length);
  let length = 0;
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const order = j >= b.length ? -1 : i >= a.length ? 1 : a[i] - b[j] || a[i + 1] - b[j + 1];
    result[length] = order <= 0 ? a[i] : b[j];
    result[length + 1] = order <= 0 ? a[i + 1] : b[j + 1];
    result[length + 2] = (order <= 0 ? a[i + 2] : 0) ^ (order >= 0 ? b[j + 2] : 0);
    if (result[length + 2] !== 0) length += 3;
    if (order <= 0) i += 3;
    if (order >= 0) j += 3;
  }
  return result.slice(0, length);
}

/** An entry's map, `drawn`, with some changes. */
export const edited = (drawn: Snapshot, entry: number, changes: Int32Array): Snapshot => ({
  width: drawn.width,
  height: drawn.height,
  edit: { entry, changes },
  get words() {
    const found = atHand.find((each) => each.changes === changes);
    if (found) return found.words;
    atHand.unshift({ changes, words: difference(drawn.words, changes) });
    atHand.length = Math.min(atHand.length, AT_HAND);
    return atHand[0].words;
  },
});
