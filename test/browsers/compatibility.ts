// What WebView 51 has and lacks, from MDN's compatibility data.
import { createRequire } from 'node:module';

export const OLDEST = 51;
export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The first Chrome that had a feature in any form under its own name. A WebView has the Chrome of its number. */
function since(feature): number {
  const statements = [feature?.__compat?.support.chrome ?? []].flat();
  const plain = statements.filter((each) => !each.flags && !each.prefix && !each.alternative_name);
  return Math.min(
    ...plain
      .map(({ version_added }) => (version_added ? Number.parseFloat(version_added.replace('≤', '')) : Infinity))
      .map((version) => version || Infinity),
  );
}

export const lacks = (feature): boolean => feature?.__compat !== undefined && since(feature) > OLDEST;

interface Api {
  /** Such as `Element`, or nothing for a global. */
  readonly owner?: string;
  readonly name: string;
  readonly since: number;
}

/** Every global and every member that the data knows. An event is named like `pointerdown_event`. */
export const APIS: Api[] = [...Object.entries(data.api), ...Object.entries(data.javascript.builtins)].flatMap(
  ([owner, members]) => [
    { name: owner, since: since(members) },
    ...Object.entries(members)
      .filter(([name, member]) => name !== owner && member.__compat)
      .map(([name, member]) => ({ owner, name: name.replace(/_static$/, ''), since: since(member) })),
  ],
);

/** The names that nothing at all had in WebView 51. */
function namesLacked(apis: Api[]): Set<string> {
  const had = new Set(apis.filter((api) => api.since <= OLDEST).map(({ name }) => name));
  return new Set(apis.map(({ name }) => name).filter((name) => !had.has(name)));
}

export const NEWER_GLOBALS = namesLacked(APIS.filter(({ owner }) => !owner || owner === 'Window'));
/** A member of a newer interface is left out: it is reached only through something else that is lacked. */
export const NEWER_MEMBERS = namesLacked(
  APIS.filter(({ owner = '', since }) => since <= OLDEST || !NEWER_GLOBALS.has(owner)),
);
export const NEWER_EVENTS = [...NEWER_MEMBERS]
  .filter((name) => name.endsWith('_event'))
  .map((name) => name.slice(0, -6));
