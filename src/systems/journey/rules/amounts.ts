// Works out the amounts that content gives as a share of a fact or of the purse.
import { keyOf } from '../../../core/effects/condition.ts';
import { amountOf, type Effect } from '../../../core/effects/effect.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Source } from './book.ts';
import { factsOf, type Journey } from './context.ts';

/** The most that a fact can make an amount: of a currency, and of anything else. */
const MOST = { currency: 1_000_000, other: 10_000 };

export const isCurrency = ({ verb }: Effect): boolean => verb === 'give' || verb === 'take';

export function sourceOf(effect: Effect & { readonly from?: Source }): Source | undefined {
  const { from, what, percent } = effect;
  return from ?? (isCurrency(effect) && percent !== undefined ? { fact: 'purse', of: what, percent } : undefined);
}

/** The effects with plain amounts. One whose amount comes to 0 is left out. */
export function withAmounts(journey: Journey, effects: readonly Effect[]): Effect[] {
  const worked = effects.map((effect: Effect & { readonly from?: Source }) => {
    const source = sourceOf(effect);
    if (!source) return effect;
    const { from: _, percent, ...plain } = effect;
    const share = Math.floor((factsOf(journey)(keyOf(source)) * (source.percent ?? 100)) / 100);
    const most = source.atMost ?? MOST[isCurrency(effect) ? 'currency' : 'other'];
    const amount = clamp(amountOf(effect) * Math.max(0, share), -most, most);
    return amount === 0 ? undefined : { ...plain, ...(!isCurrency(effect) && percent && { percent }), amount };
  });
  return worked.filter((effect) => effect !== undefined);
}
