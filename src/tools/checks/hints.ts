// Finds kept solutions that a change to the game has spoilt, since the page drops their hints without a word.
import { hintsFrom } from '../../core/bots/hints.ts';
import { own } from '../../core/data.ts';
import { levelsOf } from '../../player/progress.ts';
import type { LoadedGame } from '../driver/driver.ts';

const SCREEN = { width: 360, height: 780 };

export function countStaleHints({ data: { solutions = {} }, tabletop }: LoadedGame): number {
  // The file does not say under which options a level was solved.
  if (tabletop.options?.length) return 0;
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
  return Object.keys(solutions).length - levelsOf(tabletop).filter(wins).length;
}
