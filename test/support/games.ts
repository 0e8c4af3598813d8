// Small games for the toolchain's tests, and what the build makes of them.

import { formatDiagnostic } from '../../src/content/diagnostics.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { type Files, scratch } from './folders.ts';

export const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="M2 2h16v16H2z"/></svg>';
export const LAYOUT = { name: 'Pair', layers: [['[][]', '[][]']] };

/** A game of content alone, with one layout. */
export const contentGame = (files: Files = {}, fields = {}) =>
  scratch({
    'game.jsonc': { kit: 'mahjong', id: 'sample', title: 'Sample', ...fields },
    'content/layouts/pair.jsonc': LAYOUT,
    ...files,
  });

/** The least game with code of its own. It has no shell, so it builds fastest. */
export const codeGame = (files: Files = {}, fields = {}) =>
  scratch({
    'game.jsonc': { kit: 'bare', id: 'sample', title: 'Sample', ...fields },
    'src/game.ts': 'export default () => ({ initialize: () => [0, null], update: (state) => state, render() {} });',
    ...files,
  });

/** `faults` are as the command prints them, counted from the game's folder. */
export async function compiled(folder: string) {
  const { game, diagnostics } = await compileGame(folder);
  const start = `${folder.replaceAll('\\', '/')}/`;
  return { game, faults: diagnostics.map((each) => formatDiagnostic(each).replaceAll(start, '')) };
}
