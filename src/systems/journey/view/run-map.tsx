// A run's map: the season's places in rows, climbing to its great board, before the season's scenery.

import { clamp } from '../../../core/numbers.ts';
import { phrase } from '../../../core/phrase.ts';
import { PLAY, TICK } from '../../../player/icons.ts';
import { layoutFor } from '../../../player/layout.ts';
import { Button, Icon } from '../../../player/screens/parts.tsx';
import type { Point, Size } from '../../../stage/scene.ts';
import { byId, type Run, type Site } from '../rules/book.ts';
import { spotsAhead } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';
import { Dock } from './hud.tsx';
import type { Sort } from './icons.ts';
import { Chart, Paths, placed, Traveller } from './map-parts.tsx';
import { described, seasonOf } from './names.ts';
import { Dot, Emblem } from './parts.tsx';
import { risingWay, type Way } from './paths.ts';
import { useGuide } from './screen-context.ts';
import { isArriving } from './ui.ts';

type Spot = Seen['spots'][number];

/** In CSS pixels. A lane is never narrower than a finger needs, even if the map must then scroll sideways. */
const LEAST_LANE = 58;
const MARGIN = { top: 116, bottom: 24 };
/** For each shape of window: what is kept clear beside the map, the widest lane, and the height of a row. */
const SPACING = {
  tall: { sides: 12, widest: 124, rowHeight: 92 },
  wide: { sides: 600, widest: 190, rowHeight: 132 },
  rails: { sides: 300, widest: 124, rowHeight: 92 },
};

function sortOf({ blocks: [first] }: Site, spot: Spot): Sort {
  if (spot.next.length === 0) return 'great';
  return first.block === 'board' && first.omen ? 'omen' : first.block;
}

function measure(run: Run, spots: readonly Spot[], window: Size) {
  const { sides, widest, rowHeight } = SPACING[layoutFor(window).shape];
  const lane = clamp(Math.floor((window.width - sides) / run.lanes), LEAST_LANE, widest);
  const last = Math.max(0, ...spots.map(({ row }) => row));
  const size = { width: lane * run.lanes, height: MARGIN.top + (last + 1) * rowHeight + MARGIN.bottom };
  const pointOf = (spot: Pick<Spot, 'row' | 'lane'>): Point => ({
    x: (spot.lane + 0.5) * lane,
    y: MARGIN.top + (last - spot.row) * rowHeight + (spot.row === last ? 0 : rowHeight / 4),
  });
  return { size, lane, rowHeight, pointOf, start: pointOf({ row: -1, lane: (run.lanes - 1) / 2 }) };
}

/** The spots that some path still leads to. */
function spotsInReach({ spots }: Seen, ahead: readonly string[]): Set<string> {
  const reach = new Set(ahead);
  for (const { id, next } of spots) if (reach.has(id)) for (const to of next) reach.add(to);
  return reach;
}

function Marker({ run, spot, style, standing }: { run: Run; spot: Spot; style: string; standing: string }) {
  const { say, can, play, see, tell, state } = useGuide();
  const place = byId(run.places, spot.place);
  if (!place) return null;
  const sort = sortOf(place, spot);
  const move = { type: 'go', to: spot.id } as const;
  const system = sort === 'shop' ? 'shops' : sort === 'event' ? 'events' : undefined;
  const about = described(place);
  const enter = (): void => {
    if (system) see(system);
    play(move);
  };
  const shared = { class: `marker spot ${standing} ${sort === 'great' ? 'great' : ''}`, style, title: say(about) };
  const inside = (
    <>
      <span class="marker-face">
        {standing === 'won' && state.visit?.at !== spot.id ? <Icon path={TICK} /> : <Emblem sort={sort} of={place} />}
      </span>
      {(standing === 'ahead' || sort === 'great') && <span class="marker-name">{say(place.name)}</span>}
      {system && standing !== 'lost' && standing !== 'won' && <Dot systems={[system]} />}
    </>
  );
  return can(move) ? (
    <button type="button" {...shared} data-to={spot.id} onClick={enter}>
      {inside}
    </button>
  ) : (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap only stands in for the tooltip, which a finger cannot raise.
    <span role="img" {...shared} aria-label={say(place.name)} onClick={() => tell(about)}>
      {inside}
    </span>
  );
}

export function RunMap({ run }: { run: Run }) {
  const guide = useGuide();
  const { state } = guide;
  const { spots, path } = state;
  const { size, lane, rowHeight, pointOf, start } = measure(run, spots, guide.app.size);
  const pointAt = (id?: string): Point => {
    const spot = byId(spots, id);
    return spot ? pointOf(spot) : start;
  };
  const ahead = state.step.type === 'map' ? spotsAhead(state) : [];
  const reach = spotsInReach(state, spotsAhead(state));
  const at: string | undefined = path[path.length - 1];
  const ways = { far: [] as Way[], open: [] as Way[], walked: [] as Way[] };
  const lay = (from: string | undefined, to: string): void => {
    const isWalked = path.includes(to) && path[path.indexOf(to) - 1] === from;
    const sort = isWalked ? 'walked' : from === at && ahead.includes(to) ? 'open' : 'far';
    ways[sort].push(risingWay(pointAt(from), pointAt(to)));
  };
  for (const { id, row, next } of spots) {
    if (row === 0) lay(undefined, id);
    for (const to of next) lay(id, to);
  }
  const standingOf = ({ id }: Spot) =>
    path.includes(id) ? 'won' : ahead.includes(id) ? 'ahead' : reach.has(id) ? 'later' : 'lost';
  const here = pointAt(at);
  return (
    <Chart key={state.season} size={size} focus={{ x: here.x, y: here.y - rowHeight }}>
      <Paths size={size} {...ways} />
      <span class="outpost" style={placed(start)} />
      {spots.map((spot) => (
        <Marker
          key={spot.id}
          {...{ run, spot }}
          style={`${placed(pointOf(spot))};--lane:${lane}px`}
          standing={standingOf(spot)}
        />
      ))}
      <Traveller
        key={at}
        at={here}
        way={isArriving(guide) ? risingWay(pointAt(path[path.length - 2]), here) : undefined}
      />
    </Chart>
  );
}

/** With one way on, it has a button. At a fork, the places themselves are the buttons. */
export function RunDock({ run }: { run: Run }) {
  const guide = useGuide();
  const { state, say, play } = guide;
  const season = seasonOf(guide);
  const [to, other] = spotsAhead(state);
  const only = other === undefined ? byId(run.places, byId(state.spots, to)?.place) : undefined;
  const standing = { number: run.seasons.findIndex(({ id }) => id === state.season) + 1, count: run.seasons.length };
  const line = state.path.length === 0 && season?.text ? season.text : only ? undefined : 'journey.fork';
  return (
    <Dock>
      <div class="season">
        <h1>{say(season?.name ?? '')}</h1>
        <small>{say(state.daily ? 'journey.daily' : phrase('journey.season', standing))}</small>
        {line && <p>{say(line)}</p>}
      </div>
      {only && <Button kind="main" icon={PLAY} label={say(only.name)} onClick={() => play({ type: 'go', to })} />}
    </Dock>
  );
}
