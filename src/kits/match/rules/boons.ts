// Using a boon. It costs no move, and one that would do nothing is refused, so the player keeps it.

import { canAct, NO_AIM, needsAim } from '../../../core/effects/effect.ts';
import type { Reason } from '../../../core/rules.ts';
import { runEffects, type Words } from './cascade.ts';
import { OpenField } from './field.ts';
import { INERT, kindOf, NO_KIND } from './piece.ts';
import { squaresOf } from './plans.ts';
import { indexOfId } from './setup.ts';
import { BOONS_USED, type MatchTurn, MOVES_MADE, type Move, type Seen, type State, type UseBoon } from './state.ts';
import { isSquare } from './swaps.ts';
import { beginWave, wave } from './wave.ts';

/** A cover that keeps a piece from matching may hide it too, so aiming at one gives no kind. */
const kindAimedAt = ({ pieces }: Seen, at: number): number =>
  at === NO_AIM || pieces[at] & INERT ? NO_KIND : kindOf(pieces[at]);

function wouldAct(words: Words, state: Seen, index: number, at: number): boolean {
  const field = new OpenField(state as State, kindAimedAt(state, at));
  return state.setup.boons[index].effects.some((effect) => canAct(words, field, effect, at));
}

/** Whether a boon is a booster whose time has passed. */
export const isTooLate = ({ setup, counts }: Seen, index: number): boolean =>
  setup.boons[index].booster === true && counts[MOVES_MADE] > 0;

export function refuseBoon(words: Words, state: Seen, { boon, at }: UseBoon): Reason | undefined {
  const index = indexOfId(state.setup.boons, boon);
  if (index < 0) return 'refused.illegal';
  if (state.boonsForbidden) return 'match.refused.forbidden';
  if (state.boons[index] <= 0) return 'match.refused.spent';
  if (isTooLate(state, index)) return 'match.refused.late';
  const isAimed = needsAim(words, state.setup.boons[index].effects);
  if (isAimed ? !isSquare(state, at) : at !== undefined) return 'refused.illegal';
  return wouldAct(words, state, index, at ?? NO_AIM) ? undefined : 'match.refused.useless';
}

export function addBoonMoves(words: Words, state: Seen, moves: Move[]): void {
  if (state.boonsForbidden) return;
  state.setup.boons.forEach(({ id, effects }, index) => {
    if (state.boons[index] <= 0 || isTooLate(state, index)) return;
    if (needsAim(words, effects)) {
      for (const at of squaresOf(state)) if (wouldAct(words, state, index, at)) moves.push({ boon: id, at });
    } else if (wouldAct(words, state, index, NO_AIM)) {
      moves.push({ boon: id });
    }
  });
}

/** Spends a boon and begins the first wave. */
export function useBoon(words: Words, state: State, turn: MatchTurn, { boon, at = NO_AIM }: UseBoon): void {
  const index = indexOfId(state.setup.boons, boon);
  state.boons = state.boons.map((uses, other) => (other === index ? uses - 1 : uses));
  state.counts[BOONS_USED]++;
  beginWave();
  if (turn.listening) wave.cause = turn.emit({ type: 'boon', square: at, boon });
  runEffects(words, state, turn, state.setup.boons[index].effects, at, kindAimedAt(state, at));
}
