// The order in which Plus lists the members of a property. It decides the order of a rule's variants.
import { lastOfEach, type Name, type Names } from './names.ts';

/** Only the first two operands are flattened where they stand. Later properties send their members to the end. */
export function orderAsPlus(names: Names): void {
  const lists = new Map<Name, Name[]>();
  for (const { name, parts } of names.properties) {
    const opening = parts.slice(0, 2).flatMap(({ members }) => members.map((thing) => names.nameOf(thing)));
    // A synonym of a property shares its list.
    const shared = parts.length === 1 ? lists.get(parts[0]) : undefined;
    lists.set(name, shared ?? opening.concat(parts.slice(2)));
  }
  let open = [...new Set(lists.values())];
  while (open.length > 0) open = open.filter((list) => scan(list, lists));
  for (const [name, list] of lists) name.members = lastOfEach(list.flatMap(({ members }) => members.slice(0, 1)));
}

/** Goes along a list once. Says whether it met a property. */
function scan(list: Name[], lists: Map<Name, Name[]>): boolean {
  const held = new Set(list);
  let hasMet = false;
  // The item that slides into the place of a property is passed over.
  for (let index = 0; index < list.length; index++) {
    const inner = lists.get(list[index]);
    if (!inner) continue;
    hasMet = true;
    held.delete(list.splice(index, 1)[0]);
    for (const member of inner) if (held.size < held.add(member).size) list.push(member);
  }
  return hasMet;
}
