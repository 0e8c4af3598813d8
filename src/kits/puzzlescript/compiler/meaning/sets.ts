// Names as the IR has them: sets of object numbers.
import type { ObjectSet } from '../ir.ts';
import { idsOf, isSingleLayer, type Name, type Names } from './names.ts';

const made = new WeakMap<Name, ObjectSet>();

/** Any member of an object or property. One name always gives the very same set. */
export function setOf(name: Name): ObjectSet {
  let set = made.get(name);
  if (!set) {
    const layer = isSingleLayer(name) ? name.members[0].layer : undefined;
    set = { name: name.word.spelling, objects: idsOf(name), layer };
    made.set(name, set);
  }
  return set;
}

/** The sets that a cell must all meet to hold a name. */
export const setsOf = (name: Name, names: Names): ObjectSet[] =>
  name.kind === 'aggregate' ? name.members.map((thing) => setOf(names.nameOf(thing))) : [setOf(name)];
