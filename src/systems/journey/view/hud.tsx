// What lies around the map: the menu and the purse above it, and below it the buttons that open the satchel, the stall and so on.
import type { ComponentChildren } from 'preact';
import { sum } from '../../../core/numbers.ts';
import { phrase } from '../../../core/phrase.ts';
import { MENU, STAR } from '../../../player/icons.ts';
import { Button, Icon } from '../../../player/screens/parts.tsx';
import type { Mechanic } from '../rules/book.ts';
import { boonsHeld, hasArrived, progress, purseOf, recordAt } from '../rules/queries.ts';
import { allStops } from '../rules/route.ts';
import { Amount } from './gains.tsx';
import type { Sort } from './icons.ts';
import { hasSatchel } from './menu.ts';
import { Dot, Emblem } from './parts.tsx';
import { type Guide, useGuide } from './screen-context.ts';
import type { PanelName } from './ui.ts';

export function starsWon(guide: Guide): number {
  return sum(allStops(guide.book.map).map(({ id }) => recordAt(guide, id).stars));
}

/** A currency is not shown until the player has had some, or is shown one of these `prices` in it. */
export function Purse({ prices }: { prices: ReadonlyArray<{ currency?: string }> }) {
  const guide = useGuide();
  const isKnown = (id: string) =>
    purseOf(guide, id) > 0 ||
    prices.some(({ currency }) => currency === id) ||
    progress(guide, { fact: 'earned', of: id }).have > 0;
  return (
    <>
      {guide.book.currencies
        .filter(({ id }) => isKnown(id))
        .map(({ id }) => (
          <Amount key={id} kind="currency" id={id} text={purseOf(guide, id)} />
        ))}
    </>
  );
}

export function Hud() {
  const guide = useGuide();
  const { state, say, shell } = guide;
  const stars = starsWon(guide);
  return (
    <header class="hud">
      <Button kind="round" icon={MENU} label={say('menu.title')} onClick={() => shell.send('sheet', 'menu')} />
      {state.step.type !== 'outset' && (
        <div class="purse">
          {state.lives !== null && <Amount kind="life" id="" text={state.lives} />}
          {stars > 0 && (
            <span class="amount" role="img" aria-label={say(phrase('result.stars', { count: stars }))}>
              <Icon path={STAR} kind="star lit" />
              <b>{stars}</b>
            </span>
          )}
          <Purse prices={state.step.type === 'shop' ? state.step.offers : []} />
        </div>
      )}
    </header>
  );
}

interface DoorProps {
  name: PanelName;
  sort: Sort;
  systems: Mechanic[];
  count?: number;
}

function Door({ name, sort, systems, count }: DoorProps) {
  const { say, see, play, open } = useGuide();
  const enter = (): void => {
    see(...systems);
    if (name === 'stall') play({ type: 'stall' });
    else open(name);
  };
  return (
    <button type="button" class="door" data-door={name} onClick={enter}>
      <Emblem sort={sort} />
      <span class="door-name">{say(`journey.${name}.title`)}</span>
      {!!count && <span class="count">{count}</span>}
      <Dot systems={systems} />
    </button>
  );
}

/** Only those whose mechanics have arrived, and have something in them. */
export function Doors() {
  const guide = useGuide();
  const { book, state, can } = guide;
  const has = (system: 'relics' | 'deeds' | 'looks'): boolean => book[system].length > 0 && hasArrived(guide, system);
  return (
    <nav class="doors">
      {state.step.type === 'map' && hasSatchel(guide) && (
        <Door name="satchel" sort="satchel" systems={['boons']} count={boonsHeld(guide)} />
      )}
      {can({ type: 'stall' }) && <Door name="stall" sort="shop" systems={['shops', 'upgrades']} />}
      {has('relics') && <Door name="museum" sort="museum" systems={['relics']} />}
      {has('deeds') && <Door name="deeds" sort="deed" systems={['deeds']} />}
      {has('looks') && <Door name="wardrobe" sort="look" systems={['looks']} />}
    </nav>
  );
}

export const Dock = ({ children }: { children?: ComponentChildren }) => (
  <footer class="dock">
    <div class="dock-way">{children}</div>
    <Doors />
  </footer>
);
