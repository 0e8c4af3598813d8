// Loads a maker's module into the toolchain: a kit, or a game's kinds of content. It may be TypeScript, wherever it
// lies, and it shares this copy of Baize, so that its fields and faults are the ones that the build knows.

import { createRequire, SourceMap } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Message, Plugin } from 'esbuild';
import { Fault, type Place } from '../../content/diagnostics.ts';
import { quote, suggest } from '../../content/names.ts';
import { messageOf } from '../../core/thrown.ts';
import { LIBRARIES } from '../../kits/kits.ts';
import { withinTimeLimit } from '../sandbox/time-limit.ts';
import { esbuild, loaderOf, OF_EVERY_BUNDLE, positionOf, sentenceOf } from './bundle.ts';
import { readText, shown, statOf } from './disk.ts';
import { HOME } from './home.ts';

/** What a module is handed, in place of a copy of its own. */
const SHARED: Record<string, () => Promise<object>> = {
  baize: () => import('../../index.ts'),
  'baize/kit': () => import('../../kit.ts'),
  zod: () => import('zod'),
  ...LIBRARIES,
};

const META = '$baizeMeta';

export interface Loaded {
  readonly exports: Readonly<Record<string, unknown>>;
  /** The whole path of the file that was asked for. */
  readonly path: string;
  /** What the module threw while it was `doing` something, as a fault at the maker's own line. */
  faultOf(thrown: unknown, doing: string): Fault;
}

const placeAt = (path: string): Place => ({ file: shown(relative('', path)) });

function sharing(shared: Set<string>, read: Map<string, string>): Plugin {
  return {
    name: 'baize',
    setup({ onResolve, onLoad, resolve: resolveAgain }) {
      onResolve({ filter: /^(zod$|baize(\/|$))/ }, ({ path }) => {
        if (!Object.hasOwn(SHARED, path)) {
          return {
            errors: [{ text: `There is no ${quote(path)} to import here.${suggest(path, Object.keys(SHARED))}` }],
          };
        }
        shared.add(path);
        return { path, external: true };
      });
      onResolve({ filter: /^preact(\/|$)/ }, ({ path, kind, pluginData }) =>
        pluginData ? undefined : resolveAgain(path, { kind, resolveDir: HOME, pluginData: true }),
      );
      onLoad({ filter: /\.([cm]?[jt]sx?|json)$/ }, ({ path }) => {
        read.set(path, stampOf(path));
        const text = readText(path);
        // Each file still finds what lies beside it, though all are joined into one.
        const meta = JSON.stringify({ url: pathToFileURL(path).href, filename: path, dirname: dirname(path) });
        const needsMeta = text.includes('import.meta') && !path.endsWith('.json');
        return { contents: needsMeta ? `const ${META} = ${meta};${text}` : text, loader: loaderOf(path) };
      });
    },
  };
}

function stampOf(path: string): string {
  const stat = statOf(path);
  return `${stat?.ino} ${stat?.size} ${stat?.ctimeMs}`;
}

async function compile(name: string, folder: string, plugin: Plugin, from: Place) {
  try {
    const { outputFiles, metafile } = await esbuild.build({
      ...OF_EVERY_BUNDLE,
      entryPoints: [name],
      absWorkingDir: folder,
      outfile: join(folder, 'module.js'),
      platform: 'node',
      format: 'cjs',
      sourcemap: 'external',
      sourcesContent: false,
      define: { 'import.meta': META },
      metafile: true,
      plugins: [plugin],
    });
    const [map, script] = outputFiles.map(({ text }) => text);
    return { map, script, path: resolve(folder, metafile.outputs['module.js'].entryPoint ?? name) };
  } catch (thrown) {
    const [first] = (thrown as { errors?: Message[] }).errors ?? [];
    if (!first) throw thrown;
    if (first.detail instanceof Fault) throw first.detail;
    const { location } = first;
    throw new Fault(
      location ? { ...placeAt(resolve(folder, location.file)), ...positionOf(location) } : from,
      sentenceOf(first),
    );
  }
}

async function load(name: string, folder: string, from: Place, read: Map<string, string>): Promise<Loaded> {
  const names = new Set<string>();
  const { map, script, path } = await compile(name, folder, sharing(names, read), from);
  const shared = new Map(await Promise.all([...names].map(async (each) => [each, await SHARED[each]()] as const)));
  const filename = `${path}.bundle`;

  function faultOf(thrown: unknown, doing: string): Fault {
    if (thrown instanceof Fault) return thrown;
    const stack = (thrown instanceof Error && thrown.stack) || '';
    const [line, column] = (stack.split(`${filename}:`)[1] ?? '').split(/\D/).map(Number);
    const entry = line && new SourceMap(JSON.parse(map)).findEntry(line - 1, column - 1);
    const place =
      entry && 'originalSource' in entry
        ? {
            ...placeAt(resolve(folder, decodeURIComponent(entry.originalSource))),
            line: entry.originalLine + 1,
            column: entry.originalColumn + 1,
          }
        : placeAt(path);
    return new Fault(place, `This code stops as it ${doing}: ${messageOf(thrown).replace(/\.$/, '')}.`);
  }

  const module = { exports: {} };
  const others = createRequire(path);
  try {
    const start = compileFunction(script, ['module', 'exports', 'require'], { filename });
    withinTimeLimit(() => start(module, module.exports, (each: string) => shared.get(each) ?? others(each)));
  } catch (thrown) {
    throw faultOf(thrown, 'loads');
  }
  return { exports: module.exports, path, faultOf };
}

const kept = new Map<string, { loaded: Loaded; read: Map<string, string> }>();

/**
 * `name` is a path or a package, as seen from `folder`. It gives the same object until one of the module's files
 * changes. A fault with no place of its own is blamed on `from`.
 */
export async function loadModule(name: string, folder: string, from: Place): Promise<Loaded> {
  const key = JSON.stringify([name, resolve(folder)]);
  const last = kept.get(key);
  if (last && [...last.read].every(([path, stamp]) => stampOf(path) === stamp)) return last.loaded;
  const read = new Map<string, string>();
  const loaded = await load(name, resolve(folder), from, read);
  kept.set(key, { loaded, read });
  return loaded;
}

export const placeOfModule = ({ path }: Loaded): Place => placeAt(path);
