// A route's drawn map: its stops along a path, the chambers beside them, and what has been won at each.
import { own } from '../../../core/data.ts';
import { phrase, worded } from '../../../core/phrase.ts';
import { LOCK, PLAY } from '../../../player/icons.ts';
import { layoutFor } from '../../../player/layout.ts';
import { FLAG } from '../../../player/screens/crest.tsx';
import { Button, Icon, Stars } from '../../../player/screens/parts.tsx';
import type { Point, Size } from '../../../stage/scene.ts';
import { byId, type Route, type Stop } from '../rules/book.ts';
import { hasArrived, nextStop, openChambers, openStops, progress, recordAt } from '../rules/queries.ts';
import { Dock } from './hud.tsx';
import { SIGNS } from './icons.ts';
import { Chart, Paths, placed, Traveller } from './map-parts.tsx';
import { nameOfStop, words } from './names.ts';
import { Dot, Emblem, Scenery } from './parts.tsx';
import { leastGap, straightWay, waysThrough } from './paths.ts';
import { useGuide } from './screen-context.ts';

/** In CSS pixels: the widths that suit a map, the room that the docks take at its sides, and the least gap between stops. */
const WIDTH = { tall: 720, wide: 620, rails: 420, most: 1800 };
const SIDES = { tall: 0, wide: 360, rails: 280 };
const GAP = 76;
/** How far a stop's name may reach to each side of it. Nearer an edge, it runs inwards instead. */
const NAME_REACH = 60;
/** How far below a stop its name and seals may reach. */
const NAME_DROP = 72;

const pointOf = ({ at: [x, y] }: Stop, { width, height }: Size): Point => ({
  x: (x * width) / 100,
  y: (y * height) / 100,
});

/** The map fills the window's height if it can, and outgrows the window rather than crowd its stops. */
export function sizeOfMap(route: Route, window: Size): Size {
  const { shape } = layoutFor(window);
  const ratio = route.height / 100;
  const gap = leastGap(route.stops.concat(route.chambers).map((stop) => pointOf(stop, { width: 1, height: ratio })));
  const fitting = Math.min(window.width - SIDES[shape], Math.max(WIDTH[shape], window.height / ratio));
  const width = Math.round(Math.max(fitting, Math.min(WIDTH.most, GAP / gap)));
  return { width, height: Math.round(width * ratio) };
}

function Seals({ stop }: { stop: Stop }) {
  const guide = useGuide();
  const earned = stop.seals.filter(({ id }) => recordAt(guide, stop.id).seals.includes(id));
  if (stop.seals.length === 0 || !hasArrived(guide, 'seals')) return null;
  return (
    <span class="pips" role="img" aria-label={guide.say(phrase('journey.sealsWon', { count: earned.length }))}>
      {stop.seals.map((seal) => (
        <i key={seal.id} class={earned.includes(seal) ? 'lit' : ''} />
      ))}
    </span>
  );
}

