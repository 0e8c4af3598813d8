// How a goal and the boons stand on the board in play, for the strip and the satchel.
import {
  type Condition,
  type Facts,
  holds,
  type Progress,
  plainOf,
  progressOf,
} from '../../../core/effects/condition.ts';
import { type Counts, countOf } from '../../../core/effects/venue.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import { factsOf } from '../rules/context.ts';
import { type Journey, starGoals } from '../rules/queries.ts';
import { boonsLeft } from '../rules/score-sheet.ts';
import type { Seen } from '../rules/state.ts';

/** Larger numbers than this would not fit in the strip, and are shown as a percentage. */
const LARGEST = 99;

/** The stars that a win would earn now. The rules count them only once the board is won. */
function starsSoFar(journey: Journey, kit: AnyTabletop): number {
  const goals = starGoals(journey);
  if (goals) return 1 + goals.filter((goal) => holds(goal, factsOf(journey))).length;
  const meter = kit.board.gauges?.(journey.state.match?.board).find(({ stars }) => stars);
  return meter?.stars ? 1 + meter.stars.filter((at) => (meter.fraction ?? 0) >= at).length : 0;
}

export interface Standing extends Progress {
  /** Whether it has a count to show. A goal of at most so many is simply met or not. */
  readonly isCounted: boolean;
  /** That count, in a few digits. */
  readonly count: string;
}

export function standingOf(journey: Journey, kit: AnyTabletop, goal: Condition): Standing {
  const facts: Facts = (key) => (key === 'board.stars' ? starsSoFar(journey, kit) : factsOf(journey)(key));
  const { have, need } = progressOf(goal, facts);
  const isCounted = have < need && plainOf(goal).is !== 'atMost';
  const count = need > LARGEST ? `${Math.floor((have * 100) / need)}%` : `${have}/${need}`;
  return { have, need, isCounted, count };
}

/** How many of each boon the player has now, by the whole state. The satchel itself is settled only when a board ends. */
export function boonsNow({ match, step, satchel }: Seen, kit: AnyTabletop): Counts {
  if (!match || step.type !== 'board' || match.briefing.puzzle) return satchel;
  const left = kit.venue?.boonsLeft(match.board) ?? {};
  const counts: Record<string, number> = {};
  for (const id of Object.keys(satchel))
    counts[id] = match.sheet ? boonsLeft(match, id) : Math.min(satchel[id], countOf(left, id));
  return counts;
}
