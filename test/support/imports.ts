// Reads which modules a source file imports, and finds the circles among them.
import { posix } from 'node:path';

/** Imports are found at the start of a line, which passes over those that a code generator holds in strings. */
export function importsIn(text: string): { path: string; typesOnly: boolean }[] {
  const code = text.replace(
    /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`/g,
    (piece) => (piece.startsWith("'") ? piece : ''),
  );
  const statements = code.matchAll(
    /^(?:import|export)( type)?\s(?:[^;'=(]*?\sfrom )?'([^']+)'|(typeof )?\bimport\('([^']+)'\)/gm,
  );
  return [...statements].map((found) => ({ path: found[2] ?? found[4], typesOnly: Boolean(found[1] ?? found[3]) }));
}

const ENTRIES = { baize: 'index.ts', 'baize/kit': 'kit.ts', 'baize/tools': 'tools/index.ts' };

/** The file that an import means. Both are named as in src/. */
function fileOf(path: string, importer: string): string {
  if (path.startsWith('.'))
    return posix
      .join('src', posix.dirname(importer), path)
      .replace(/^(?!src)/, '../')
      .replace(/^src\//, '');
  return ENTRIES[path] ?? path.replace(/^baize\/(.*)/, 'kits/$1/index.ts');
}

/** Gives at least one circle for each knot of files that import each other, for values or for types. */
export function circlesIn(sources: { file: string; text: string }[]): string[] {
  const imports = new Map(
    sources.map(({ file, text }) => [file, importsIn(text).map(({ path }) => fileOf(path, file))]),
  );
  const circles = new Set<string>();
  const done = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.add([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
      done.add(file);
    }
  };
  for (const { file } of sources) visit(file, []);
  return [...circles];
}
