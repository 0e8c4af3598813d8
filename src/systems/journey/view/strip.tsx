// The strip beside a board in play: how its trial and seals stand, and its charms, each lighting up as it acts.
import type { Condition } from '../../../core/effects/condition.ts';
import { CLOSE, TICK } from '../../../player/icons.ts';
import { layoutFor } from '../../../player/layout.ts';
import { Icon } from '../../../player/screens/parts.tsx';
import type { Viewport } from '../../../stage/scene.ts';
import { currentBeat } from '../../../stage/stage.ts';
import { byId } from '../rules/book.ts';
import { charmsOf, type Journey } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';
import { stripIn } from './inner-board.ts';
import { Emblem, type Shown } from './parts.tsx';
import { useGuide } from './screen-context.ts';
import { standingOf } from './standing.ts';
import { charmKey, sealsHere } from './ui.ts';

/** The length that each takes along the strip, in CSS pixels. */
const LENGTH = { charm: 34, aim: 62, uprightAim: 46, spare: 44, ends: 20 };

/** A goal's words are set in up to three short lines, with about so many pixels to a letter. */
const WORDS = { lines: 3, letter: 7.5, narrowest: 72, widest: 150 };

interface AimProps {
  journey: Journey;
  sort: 'trial' | 'seal';
  of?: Shown;
  goal: Condition;
  /** The width that there is for its words. */
  room: number;
}

function Aim({ journey, sort, of, goal, room }: AimProps) {
  const guide = useGuide();
  const { have, need, isCounted, count } = standingOf(journey, guide.kit, goal);
  const words = guide.goal(goal);
  const fits = room >= WORDS.narrowest && words.length * WORDS.letter <= room * WORDS.lines;
  const isMet = have >= need;
  return (
    <span class={isMet ? 'aim met' : 'aim'} title={words}>
      <Emblem sort={sort} of={of} />
      <small class={fits ? '' : 'unseen'} style={`max-width:${room}px`}>
        {words}
      </small>
      {isCounted ? (
        <b key={have}>{count}</b>
      ) : (
        <b key={isMet} role="img" aria-label={guide.say(isMet ? 'journey.standing.met' : 'journey.standing.unmet')}>
          <Icon path={isMet ? TICK : CLOSE} />
        </b>
      )}
    </span>
  );
}

export function Strip({ viewport }: { viewport: Viewport }) {
  const guide = useGuide();
  const { book, app, ui, say, open } = guide;
  // Like the gauges, it lags the latest view while beats play.
  const lagging = app.play && (currentBeat(app.play.stage)?.view as Seen | undefined);
  const journey = { book, state: lagging?.match ? lagging : guide.state };
  const { area } = layoutFor(app.size);
  const { x, y, width, height, isUpright } = stripIn(viewport);
  const trial = byId(book.trials, journey.state.match?.trial);
  const seals = sealsHere(journey).filter(({ isEarned }) => !isEarned);

  const charms = charmsOf(journey)
    .map((held, index) => ({ ...held, index, stamp: ui.worked[charmKey(held.kind, held.charm.id)] ?? -1 }))
    .filter(({ kind, stamp }) => stamp >= 0 || (kind !== 'mercy' && kind !== 'upgrade'));
  const goals = seals.length + Number(!!trial);
  const aims = goals * (isUpright ? LENGTH.uprightAim : LENGTH.aim);
  const room = Math.max(1, Math.floor(((isUpright ? height : width) - aims - LENGTH.spare) / LENGTH.charm));
  // If they do not all fit, those that acted last have the room.
  const shown = charms
    .slice()
    .sort((a, b) => b.stamp - a.stamp || a.index - b.index)
    .slice(0, room);
  if (aims + charms.length === 0) return null;
  const unused = isUpright ? 0 : width - aims - charms.length * LENGTH.charm - LENGTH.ends;
  const forWords = Math.min(WORDS.widest, Math.floor(unused / Math.max(1, goals)));
  const latest = shown[0]?.stamp;
  return (
    <div
      class={isUpright ? 'strip upright' : 'strip'}
      data-edge={isUpright ? 'right' : 'bottom'}
      style={`left:${area.x + x}px;top:${area.y + y}px;width:${width}px;height:${height}px`}
    >
      <button type="button" onClick={() => open('satchel')}>
        <span class="unseen">{say('journey.satchel.strip')}</span>
        {trial && <Aim journey={journey} sort="trial" of={trial} goal={trial.goal} room={forWords} />}
        {seals.map(({ id, goal }) => (
          <Aim key={id} journey={journey} sort="seal" goal={goal} room={forWords} />
        ))}
        {charms
          .filter((held) => shown.includes(held))
          .map(({ kind, charm, stamp }) => (
            <span
              key={`${kind} ${charm.id} ${stamp}`}
              class={`charm ${kind} ${stamp < 0 ? '' : 'acting'}`}
              title={say(charm.name)}
            >
              <Emblem sort={kind} of={charm} />
            </span>
          ))}
        {charms.length > room && <b class="more">+{charms.length - room}</b>}
      </button>
      {latest >= 0 && (
        <span key={latest} class="caption" aria-hidden="true">
          <Emblem sort={shown[0].kind} of={shown[0].charm} />
          {say(shown[0].charm.name)}
        </span>
      )}
    </div>
  );
}
