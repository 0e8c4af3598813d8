// Ids, and help with names that were mistyped.
import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 200;
const MOST_LISTED = 40;

/** Whether two neighbouring letters have changed places, which is one slip of the fingers though it is two edits. */
function isSwapOf(typed: string, name: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === name[at]) at++;
  return typed === name.slice(0, at) + name[at + 1] + name[at] + name.slice(at + 2);
}

/** The name that was most likely meant, if any is close. A longer name may be more letters out, up to `most`. */
export function nearest(name: string, names: Iterable<string>, most = 4): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = name.normalize('NFKC').trim().toLowerCase();
  let best: string | undefined;
  let least = Math.min(most, Math.max(1, Math.floor(name.length / 3))) + 1;
  for (const other of names) {
    if (Math.abs(other.length - typed.length) >= least) continue;
    const apart = isSwapOf(typed, other.toLowerCase()) ? 1 : distance(typed, other.toLowerCase());
    if (apart < least) [best, least] = [other, apart];
  }
  return best;
}

/** Shows what someone typed, cut short if need be. */
export const quote = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);

/** `a, b or c`. */
export function listOf(items: readonly string[], last = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** `1 file`, `2 files`. */
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** A sentence to end a message with, led by a space: the nearest name, or else the choices. */
export function suggest(name: string, names: Iterable<string>): string {
  const all = [...names];
  const meant = nearest(name, all);
  if (meant !== undefined) return ` Did you mean ${quote(meant)}?`;
  const listed = all.slice(0, MOST_LISTED).map(quote);
  if (all.length > MOST_LISTED) listed.push(`one of ${all.length - MOST_LISTED} more`);
  return all.length > 0 ? ` Use ${listOf(listed)}.` : '';
}

/** Letters of any script, digits, `-` and `_`. An id has no dot, since it becomes part of a word's key. */
export const ID = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,79}$/u;

/** An id made from any name: `Café Noir!` gives `cafe-noir`. */
export function idFrom(name: string, otherwise = 'game'): string {
  const plain = name
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC');
  const words = plain.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return [...words.join('-')].slice(0, 60).join('').replace(/-$/, '') || otherwise;
}

/** A name to show for an id: `tall-tower` gives `Tall tower`. */
export const titleFrom = (id: string): string =>
  id.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());

/** Orders names as people do, `2` before `10`, and alike on every machine. */
export function byName(a: string, b: string): number {
  const padded = (name: string) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
  const compare = (left: string, right: string) => Number(left > right) - Number(left < right);
  return compare(padded(a), padded(b)) || compare(a, b);
}

/** Compares ids by their places in a list. Those that it lacks come last, by name. */
export function byListed(listed: readonly unknown[] = []): (a: string, b: string) => number {
  const places = new Map(listed.map((id, place) => [id, place]));
  return (a, b) => (places.get(a) ?? listed.length) - (places.get(b) ?? listed.length) || byName(a, b);
}
