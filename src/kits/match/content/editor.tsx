// The studio's editor of levels. All that a plan can hold is painted on it, in the game's own pictures.
import { useRef, useState } from 'preact/hooks';
import { type EditorProps, pointIn } from '../../../content/editor.ts';
import { Outline, useSelection, useTools } from '../../../content/grid-tools.tsx';
import { type Cell, floodFrom, pointsBetween, rectangleOf, shiftedRows } from '../../../content/strokes.ts';
import { sameData } from '../../../core/data.ts';
import { straySquares } from '../rules/plans.ts';
import { LONGEST_SIDE } from '../rules/setup.ts';
import type { Content } from '../view/content.ts';
import { type Brush, eraserFor, palettesOf } from './editor-brushes.ts';
import { Goals, NumberField } from './editor-numbers.tsx';
import { fieldsFor, type Rows, resized, rowsIn } from './editor-plan.ts';
import { Contents, Ground, SIDE, useGallery } from './editor-square.tsx';

const SHORTEST_SIDE = 3;
const BARE: Rows[0][0] = { floor: 0 };

interface Stroke {
  readonly paint: Brush['paint'];
  readonly before: Rows;
  readonly start: Cell;
  /** Where the pointer last was, in squares. */
  last: Cell;
  rows: Rows;
  hasChanged: boolean;
}

const cellAt = ([x, y]: Cell): Cell => [Math.floor(x), Math.floor(y)];

