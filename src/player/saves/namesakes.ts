// Tells apart games that have one id and share a browser's storage, as on one site or on `file://`, and gives each a save of its own.
import { isRecord, parseJson } from '../../core/data.ts';
import { isMode, type Profile, readSave, type SaveRules } from './profile.ts';
import type { KeyValueStore } from './store.ts';

const OWNERS_VERSION = 1;
const MOST_LEVELS = 50;

/** What a game is known by, beside its id. */
export interface Owner {
  /** Empty for a save that was there before any owner was written down. */
  readonly title: string;
  readonly levels: readonly string[];
  /** A hash of the page's address. */
  readonly place: string;
}

export interface Claim {
  /** What this game adds to the name of its save. The first game of an id adds nothing. */
  readonly suffix: string;
  /** Progress that may be this game's after all, from before it was both retitled and moved. */
  readonly doubtful?: { readonly title: string; readonly profile: Profile };
  readonly isNew?: boolean;
}

const isOwner = (owner: unknown): owner is Owner => isRecord(owner) && Array.isArray(owner.levels);
const suffixOf = (index: number): string => (index === 0 ? '' : `-${index + 1}`);
const shareLevels = (a: Owner, b: Owner): boolean => a.levels.some((id) => b.levels.includes(id));

/** A maker may change any one of the title, the address and all the levels, so two that agree make it the same game. */
const likeness = (known: Owner, own: Owner): number =>
  Number(shareLevels(known, own)) * (known.title === '' ? 2 : 1) +
  Number(known.title === own.title) +
  Number(known.place === own.place);

export function claimSave(shelf: KeyValueStore, game: SaveRules, own: Owner): Claim {
  const key = `baize:${game.id}:owners`;
  const profileAt = (index: number): Profile | undefined => {
    const reading = readSave(shelf.getItem(`baize:${game.id}:save${suffixOf(index)}`) ?? '', game);
    return 'profile' in reading ? reading.profile : undefined;
  };
  const stored = parseJson(shelf.getItem(key) ?? '');
  const owners = isRecord(stored) && Array.isArray(stored.owners) ? (stored.owners as unknown[]).filter(isOwner) : [];
  if (owners.length === 0) {
    const { levels, boards } = profileAt(0) ?? {};
    const played = Object.keys({ ...levels, ...boards }).filter((id) => !isMode(id) && id !== '@daily');
    if (played.length > 0) owners.push({ title: '', levels: played, place: '' });
  }
  const scores = owners.map((known) => likeness(known, own));
  const found = scores.indexOf(Math.max(2, ...scores));
  const index = found < 0 ? owners.length : found;
  owners[index] = { ...own, levels: own.levels.slice(0, MOST_LEVELS) };
  try {
    shelf.setItem(key, JSON.stringify({ version: OWNERS_VERSION, owners }));
  } catch {
    // The store of progress tells the player that storage is full.
  }
  const other = owners.findIndex((known, at) => at < index && (known.title === '' || shareLevels(known, own)));
  const profile = other < 0 ? undefined : profileAt(other);
  const doubtful = profile && { title: owners[other].title || game.id, profile };
  return { suffix: suffixOf(index), doubtful, isNew: found < 0 };
}
