// Effects as mahjong's content writes them: on a deal, and in boons.
import { z } from 'zod';
import { effectsField } from '../../../content/effects.ts';
import { DRAWN, picture, words } from '../../../content/fields.ts';
import { defineKind } from '../../../content/kit.ts';
import type { EffectContext, Vocabulary } from '../../../core/effects/effect.ts';
import { BY_BOON, DEALING_VERBS, IN_PLAY, LISTS, ON_DEAL } from '../rules/verbs.ts';

const DEAL: Vocabulary<never> = { verbs: { ...DEALING_VERBS, ...ON_DEAL.verbs }, places: ON_DEAL.places };

export const dealEffects = () => effectsField(DEAL).optional().describe('They shape each deal, as with special tiles.');

export function contextsFor(currencies: string[]): Record<'deal' | 'play' | 'boon', EffectContext<never>> {
  const lists = { ...LISTS, currencies };
  return {
    deal: { vocabulary: DEAL, lists, hasAim: false },
    play: { vocabulary: IN_PLAY, lists, hasAim: false },
    boon: { vocabulary: BY_BOON, lists, hasAim: true },
  };
}

export const boons = defineKind({
  name: 'boons',
  one: 'boon',
  schema: z.strictObject({
    name: words().describe('What players call it.'),
    text: words().describe('What it does, in a few words.'),
    picture: picture(DRAWN.piece).optional().describe('Its icon, in the bar and in shops.'),
    effects: effectsField(BY_BOON),
  }),
  template: (title) => `// A boon is won on a journey, and used from the bar.
{
  "name": ${JSON.stringify(title)},
  "text": "Swaps a free tile with another.",
  // With "tile", "kind" or "around", the player chooses a tile. With "two", they choose two.
  "effects": [{ "verb": "swap", "where": "two" }]
}
`,
});