export default function PlanEditor({ fields, data, change, Choices }: EditorProps<Content>) {
  const gallery = useGallery(data);
  const [shown, setPalette] = useState(0);
  const [chosen, setBrush] = useState(2);
  const [hover, setHover] = useState<Cell>();
  const { way: tool, mirror, buttons, isSelecting } = useTools(Choices);
  const stroke = useRef<Stroke>();
  const drawn = rowsIn(fields);
  const selection = useSelection({
    scope: isSelecting ? `${drawn?.[0].length} by ${drawn?.length}` : undefined,
    room: { left: 0, top: 0, right: (drawn?.[0].length ?? 1) - 1, bottom: (drawn?.length ?? 1) - 1 },
    cellOf: (event) => cellAt(pointOf(event)),
    commit: (shift) => void change(fieldsFor(shiftedRows(drawn ?? [], shift, BARE), fields)),
  });
  const rows = drawn && selection.shift ? shiftedRows(drawn, selection.shift, BARE) : drawn;
  if (!rows)
    return (
      <p class="empty">The plan is misdrawn in the file. Mend it in the tab Content, and it can be edited here.</p>
    );
  const [width, height] = [rows[0].length, rows.length];
  const kinds = data.content.book.kinds.filter((kind) => !Array.isArray(fields.kinds) || fields.kinds.includes(kind));
  const portals = Math.max(0, ...rows.flat().flatMap(({ portalIn = 0, portalOut = 0 }) => [portalIn, portalOut]));
  const palettes = palettesOf(data.content, kinds, portals);
  const { brushes } = palettes[shown];
  const strays = straySquares({ width, height, floor: rows.flat().map(({ floor }) => floor) });

  const isUnder = ([column, row]: Cell, x: number, y: number): boolean =>
    (x === column || (mirror.includes('x') && x === width - 1 - column)) &&
    (y === row || (mirror.includes('y') && y === height - 1 - row));

  function pointOf(event: PointerEvent): Cell {
    const { x, y } = pointIn(event);
    return [x / SIDE, y / SIDE];
  }

  function cellsOf({ before, start, last }: Stroke, point: Cell): Cell[] {
    if (tool === 'rectangle') return rectangleOf(start, cellAt(point));
    if (tool === 'pen') return pointsBetween(last, point, 0.5).map(cellAt);
    const like = before[start[1]]?.[start[0]];
    return like ? floodFrom(start, ([x, y]) => sameData(before[y]?.[x], like)) : [];
  }

  function paint(event: PointerEvent): void {
    const point = pointOf(event);
    const [column, line] = cellAt(point);
    const at: Cell | undefined = rows?.[line]?.[column] && [column, line];
    const now = stroke.current;
    if (!sameData(at, hover)) setHover(at);
    if (!now) return;
    const cells = cellsOf(now, point);
    now.last = point;
    // A rectangle may shrink, so it is drawn afresh each time.
    const after = (tool === 'pen' ? now.rows : now.before).map((row, y) =>
      row.map((square, x) => (cells.some((cell) => isUnder(cell, x, y)) ? now.paint(square) : square)),
    );
    if (sameData(after, now.rows)) return;
    change(fieldsFor(after, fields), now.hasChanged);
    Object.assign(now, { rows: after, hasChanged: true });
  }

  const press = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const last = pointOf(event);
    const [x, y] = cellAt(last);
    stroke.current = {
      paint: event.button === 2 ? eraserFor(rows[y]?.[x] ?? rows[0][0]) : (brushes[chosen] ?? brushes[0]).paint,
      before: rows,
      start: [x, y],
      last,
      rows,
      hasChanged: false,
    };
    paint(event);
  };

  const release = (): void => {
    stroke.current = undefined;
  };
  const resize = (across: number, down: number) => change(fieldsFor(resized(rows, across, down, BARE), fields));
  const stars = Array.isArray(fields.stars) ? fields.stars : [];
  const setStar = (index: number, score: number) =>
    change({ stars: [0, 1].map((at) => (at === index ? score : (stars[at] ?? score))) });
  const palette = brushes.map(({ name, sample }, value) => ({
    value,
    hint: 'Drag to paint. The right button takes off what is on a square, or else the square.',
    name: (
      <>
        <svg
          class="swatch"
          viewBox={`${-SIDE / 6} ${-SIDE / 6} ${(4 * SIDE) / 3} ${(4 * SIDE) / 3}`}
          aria-hidden="true"
        >
          <Ground square={sample} gallery={gallery} />
          <Contents square={sample} gallery={gallery} />
        </svg>
        {name}
      </>
    ),
  }));
  const side = { least: SHORTEST_SIDE, most: LONGEST_SIDE, waits: true };
  const byMoves = fields.starsFrom ? fields.starsFrom === 'moves' : stars[1] < Number(fields.moves);
  const score = { least: 1, most: 10_000_000, step: byMoves ? undefined : 100 };
  const box = { x: 2, y: 2, width: SIDE - 4, height: SIDE - 4, rx: 5 };
  return (
    <>
      <div class="toolbar">
        <Choices
          label="Palette"
          value={shown}
          choices={palettes.map(({ name }, value) => ({ name, value }))}
          onChoose={(value) => {
            setPalette(value);
            setBrush(0);
          }}
        />
        {buttons}
      </div>
      <div class="toolbar">
        <Choices label="Brush" value={chosen} choices={palette} onChoose={setBrush} />
      </div>
      <div class="zoomed">
        <svg
          class="easel"
          aria-label="The plan"
          viewBox={`${-SIDE / 2} ${-SIDE / 2} ${(width + 1) * SIDE} ${(height + 1) * SIDE}`}
          onPointerDown={press}
          onPointerMove={paint}
          onPointerUp={release}
          onPointerCancel={release}
          onPointerLeave={() => setHover(undefined)}
          onContextMenu={(event) => event.preventDefault()}
          {...selection.handlers}
        >
          {rows.flatMap((row, y) =>
            row.map((square, x) => (
              <g key={`${x},${y}`} data-square={`${x},${y}`} transform={`translate(${x * SIDE} ${y * SIDE})`}>
                <Ground square={square} gallery={gallery} />
              </g>
            )),
          )}
          {rows.flatMap((row, y) =>
            row.map((square, x) => (
              <g key={`over ${x},${y}`} pointer-events="none" transform={`translate(${x * SIDE} ${y * SIDE})`}>
                <Contents square={square} gallery={gallery} />
                {square.floor > 0 && (
                  <text x="7" y="16" class="tally">
                    {square.floor}
                  </text>
                )}
                {strays.includes(y * width + x) && <rect {...box} class="ghost taking" />}
                {hover && isUnder(hover, x, y) && <rect {...box} class="ghost" />}
              </g>
            )),
          )}
          <Outline box={selection.box} across={SIDE} down={SIDE} />
        </svg>
      </div>
      <div class="toolbar foot">
        <NumberField label="Columns" value={width} {...side} onSet={(across) => resize(across, height)} />
        <NumberField label="Rows" value={height} {...side} onSet={(down) => resize(width, down)} />
        <NumberField label="Moves" value={fields.moves} least={1} most={999} onSet={(moves) => change({ moves })} />
        <NumberField label="2 stars" value={stars[0]} {...score} onSet={(value) => setStar(0, value)} />
        <NumberField label="3 stars" value={stars[1]} {...score} onSet={(value) => setStar(1, value)} />
      </div>
      <Goals fields={fields} data={data} change={change} kinds={kinds} />
    </>
  );
}
