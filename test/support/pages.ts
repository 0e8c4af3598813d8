// Builds a game to a scratch file.
import { join, resolve } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { formatDiagnostic } from '../../src/content/diagnostics.ts';
import { fromBase91 } from '../../src/player/page/base91.ts';
import { expandData } from '../../src/player/page/packed-data.ts';
import { buildGame } from '../../src/tools/build/build.ts';
import { ROOT, scratch } from './folders.ts';

/** Gives the page's path. `game` counts from the project's root: `examples/match`. */
export async function buildPage(game: string): Promise<string> {
  const path = join(scratch(), 'game.html');
  const { failed, diagnostics } = await buildGame(resolve(ROOT, game), { out: path });
  if (failed.length > 0) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return path;
}

/** What a page is made of. `script` is all the code that runs, so a packed script is unpacked and follows its unpacker. */
export function partsOfPage(html: string) {
  const between = (pattern: RegExp) => pattern.exec(html)?.[1] ?? '';
  const unpacked = (tag: string) => {
    const packed = between(new RegExp(`data-packed="${tag}"[^>]*>([^<]*)`));
    return packed && inflateRawSync(fromBase91(packed));
  };
  const json = between(/<script type="application\/json"[^>]*>(.*?)<\/script>/s) + unpacked('data');
  return {
    json,
    style: between(/<style>(.*?)<\/style>/s) + unpacked('style'),
    data: expandData(JSON.parse(json)),
    script: Array.from(html.matchAll(/<script>(.*?)<\/script>/gs), ([, code]) => code).join('') + unpacked('script'),
  };
}
