// The studio's editor of layouts. Tiles are painted a layer at a time, on a grid of half tiles.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type EditorProps, pointIn } from '../../../content/editor.ts';
import { Outline, useSelection, useTools } from '../../../content/grid-tools.tsx';
import { type Cell, floodFrom, holds, pointsBetween, rectangleOf, shifted } from '../../../content/strokes.ts';
import type { Coordinates } from '../rules/places.ts';
import {
  type Bounds,
  boundsOf,
  cellsUnder,
  clashes,
  fitted,
  mirrored,
  placesIn,
  redrawn,
  shiftedTiles,
  withoutTiles,
  withTiles,
} from './editor-tools.ts';
import type { Drawing } from './layout-text.ts';
import { SCREEN_OF_SHAPE } from './shapes.ts';

/** Half a tile, and how far each layer stands from the one below. */
const [ACROSS, DOWN, RISE] = [22, 28, 4];
/** The empty grid round a layout, in half tiles. */
const MARGIN = 4;
const LEAST = { across: 20, down: 14 };
const FACES = ['#f4ecd6', '#cfe8c6', '#bfdff0', '#dccff2', '#f6cdd3', '#f8dca8'];

const SHAPES = [
  {
    value: 'layers',
    name: 'Usual',
    screen: SCREEN_OF_SHAPE.usual,
    hint: 'For any screen that has no shape of its own',
  },
  { value: 'tall', name: 'Tall', screen: SCREEN_OF_SHAPE.tall, hint: 'For a phone' },
  { value: 'wide', name: 'Wide', screen: SCREEN_OF_SHAPE.wide, hint: 'For a wide screen' },
];
const TOOLS = [
  { value: 'draw', name: 'Draw', hint: 'Drag to lay tiles. The right button erases.' },
  { value: 'erase', name: 'Erase' },
];
const STEPS = [
  { value: 2, name: 'Whole' },
  { value: 1, name: 'Half', hint: 'Tiles may straddle others' },
];

