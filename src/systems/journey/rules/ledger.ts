// The ledger is a player's lifetime: flat counters by key, which outlast any journey and merge simply.
import { currentName, own } from '../../../core/data.ts';
import { type Counts, countOf } from '../../../core/effects/venue.ts';
import type { Book } from './book.ts';

/** Counters that a condition can name. */
export const COUNTERS = [
  'wins',
  'losses',
  'streak',
  'bestStreak',
  'stars',
  'seals',
  'trials',
  'omens',
  'events',
  'chambers',
  'purchases',
  'relics',
  'looks',
  'deeds',
  'journeys',
] as const;

/** Counters of one thing, kept under `<counter>.<id>`, with the kinds of content that the id may be of. */
export const COUNTERS_OF: Readonly<Record<string, readonly string[]>> = {
  purse: ['currencies'],
  earned: ['currencies'],
  found: ['relics'],
  cleared: ['stops', 'chambers'],
  rank: ['upgrades'],
  winsUnder: ['omens'],
};

/**
 * Keys of one thing that conditions cannot name. The ledger also has `outsets`, the journeys begun, and
 * `met.<mechanic>`, which is 1 once it has arrived and 2 once it has been looked at.
 */
const MARKS_OF: Readonly<Record<string, readonly string[]>> = {
  owned: ['looks'],
  wearing: ['looks'],
  done: ['deeds'],
  learnt: ['lessons'],
};

/** Each of a board's facts is also kept as `total.<fact>`, and from wins as `best.<fact>` and `last.<fact>`. */
export const SCOPES = ['board', 'last', 'best', 'total'] as const;

/** What a thing of one of these kinds is called now. */
export function currentId({ renamed }: Book, kinds: readonly string[], id: string): string {
  const names: Record<string, string> = Object.assign({}, ...kinds.map((kind) => own(renamed, kind)));
  return currentName(id, names);
}

/** A copy with every id brought up to date. Keys that this content does not know are kept. */
export function currentLedger(book: Book, ledger: Counts): Record<string, number> {
  const current: Record<string, number> = {};
  for (const key of Object.keys(ledger)) {
    const [counter, id] = key.split('.');
    const kinds = own(COUNTERS_OF, counter) ?? own(MARKS_OF, counter);
    const now = kinds && id ? `${counter}.${currentId(book, kinds, id)}` : key;
    current[now] = Math.max(countOf(current, now), ledger[key]);
  }
  return current;
}
