// The script of a page, and the same game made to run in Node.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import type { Asked, System } from '../../content/system.ts';
import { positionsIn } from '../../content/text.ts';
import { type Bundle, bundle, type Code, hasCode, OWN, type SystemCode } from './bundle.ts';
import { statOf } from './disk.ts';
import { from, ownFile } from './home.ts';
import { LACKING_IN_CODE, warnOfLacks, withoutComments } from './old-phones.ts';
import { BUNDLE_NAME, WITH_MAP } from './run.ts';
import { withQuickSpreads } from './spreads.ts';

/** The id of the element that holds a page's data. */
export const DATA_ID = 'game-data';

const FOR_ONLINE_PLAY = ['WebSocket', 'RTCPeerConnection'];
const NETWORK = ['fetch', 'XMLHttpRequest', 'EventSource', 'navigator.sendBeacon', ...FOR_ONLINE_PLAY];
/** Put in place of each network global. Only the bundler can tell the global from a variable of the same name. */
const NETWORK_MARK = '$baizeNetwork$';

/** The bundler lowers `{ ...a, b }` to a call of this, which came after WebView 51. */
const BANNER =
  '"use strict";Object.getOwnPropertyDescriptors||(Object.getOwnPropertyDescriptors=o=>Reflect.ownKeys(o).reduce((d,k)=>(d[k]=Object.getOwnPropertyDescriptor(o,k),d),{}));';

// Template literals would be lowered only for a fault in tagged ones, and are shorter as they are.
const FOR_PAGE = { format: 'iife', target: 'chrome51', minify: true, supported: { 'template-literal': true } } as const;

/** The part of a game's code that comes from its systems. */
export const codeOfSystems = (systems: readonly System[]): Pick<Code, 'systems' | 'isOnline'> => ({
  systems: systems.flatMap(({ name, page, hasRules }) => (page ? [{ name, page, hasRules }] : [])),
  isOnline: systems.some(({ isOnline }) => isOnline),
});

/** Statements that define the kit's `page`, the game's `own` code, and `systems`: the maker of each one's hooks. */
function imports(kit: Kit, code: Code, systems: readonly SystemCode[] = []): string {
  return `import page ${from(kit.page)}
    ${hasCode(code) ? `import own from '${OWN}';` : 'const own = undefined;'}
    ${systems.map(({ page }, index) => `import system${index} ${from(page)}`).join('')}
    const systems = [${systems.map((_, index) => `system${index}`)}];`;
}

/** Statements that define `make`, which gives a tabletop from the data or, for a bare kit, a Game from the assets. */
function prelude(kit: Kit, code: Code): string {
  const withRules = code.systems?.filter(({ hasRules }) => hasRules);
  return `${imports(kit, code, withRules)}
    const make = (given) => systems.reduce((made, system) => system(given).tabletop(made), page(given, own));`;
}

/** A module whose default export makes `{ game, tabletop }` from the data. A bare game has no tabletop. */
export function gameModule(kit: Kit, code: Code): string {
  const rest = kit.bare
    ? `import { assetsOf } ${from('player/page/bare.ts')} export default (data) => ({ game: make(assetsOf(data)) });`
    : `import { createGame } ${from('player/game.ts')}
      export default (data, tabletop = make(data)) => ({ game: createGame(data, tabletop), tabletop });`;
  return prelude(kit, code) + rest;
}

/** A module whose default export is the maker of a tabletop, with the `tasks` of a sandbox from one of Baize's files. */
export const tasksModule = (kit: Kit, code: Code, tasks: string): string =>
  `${prelude(kit, code)} import { tasks } ${from(tasks)} export default { make, tasks };`;

/** The same for the kit's tabletop alone, with one task: to give what `module` finds in it. */
export const surveyModule = (kit: Kit, code: Code, module: string): string =>
  `${imports(kit, code)} import survey ${from(module)} 
    export default { make: (data) => page(data, own), tasks: { survey: ({ tabletop }) => survey(tabletop) } };`;

function pageModule(kit: Kit, code: Code): string {
  const start = kit.bare
    ? `import { startBare } ${from('player/page/bare.ts')} startBare(data, (assets) => page(assets, own), data.content, hooks);`
    : `import { startPage } ${from('player/page/page.tsx')} startPage(data, page(data, own), hooks);`;
  return `${imports(kit, code, code.systems)} import { expandData } ${from('player/page/packed-data.ts')}
    const data = expandData(JSON.parse(document.getElementById('${DATA_ID}').textContent));
    const hooks = systems.map((system) => system(data)); ${start}`;
}

