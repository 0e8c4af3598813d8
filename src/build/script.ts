// The script of a page, and the same game made to run in Node.
import { createHash } from 'node:crypto';
import type { Report } from '../content/diagnostics.ts';
import type { Kit } from '../content/kit.ts';
import { positionsIn } from '../content/text.ts';
import { type Bundle, bundle, type Code, OWN } from './bundle.ts';
import { ownFile } from './home.ts';
import { LACKING_IN_CODE, warnOfLacks, withoutComments } from './old-phones.ts';
import type { Asked } from './words.ts';

/** The id of the element that holds a page's data. */
export const DATA_ID = 'game-data';

const NETWORK = ['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource', 'RTCPeerConnection', 'navigator.sendBeacon'];
/** Put in place of each network global. Only the bundler can tell the global from a variable of the same name. */
const NETWORK_MARK = '$baizeNetwork$';

/** The bundler lowers `{ ...a, b }` to a call of this, which came after WebView 51. */
const BANNER =
  '"use strict";Object.getOwnPropertyDescriptors||(Object.getOwnPropertyDescriptors=o=>Reflect.ownKeys(o).reduce((d,k)=>(d[k]=Object.getOwnPropertyDescriptor(o,k),d),{}));';

const from = (file: string | URL) => `from ${JSON.stringify(ownFile(file))};`;

/** Statements that define `make(data)`, which gives a tabletop or, for a bare kit, a Game. */
function prelude(kit: Kit, code: Code): string {
  return `import page ${from(kit.page)}
    ${code.entry || code.generated ? `import own from '${OWN}';` : 'const own = undefined;'}
    ${kit.bare ? `import { assetsOf } ${from('app/bare.ts')}` : ''}
    const make = (data) => page(${kit.bare ? 'assetsOf(data)' : 'data'}, own);`;
}

/** A module whose default export makes the Game from its data. */
export function gameModule(kit: Kit, code: Code): string {
  if (kit.bare) return `${prelude(kit, code)} export default make;`;
  return `${prelude(kit, code)} import { createGame } ${from('app/game.ts')}
    export default (data) => createGame(data, make(data));`;
}

function pageModule(kit: Kit, code: Code): string {
  const start = kit.bare
    ? `import { startBare } ${from('app/bare.ts')} startBare(data, make(data), data.content);`
    : `import { startPage } ${from('app/page.tsx')} startPage(data, make(data));`;
  return `${prelude(kit, code)} const data = JSON.parse(document.getElementById('${DATA_ID}').textContent); ${start}`;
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

export async function pageScript(kit: Kit, code: Code, report: Report): Promise<Bundle | undefined> {
  const define: Record<string, string> = {};
  for (const [index, name] of NETWORK.entries()) {
    for (const owner of ['', 'window.', 'self.', 'globalThis.']) define[owner + name] = NETWORK_MARK + index;
  }
  const made = await bundle(
    pageModule(kit, code),
    code,
    { format: 'iife', target: 'chrome51', minify: true, define, banner: { js: BANNER } },
    report,
  );
  if (!made) return undefined;
  refuseNetwork(made, code, report);
  for (const [file, text] of made.sources) warnOfLacks(text, file, LACKING_IN_CODE, report);
  // This is what the bundler leaves of an import that it was told to keep out, if the page really uses it.
  if (made.script.includes('Dynamic require of')) {
    report.error(code.place, 'This code uses a part of Baize that runs only in Node. Keep it out of the game.');
  }
  return made;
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
