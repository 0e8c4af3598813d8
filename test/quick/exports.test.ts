// Holds the package's exports to the manual's table of them. A name may be added to both, and never taken away.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { icons } from 'baize';
import { describe, expect, it } from 'vitest';
import * as easings from '../../src/stage/easing.ts';
import { DICTIONARY } from '../../src/tools/studio/ui/dictionary.ts';
import { ROOT } from '../support/folders.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const namesIn = (text: string) => Array.from(text.matchAll(/`([\w/]+)`/g), ([, name]) => name);

const manual = read('docs/limits.md');
const rows = manual.match(/^\| `baize[\w/]*` .*/gm).map((row) => row.split('|').map(namesIn));
const listed = (entry: string) => {
  const own = rows.filter(([, [from]]) => from === entry);
  return { values: own.flatMap((row) => row[3]).sort(), types: own.flatMap((row) => row[4]).sort() };
};

const entries = Object.entries(JSON.parse(read('package.json')).exports)
  .filter(([, files]) => files.default)
  .map(([name, files]) => [name.replace('.', 'baize'), files.default.replace(/dist(.*)js$/, 'src$1ts')]);

/** Types leave nothing to import, so they are read from the text. */
function typesIn(source: string): string[] {
  const lists = Array.from(source.matchAll(/^export (type )?\{([^}]*)\}/gm), ([, isType = '', names]) =>
    names.split(',').map((name) => isType + name.trim()),
  );
  const declared = source.match(/(?<=^export )(type|interface) \w+/gm) ?? [];
  return [...lists.flat(), ...declared].flatMap((each) => /^(?:type|interface) .*?(\w+)$/.exec(each)?.[1] ?? []);
}

describe('the package', () => {
  it('has the entry points that the manual lists', () => {
    expect(new Set(rows.map(([, [from]]) => from))).toEqual(new Set(entries.map(([name]) => name)));
  });

  it.each(entries)('exports from %s what the manual lists, and no more', async (name, file) => {
    const values = Object.keys(await import(join(ROOT, file))).sort();
    expect({ values, types: typesIn(read(file)).sort() }).toEqual(listed(name));
    expect(read(file)).not.toMatch(/^export (type )?\* from/m);
  });

  it('has the icons that the manual lists', () => {
    expect(Object.keys(icons).sort()).toEqual(namesIn(/^`icons` holds(.*)/m.exec(manual)[1]).sort());
  });

  it("exports every name that the studio's gallery gives a maker to copy", () => {
    for (const { name, isForCards } of DICTIONARY) {
      expect(listed(isForCards ? 'baize/cards' : 'baize').values).toContain(name);
    }
    expect(listed('baize').values).toEqual(expect.arrayContaining(Object.keys(easings)));
  });
});
