// Finds the taps that make a given move, in any game, so that the stand can name a move's squares and cards as players hear them.

import { sameData } from '../../../core/data.ts';
import { tap } from '../../../player/gestures.ts';
import { showStill } from '../../../player/stage-updates.ts';
import { type Playing, tableOf, type World } from '../../../player/world.ts';
import type { Target } from '../../../stage/scene.ts';

const DEEPEST = 3;
/** A move that no tap makes, such as a pass, must not hold up the list. */
const MOST_TRIES = 80;

const partsOf = (text: string): string[] => text.match(/\d+|\p{L}+/gu) ?? [];

/** The targets to tap, in order. Nothing, if none were found. Each try is made on a copy of the state. */
export function tapsFor(world: World, start: Playing, move: unknown): Target[] | undefined {
  const named = new Set(partsOf(JSON.stringify(move)));
  const likeness = ({ id }: Target) => partsOf(id).filter((part) => named.has(part)).length / (partsOf(id).length || 1);
  let tries = MOST_TRIES;

  function search(state: Playing, before: readonly Target[]): Target[] | undefined {
    const open = state.play.stage.scene.targets.filter(
      ({ id, blocked }) => !blocked && !before.some((other) => other.id === id),
    );
    for (const target of open.sort((a, b) => likeness(b) - likeness(a))) {
      if (tries-- <= 0) return undefined;
      const [tapped, taps] = [tap(world, state, target.id), [...before, target]];
      if (tapped.play.table !== state.play.table) {
        const entry = tableOf(tapped.play).log().entries.at(-1);
        if (entry && 'move' in entry && sameData(entry.move, move)) return taps;
      } else if (taps.length < DEEPEST && likeness(target) > 0 && !sameData(tapped.play.ui, state.play.ui)) {
        const found = search(showStill(tapped), taps);
        if (found) return found;
      }
    }
    return undefined;
  }
  // A move may need a button too. Its one number is then named by the target that spells it, as `card:7` does `card: 7`.
  const spelt = start.play.stage.scene.targets.filter(
    (target) => likeness(target) === 1 && /^\p{L}+\W\d+$/u.test(target.id),
  );
  const hasOneNumber = JSON.stringify(move).match(/\d+/g)?.length === 1;
  return search(start, []) ?? (hasOneNumber && spelt.length === 1 ? spelt : undefined);
}
