// The cards where the player picks something: a shop's wares, one prize of several, or an answer to an event.
import { phrase } from '../../../core/phrase.ts';
import { Button, Icon, Sheet } from '../../../player/screens/parts.tsx';
import { byId, type EventChoice } from '../rules/book.ts';
import {
  boonsHeld,
  costOf,
  obstacleTo,
  offersNow,
  placeVisited,
  priceOf,
  progress,
  rankOf,
  stallOf,
  thingOf,
} from '../rules/queries.ts';
import type { Offer } from '../rules/state.ts';
import { Tick } from './briefing.tsx';
import { Amount, AtWork, Promises, Stakes, shownFor } from './gains.tsx';
import { Purse } from './hud.tsx';
import { DIE, SIGNS } from './icons.ts';
import { nameOfMoves } from './names.ts';
import { CONTINUE, Entry, Onwards, Panel, Section, Showpiece } from './parts.tsx';
import { type StepOf, useGuide } from './screen-context.ts';

/** An upgrade's ranks, lit as far as they are bought. */
export function Ranks({ id }: { id: string }) {
  const guide = useGuide();
  const prices = byId(guide.book.upgrades, id)?.prices ?? [];
  const have = rankOf(guide, id);
  return (
    <span class="pips" role="img" aria-label={guide.say(phrase('journey.progress', { have, need: prices.length }))}>
      {prices.map((_, rank) => (
        <i key={rank} class={rank < have ? 'lit' : ''} />
      ))}
    </span>
  );
}

/** A ware that cannot be bought is not disabled, so that it keeps the focus and can say why when it is pressed. */
function Ware({ offer, index }: { offer: Offer; index: number }) {
  const guide = useGuide();
  const { state, play, tell } = guide;
  const { sells, id, currency } = offer;
  const price = priceOf(guide, offer);
  const obstacle = obstacleTo(guide, offer);
  const thing =
    sells === 'moves'
      ? { text: 'journey.shop.moves' }
      : (thingOf(guide.book, sells, id) ?? { name: 'journey.any.life', text: 'journey.shop.life' });
  const buy = (): void => {
    // On a board, the stall closes to show what the purchase does.
    if (state.match) guide.shell.send('back');
    play({ type: 'buy', offer: index });
  };
  return (
    <button
      type="button"
      class="entry ware"
      data-ware={id}
      aria-disabled={obstacle !== undefined}
      onClick={() => (obstacle ? tell(`journey.shop.${obstacle}`) : buy())}
    >
      <Entry
        sort={sells}
        of={thing}
        name={sells === 'moves' ? guide.say(nameOfMoves(offer)) : undefined}
        count={sells === 'boon' ? state.satchel[id] : undefined}
        below={sells === 'upgrade' && <Ranks id={id} />}
      >
        {price === undefined ? (
          <Tick />
        ) : (
          <span class="price">
            {price < offer.price && <s>{offer.price}</s>}
            <Amount kind="currency" id={currency} text={price} />
          </span>
        )}
      </Entry>
    </button>
  );
}

export function Shop({ step }: { step: StepOf<'shop'> }) {
  const guide = useGuide();
  const { book, say } = guide;
  const shop = byId(book.shops, step.shop);
  const wares = (isLasting: boolean) =>
    step.offers.map(
      (offer, index) => (offer.sells === 'upgrade') === isLasting && <Ware key={index} {...{ offer, index }} />,
    );
  const sells = (what: Offer['sells']): boolean => step.offers.some((offer) => offer.sells === what);
  const room =
    boonsHeld(guide) >= book.satchel
      ? 'journey.shop.full'
      : phrase('journey.shop.room', { have: boonsHeld(guide), need: book.satchel });
  return (
    <Panel kind="shop" title={say(shop?.name ?? '')} art={<Showpiece sort="shop" of={shop} />} foot={<Onwards />}>
      {shop?.text && <p class="note">{say(shop.text)}</p>}
      {step.offers.length === 0 && <p class="story">{say('journey.shop.empty')}</p>}
      {wares(false)}
      {sells('boon') && <p class="note">{say(room)}</p>}
      {sells('upgrade') && (
        <Section title={say('journey.systems.upgrades.name')} note={say('journey.shop.upgrades')}>
          {wares(true)}
        </Section>
      )}
      <AtWork />
    </Panel>
  );
}

/** The stall, opened over a board. */
export function Stall() {
  const guide = useGuide();
  const { book, shell, say } = guide;
  const offers = offersNow(guide);
  return (
    <Sheet shell={shell} title={say(stallOf(book)?.name ?? '')}>
      <div class="purse">
        <Purse prices={offers} />
      </div>
      {offers.map((offer, index) => (
        <Ware key={index} {...{ offer, index }} />
      ))}
    </Sheet>
  );
}

export function Choose({ step }: { step: StepOf<'choose'> }) {
  const guide = useGuide();
  const { state, say, play } = guide;
  const place = placeVisited(guide);
  return (
    <Panel
      kind="choose"
      title={say('journey.choose.title')}
      art={<Showpiece sort="choose" of={place} shines />}
      foot={<Button label={say('journey.choose.nothing')} onClick={() => play(CONTINUE)} />}
    >
      {step.gains.map(({ kind, id }, gain) => (
        <button key={id} type="button" class="entry prize" data-prize={id} onClick={() => play({ type: 'take', gain })}>
          <Entry sort={kind} of={shownFor(guide, kind, id)} count={kind === 'boon' ? state.satchel[id] : undefined} />
        </button>
      ))}
    </Panel>
  );
}

function Answer({ choice }: { choice: EventChoice }) {
  const guide = useGuide();
  const { say, can, play } = guide;
  const { id, cost, chance, puzzle } = choice;
  const move = { type: 'choose', choice: id } as const;
  const { have = 0, need = 0 } = choice.if ? progress(guide, choice.if) : {};
  return (
    <button type="button" class="entry prize answer" data-choice={id} disabled={!can(move)} onClick={() => play(move)}>
      <span class="entry-words">
        <b>{say(choice.name)}</b>
        {choice.if && have < need && <small>{guide.goal(choice.if)}</small>}
      </span>
      <span class="tags">
        <Promises
          effects={Object.keys(cost).map((what) => ({ verb: 'take', what, amount: costOf(guide, choice, what) }))}
        />
        {chance !== undefined && (
          <span class="tag">
            <Icon path={DIE} />
            {say(phrase('journey.event.chance', { percent: chance }))}
          </span>
        )}
        {puzzle !== undefined && (
          <span class="tag">
            <Icon path={SIGNS.board} />
            {say('journey.event.puzzle')}
          </span>
        )}
        <Promises effects={choice.effects} />
      </span>
      <Stakes effects={choice.otherwise?.effects} />
    </button>
  );
}

export function Encounter({ step }: { step: StepOf<'event'> }) {
  const { book, say, can } = useGuide();
  const event = byId(book.events, step.event);
  return (
    <Panel
      kind="encounter"
      title={say(event?.name ?? '')}
      art={<Showpiece sort="event" of={event} />}
      foot={can(CONTINUE) && <Onwards />}
    >
      {event?.text && <p class="story">{say(event.text)}</p>}
      {event?.choices.map((choice) => (
        <Answer key={choice.id} choice={choice} />
      ))}
    </Panel>
  );
}
