// Runs a game's code here in Node, and traces what it throws back to the maker's own line.
import { createRequire, SourceMap } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Place, Report } from '../../content/diagnostics.ts';
import { messageOf } from '../../core/thrown.ts';
import { type Bundle, bundle, type Code, pathAsShown } from './bundle.ts';
import { HOME } from './home.ts';

/** What a stack calls the bundle. */
export const BUNDLE_NAME = 'game.bundle.js';

export interface Running<Exported> {
  readonly exported: Exported;
  /** The bundle, as CommonJS, for running in other threads too. */
  readonly script: string;
  readonly sources: Bundle['sources'];
  /** The maker's own line that threw. */
  placeOf(thrown: unknown): Place;
  /** Reports what the code threw while it was `doing` something. */
  blame(thrown: unknown, doing: string): void;
}

/** The innermost line of the game's own in an error's stack. */
function placeOfError(thrown: unknown, { map, sources }: Bundle, code: Code): Place {
  const lookup = new SourceMap(JSON.parse(map ?? ''));
  const stack = (thrown instanceof Error && thrown.stack) || '';
  for (const [, line, column] of stack.matchAll(/game\.bundle\.js:(\d+):(\d+)/g)) {
    const entry = lookup.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry)) continue;
    const file = pathAsShown(decodeURIComponent(entry.originalSource), code);
    if (sources.has(file)) return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  }
  return code.place;
}

/** Bundles and runs a module for its default export. Each call has its own copy of every module. */
export async function run<Exported>(main: string, code: Code, report: Report): Promise<Running<Exported> | undefined> {
  const outfile = join(HOME, BUNDLE_NAME);
  const options = { format: 'cjs', target: 'node26', sourcemap: 'external', sourcesContent: false, outfile } as const;
  const made = await bundle(main, code, options, report);
  if (!made) return undefined;
  const placeOf = (thrown: unknown) => placeOfError(thrown, made, code);
  const blame = (thrown: unknown, doing: string) => {
    const why = messageOf(thrown).replace(/\.$/, '');
    const needsPage = /^(window|document|Image|Path2D|Audio\w*|localStorage|navigator) is not defined/.test(why);
    const cure = needsPage ? ' It also runs with no browser, so use the page only while drawing.' : '';
    report.error(placeOf(thrown), `This code stops as it ${doing}: ${why}.${cure}`);
  };
  const module = { exports: {} as { default: Exported } };
  try {
    compileFunction(made.script, ['module', 'require'], { filename: BUNDLE_NAME })(
      module,
      createRequire(import.meta.url),
    );
    return { exported: module.exports.default, script: made.script, sources: made.sources, placeOf, blame };
  } catch (thrown) {
    blame(thrown, 'loads');
    return undefined;
  }
}
