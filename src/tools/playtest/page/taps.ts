// Finds taps that make a move, in any game, by trying them on copies of the state.
import { tap } from '../../../player/gestures.ts';
import { showStill } from '../../../player/stage-updates.ts';
import type { Playing, World } from '../../../player/world.ts';
import type { Point } from '../../../stage/scene.ts';

/** As shares of a target's width and height, since a neighbour may lie over its middle. */
const SPOTS = [0.5, 0.3, 0.7, 0.1, 0.9];

const openTargets = ({ play }: Playing): string[] =>
  play.stage.scene.targets.filter(({ blocked }) => !blocked).map(({ id }) => id);

/** The ids of one target or two. None, if no move is made so simply. The first `skipped` targets are tried last. */
export function tapsToMove(world: World, state: Playing, skipped = 0): string[] {
  const hasMoved = ({ play }: Playing): boolean => play.table !== state.play.table;
  const still = showStill(state);
  const open = openTargets(still);
  for (const first of open.splice(skipped % open.length).concat(open)) {
    const tapped = tap(world, still, first);
    if (hasMoved(tapped)) return [first];
    const chosen = showStill(tapped);
    const second = openTargets(chosen).find((id) => hasMoved(tap(world, chosen, id)));
    if (second !== undefined) return [first, second];
  }
  return [];
}

/** A point of the window at which a finger would land on an element. */
export function pointOn(element: Element | undefined | null): Point | null {
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  for (const down of SPOTS) {
    for (const across of SPOTS) {
      const [x, y] = [Math.round(left + across * width), Math.round(top + down * height)];
      if (element.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  }
  return null;
}
