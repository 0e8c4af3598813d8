// The strip beside a board in play: how its trial and seals stand, and its charms, each lighting up as it acts.
import type { Condition } from '../../../core/effects/condition.ts';
import { layoutFor } from '../../../player/layout.ts';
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
const LENGTH = { charm: 34, aim: 62, uprightAim: 46, spare: 44 };

function Aim({ journey, sort, of, goal }: { journey: Journey; sort: 'trial' | 'seal'; of?: Shown; goal: Condition }) {
  const guide = useGuide();
  const { have, need, brief } = standingOf(journey, guide.kit, goal);
  const words = guide.goal(goal);
  return (
    <span class={have >= need ? 'aim met' : 'aim'} title={words}>
      <span class="unseen">{words}</span>
      <Emblem sort={sort} of={of} />
      <b key={have}>{guide.say(brief)}</b>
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
  const aims = (seals.length + Number(!!trial)) * (isUpright ? LENGTH.uprightAim : LENGTH.aim);
  const room = Math.max(1, Math.floor(((isUpright ? height : width) - aims - LENGTH.spare) / LENGTH.charm));
  // If they do not all fit, those that acted last have the room.
  const shown = charms
    .slice()
    .sort((a, b) => b.stamp - a.stamp || a.index - b.index)
    .slice(0, room);
  if (aims + charms.length === 0) return null;
  const latest = shown[0]?.stamp;
  return (
    <div
      class={isUpright ? 'strip upright' : 'strip'}
      data-edge={isUpright ? 'right' : 'bottom'}
      style={`left:${area.x + x}px;top:${area.y + y}px;width:${width}px;height:${height}px`}
    >
      <button type="button" onClick={() => open('satchel')}>
        <span class="unseen">{say('journey.satchel.strip')}</span>
        {trial && <Aim journey={journey} sort="trial" of={trial} goal={trial.goal} />}
        {seals.map(({ id, goal }) => (
          <Aim key={id} journey={journey} sort="seal" goal={goal} />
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