function Marker({ stop, size, number, isOpen }: { stop: Stop; size: Size; number?: number; isOpen: boolean }) {
  const guide = useGuide();
  const at = pointOf(stop, size);
  const edge = at.x < NAME_REACH ? 'at-left' : at.x > size.width - NAME_REACH ? 'at-right' : '';
  const { say, state, shell } = guide;
  const { wins, stars } = recordAt(guide, stop.id);
  const isChamber = stop.beside !== undefined;
  // A chamber that waits for something says what, when it is tapped.
  const wants = !isOpen && recordAt(guide, stop.beside ?? '').wins > 0 ? stop.opens : undefined;
  const enter = (): void => {
    if (isChamber) guide.see('chambers');
    if (wants) guide.tell(phrase('journey.toOpen', { goal: worded(words(guide, wants)) }));
    else guide.play({ type: 'go', to: stop.id });
  };
  return (
    <button
      type="button"
      class={`marker ${isChamber ? 'chamber' : ''} ${wins > 0 ? 'won' : isOpen ? 'ahead' : 'shut'}`}
      style={placed(at)}
      data-to={stop.id}
      disabled={state.step.type !== 'map' || (!isOpen && !wants)}
      onClick={enter}
    >
      <span class="marker-face">
        {!isOpen && isChamber ? (
          <Icon path={LOCK} />
        ) : isOpen && stop.picture ? (
          <Emblem sort="board" of={stop} />
        ) : (
          (number ?? <Icon path={SIGNS.chamber} />)
        )}
      </span>
      {!isOpen && <span class="unseen">{say(phrase('journey.locked', { name: nameOfStop(guide, stop) }))}</span>}
      {wins > 0 && <Stars shell={shell} count={stars} />}
      {(isOpen || wants) && (
        <span class={`marker-name ${edge}`}>
          {wants ? say(phrase('journey.progress', { ...progress(guide, wants) })) : say(nameOfStop(guide, stop))}
          {wins > 0 && <Seals stop={stop} />}
        </span>
      )}
      {isChamber && (isOpen || wants) && <Dot systems={['chambers']} />}
    </button>
  );
}

export function RouteMap({ route }: { route: Route }) {
  const guide = useGuide();
  const { at, from } = guide.ui.traveller;
  const { stops } = route;
  const size = sizeOfMap(route, guide.app.size);
  const points = stops.map((stop) => pointOf(stop, size));
  const ways = waysThrough(points);
  const chambers = hasArrived(guide, 'chambers') || guide.state.isTryOut ? route.chambers : [];
  const open = openStops(guide, route).concat(openChambers(guide, route));
  const sideWays = (isOpen: boolean) =>
    chambers
      .filter((chamber) => open.includes(chamber) === isOpen)
      .map((chamber) => straightWay(pointOf(byId(stops, chamber.beside) ?? chamber, size), pointOf(chamber, size)));
  const here = Math.max(
    0,
    stops.findIndex(({ id }) => id === at),
  );
  const lowest = Math.max(...points.map(({ y }) => y));
  const drawing = own(guide.shell.data.pictures, route.map ?? '');
  const ground = own(guide.shell.data.pictures, route.ground ?? '');
  return (
    <Chart size={size} focus={points[here]} overhang={Math.max(0, Math.round(lowest + NAME_DROP - size.height))}>
      <span
        class="chart-ground"
        style={ground && { backgroundImage: `url(${JSON.stringify(ground)})`, backgroundSize: '100% auto' }}
      >
        {drawing && <img src={drawing} alt="" draggable={false} />}
      </span>
      <Paths
        size={size}
        walked={ways.slice(0, here)}
        open={sideWays(true)}
        far={ways.slice(here).concat(sideWays(false))}
      />
      {stops.concat(chambers).map((stop, index) => (
        <Marker
          key={stop.id}
          stop={stop}
          size={size}
          number={index < stops.length ? index + 1 : undefined}
          isOpen={open.includes(stop)}
        />
      ))}
      <Traveller
        key={at}
        isRaised={recordAt(guide, stops[here].id).wins > 0}
        at={points[here]}
        way={from && stops[here - 1]?.id === from ? ways[here - 1] : undefined}
      />
    </Chart>
  );
}

/** The way on: to the next stop, or once they are all won, to the end. */
export function RouteDock({ route }: { route: Route }) {
  const guide = useGuide();
  const { say, play, open } = guide;
  const next = nextStop(guide, route);
  return (
    <Dock>
      {next && (
        <div class="postcard" aria-hidden="true">
          <Scenery picture={next.scenery ?? next.picture} />
          {next.text && <p>{say(next.text)}</p>}
        </div>
      )}
      {next ? (
        <Button
          kind="main"
          icon={PLAY}
          label={say(nameOfStop(guide, next))}
          onClick={() => play({ type: 'go', to: next.id })}
        />
      ) : (
        <Button kind="main" icon={FLAG} label={say('journey.complete.title')} onClick={() => open('finish')} />
      )}
    </Dock>
  );
}
