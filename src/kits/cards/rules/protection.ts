// Cards that protect their owner, or their slot, just by lying there.
import type { Design, Protection } from './book.ts';
import type { Dealer } from './dealer.ts';
import type { Play } from './state.ts';
import { destroy } from './verbs.ts';
import { NOBODY } from './zones.ts';

interface Guard extends Protection {
  readonly slot: number;
  readonly index: number;
}

/** What protects a zone from a type of card. Those that last come first, so that none is used up needlessly. */
function guardsOf(dealer: Dealer, zone: number, type: string): Guard[] {
  const { owner } = dealer.zones[zone];
  const guards: Guard[] = [];
  if (owner === NOBODY) return guards;
  for (const slot of dealer.slotsOf(owner)) {
    dealer.cardsIn(slot).forEach(({ frozen }, index) => {
      const { protects } = dealer.designAt(slot, index);
      if (frozen || !protects?.from.includes(type) || (protects.covers === 'slot' && slot !== zone)) return;
      guards[protects.once ? 'push' : 'unshift']({ ...protects, slot, index });
    });
  }
  return guards;
}

/** Whether there would be no point in aiming a card at a zone. */
export const isImmune = (dealer: Dealer, zone: number, { type }: Design): boolean =>
  dealer.catalogue.hasProtection && guardsOf(dealer, zone, type).some(({ once }) => !once);

/** Says whether a zone is safe from a play. A guard that stops one of its effects stops the rest too. */
export function wardOff(dealer: Dealer, play: Play, zone: number): boolean {
  const { type, played } = dealer.catalogue.design(play.design);
  const { owner } = dealer.zones[zone];
  if (play.spared?.includes(zone)) return true;
  // Nobody is protected from what they chose to play.
  const [guard] = owner === play.seat && played !== 'drawn' ? [] : guardsOf(dealer, zone, type);
  if (!guard) return false;
  const { covers, slot, index, once } = guard;
  play.spared = (play.spared ?? []).concat(
    covers === 'slot' ? slot : dealer.slotsOf(owner).concat(dealer.handOf(owner)),
  );
  dealer.turn.emit({ type: 'protected', seat: owner, design: dealer.designAt(slot, index).id });
  if (once) destroy(dealer, slot, index);
  return true;
}
