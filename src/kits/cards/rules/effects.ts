// Which effects a play has, and how one is done: its condition, its boost, protection from it and any choice in it.
import { holds } from '../../../core/effects/condition.ts';
import { amountOf, runEffect } from '../../../core/effects/effect.ts';
import type { CardEffect } from './book.ts';
import type { Dealer } from './dealer.ts';
import { factsOf } from './facts.ts';
import { wardOff } from './protection.ts';
import type { Play } from './state.ts';
import { inquire, type KitVerb } from './verbs.ts';
import type { Catalogue } from './zones.ts';

function ownEffectsOf(catalogue: Catalogue, { design: id, cause, isAnswer }: Play): readonly CardEffect[] {
  const design = catalogue.design(id);
  return (cause ? design[cause] : isAnswer ? design.asAnswer : undefined) ?? design.effects;
}

/** A card's own effects, and then its partner's. */
export function effectsOf(catalogue: Catalogue, play: Play): readonly CardEffect[] {
  const effects = ownEffectsOf(catalogue, play);
  return play.partner === undefined ? effects : effects.concat(catalogue.design(play.partner).effects);
}

/** A boost makes an amount larger, whichever side of 0 it is on. It does nothing for the partner's own effects. */
function boosted({ catalogue }: Dealer, play: Play, effect: CardEffect, verb: KitVerb): CardEffect {
  const boost = play.partner === undefined ? undefined : catalogue.design(play.partner).boost;
  if (!boost || verb.amount === 'none' || !ownEffectsOf(catalogue, play).includes(effect)) return effect;
  return { ...effect, amount: amountOf(effect) + Math.sign(amountOf(effect)) * boost };
}

/** A verb that passes over protected zones, and asks first if its player is to choose. */
function mediated(verb: KitVerb, play: Play, effect: CardEffect): KitVerb {
  return {
    fits: (dealer, zone) => verb.fits?.(dealer, zone, effect) === true,
    act(dealer, spots) {
      const zones = spots.filter((zone) => !wardOff(dealer, play, zone));
      const kind = effect.choose === 'name' ? 'name' : 'choose';
      if (zones.length === 0) return;
      if (effect.choose) inquire(dealer, kind, effect, zones, verb.lasts ? 1 : amountOf(effect));
      else verb.act(dealer, zones, effect);
    },
  };
}

/** `play.done` already counts this effect. */
export function perform(dealer: Dealer, play: Play, written: CardEffect): void {
  const { vocabulary, catalogue, turn } = dealer;
  if (play.cause === 'eachTurn' && play.done === 1) turn.emit({ type: 'acted', seat: play.seat, design: play.design });
  if (written.if && !holds(written.if, factsOf(dealer, play))) return;
  const verb: KitVerb = vocabulary.verbs[written.verb];
  const effect = boosted(dealer, play, written, verb);
  const isMediated = verb?.fits && (effect.choose || catalogue.hasProtection);
  const verbs = isMediated ? { [effect.verb]: mediated(verb, play, effect) } : vocabulary.verbs;
  runEffect({ verbs, places: vocabulary.places }, dealer, effect, play.aim, dealer.random);
}
