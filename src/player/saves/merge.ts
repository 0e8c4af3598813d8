// Joins two profiles that have gone their own ways from a common one, as in two tabs, so that neither loses anything.
import { own, sameData } from '../../core/data.ts';
import { type LevelRecord, NO_RECORD, type Profile } from './profile.ts';

type Both<T> = (mine: T, theirs: T, base: T | undefined) => T;
type ById<T> = Readonly<Record<string, T>>;

const keepMine = <T>(mine: T): T => mine;

/** Takes each entry from the side that changed it, and asks `both` where both did. */
function mergeById<T>(base: ById<T>, mine: ById<T>, theirs: ById<T>, both: Both<T> = keepMine): ById<T> {
  const merged: Record<string, T> = {};
  for (const id of Object.keys({ ...theirs, ...mine })) {
    const [was, a, b] = [own(base, id), own(mine, id), own(theirs, id)];
    let value = a ?? b;
    if (sameData(was, a)) value = b;
    else if (sameData(was, b)) value = a;
    else if (a !== undefined && b !== undefined) value = both(a, b, was);
    if (value !== undefined) merged[id] = value;
  }
  return merged;
}

const theBetter: Both<LevelRecord> = (mine, theirs) => ({
  ...theirs,
  ...mine,
  wins: Math.max(mine.wins, theirs.wins),
  losses: Math.max(mine.losses, theirs.losses),
  stars: Math.max(mine.stars, theirs.stars),
  best: Math.max(mine.best, theirs.best),
  ...(mine.bestStreak !== undefined && { bestStreak: Math.max(mine.bestStreak, theirs.bestStreak ?? 0) }),
  ...(mine.fewestMoves !== undefined && { fewestMoves: Math.min(mine.fewestMoves, theirs.fewestMoves ?? Infinity) }),
});

const addedUp: Both<LevelRecord> = (mine, theirs, base = NO_RECORD) => ({
  ...theBetter(mine, theirs, base),
  wins: mine.wins + theirs.wins - base.wins,
  losses: mine.losses + theirs.losses - base.losses,
});

function merge(base: Profile, mine: Profile, theirs: Profile, records: Both<LevelRecord>): Profile {
  const newest = sameData(base.recent, mine.recent) ? theirs.recent : mine.recent;
  const boards = mergeById(base.boards, mine.boards, theirs.boards);
  return {
    ...theirs,
    ...mine,
    levels: mergeById(base.levels, mine.levels, theirs.levels, records),
    days: mergeById(base.days, mine.days, theirs.days, records),
    options: mergeById(base.options, mine.options, theirs.options),
    fields: mergeById(base.fields, mine.fields, theirs.fields, (a, b) =>
      typeof a === 'number' && typeof b === 'number' ? Math.max(a, b) : a,
    ),
    ledger: mergeById(base.ledger, mine.ledger, theirs.ledger, (a, b) => Math.max(a, b)),
    boards,
    recent: newest.concat(Object.keys(boards).filter((slot) => !newest.includes(slot))),
  };
}

export const mergeChanges = (base: Profile, mine: Profile, theirs: Profile): Profile =>
  merge(base, mine, theirs, addedUp);

/** Brings in a profile from elsewhere. Doing so twice is the same as once. `blank` is a new player's profile. */
export const mergeArrival = (blank: Profile, arrival: Profile, present: Profile): Profile =>
  merge(blank, arrival, present, theBetter);