function gridAround({ left, top, right, bottom }: Bounds): Bounds {
  const margin = (size: number, least: number) => Math.max(MARGIN, 2 * Math.ceil((least - size) / 4));
  const [across, down] = [margin(right - left, LEAST.across), margin(bottom - top, LEAST.down)];
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

const hasRoom = (grid: Bounds, { left, top, right, bottom }: Bounds): boolean =>
  Math.min(left - grid.left, top - grid.top, grid.right - right, grid.bottom - bottom) >= 2;

const boxOf = ([x, y, z]: Coordinates) => ({
  x: x * ACROSS - z * RISE + 1,
  y: y * DOWN - z * RISE + 1,
  width: 2 * ACROSS - 2,
  height: 2 * DOWN - 2,
  rx: 5,
});

function Tile({ place, layer }: { place: Coordinates; layer: number }) {
  const box = boxOf(place);
  const z = place[2];
  const face = FACES[z % FACES.length];
  if (z > layer)
    return (
      <rect {...box} fill={face} fill-opacity="0.08" stroke="#14201c" stroke-opacity="0.4" stroke-dasharray="3 3" />
    );
  return (
    <g data-tile={place.join()}>
      <rect {...box} x={box.x + RISE} y={box.y + RISE} fill="#3b4540" stroke="#111816" />
      <rect {...box} fill={face} stroke="#111816" />
      <text
        x={box.x + ACROSS - 1}
        y={box.y + DOWN + 4}
        text-anchor="middle"
        font-size="15"
        fill="#111816"
        opacity="0.5"
      >
        {z + 1}
      </text>
      {z < layer && <rect {...box} fill="#111816" opacity="0.45" />}
    </g>
  );
}

interface Stroke {
  readonly erases: boolean;
  /** The bounds whose middle lines a stroke is mirrored in. They stay fixed while the layout grows. */
  bounds: Bounds;
  places: Coordinates[];
  /** The tiles as the stroke began, where it began, and where the pointer last was. */
  before: Coordinates[];
  start: Cell;
  last: Cell;
  hasChanged: boolean;
}

export default function LayoutEditor({ fields, change, setScreen, Choices }: EditorProps) {
  const [shape, setShape] = useState(SHAPES[0].value);
  const [tool, setTool] = useState('draw');
  const { way, mirror, buttons, isSelecting } = useTools(Choices);
  const [layer, setLayer] = useState(0);
  const [step, setStep] = useState(2);
  const [hover, setHover] = useState<{ place: Coordinates; erases: boolean }>();
  const stroke = useRef<Stroke>();
  const grid = useRef<Bounds>();
  useLayoutEffect(() => {
    setScreen(SHAPES.find(({ value }) => value === shape)?.screen ?? 'tall');
  }, [shape]);

  const drawn = placesIn(fields[shape]);
  const places = drawn ?? [];
  const bounds = boundsOf(places);
  if (!grid.current || (!stroke.current && !hasRoom(grid.current, bounds))) grid.current = gridAround(bounds);
  const mirrors = { across: mirror.includes('x'), down: mirror.includes('y') };
  const counts: number[] = [];
  for (const [, , z] of places) counts[z] = (counts[z] ?? 0) + 1;

  const selection = useSelection({
    scope: isSelecting ? `${shape} ${layer}` : undefined,
    room: cellsUnder(grid.current),
    step,
    cellOf(event) {
      const [x, y] = pointOf(event);
      return [Math.floor(x + 1), Math.floor(y + 1)];
    },
    fit: (box) => fitted(places, box, layer),
    commit: (shift) => draw(shiftedTiles(places, shift, layer)).shift,
  });

  /** Writes the tiles to the file. The grid follows, if they had to be moved to keep them on the drawing. */
  function draw(tiles: readonly Coordinates[], carriesOn = false) {
    const { drawing, shift } = redrawn(fields[shape] as Drawing, tiles);
    change({ [shape]: drawing }, carriesOn);
    grid.current = shifted(grid.current as Bounds, shift);
    return { drawing, shift };
  }

  /** Where the pointer is on this layer, in half tiles. */
  function pointOf(event: PointerEvent): Cell {
    const { x, y } = pointIn(event);
    return [(x + layer * RISE) / ACROSS - 1, (y + layer * RISE) / DOWN - 1];
  }

  /** The tile that would be laid at a point, or the one that would be taken. */
  function placeAt([x, y]: Cell, erases: boolean, among: readonly Coordinates[]): Coordinates | undefined {
    const own = among.filter((place) => place[2] === layer);
    if (erases) return own.find((place) => Math.abs(place[0] - x) <= 1 && Math.abs(place[1] - y) <= 1);
    // Whole steps keep in line with the nearest tile, which may itself be half a step out.
    const distance = (place: Coordinates) => Math.hypot(place[0] - x, place[1] - y);
    const [near = [0, 0]] = (own.length > 0 ? own : [...among]).sort((a, b) => distance(a) - distance(b));
    const snapped = (at: number, line: number) => line + step * Math.round((at - line) / step);
    const place: Coordinates = [snapped(x, near[0]), snapped(y, near[1]), layer];
    return holds(grid.current as Bounds, place) ? place : undefined;
  }

  /** The tiles that a stroke lays or takes, now that it has come to a point. */
  function placesOf({ erases, start, last, places: now, before }: Stroke, point: Cell): Coordinates[] {
    if (way === 'pen')
      return pointsBetween(last, point, 0.5).flatMap((each) =>
        [placeAt(each, erases, now)].filter((place) => place !== undefined),
      );
    const onLayer = ([x, y]: Cell): Coordinates => [x, y, layer];
    const first = placeAt(start, erases, before);
    if (way === 'rectangle' && erases) {
      const isBetween = (at: number, axis: number) =>
        at > Math.min(start[axis], point[axis]) - 1 && at < Math.max(start[axis], point[axis]) + 1;
      return before.filter(([x, y, z]) => z === layer && isBetween(x, 0) && isBetween(y, 1));
    }
    if (!first) return [];
    const corner: Cell = [first[0], first[1]];
    if (way === 'rectangle') {
      const far = (axis: number) => corner[axis] + 2 * Math.round((point[axis] - corner[axis]) / 2);
      return rectangleOf(corner, [far(0), far(1)], 2)
        .map(onLayer)
        .filter((place) => holds(grid.current as Bounds, place));
    }
    // A fill keeps within the layout's outline, so that it does not flood the whole grid.
    const room = before.length > 0 ? boundsOf(before) : (grid.current as Bounds);
    const isOpen = (cell: Cell) =>
      holds(room, cell) && before.some((other) => clashes(other, onLayer(cell))) === erases;
    return floodFrom(corner, isOpen, 2).map(onLayer);
  }

  function paint(event: PointerEvent): void {
    const now = stroke.current;
    const erases = now?.erases ?? tool === 'erase';
    const point = pointOf(event);
    const place = now ? undefined : placeAt(point, erases, places);
    setHover(place && { place, erases });
    if (!now) return;
    const covered = placesOf(now, point).flatMap((each) => mirrored(each, now.bounds, mirrors));
    now.last = point;
    // A rectangle may shrink, so it is drawn afresh each time.
    const after = (erases ? withoutTiles : withTiles)(way === 'pen' ? now.places : now.before, covered);
    if (after.length === now.places.length && withoutTiles(after, now.places).length === 0) return;
    const { drawing, shift } = draw(after, now.hasChanged);
    const carried = ([x, y]: Cell): Cell => [x + shift[0], y + shift[1]];
    Object.assign(now, {
      places: placesIn(drawing),
      before: now.before.map(([x, y, z]) => [...carried([x, y]), z]),
      start: carried(now.start),
      last: carried(point),
      bounds: shifted(now.bounds, shift),
      hasChanged: true,
    });
  }

  function press(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const start = pointOf(event);
    const erases = tool === 'erase' || event.button === 2;
    stroke.current = { erases, bounds, places, before: places, start, last: start, hasChanged: false };
    paint(event);
  }

  function release(event: PointerEvent): void {
    stroke.current = undefined;
    paint(event);
  }

  function chooseShape(value: string): void {
    grid.current = undefined;
    setShape(value);
  }

  const { left, top, right, bottom } = grid.current;
  const area = {
    x: left * ACROSS,
    y: top * DOWN,
    width: (right - left + 2) * ACROSS,
    height: (bottom - top + 2) * DOWN,
  };
  const middle = {
    x: ((bounds.left + bounds.right) / 2 + 1) * ACROSS,
    y: ((bounds.top + bounds.bottom) / 2 + 1) * DOWN,
  };
  const others = ['tall', 'wide'].filter((other) => fields[other] !== undefined);
  const ghosts = hover ? mirrored(hover.place, bounds, mirrors) : [];
  const layers = Array.from({ length: Math.max(counts.length, layer) + 1 }, (_, z) => ({
    value: z,
    name: counts[z] ? `${z + 1}` : `+${z + 1}`,
    hint: `Layer ${z + 1}: ${counts[z] ?? 0} tiles`,
  }));
  return (
    <>
      <div class="toolbar">
        <Choices label="Tool" value={tool} choices={TOOLS} onChoose={setTool} />
        {buttons}
        <div class="group">
          <span class="soft">Layer</span>
          <Choices label="Layer" value={layer} choices={layers} onChoose={setLayer} />
        </div>
        <div class="group">
          <span class="soft">Steps</span>
          <Choices label="Steps" value={step} choices={STEPS} onChoose={setStep} />
        </div>
      </div>
      {drawn ? (
        <div class="zoomed">
          <svg
            class="easel"
            aria-label="The layout"
            viewBox={`${area.x - ACROSS} ${area.y - DOWN} ${area.width + 2 * ACROSS} ${area.height + 2 * DOWN}`}
            onPointerDown={press}
            onPointerMove={paint}
            onPointerUp={release}
            onPointerCancel={release}
            onPointerLeave={() => setHover(undefined)}
            onContextMenu={(event) => event.preventDefault()}
            {...selection.handlers}
          >
            <pattern
              id="halves"
              width={2 * ACROSS}
              height={2 * DOWN}
              patternUnits="userSpaceOnUse"
              x={area.x}
              y={area.y}
            >
              <path d={`M0 ${2 * DOWN}V0h${2 * ACROSS}`} fill="none" stroke="var(--line)" stroke-width="2" />
              {step === 1 && (
                <path d={`M${ACROSS} 0v${2 * DOWN}M0 ${DOWN}h${2 * ACROSS}`} stroke="var(--line)" opacity="0.5" />
              )}
            </pattern>
            <rect {...area} fill="url(#halves)" stroke="var(--line)" />
            {(selection.shift ? shiftedTiles(places, selection.shift, layer) : places)
              .toSorted((a, b) => a[2] - b[2] || a[0] + a[1] - b[0] - b[1])
              .map((place) => (
                <Tile key={place.join()} place={place} layer={layer} />
              ))}
            {mirrors.across && <path class="mirror" d={`M${middle.x} ${area.y}v${area.height}`} />}
            {mirrors.down && <path class="mirror" d={`M${area.x} ${middle.y}h${area.width}`} />}
            {ghosts
              .filter((ghost) => places.some((place) => clashes(place, ghost)) === hover?.erases)
              .map((ghost) => (
                <rect key={ghost.join()} {...boxOf(ghost)} class={hover?.erases ? 'ghost taking' : 'ghost'} />
              ))}
            <g transform={`translate(${-layer * RISE} ${-layer * RISE})`}>
              <Outline box={selection.box} across={ACROSS} down={DOWN} />
            </g>
          </svg>
        </div>
      ) : (
        <div class="empty">
          {fields[shape] === undefined && shape !== 'layers' ? (
            <>
              <p>On a {shape} screen this layout has its usual shape.</p>
              <button type="button" class="button main" onClick={() => change({ [shape]: fields.layers })}>
                Give it another
              </button>
            </>
          ) : (
            <p>"{shape}" is misdrawn in the file. Mend it in the tab Content, and it can be edited here.</p>
          )}
        </div>
      )}
      <div class="toolbar foot">
        <span class="soft">Shape</span>
        <Choices label="Shape" value={shape} choices={SHAPES} onChoose={chooseShape} />
        {shape === 'layers' && others.length > 0 && (
          <span class="doubtful">A {others.join(' or ')} screen plays its own shape, not this one.</span>
        )}
        {shape !== 'layers' && drawn && (
          <button type="button" class="button quiet" onClick={() => change({ [shape]: undefined })}>
            Remove this shape
          </button>
        )}
        <span class={`last figure ${places.length % 2 === 1 ? 'bad' : 'soft'}`}>
          {places.length} tiles{places.length % 2 === 1 && ', an odd number'} · {counts[layer] ?? 0} on this layer
        </span>
      </div>
    </>
  );
}
