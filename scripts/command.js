// What is done to a compiled dist/ so that the command is quick. Node takes longer to find and load its hundreds of
// modules than it takes to build a game, so they are joined into one file.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** These have native parts or files of their own, or are large and seldom needed. They are loaded from where they lie. */
const LEFT_OUT = [
  'tinypool',
  'esbuild',
  'libdeflate',
  'lightningcss',
  'sharp',
  'svgo',
  'redis',
  'ws',
  'playwright-core',
];

const BANNER = `'use strict';
// The libraries in this file are credited in command.licences.txt.
var ownAddress;
const addressInDist = (path) => require('node:url').pathToFileURL(require('node:path').join(__dirname, path)).href;`;

/** Each module still finds the files that lie beside its own copy in dist/. */
const keepAddresses = (dist) => ({
  name: 'addresses',
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!path.startsWith(dist + sep)) return undefined;
      const address = `addressInDist(${JSON.stringify(relative(dist, path).replaceAll(sep, '/'))})`;
      const text = readFileSync(path, 'utf8');
      return { contents: text.includes('import.meta.url') ? `const ownAddress = ${address};${text}` : text };
    });
  },
});

/** Leaves out two things that take time to load and that the command never uses. */
const trimLibraries = {
  name: 'trim',
  setup({ onLoad }) {
    // Half of zod is its messages in other languages.
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: 'export {};' }));
    // resvg asks whether these exist, which makes Node load all of fetch.
    // Its WebAssembly stays in its own package, so package.json pins the version that this code fits.
    onLoad({ filter: /resvg-wasm.index\.mjs$/ }, ({ path }) => ({
      contents: `let Request, Response;${readFileSync(path, 'utf8')}`,
    }));
  },
};

function licencesOf(inputs, dist) {
  const folders = inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((path) => {
    const folder = join(dist, path);
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const terms = file
      ? read(file).trim()
      : `Its source is the npm package of this name, under the licence ${license}.`;
    return `${name} ${version}\n\n${terms}\n`;
  });
  return notices.join('\n---\n\n');
}

/** The script of a game with no code of its own depends only on its kit, so it is made once, here. */
export async function makeKitScripts(dist) {
  const load = (path) => import(pathToFileURL(join(dist, path)));
  const { KIT_NAMES, loadKit } = await load('kits/kits.js');
  const { codeOfSystems, kitScript, READY_UNPACKER, readyScriptOf, unpackingScript } =
    await load('tools/build/script.js');
  const { systemsFor, systemsUsed } = await load('tools/build/systems.js');
  const { writeFiles } = await load('tools/build/write.js');
  writeFiles([[READY_UNPACKER, await unpackingScript()]]);
  for (const kit of await Promise.all(KIT_NAMES.map(loadKit))) {
    if (kit.code || kit.lone) continue;
    // Online games are few, so theirs are left to be made when they are asked for.
    const optional = systemsFor(kit).filter(({ isOptional, isOnline }) => isOptional && !isOnline);
    for (const manifest of [{}, ...optional.map(({ name }) => ({ [name]: {} }))]) {
      const systems = codeOfSystems(systemsUsed(kit, manifest));
      const made = await kitScript(kit, systems);
      if (!made) throw new Error(`The page of the ${kit.name} kit cannot be bundled.`);
      writeFiles([[readyScriptOf(kit, systems), made.script]]);
    }
  }
}

export async function bundleCommand(dist) {
  const { metafile } = await build({
    entryPoints: [join(dist, 'tools/cli/main.js')],
    outfile: join(dist, 'command.cjs'),
    absWorkingDir: dist,
    bundle: true,
    platform: 'node',
    target: 'node26',
    format: 'cjs',
    mainFields: ['module', 'main'],
    external: LEFT_OUT,
    define: { 'import.meta.url': 'ownAddress' },
    minifyWhitespace: true,
    lineLimit: 160,
    legalComments: 'none',
    banner: { js: BANNER },
    metafile: true,
    plugins: [keepAddresses(dist), trimLibraries],
  });
  writeFileSync(join(dist, 'command.licences.txt'), licencesOf(Object.keys(metafile.inputs), dist));
}