function refuseNetwork({ script, sources }: Bundle, code: Code, report: Report): void {
  for (const [index, name] of NETWORK.entries()) {
    if (!script.includes(NETWORK_MARK + index)) continue;
    let place = code.place;
    for (const [file, text] of sources) {
      const offset = withoutComments(text).search(new RegExp(`\\b${name}\\b`));
      if (offset >= 0) place = { file, ...positionsIn(text)(offset) };
    }
    report.error(place, `A game plays offline, so it cannot use ${name}. Put what it needs in its own folder.`);
  }
}

type Systems = Pick<Code, 'systems' | 'isOnline'>;

/** A game's assembly can give its kit another page module, so that is part of the name. */
const scriptName = (kit: Kit, { systems = [] }: Systems): string =>
  [kit.name, /(\w[\w-]*)\.\w+$/.exec(String(kit.page))?.[1], ...systems.map(({ name }) => name)].join('-');

/** Where the built package keeps the script of a kit with these systems, if it has it ready made. */
export const readyScriptOf = (kit: Kit, systems: Systems): string => ownFile(`pages/${scriptName(kit, systems)}.js`);

async function readOrMake(kit: Kit, systems: Systems): Promise<Bundle | undefined> {
  const ready = readyScriptOf(kit, systems);
  if (statOf(ready)) return { script: readFileSync(ready, 'utf8'), sources: new Map() };
  return makeScript(kit, { ...systems, place: { file: kit.name } }, new Report());
}

const kitScripts = new Map<string, Promise<Bundle | undefined>>();

/** The script of a game with no code. It is the same for all of a kit's, so it can be begun before the content is read. */
export function kitScript(kit: Kit, { systems, isOnline }: Systems): Promise<Bundle | undefined> {
  const key = scriptName(kit, { systems });
  const script = kitScripts.get(key) ?? readOrMake(kit, { systems, isOnline });
  kitScripts.set(key, script);
  return script;
}

export const pageScript = async (kit: Kit, code: Code, report: Report): Promise<Bundle | undefined> =>
  (!hasCode(code) && !code.kitFolder && (await kitScript(kit, code))) || makeScript(kit, code, report);

async function makeScript(kit: Kit, code: Code, report: Report): Promise<Bundle | undefined> {
  // Code that only tools use can look for this, and is then left out. A tool enters a page as a system named by its file.
  const hasTools = code.systems?.some(({ name, page }) => name === page);
  const define: Record<string, string> = hasTools ? {} : { WITHOUT_TOOLS: 'true' };
  for (const [index, name] of NETWORK.entries()) {
    if (code.isOnline && FOR_ONLINE_PLAY.includes(name)) continue;
    for (const owner of ['', 'window.', 'self.', 'globalThis.']) define[owner + name] = NETWORK_MARK + index;
  }
  const readable = code.isTraced && { ...WITH_MAP, minify: false, footer: { js: `//# sourceURL=${BUNDLE_NAME}` } };
  const options = { ...FOR_PAGE, define, banner: { js: BANNER }, ...readable };
  const made = await bundle(pageModule(kit, code), code, options, report);
  if (!made) return undefined;
  refuseNetwork(made, code, report);
  for (const [file, text] of made.sources) warnOfLacks(text, file, LACKING_IN_CODE, report);
  // This is what the bundler leaves of an import that it was told to keep out, if the page really uses it.
  if (made.script.includes('Dynamic require of')) {
    report.error(code.place, 'This code uses a part of Baize that runs only in Node. Keep it out of the game.');
  }
  return { ...made, script: withQuickSpreads(made.script, made.sources.values()) };
}

/** Where the built package keeps the script that unpacks a packed page. */
export const READY_UNPACKER = ownFile('pages/unpacker.js');

let unpacker: Promise<string | undefined> | undefined;

async function readOrMakeUnpacker(): Promise<string | undefined> {
  if (statOf(READY_UNPACKER)) return readFileSync(READY_UNPACKER, 'utf8');
  const main = `import { unpackPage } ${from('player/page/inflate.ts')} unpackPage();`;
  return (await bundle(main, { place: { file: READY_UNPACKER } }, FOR_PAGE, new Report()))?.script;
}

export function unpackingScript(): Promise<string | undefined> {
  unpacker ??= readOrMakeUnpacker();
  return unpacker;
}

/** The keys that code spells out in `phrase(...)` or `say(...)`. */
export function keysAskedIn(sources: Bundle['sources']): Asked[] {
  return [...sources].flatMap(([file, text]) => {
    const positionOf = positionsIn(text);
    const calls = withoutComments(text).matchAll(/\b((?:phrase|say)\(\s*)(['"])([^'"\n]+)\2\s*[,)]/g);
    return [...calls].map((call) => ({ key: call[3], place: { file, ...positionOf(call.index + call[1].length) } }));
  });
}

/** The same for the same code, wherever its folder is. */
export function hashOfCode(texts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(texts.toSorted())).digest('hex').slice(0, 16);
}
