// A grid that is drawn on with the pen, the rectangle and the fill. Levels and sprites both use it.
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { SourceEditorProps } from '../../../../content/source-editor.ts';
import { type Cell, floodFrom, pointsBetween, rectangleOf, SHAPE_TOOLS } from '../../../../content/strokes.ts';
import { cellUnder, Sheet } from './canvas.tsx';
import type { Rows } from './outline.ts';

const ZOOMS = [1, 2, 4].map((value) => ({ value, name: value === 1 ? 'Fit' : `${value}×`, hint: 'Zoom' }));
const RIGHT_BUTTON = 2;

interface Props extends Pick<SourceEditorProps, 'Choices' | 'change' | 'text'> {
  readonly label: string;
  readonly rows: Rows;
  readonly backdrop?: string;
  /** More buttons, beside the tools. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
  /** Gives the source with these cells painted, or rubbed out. */
  paint(cells: readonly Cell[], isRubbing: boolean): string;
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

export function Easel({ Choices, change, text, label, rows, backdrop, actions, children, ...props }: Props) {
  const [tool, setTool] = useState('pen');
  const [zoom, setZoom] = useState(1);
  const [hover, setHover] = useState<Cell>();
  const stroke = useRef<Stroke>();
  const size = { width: rows[0].length, height: rows.length };
  const at = ([x, y]: Cell): string | undefined => rows[y]?.[x];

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
    const draw = (all: readonly Cell[]) => props.paint(all, event.button === RIGHT_BUTTON);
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
      <div class="toolbar">
        <Choices label="Tool" value={tool} choices={SHAPE_TOOLS} onChoose={setTool} />
        <Choices label="Zoom" value={zoom} choices={ZOOMS} onChoose={setZoom} />
        {actions}
      </div>
      <Sheet
        {...{ size, label, zoom, backdrop }}
        onPointerDown={begin}
        onPointerMove={drag}
        onPointerUp={end}
        onPointerLeave={() => setHover(undefined)}
      >
        {children}
        <div class="ps-lines" />
        {under && <div class="ps-hover" style={{ '--x': hover[0], '--y': hover[1] }} />}
      </Sheet>
      <p class="ps-status">
        {under
          ? `Column ${hover[0] + 1}, row ${hover[1] + 1}: ${props.describe(under)}`
          : 'The right button rubs out. Alt and a click picks up a brush.'}
      </p>
    </>
  );
}
