// `baize package`: checks a game, has a target wrap it, and writes the result.

import { join } from 'node:path';
import { type Diagnostic, Fault, Misuse, Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import { listOf } from '../../content/names.ts';
import { type Compiled, compileGame } from '../build/compile.ts';
import { placeOf, reportFault, shown } from '../build/disk.ts';
import { folderIfAny, openManifest } from '../build/game-folder.ts';
import { plainPageOf } from '../build/html.ts';
import { gamesIn, stemOf } from '../build/target.ts';
import { writeFiles } from '../build/write.ts';
import type { Paper } from '../print/layout.ts';
import { android } from './android/android.ts';
import { type App, appOf } from './app.ts';
import { desktop } from './desktop/desktop.ts';
import { refuseOthersArchive, refuseOthersFolder, withList, writeFolder, zipOf } from './output.ts';
import type { Files, Port } from './port.ts';
import type { Target } from './target.ts';
import { pwa } from './web/pwa.ts';

export interface Packaging {
  readonly for: string;
  readonly out?: string;
  readonly debug?: boolean;
  readonly key?: string;
  readonly paper?: Paper;
}

export interface Packaged {
  readonly diagnostics: Diagnostic[];
  /** The file or folder. There is none if a fault stopped it from being written. */
  readonly path?: string;
  readonly files: { readonly path: string; readonly bytes: number }[];
  readonly app?: Pick<App, 'id' | 'name' | 'version'>;
  /** What to do next. */
  readonly advice?: string;
}

/** The targets that wrap the page, and so serve every kit. */
const WRAPPERS: Record<string, Target> = { pwa, android, desktop };

/** The targets that play a game in another engine. Each is loaded only when it is asked for. */
const PORTS: Record<string, () => Promise<{ port: Port<never> }>> = {
  godot: () => import('../../../ports/godot/exporter/export.ts'),
};

/** The target that is no app, but a game's cards on paper. */
const PRINT = 'print';

/** The targets that may suit a game of this kit. Whether a game's own code has cards is known only once it runs. */
export async function targetsFor(kit: Kit): Promise<string[]> {
  const targets = Object.keys(WRAPPERS);
  for (const [name, load] of Object.entries(PORTS)) if ((await load()).port.kit === kit.name) targets.push(name);
  return kit.hasCardTable || (kit.code && !kit.bare) ? [...targets, PRINT] : targets;
}

async function targetOfPort(name: string, game: Compiled, folder: string | undefined): Promise<Target> {
  const { kit, code, data, style } = game;
  const { port } = await PORTS[name]();
  if (port.kit !== kit.name || code.kitFolder) {
    const uses = code.kitFolder ? 'a kit from outside Baize' : `the ${kit.name} kit`;
    const cure = `Use --for ${listOf(Object.keys(WRAPPERS))}.`;
    throw new Fault(
      code.place,
      `This game uses ${uses}, and only games of the ${port.kit} kit can be packaged for ${name}. ${cure}`,
    );
  }
  const exported = { data: data as never, folder, hasCode: code.entry !== undefined, style };
  return {
    make: async ({ app: { title, at, icon }, report }) =>
      port.make({ ...exported, title, at, report, icon: (side) => icon.plain(side) }),
    advice: port.advice,
  };
}

function refuseMisuse({ for: name, out = '', debug, key, paper }: Packaging): void {
  if (paper !== undefined && name !== PRINT) throw new Misuse('--paper is for print.');
  if (key !== undefined && name !== 'android') throw new Misuse('--key is for android.');
  if (debug && !WRAPPERS[name]) throw new Misuse(`--debug is for ${listOf(Object.keys(WRAPPERS))}.`);
  const ending = /\.(zip|apk|aab|html?|exe)$/i.exec(out)?.[0].toLowerCase();
  const own = name === PRINT ? '.pdf' : (WRAPPERS[name]?.ending ?? '.zip');
  if (ending && ending !== own) throw new Misuse(`For ${name}, --out is a folder, or a file that ends in ${own}.`);
}

/** The one file to write, unless the output is a folder of them. */
function archiveFor(out: string, { ending }: Target, app: App): string | undefined {
  if (out.toLowerCase().endsWith(ending ?? '.zip')) return out;
  return ending && join(out, app.slug + ending);
}

async function wrap(game: string, compiled: Compiled, packaging: Packaging, report: Report) {
  const { for: name, debug = false, key } = packaging;
  const folder = folderIfAny(game);
  const target = WRAPPERS[name] ?? (await targetOfPort(name, compiled, folder));
  const manifest = folder === undefined ? undefined : await openManifest(folder, new Report());
  const app = await appOf(compiled, manifest?.document, debug, report);
  const out = packaging.out || join('out', `${stemOf(game)}-${name}${debug ? '-debug' : ''}${target.ending ?? ''}`);
  const archive = archiveFor(out, target, app);
  if (archive) refuseOthersArchive(archive);
  else refuseOthersFolder(out, name);

  // An archive or a web host compresses the page, and a plain one opens sooner.
  const made = await target.make({ app, report, key, page: (wrapping) => plainPageOf(compiled, wrapping) });
  if (report.failed) return undefined;
  let written: Files = made;
  if (archive) {
    written = { [archive]: target.ending ? Object.values(made)[0] : zipOf(withList(made, name)) };
    writeFiles(Object.entries(written));
  } else writeFolder(out, made, name, report);
  if (report.failed) return undefined;

  const path = shown(archive ?? out);
  return {
    path,
    files: Object.entries(written).map(([file, content]) => ({
      path: shown(archive ?? join(out, file)),
      bytes: Buffer.byteLength(content),
    })),
    app: { id: app.id, name: app.name, version: app.version },
    advice: target.advice(archive !== undefined),
  };
}

async function print(game: string, compiled: Compiled, { out, paper }: Packaging) {
  const { printCards } = await import('../print/print.ts');
  return printCards(compiled, stemOf(game), out || undefined, paper);
}

export async function packageGame(game: string, packaging: Packaging): Promise<Packaged> {
  refuseMisuse(packaging);
  const report = new Report();
  let checked: Diagnostic[] = [];
  let done: Omit<Packaged, 'diagnostics'> | undefined;
  try {
    if (await gamesIn(game)) throw new Fault(placeOf(game), 'This is a folder of games. Name one of them.');
    const isPrint = packaging.for === PRINT;
    const extras = isPrint ? ['tools/print/page.ts'] : WRAPPERS[packaging.for]?.extras;
    const { game: compiled, diagnostics } = await compileGame(game, { extras, debug: packaging.debug });
    checked = diagnostics;
    done = compiled && (await (isPrint ? print : wrap)(game, compiled, packaging, report));
  } catch (thrown) {
    reportFault(report, thrown);
  }
  return { diagnostics: [...checked, ...report.diagnostics], files: [], ...done };
}
