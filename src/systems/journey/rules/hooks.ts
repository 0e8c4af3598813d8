// Firing the hooks of the charms in force.
import { holds } from '../../../core/effects/condition.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { sum } from '../../../core/numbers.ts';
import { withAmounts } from './amounts.ts';
import type { HookMoment } from './book.ts';
import { hooksAt, type Ready } from './charms.ts';
import { factsOf, tally, tell, type Walk } from './context.ts';
import type { Gain, Match } from './state.ts';
import { runOwn } from './verbs.ts';

/** Copies what conditions need from the kit's state into the journey's. */
export function readBoard({ venue }: Pick<Walk, 'venue'>, match: Match<unknown>): void {
  const { stars = 0, score } = venue.rules.outcome(match.board) ?? {};
  const { sheet } = match;
  const counted = sheet && {
    movesMade: sheet.moves,
    boonsUsed: sum(Object.keys(sheet.boons).map((id) => sheet.boons[id])),
  };
  match.facts = { ...counted, ...venue.facts(match.board), stars, ...(score !== undefined && { score }) };
  match.stuck = venue.stuck(match.board);
}

function isDue(walk: Walk, match: Match<unknown>, { hook, key }: Ready): boolean {
  // Help for a stuck board comes once unless it says otherwise, or no board could be lost.
  const { every = 1, perBoard = hook.on === 'stuck' ? 1 : Infinity, perJourney = Infinity } = hook;
  if (countOf(match.acted, key) >= perBoard || countOf(walk.state.tally, key) >= perJourney) return false;
  if (hook.on === 'stuck' && !match.stuck) return false;
  return countOf(match.facts, 'movesMade') % every === 0 && holds(hook.if, factsOf(walk));
}

/** `toKit` is handed each hook's effects that are the kit's, and says whether they did anything. */
function fire(
  walk: Walk,
  match: Match<unknown>,
  moment: HookMoment,
  gains: Gain[],
  toKit: (effects: Effect[]) => boolean,
): void {
  for (const ready of hooksAt(walk, moment)) {
    if (!isDue(walk, match, ready)) continue;
    const { hook, kind, charm, key, times } = ready;
    const effects = withAmounts(walk, hook.effects ?? []);
    let hasActed = false;
    for (let time = 0; time < times; time++) {
      const rest = runOwn(walk, effects, gains);
      hasActed = (rest.length > 0 && toKit(rest)) || rest.length < effects.length || hasActed;
    }
    if (!hasActed) continue;
    match.acted[key] = countOf(match.acted, key) + 1;
    if (hook.perJourney !== undefined) tally(walk, key);
    tell(walk, { type: 'journey.atWork', kind, charm: charm.id });
  }
}

/** Fires the hooks that come before a deal, and returns the effects that are to shape it. */
export function shapeDeal(walk: Walk, match: Match<unknown>): Effect[] {
  const shaping: Effect[] = [];
  fire(walk, match, 'deal', [], (effects) => shaping.push(...effects) > 0);
  return shaping;
}

export function fireOnBoard(walk: Walk, match: Match<unknown>, moment: HookMoment, gains: Gain[] = []): void {
  fire(walk, match, moment, gains, (effects) => {
    const hasActed = walk.venue.act(match.board, effects, walk.turn);
    if (hasActed) readBoard(walk, match);
    return hasActed;
  });
}
