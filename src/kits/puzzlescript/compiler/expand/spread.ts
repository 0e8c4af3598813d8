// Replaces aggregates in a cell by their objects.
import type { Names } from '../meaning/names.ts';
import type { Term } from './written.ts';

/** An aggregate's first member takes its place, and the others go to the end of the cell. */
export function spread(terms: Term[], names: Names): Term[] {
  const appended: Term[] = [];
  const kept = terms.map((term) => {
    if (term.name.kind !== 'aggregate') return term;
    const [first, ...others] = term.name.members.map((thing) => ({ ...term, name: names.nameOf(thing) }));
    appended.push(...others);
    return first;
  });
  return kept.concat(appended);
}
