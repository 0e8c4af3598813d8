// Amounts: what was gained or lost, what is promised, and what things cost. Each is a picture and a number.
import { own } from '../../../core/data.ts';
import { amountOf, type Effect } from '../../../core/effects/effect.ts';
import { phrase, type Wording } from '../../../core/phrase.ts';
import { sourceOf, withAmounts } from '../rules/amounts.ts';
import type { Mechanic } from '../rules/book.ts';
import { charmsOf, hasArrived, type Journey, thingOf } from '../rules/queries.ts';
import type { Gain } from '../rules/state.ts';
import { Emblem, type Shown } from './parts.tsx';
import { useGuide } from './screen-context.ts';
import { charmKey } from './ui.ts';

/** A life, or a thing yet to be drawn, goes by the name of its sort. */
export const shownFor = ({ book }: Journey, kind: Gain['kind'], id: string): Shown =>
  thingOf(book, kind, id) ?? { name: `journey.any.${kind}` };

/** A game can give a name a form for each plural, in its words. */
export const nameFor = (journey: Journey, { kind, id, amount }: Gain): Wording =>
  phrase(shownFor(journey, kind, id).name ?? '', { count: amount });

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : `−${-amount}`);

const isBad = ({ kind, amount }: Gain): boolean => (kind === 'curse') === amount > 0;

/** A small picture with a number. */
export function Amount({ kind, id, text }: Pick<Gain, 'kind' | 'id'> & { text: string | number }) {
  const guide = useGuide();
  const name = guide.say(shownFor(guide, kind, id).name ?? '');
  return (
    <span class="amount" role="img" aria-label={`${name}: ${text}`} title={name}>
      <Emblem sort={kind} of={thingOf(guide.book, kind, id)} />
      <b key={text}>{text}</b>
    </span>
  );
}

/** They pop in one after another. */
export function Gains({ gains }: { gains: readonly Gain[] }) {
  const guide = useGuide();
  return (
    <div class="gains">
      {gains.map((gain, index) => (
        <span key={index} class={isBad(gain) ? 'gain bad' : 'gain'} style={`animation-delay:${0.3 + index * 0.14}s`}>
          <Emblem sort={gain.kind} of={thingOf(guide.book, gain.kind, gain.id)} />
          <b>
            {gain.kind === 'curse' ? guide.say(isBad(gain) ? 'journey.cursed' : 'journey.lifted') : signed(gain.amount)}
          </b>
          <small>{guide.say(nameFor(guide, gain))}</small>
        </span>
      ))}
    </div>
  );
}

/** What each of the journey's verbs hands over, with its sign and the mechanic that it belongs to. */
const PROMISES: Record<string, [Gain['kind'], number, Mechanic?]> = {
  give: ['currency', 1],
  take: ['currency', -1],
  giveBoon: ['boon', 1, 'boons'],
  takeBoon: ['boon', -1, 'boons'],
  giveRelic: ['relic', 1, 'relics'],
  giveLook: ['look', 1, 'looks'],
  curse: ['curse', 1, 'curses'],
  liftCurse: ['curse', -1],
  changeLives: ['life', 1],
};

/** A curse has no figure, nor has one thing yet to be drawn, whose name says as much: "A relic". */
function figureFor({ book }: Journey, gain: Gain): string {
  const { kind, id, amount } = gain;
  const isDrawn = amount === 1 && ['boon', 'relic', 'look'].includes(kind) && !thingOf(book, kind, id);
  return isDrawn || (kind === 'curse' && isBad(gain)) ? '' : amount === 0 ? '?' : signed(amount);
}

/** What effects will give or take, before relics and omens change the amounts. */
export function Promises({ effects }: { effects: readonly Effect[] }) {
  const guide = useGuide();
  const promised: Gain[] = [];
  for (const written of effects) {
    // An amount that depends on a board yet to be played is promised as 0, and shown as unknown.
    const isUnknown = sourceOf(written)?.fact.startsWith('board.');
    const [effect = { ...written, amount: 0 }] = isUnknown ? [] : withAmounts(guide, [written]);
    if (amountOf(effect) === 0 && !isUnknown) continue;
    const [kind, sign = 1, system] = own(PROMISES, effect.verb) ?? [];
    const isHidden = (system && !hasArrived(guide, system)) || (kind === 'life' && guide.state.lives === null);
    if (kind && !isHidden) promised.push({ kind, id: effect.what ?? '', amount: sign * amountOf(effect) });
  }
  return (
    <>
      {promised.map((gain, index) => (
        <span key={index} class={isBad(gain) ? 'tag bad' : 'tag'}>
          <Amount {...gain} text={figureFor(guide, gain)} />
          <small aria-hidden="true">{guide.say(nameFor(guide, gain))}</small>
        </span>
      ))}
    </>
  );
}

/** What comes of losing a gamble or a puzzle. */
export function Stakes({ effects = [] }: { effects?: readonly Effect[] }) {
  const { say } = useGuide();
  if (effects.length === 0) return null;
  return (
    <span class="tags stakes">
      <small>{say('journey.event.otherwise')}</small>
      <Promises effects={effects} />
    </span>
  );
}

/** The charms that acted in the last move. */
export function AtWork() {
  const guide = useGuide();
  const { working, worked } = guide.ui;
  const held = charmsOf(guide).filter(({ kind, charm }) => working.includes(charmKey(kind, charm.id)));
  return (
    <div class="tags helpers">
      {held.map(({ kind, charm }) => (
        <span key={`${charm.id} ${worked[charmKey(kind, charm.id)]}`} class="tag">
          <Emblem sort={kind} of={charm} />
          {guide.say(charm.name)}
        </span>
      ))}
    </div>
  );
}
