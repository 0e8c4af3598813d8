// The parts that a journey's screens are made from.

import type { ComponentChildren } from 'preact';
import { own } from '../../../core/data.ts';
import type { Progress } from '../../../core/effects/condition.ts';
import { phrase } from '../../../core/phrase.ts';
import { CLOSE, PLAY } from '../../../player/icons.ts';
import { Meter } from '../../../player/screens/bars.tsx';
import { Rays } from '../../../player/screens/crest.tsx';
import { Button, Icon } from '../../../player/screens/parts.tsx';
import { tableOf } from '../../../player/world.ts';
import type { Mechanic, Named } from '../rules/book.ts';
import { hasDot } from '../rules/queries.ts';
import type { Move, Seen } from '../rules/state.ts';
import { MAP, ONWARDS, SIGNS, type Sort } from './icons.ts';
import { sceneryOf } from './names.ts';
import { capitalised, useGuide } from './screen-context.ts';

export type Shown = Partial<Pick<Named, 'name' | 'text' | 'picture'>>;

/** A game has many things of these sorts, so one with no picture shows its initial. */
const LETTERED: readonly Sort[] = ['boon', 'relic', 'currency'];

/** A thing's picture, or a medallion in the colour of its sort. It is as large as the font. */
export function Emblem({ sort, of }: { sort: Sort; of?: Shown }) {
  const { shell, say } = useGuide();
  const source = own(shell.data.pictures, of?.picture ?? '');
  if (source) return <img class="emblem" src={source} alt="" draggable={false} />;
  const initial = of?.name && LETTERED.includes(sort) ? capitalised(Array.from(say(of.name))[0] ?? '') : undefined;
  return (
    <span class={`emblem plain sort-${sort}`} aria-hidden="true">
      {initial ? <b>{initial}</b> : <Icon path={SIGNS[sort]} />}
    </span>
  );
}

/** A landscape fills its box. A picture from an icon set, whose name has a colon, stands in the middle instead. */
export function Scenery({ picture = '' }: { picture?: string }) {
  const { shell } = useGuide();
  const source = own(shell.data.pictures, picture);
  const isIcon = picture.includes(':');
  return (
    <span class={isIcon ? 'scenery iconic' : 'scenery'}>{source && <img src={source} alt="" draggable={false} />}</span>
  );
}

export function Dot({ systems }: { systems: readonly Mechanic[] }) {
  const guide = useGuide();
  const isNew = systems.some((system) => hasDot(guide, system));
  return isNew ? <span class="dot" role="img" aria-label={guide.say('journey.news.dot')} /> : null;
}

/** "7 of 9", under a meter. */
export function Headway({ have, need }: Progress) {
  return (
    <span class="headway">
      <Meter fraction={have / need} />
      <span>{useGuide().say(phrase('journey.progress', { have, need }))}</span>
    </span>
  );
}

interface EntryProps {
  sort: Sort;
  of: Shown;
  /** In place of the thing's own. */
  name?: string;
  text?: string;
  /** A number on the picture's corner. */
  count?: number;
  /** Shown under the words. */
  below?: ComponentChildren;
  /** Shown at the end of the row. */
  children?: ComponentChildren;
}

/** What goes in a row of a list: a picture, a name and a line. */
export function Entry({ sort, of, name, text, count, below, children }: EntryProps) {
  const { say } = useGuide();
  const line = text ?? (of.text && say(of.text));
  return (
    <>
      <span class="entry-picture">
        <Emblem sort={sort} of={of} />
        {!!count && (
          <span key={count} class="count">
            {count}
          </span>
        )}
      </span>
      <span class="entry-words">
        <b>{name ?? (of.name && say(of.name))}</b>
        {line && <small>{line}</small>}
        {below}
      </span>
      {children}
    </>
  );
}

export const Section = (props: { title: string; dot?: Mechanic; note?: string; children: ComponentChildren }) => (
  <section class="part">
    <h3>
      {props.title}
      {props.dot && <Dot systems={[props.dot]} />}
      {props.note && <small>{props.note}</small>}
    </h3>
    {props.children}
  </section>
);

interface PanelProps {
  title: string;
  /** Names the screen, for styles. */
  kind: string;
  /** Shown before the scenery of where the player is. */
  art: ComponentChildren;
  foot?: ComponentChildren;
  onClose?(): void;
  /** Whether it lies beside the board, which is fitted into the rest of the window. */
  isDocked?: boolean;
  children?: ComponentChildren;
}

/** The card that each step is shown on: a picture, a title, a body that may scroll, and the way on. */
export function Panel({ title, kind, art, foot, onClose, isDocked, children }: PanelProps) {
  const guide = useGuide();
  const { say } = guide;
  return (
    <div class={isDocked ? 'stand docked' : 'stand'}>
      <section
        class={`panel ${kind}`}
        aria-label={title}
        aria-describedby="panel-body"
        data-notice={isDocked ? 'result' : undefined}
      >
        <div class="panel-art">
          <Scenery picture={sceneryOf(guide)} />
          {art}
        </div>
        <div class="panel-page">
          <h2>{title}</h2>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
          <div class="panel-body" id="panel-body" tabIndex={0}>
            {children}
          </div>
          {foot && <div class="panel-foot">{foot}</div>}
        </div>
        {onClose && <Button kind="round" icon={CLOSE} label={say('menu.close')} onClick={onClose} />}
      </section>
    </div>
  );
}

/** A large picture before slowly turning rays. */
export const Showpiece = ({ sort, of, shines }: { sort: Sort; of?: Shown; shines?: boolean }) => (
  <span class="showpiece">
    {shines && <Rays />}
    <Emblem sort={sort} of={of} />
  </span>
);

export const CONTINUE: Move = { type: 'continue' };

/** The button that goes on from a step. It tries the move on a copy of the table, to say where it leads. */
export function Onwards({ kind = 'main' }: { kind?: 'main' | '' }) {
  const { app, state, say, play } = useGuide();
  const tried = app.play && tableOf(app.play).play(CONTINUE);
  const { type } = tried?.ok ? (tried.table.state as Seen).step : state.step;
  const isRetry = type === 'briefing' && state.step.type === 'result' && !state.step.won;
  const label = state.step.type === 'end' ? 'menu.home' : `journey.onwards.${isRetry ? 'retry' : type}`;
  const icon = type === 'map' ? MAP : type === 'briefing' ? PLAY : ONWARDS;
  return <Button kind={kind} icon={icon} label={say(label)} onClick={() => play(CONTINUE)} />;
}
