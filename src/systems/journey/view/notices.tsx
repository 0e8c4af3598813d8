// What speaks up by itself: the banner that news arrives with, and a tip's bubble.
import { CLOSE, HINT } from '../../../player/icons.ts';
import { Button, Icon } from '../../../player/screens/parts.tsx';
import { byId, type Lesson } from '../rules/book.ts';
import { isWorn } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';
import { Gains } from './gains.tsx';
import { SORT_OF_SYSTEM, type Sort } from './icons.ts';
import { Emblem, type Shown, Showpiece } from './parts.tsx';
import { type Guide, useGuide } from './screen-context.ts';
import { LookPreview } from './wardrobe.tsx';

type News = Seen['news'][number];

function subjectOf({ book }: Guide, news: News): { sort: Sort; of?: Shown } {
  if (news.is !== 'system') return { sort: news.is, of: byId<Shown & { id: string }>(book[`${news.is}s`], news.id) };
  const key = `journey.systems.${news.id}`;
  return { sort: SORT_OF_SYSTEM[news.id], of: { name: `${key}.name`, text: `${key}.text` } };
}

export function Banner({ news }: { news: News }) {
  const guide = useGuide();
  const { book, say, play, goal } = guide;
  const { sort, of } = subjectOf(guide, news);
  const look = news.is === 'look' ? byId(book.looks, news.id) : undefined;
  const deed = news.is === 'deed' ? byId(book.deeds, news.id) : undefined;
  const text = of?.text ? say(of.text) : deed && goal(deed.goal);
  const read = () => play({ type: 'read' });
  const wear = (): void => {
    play({ type: 'wear', look: news.id });
    read();
  };
  return (
    <div class="herald">
      <section
        class="banner"
        role="dialog"
        aria-modal
        aria-labelledby="news-kind news-name"
        aria-describedby="news-text"
      >
        {look ? (
          <LookPreview slot={look.slot} look={look} />
        ) : (
          <Showpiece sort={sort} of={of && news.is !== 'system' ? of : undefined} shines />
        )}
        <div class="banner-words">
          <p class="banner-kind" id="news-kind">
            {say(`journey.news.${news.is}`)}
          </p>
          <h2 id="news-name">{say(of?.name ?? '')}</h2>
          {text && <p id="news-text">{text}</p>}
          {news.is === 'deed' && <Gains gains={news.gains} />}
          <Button kind="main" label={say('journey.news.read')} onClick={read} />
          {look && !isWorn(guide, look.id) && <Button label={say('journey.news.wear')} onClick={wear} />}
        </div>
      </section>
    </div>
  );
}

/** It takes no focus and blocks nothing, since playing on dismisses it too. */
export function Bubble({ lesson }: { lesson: Lesson }) {
  const { say, play } = useGuide();
  return (
    <div class={`lesson at-${lesson.when}`} role="alert" data-notice="tip">
      <button type="button" class="bubble" onClick={() => play({ type: 'learn', lesson: lesson.id })}>
        <span class="bubble-speaker">
          {lesson.picture ? <Emblem sort="event" of={lesson} /> : <Icon path={HINT} />}
        </span>
        <span class="bubble-text">{say(lesson.text)}</span>
        <Icon path={CLOSE} />
      </button>
    </div>
  );
}
