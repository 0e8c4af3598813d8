// Lays the compiler's output out as dist/: src/ at the top, with ports/ inside it, and every import pointing there.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ROOT } from './setup.js';

const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** At the start of a line or in a call, which passes over the imports that a code generator holds in strings. */
const IMPORT = /(?<=^(?:import|export) [^'"`\n]*from ['"]|\bimport\(['"])(\.[^'"]*|baize(?:\/\w+)?)(?=['"])/gm;

const inDist = (path) => path.replace(/^(src|dist)\//, '');

/** A kit that imports only public names must find this build under them, and not the last one. */
function relinked(text, file) {
  return text.replace(IMPORT, (name) => {
    const target = name.startsWith('.')
      ? posix.join(posix.dirname(file), name)
      : posix.join(exports[name.replace('baize', '.')].default);
    const keepsItsPlace = name.startsWith('.') && file.startsWith('src/') && !target.startsWith('ports/');
    if (keepsItsPlace) return name;
    return posix.relative(posix.dirname(inDist(file)), inDist(target)).replace(/^(?!\.)/, './');
  });
}

export function flatten(compiled, dist) {
  for (const name of readdirSync(compiled, { recursive: true })) {
    if (!/\.[jt]s$/.test(name)) continue;
    const file = name.replaceAll('\\', '/');
    const path = join(dist, inDist(file));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, relinked(readFileSync(join(compiled, name), 'utf8'), file));
  }
}
