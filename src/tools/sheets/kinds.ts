// Which kind of content a sheet holds.
import { parse } from 'node:path';
import { Fault, Misuse } from '../../content/diagnostics.ts';
import type { Kind, Kit, SourceFile } from '../../content/kit.ts';
import { idFrom, quote, suggest } from '../../content/names.ts';
import { kindsOf } from '../build/systems.ts';
import { spelt } from './fields.ts';

const choicesFor = (typed: string, kit: Kit) =>
  suggest(
    typed,
    kindsOf(kit).map(({ name }) => name),
  );

export function kindCalled(typed: string, kit: Kit): Kind {
  const kind = kindsOf(kit).find(({ name, one }) => spelt(typed, [name, one]));
  if (kind) return kind;
  throw new Misuse(`A ${kit.name} game has no kind of content called ${quote(typed)}.${choicesFor(typed, kit)}`);
}

/** A download is named for its book and then its tab, as in `Card game - Decks (2).csv`, so the last kind named counts. */
export function kindOfFile({ file, name }: SourceFile, kit: Kit): Kind {
  const stem = parse(name).name;
  const words = `-${idFrom(stem, '')}-`;
  const endOf = (called: string) => {
    const word = `-${idFrom(called)}-`;
    return words.includes(word) ? words.lastIndexOf(word) + word.length : 0;
  };
  const found = kindsOf(kit).map((kind) => ({ kind, end: Math.max(endOf(kind.name), endOf(kind.one)) }));
  const [best] = found.sort((a, b) => b.end - a.end || b.kind.name.length - a.kind.name.length);
  if (best?.end) return best.kind;
  throw new Fault({ file }, `The name does not say what this sheet holds. Add --kind.${choicesFor(stem, kit)}`);
}
