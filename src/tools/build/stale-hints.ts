// Warns of kept solutions that a change to the game has spoilt, since the page drops their hints without a word.

import { type Diagnostic, Report } from '../../content/diagnostics.ts';
import { hintsFrom } from '../../core/bots/hints.ts';
import { own, throughJson } from '../../core/data.ts';
import type { GameData } from '../../player/game-data.ts';
import { levelsOf } from '../../player/progress.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import { solutionsPath } from '../lab/solutions.ts';
import type { Compiled } from './compile.ts';
import { placeOf } from './disk.ts';
import { run } from './run.ts';
import { gameModule } from './script.ts';

const SCREEN = { width: 360, height: 780 };

export async function checkSolutions(folder: string, { kit, code, data }: Compiled): Promise<Diagnostic[]> {
  const { solutions } = data;
  if (!solutions || kit.bare) return [];
  // The build has already said whatever there is to say of the game's code.
  const running = await run<(data: GameData) => { tabletop: AnyTabletop }>(gameModule(kit, code), code, new Report());
  const tabletop = running?.exported(throughJson(data)).tabletop;
  // The file does not say under which options a level was solved.
  if (!tabletop || tabletop.options?.length) return [];
  const wins = ({ id }: { id: string }) => {
    const solution = own(solutions, id);
    try {
      return (
        solution && hintsFrom(tabletop.rules, tabletop.setupFor({ level: id, options: {}, screen: SCREEN }), solution)
      );
    } catch {
      // A maker's rules may throw at a move that they no longer know.
      return false;
    }
  };
  const kept = Object.keys(solutions).length;
  const stale = kept - levelsOf(tabletop).filter(wins).length;
  const report = new Report();
  if (stale > 0) {
    const fault = `Since the game has changed, ${stale} of these ${kept} solutions can give no hints.`;
    report.warn(placeOf(solutionsPath(folder)), `${fault} Run "baize solve GAME --write" again.`);
  }
  return report.diagnostics;
}
