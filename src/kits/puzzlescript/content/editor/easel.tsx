// A grid that is drawn on with the studio's tools. Levels and sprites both use it.
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useSelection, useTools } from '../../../../content/grid-tools.tsx';
import type { SourceEditorProps } from '../../../../content/source-editor.ts';
import { type Cell, floodFrom, pointsBetween, rectangleOf, type Shift } from '../../../../content/strokes.ts';
import { cellUnder, Sheet } from './canvas.tsx';
import type { Rows } from './outline.ts';

const ZOOMS = [1, 2, 4].map((value) => ({ value, name: value === 1 ? 'Fit' : `${value}×`, hint: 'Zoom' }));
const RIGHT_BUTTON = 2;

interface Props extends Pick<SourceEditorProps, 'Choices' | 'change' | 'text'> {
  readonly label: string;
  readonly rows: Rows;
  readonly backdrop?: string;
  readonly children: ComponentChildren;
  /** Gives the source with these cells painted, or rubbed out. */
  paint(cells: readonly Cell[], isRubbing: boolean): string;
  /** Gives the source with a selection moved, copied or cleared. */
  move(shift: Shift): string;
  pick(character: string): void;
  describe(character: string): string;
}

interface Stroke {
  cells: Cell[];
  last: Cell;
  hasChanged: boolean;
  readonly start: Cell;
  /** Each step of a stroke paints the source as it was when the stroke began. */
  draw(cells: readonly Cell[]): string;
}

export function Easel({ Choices, change, text, label, rows, backdrop, children, ...props }: Props) {
  const { way: tool, mirror, buttons, isSelecting } = useTools(Choices);
  const [zoom, setZoom] = useState(1);
  const [hover, setHover] = useState<Cell>();
  const stroke = useRef<Stroke>();
  const size = { width: rows[0].length, height: rows.length };
  const at = ([x, y]: Cell): string | undefined => rows[y]?.[x];
  const { box, handlers } = useSelection({
    scope: isSelecting ? `${label} ${size.width} ${size.height}` : undefined,
    room: { left: 0, top: 0, right: size.width - 1, bottom: size.height - 1 },
    cellOf: (event) => cellUnder(event, size),
    commit: (shift) => void change(props.move(shift)),
  });
  const mirrored = ([x, y]: Cell): Cell[] =>
    (mirror.includes('x') ? [x, size.width - 1 - x] : [x]).flatMap((column) =>
      (mirror.includes('y') ? [y, size.height - 1 - y] : [y]).map((row): Cell => [column, row]),
    );

  function show(now: Stroke): void {
    const drawn = now.draw(now.cells);
    if (!now.hasChanged && drawn === text) return;
    change(drawn, now.hasChanged);
    now.hasChanged = true;
  }
  function begin(event: PointerEvent): void {
    const start = cellUnder(event, size);
    if (event.altKey) {
      props.pick(at(start) ?? '');
      return;
    }
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const isLike = (cell: Cell) => at(cell)?.toLowerCase() === at(start)?.toLowerCase();
    const cells = tool === 'fill' ? floodFrom(start, isLike) : [start];
    const draw = (all: readonly Cell[]) => props.paint(all.flatMap(mirrored), event.button === RIGHT_BUTTON);
    stroke.current = { cells, start, last: start, hasChanged: false, draw };
    show(stroke.current);
  }
  function drag(event: PointerEvent): void {
    const cell = cellUnder(event, size);
    if (cell.join() !== hover?.join()) setHover(cell);
    const now = event.buttons ? stroke.current : undefined;
    if (!now || tool === 'fill' || cell.join() === now.last.join()) return;
    const passed = pointsBetween(now.last, cell, 1).map(([x, y]): Cell => [Math.round(x), Math.round(y)]);
    now.cells = tool === 'rectangle' ? rectangleOf(now.start, cell) : now.cells.concat(passed);
    now.last = cell;
    show(now);
  }
  const end = (): void => {
    stroke.current = undefined;
  };
  const under = hover && at(hover);
  return (
    <>
      <div class="toolbar">{buttons}</div>
      <Sheet
        {...{ size, label, zoom, backdrop }}
        onPointerDown={begin}
        onPointerMove={drag}
        onPointerUp={end}
        onPointerLeave={() => setHover(undefined)}
        {...handlers}
      >
        {children}
        <div class="ps-lines" />
        {box && (
          <div
            class="ps-selection"
            style={{
              '--x': box.left,
              '--y': box.top,
              '--across': box.right - box.left + 1,
              '--down': box.bottom - box.top + 1,
            }}
          />
        )}
        {under && !isSelecting && <div class="ps-hover" style={{ '--x': hover[0], '--y': hover[1] }} />}
      </Sheet>
      <div class="ps-foot">
        <p class="ps-status">
          {under
            ? `Column ${hover[0] + 1}, row ${hover[1] + 1}: ${props.describe(under)}`
            : 'Right-click rubs out. Alt+click picks.'}
        </p>
        <Choices label="Zoom" value={zoom} choices={ZOOMS} onChoose={setZoom} />
      </div>
    </>
  );
}
