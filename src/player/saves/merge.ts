// Joins two profiles that have gone their own ways from a common one, as in two tabs, so that neither loses anything.
import { isRecord, type Json, own, sameData } from '../../core/data.ts';
import { type LevelRecord, NO_RECORD, type Profile } from './profile.ts';

type Both<T> = (mine: T, theirs: T, base: T | undefined, id: string) => T;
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
    else if (a !== undefined && b !== undefined) value = both(a, b, was, id);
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

const addedUp: Both<LevelRecord> = (mine, theirs, base = NO_RECORD, id) => ({
  ...theBetter(mine, theirs, base, id),
  wins: mine.wins + theirs.wins - base.wins,
  losses: mine.losses + theirs.losses - base.losses,
});

/** Every item of both lists, as many times as either has it. */
function union(mine: Json[], theirs: Json[]): Json[] {
  const added = mine.slice();
  for (const item of theirs) {
    const at = added.findIndex((other) => sameData(other, item));
    if (at >= 0) added.splice(at, 1);
  }
  return theirs.concat(added);
}

/** A game's own saved field never shrinks. A list that has kept the length it began with is joined place by place. */
function theFuller(mine: Json, theirs: Json, base: Json | undefined): Json {
  if (typeof mine === 'number' && typeof theirs === 'number') return Math.max(mine, theirs);
  if (typeof mine === 'boolean' && typeof theirs === 'boolean') return mine === (base ?? false) ? theirs : mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) {
    if (!Array.isArray(base) || base.length !== mine.length || base.length !== theirs.length)
      return union(mine, theirs);
    return mine.map((item, at) => (sameData(item, base[at]) ? theirs[at] : theFuller(item, theirs[at], base[at])));
  }
  if (!isRecord(mine) || !isRecord(theirs)) return mine;
  const was = (isRecord(base) ? base : {}) as ById<Json>;
  return mergeById(was, mine as ById<Json>, theirs as ById<Json>, theFuller);
}

/**
 * A ledger's counts only rise, but for a balance, `purse.x`, which is `earned.x` less what has been spent. The greater
 * balance would refund a purchase, so the greater spending is taken from the greater earnings.
 */
const theLater =
  (mine: ById<number>, theirs: ById<number>): Both<number> =>
  (a, b, _, id) => {
    if (!id.startsWith('purse.')) return Math.max(a, b);
    const [earnedA, earnedB] = [mine, theirs].map((ledger) => own(ledger, id.replace('purse', 'earned')) ?? 0);
    return Math.max(earnedA, earnedB) - Math.max(earnedA - a, earnedB - b);
  };

function merge(base: Profile, mine: Profile, theirs: Profile, records: Both<LevelRecord>): Profile {
  const newest = sameData(base.recent, mine.recent) ? theirs.recent : mine.recent;
  const boards = mergeById(base.boards, mine.boards, theirs.boards);
  return {
    ...theirs,
    ...mine,
    levels: mergeById(base.levels, mine.levels, theirs.levels, records),
    days: mergeById(base.days, mine.days, theirs.days, records),
    options: mergeById(base.options, mine.options, theirs.options),
    fields: mergeById(base.fields, mine.fields, theirs.fields, theFuller),
    ledger: mergeById(base.ledger, mine.ledger, theirs.ledger, theLater(mine.ledger, theirs.ledger)),
    boards,
    recent: newest.concat(Object.keys(boards).filter((slot) => !newest.includes(slot))),
  };
}

export const mergeChanges = (base: Profile, mine: Profile, theirs: Profile): Profile =>
  merge(base, mine, theirs, addedUp);

/** Brings in a profile from elsewhere. Doing so twice is the same as once. `blank` is a new player's profile. */
export const mergeArrival = (blank: Profile, arrival: Profile, present: Profile): Profile =>
  merge(blank, arrival, present, theBetter);
