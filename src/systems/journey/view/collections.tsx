// What the player holds and has done: the satchel, the museum of finds and the list of deeds.
import { useState } from 'preact/hooks';
import type { Condition } from '../../../core/effects/condition.ts';
import type { Counts } from '../../../core/effects/venue.ts';
import { sum } from '../../../core/numbers.ts';
import { phrase } from '../../../core/phrase.ts';
import { LOCK } from '../../../player/icons.ts';
import { Icon, Sheet } from '../../../player/screens/parts.tsx';
import { tableOf } from '../../../player/world.ts';
import { byId, type Deed, type Named, type Relic } from '../rules/book.ts';
import { hasArrived, isDone, isFound, progress, rankOf } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';
import { Burdens, Tick, thingsIn } from './briefing.tsx';
import { Ranks } from './choice-cards.tsx';
import { Promises } from './gains.tsx';
import type { Sort } from './icons.ts';
import { Emblem, Entry, Headway, Section } from './parts.tsx';
import { useGuide } from './screen-context.ts';
import { boonsNow, standingOf } from './standing.ts';
import { sealsHere } from './ui.ts';

function SoFar({ goal }: { goal: Condition }) {
  const guide = useGuide();
  const { have, need, isCounted } = standingOf(guide, guide.kit, goal);
  if (isCounted) return <Headway have={have} need={need} />;
  return <small>{guide.say(have < need ? 'journey.standing.unmet' : 'journey.standing.met')}</small>;
}

/** The goals and hardships of the board in play. */
function ThisBoard() {
  const guide = useGuide();
  const { book, state, say, goal } = guide;
  const { match } = state;
  const trial = byId(book.trials, match?.trial);
  const seals = sealsHere(guide).filter(({ isEarned }) => !isEarned);
  if (!match || (!trial && seals.length + match.curses.length + match.omens.length === 0)) return null;
  return (
    <Section title={say('journey.satchel.board')}>
      {trial && (
        <div class="entry">
          <Entry sort="trial" of={trial} text={goal(trial.goal)} below={<SoFar goal={trial.goal} />} />
        </div>
      )}
      {seals.map((seal) => (
        <div key={seal.id} class="entry">
          <Entry sort="seal" of={{}} name={goal(seal.goal)} below={<SoFar goal={seal.goal} />} />
        </div>
      ))}
      <Burdens sort="curse" charms={thingsIn(book.curses, match.curses)} />
      <Burdens sort="omen" charms={thingsIn(book.omens, match.omens)} />
    </Section>
  );
}

function Shelf({
  sort,
  things,
  note,
  counts,
}: {
  sort: Sort & ('boon' | 'relic' | 'upgrade');
  things: Named[];
  note?: string;
  counts?: Counts;
}) {
  const guide = useGuide();
  const { book, say } = guide;
  const system = `${sort}s` as const;
  if (book[system].length === 0 || !hasArrived(guide, system)) return null;
  return (
    <Section title={say(`journey.systems.${system}.name`)} note={note}>
      {things.length === 0 && <p class="note">{say('journey.satchel.none')}</p>}
      {things.map((thing) => (
        <div key={thing.id} class="entry">
          <Entry
            sort={sort}
            of={thing}
            count={counts?.[thing.id]}
            below={sort === 'upgrade' && <Ranks id={thing.id} />}
          />
        </div>
      ))}
    </Section>
  );
}

export function Satchel() {
  const guide = useGuide();
  const { book, state, shell, say } = guide;
  const boons = boonsNow(guide.app.play ? (tableOf(guide.app.play).state as Seen) : state, guide.kit);
  const have = sum(Object.keys(boons).map((id) => boons[id]));
  // Gifts always fit, so the satchel can hold more than its size.
  const room = say(
    phrase(have > book.satchel ? 'journey.satchel.over' : 'journey.progress', { have, need: book.satchel }),
  );
  const upgrades = state.daily ? [] : book.upgrades.filter(({ id }) => rankOf(guide, id) > 0);
  return (
    <Sheet shell={shell} title={say('journey.satchel.title')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="prose main" tabIndex={0}>
        <ThisBoard />
        {state.curses.length > 0 && (
          <Section title={say('journey.satchel.curses')}>
            <Burdens sort="curse" charms={thingsIn(book.curses, state.curses)} />
          </Section>
        )}
        <Shelf sort="boon" things={book.boons.filter(({ id }) => boons[id] > 0)} counts={boons} note={room} />
        <Shelf sort="relic" things={thingsIn(book.relics, state.relics)} />
        {upgrades.length > 0 && <Shelf sort="upgrade" things={upgrades} />}
      </div>
    </Sheet>
  );
}

function Plaque({ relic }: { relic: Relic }) {
  const guide = useGuide();
  const { say, goal } = guide;
  const { found } = relic;
  return (
    <div class="entry plaque" aria-live="polite">
      {isFound(guide, relic.id) ? (
        <Entry sort="relic" of={relic} />
      ) : (
        <Entry
          sort="event"
          of={{ name: 'journey.museum.unfound' }}
          text={found ? goal(found) : say('journey.museum.somewhere')}
          below={found && <Headway {...progress(guide, found)} />}
        />
      )}
    </div>
  );
}

export function Museum() {
  const guide = useGuide();
  const { book, shell, say } = guide;
  const found = book.relics.filter(({ id }) => isFound(guide, id));
  const [shown, setShown] = useState(found[0] ?? book.relics[0]);
  return (
    <Sheet shell={shell} title={say('journey.museum.title')}>
      <Headway have={found.length} need={book.relics.length} />
      <div class="cabinet">
        {book.relics.map((relic) => (
          <button
            key={relic.id}
            type="button"
            class={found.includes(relic) ? 'niche filled' : 'niche'}
            aria-label={say(found.includes(relic) ? relic.name : 'journey.museum.unfound')}
            aria-pressed={relic === shown}
            onFocus={() => setShown(relic)}
            onClick={() => setShown(relic)}
          >
            {found.includes(relic) || relic.picture ? <Emblem sort="relic" of={relic} /> : <Icon path={LOCK} />}
          </button>
        ))}
      </div>
      <Plaque relic={shown} />
    </Sheet>
  );
}

/** Those nearest to being done come first, and those that are done come last. */
export function Deeds() {
  const guide = useGuide();
  const { book, shell, say, goal } = guide;
  const nearness = (deed: Deed): number => {
    const { have, need } = progress(guide, deed.goal);
    return isDone(guide, deed.id) ? -1 : have / need;
  };
  const deeds = book.deeds
    .slice()
    .sort((a, b) => nearness(b) - nearness(a) || book.deeds.indexOf(a) - book.deeds.indexOf(b));
  return (
    <Sheet shell={shell} title={say('journey.deeds.title')}>
      <Headway have={deeds.filter(({ id }) => isDone(guide, id)).length} need={deeds.length} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="prose main" tabIndex={0}>
        {deeds.map((deed) => (
          <div key={deed.id} class="entry">
            <Entry
              sort="deed"
              of={deed}
              text={deed.text ? undefined : goal(deed.goal)}
              below={!isDone(guide, deed.id) && <Headway {...progress(guide, deed.goal)} />}
            >
              <span class="tags">{isDone(guide, deed.id) ? <Tick /> : <Promises effects={deed.reward} />}</span>
            </Entry>
          </div>
        ))}
      </div>
    </Sheet>
  );
}
