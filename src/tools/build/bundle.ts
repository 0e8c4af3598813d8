// Bundles a game's code with this copy of Baize, for a page or to run here in Node.
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import type { BuildContext, BuildOptions, Loader, Location, Message, OnResolveArgs, Plugin } from 'esbuild';
import type { Place, Report } from '../../content/diagnostics.ts';
import { quote, suggest } from '../../content/names.ts';
import type { System } from '../../content/system.ts';
import { LIBRARIES } from '../../kits/kits.ts';
import { readText, shown } from './disk.ts';
import { BUILT, HOME, isOwnFile, ownFile } from './home.ts';

// Importing a large CommonJS module makes Node read it twice.
export const esbuild: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');
const { build, context, transform } = esbuild;

export type SystemCode = Pick<System, 'name' | 'hasRules'> & { readonly page: string };

/** A game's own code: the path of its src/game.ts, or files that its kit generated. */
export interface Code {
  /** Whether a page keeps the code's own names, with a source map, so that its errors can be traced. */
  readonly isTraced?: boolean;
  /** What a fault with no place of its own is blamed on. */
  readonly place: Place;
  readonly entry?: string;
  /** The folder of the game's kit, if that is from outside Baize. Its files are then treated as the game's own are. */
  readonly kitFolder?: string;
  /** Whether it is the studio's own script, which carries the toolchain's libraries as no game may. */
  readonly isStudio?: boolean;
  /** The systems that go in with it. */
  readonly systems?: readonly SystemCode[];
  /** Whether the page may reach other players. */
  readonly isOnline?: boolean;
  readonly generated?: Readonly<Record<string, string>>;
}

export interface Bundle {
  readonly script: string;
  /** The source map, if one was asked for. */
  readonly map?: string;
  /** The text of each file of the game's src/ that went in, by its path. */
  readonly sources: ReadonlyMap<string, string>;
}

/** How an entry module imports the game's own code. */
export const OWN = 'baize:own';
const GENERATED = 'generated';
const LOADERS: Record<string, Loader> = {
  '.tsx': 'tsx',
  '.jsx': 'jsx',
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
  '.json': 'json',
};

export const hasCode = ({ entry, generated }: Code): boolean => entry !== undefined || generated !== undefined;

export const loaderOf = (path: string): Loader => LOADERS[extname(path).toLowerCase()] ?? 'ts';
/** For a pattern of the bundler's, which does not take all that `RegExp.escape` writes. */
const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const refuse = (text: string) => ({ errors: [{ text }] });

/** The file behind each name that a game or a kit may import. */
const PUBLIC: Record<string, string> = {
  baize: ownFile('index.ts'),
  'baize/kit': ownFile('kit.ts'),
  ...Object.fromEntries(Object.keys(LIBRARIES).map((name) => [name, ownFile(`kits/${basename(name)}/index.ts`)])),
};

export const OF_EVERY_BUNDLE = {
  bundle: true,
  write: false,
  logLevel: 'silent',
  legalComments: 'none',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  // No tsconfig.json on the way to the game may change the bytes of its page.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
} as const;

function resolveBaize(path: string) {
  if (Object.hasOwn(PUBLIC, path)) return { path: PUBLIC[path], sideEffects: false };
  return refuse(`A game cannot import ${quote(path)}.${suggest(path, Object.keys(PUBLIC))}`);
}

/** Baize's modules do nothing on loading, so one that goes unused is dropped along with the tools that it imports. */
function resolveInsideBaize({ path, resolveDir }: OnResolveArgs) {
  if (path.startsWith('.')) return { path: join(resolveDir, path), sideEffects: false };
  return isAbsolute(path) ? undefined : { path, external: true, sideEffects: false };
}

/** One bundling: the code that goes in, and the game's files as they are read. */
interface Job {
  readonly code: Code;
  readonly sources: Map<string, string>;
  readonly report: Report;
}

