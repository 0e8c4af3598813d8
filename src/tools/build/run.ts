// Bundles a game's code to run in Node, and traces what it throws back to the maker's own line.

import { createRequire, SourceMap } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Place, Report } from '../../content/diagnostics.ts';
import { messageOf } from '../../core/thrown.ts';
import { withinTimeLimit } from '../sandbox/time-limit.ts';
import { type Bundle, bundle, type Code, pathAsShown } from './bundle.ts';
import { HOME } from './home.ts';

/** What a stack calls the bundle. */
export const BUNDLE_NAME = 'game.bundle.js';
/** The bundler's options for a source map that `Traced` can read. */
export const WITH_MAP = { sourcemap: 'external', sourcesContent: false, outfile: join(HOME, BUNDLE_NAME) } as const;
/** A bundle, with the way from its lines to the maker's. */
export class Traced {
  private lookup?: SourceMap;

  constructor(
    readonly bundle: Bundle,
    readonly code: Code,
  ) {}

  /** The maker's line behind a position in the bundle, counted from 0. Nothing, if that is Baize's own code. */
  placeAt(line: number, column: number): Place | undefined {
    const { map, sources } = this.bundle;
    if (!map) return undefined;
    this.lookup ??= new SourceMap(JSON.parse(map));
    const entry = this.lookup.findEntry(line, column);
    if (!('originalSource' in entry)) return undefined;
    // No relative path leads to another drive, so the bundler gives an address.
    const source = entry.originalSource;
    const file = pathAsShown(
      source.startsWith('file:') ? fileURLToPath(source) : decodeURIComponent(source),
      this.code,
    );
    return sources.has(file) ? { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 } : undefined;
  }

  /** The innermost line of the maker's in a stack. */
  placeIn(stack = ''): Place | undefined {
    const frames = [...stack.matchAll(/game\.bundle\.js:(\d+):(\d+)/g)];
    return frames.map(([, line, column]) => this.placeAt(Number(line) - 1, Number(column) - 1)).find(Boolean);
  }

  /** Reports what the code threw while it was `doing` something. */
  blame(thrown: unknown, doing: string, report: Report): void {
    const why = messageOf(thrown).replace(/\.$/, '');
    const needsPage = /^(window|document|Image|Path2D|Audio\w*|localStorage|navigator) is not defined/.test(why);
    const cure = needsPage ? ' It also runs with no browser, so use the page only while drawing.' : '';
    const place = this.placeIn((thrown as Error | undefined)?.stack) ?? this.code.place;
    report.error(place, `This code stops as it ${doing}: ${why}.${cure}`);
  }
}

/** Bundles a module as CommonJS. Gives nothing if the code has errors. */
export async function bundleForNode(main: string, code: Code, report: Report): Promise<Traced | undefined> {
  const made = await bundle(main, code, { format: 'cjs', target: 'node26', ...WITH_MAP }, report);
  return made && new Traced(made, code);
}

/** Runs a module in this thread, for its default export. To call a maker's functions, use a `Sandbox` instead. */
export async function run<Exported>(main: string, code: Code, report: Report) {
  const traced = await bundleForNode(main, code, report);
  if (!traced) return undefined;
  const module = { exports: {} as { default: Exported } };
  try {
    const load = compileFunction(traced.bundle.script, ['module', 'require'], { filename: BUNDLE_NAME });
    withinTimeLimit(() => load(module, createRequire(import.meta.url)));
    return { exported: module.exports.default };
  } catch (thrown) {
    traced.blame(thrown, 'loads', report);
    return undefined;
  }
}