/** A bundler that is kept warm does one job after another, all with the same entry. */
function plugin(job: () => Job): Plugin {
  const { entry, kitFolder } = job().code;
  const root = entry && realpathSync(dirname(entry));
  return {
    name: 'baize',
    setup({ onResolve, onLoad, resolve: resolveAgain }) {
      const answer = (asked: OnResolveArgs) => {
        const { path, importer, namespace, kind, pluginData } = asked;
        if (pluginData === 'library') return undefined;
        if (path === OWN)
          return root ? { path: join(root, basename(entry)) } : { path: 'game.ts', namespace: GENERATED };
        if (/^baize(\/|$)/.test(path)) return resolveBaize(path);
        if (/^(preact|uqr)(\/|$)/.test(path))
          return resolveAgain(path, { kind, resolveDir: HOME, pluginData: 'library' });
        if (isOwnFile(importer)) return job().code.isStudio ? undefined : resolveInsideBaize(asked);
        if (/^(https?:)?\/\//i.test(path)) return refuse('A game loads nothing from outside. Save this file in src/.');
        if (path.startsWith('node:'))
          return refuse(`A game runs in a browser, which has no ${quote(path)}. Remove it.`);
        if (namespace !== GENERATED) return undefined;
        const name = posix.join(posix.dirname(importer), path);
        return {
          path: [name, `${name}.ts`].find((each) => job().code.generated?.[each]) ?? name.replace(/js$/, 'ts'),
          namespace,
        };
      };
      // Each question is a trip between processes. Most are about Baize's own files, for which dist/package.json answers.
      onResolve({ filter: BUILT ? /^[^.]/ : /./ }, answer);
      onResolve({ filter: /./, namespace: GENERATED }, answer);
      onLoad({ filter: /./, namespace: GENERATED }, ({ path }) => ({
        contents: job().code.generated?.[path],
        loader: loaderOf(path),
      }));
      const folders = [root, kitFolder].flatMap((folder) => (folder ? literally(folder + sep) : []));
      if (folders.length === 0) return;
      onLoad({ filter: new RegExp(`^(${folders.join('|')}).*\\.(m?[jt]sx?|json)$`) }, ({ path }) => {
        // A kit's folder may hold the libraries that it uses, Baize among them.
        if (isOwnFile(path) || (kitFolder && relative(kitFolder, path).startsWith(`node_modules${sep}`)))
          return undefined;
        const contents = readText(path, job().report);
        job().sources.set(pathAsShown(path, job().code), contents);
        return { contents, loader: loaderOf(path) };
      });
    },
  };
}

/** A path that the bundler gave, counted from the game's folder as the maker named it, or else from the current one. */
export function pathAsShown(path: string, { entry }: Code): string {
  const whole = resolve(HOME, path);
  return shown(entry ? join(dirname(entry), relative(realpathSync(dirname(entry)), whole)) : relative('', whole));
}

/** The bundler counts bytes, and a place counts characters. */
export const positionOf = ({ line, lineText, column }: Location) => ({
  line,
  column: Buffer.from(lineText).subarray(0, column).toString().length + 1,
});

function placeOfMessage({ location }: Message, code: Code): Place {
  if (!location || !(code.entry || code.kitFolder) || location.file === '<stdin>') return code.place;
  return { file: pathAsShown(location.file, code), ...positionOf(location) };
}

export function sentenceOf({ text, notes }: Message): string {
  if (text.includes('for import "default"') && text.includes('game.')) return 'This file needs an "export default".';
  const plain = text.replace(/^No matching export in ".*" for import (".*")/, 'Nothing called $1 is exported there');
  const hint = notes.find((note) => note.text.startsWith('Did you mean'));
  return `${plain.replace(/([^.?])$/, '$1.')}${hint ? ` ${hint.text}` : ''}`;
}

interface Warm {
  job: Job;
  readonly bundler: Promise<BuildContext<{ write: false }>>;
  /** Settles when its last job has. */
  free: Promise<unknown>;
}

let warm: Map<string, Warm> | undefined;
let keepers = 0;

/** Until its answer is called, each bundler keeps what it has parsed, which halves the time to bundle a game's code again. */
export function keepBundlersWarm(): () => Promise<void> {
  keepers++;
  warm ??= new Map();
  return async () => {
    if (--keepers > 0) return;
    const all = [...(warm?.values() ?? [])];
    warm = undefined;
    await Promise.all(all.map(async ({ bundler, free }) => free.then(async () => (await bundler).dispose())));
  };
}

function runBundler(options: BuildOptions & { write: false }, job: Job) {
  // A plug-in is asked about every import, which is slow, and keeps the bundler waiting while Node is busy.
  if (!hasCode(job.code) && !job.code.kitFolder) return build({ ...options, alias: PUBLIC });
  if (!warm) return build({ ...options, plugins: [plugin(() => job)] });
  const key = JSON.stringify([options, job.code.entry, job.code.kitFolder]);
  const plugins = [plugin(() => warm?.get(key)?.job ?? job)];
  const kept: Warm = warm.get(key) ?? { job, bundler: context({ ...options, plugins }), free: Promise.resolve() };
  warm.set(key, kept);
  const made = kept.free.then(async () => {
    kept.job = job;
    return (await kept.bundler).rebuild();
  });
  kept.free = made.catch(() => {});
  return made;
}

/** `main` is the entry module's text. Gives nothing if the code has errors. */
export async function bundle(
  main: string,
  code: Code,
  options: BuildOptions,
  report: Report,
): Promise<Bundle | undefined> {
  const sources = new Map<string, string>();
  try {
    const { outputFiles, warnings } = await runBundler(
      {
        ...options,
        stdin: { contents: main, resolveDir: HOME },
        absWorkingDir: HOME,
        ...OF_EVERY_BUNDLE,
      },
      { code, sources, report },
    );
    for (const warning of warnings) {
      const place = placeOfMessage(warning, code);
      if (sources.has(place.file) && place.line) report.warn(place, sentenceOf(warning));
    }
    const [map, script] = [true, false].map(
      (isMap) => outputFiles.find(({ path }) => path.endsWith('.map') === isMap)?.text,
    );
    return { script: script ?? '', map, sources };
  } catch (thrown) {
    const { errors } = thrown as { errors?: Message[] };
    if (!errors) throw thrown;
    for (const error of errors) report.error(placeOfMessage(error, code), sentenceOf(error));
    return undefined;
  }
}

/** Writes nested CSS rules out in full. */
export async function flattenStyles(css: string): Promise<string> {
  const options = {
    loader: 'css',
    target: 'chrome51',
    minifyWhitespace: true,
    charset: 'utf8',
    logLevel: 'silent',
  } as const;
  return (await transform(css, options)).code.trim();
}
