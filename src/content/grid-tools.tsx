// What the editors of grids share: the buttons for the way of painting and the mirror, and selecting and moving.
import { useState } from 'preact/hooks';
import { clamp } from '../core/numbers.ts';
import { type EditorProps, MIRRORS } from './editor.ts';
import { type Box, boxBetween, type Cell, holds, SHAPE_TOOLS, type Shift, shifted } from './strokes.ts';

const SELECT = {
  value: 'select',
  name: 'Select',
  hint: 'Drag round a part, then drag it to move it. Hold Alt or Ctrl to copy it. Delete clears it.',
};

export function useTools(Choices: EditorProps['Choices']) {
  const [way, setWay] = useState('pen');
  const [mirror, setMirror] = useState('');
  const buttons = (
    <>
      <Choices label="Way of painting" value={way} choices={[...SHAPE_TOOLS, SELECT]} onChoose={setWay} />
      <div class="group">
        <span class="soft">Mirror</span>
        <Choices label="Mirror" value={mirror} choices={MIRRORS} onChoose={setMirror} />
      </div>
    </>
  );
  return { way, mirror, buttons, isSelecting: way === SELECT.value };
}

/** What an editor tells the selection about its grid. */
interface Grid {
  /** The selection is dropped whenever this changes. With nothing, there is none. */
  readonly scope: string | undefined;
  /** Nothing is selected or moved beyond it. */
  readonly room: Box;
  /** A move goes by so many cells at a time. Default: 1. */
  readonly step?: number;
  cellOf(event: PointerEvent): Cell;
  /** The box round the things that a box touches, if there are any. Default: the box itself. */
  fit?(box: Box): Box | undefined;
  /** Changes the file. If that moves the whole grid, it gives how far. */
  commit(shift: Shift): Cell | undefined;
}

interface Selecting extends Partial<Shift> {
  readonly scope?: string;
  /** Where the pointer went down, while it is down. */
  readonly start?: Cell;
}

/** `shift` is a move that is still being dragged, for the editor to show. The `handlers` go on its SVG. */
export function useSelection({ scope, room, step = 1, cellOf, fit = (box) => box, commit }: Grid) {
  const [held, hold] = useState<Selecting>({});
  if (held.scope !== scope) hold({ scope });
  const { box, by, copies, start } = held.scope === scope ? held : ({} as Selecting);
  const cellIn = (event: PointerEvent): Cell => {
    const [x, y] = cellOf(event);
    return [clamp(x, room.left, room.right), clamp(y, room.top, room.bottom)];
  };
  const stepped = (cells: number, least: number, most: number) =>
    step * clamp(Math.round(cells / step), Math.ceil(least / step), Math.floor(most / step));

  const handlers = {
    tabindex: 0,
    onPointerDown(event: PointerEvent): void {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const at = cellIn(event);
      hold(
        box && holds(box, at) ? { scope, start: at, box, by: [0, 0] } : { scope, start: at, box: boxBetween(at, at) },
      );
    },
    onPointerMove(event: PointerEvent): void {
      if (!start || !box) return;
      const [x, y] = cellIn(event);
      const across = stepped(x - start[0], room.left - box.left, room.right - box.right);
      const down = stepped(y - start[1], room.top - box.top, room.bottom - box.bottom);
      if (by) hold({ ...held, by: [across, down], copies: event.altKey || event.ctrlKey || event.metaKey });
      else hold({ ...held, box: boxBetween(start, [x, y]) });
    },
    onPointerUp(): void {
      if (!start || !box) return;
      if (by?.some(Boolean)) hold({ scope, box: shifted(shifted(box, by), commit({ box, by, copies }) ?? [0, 0]) });
      else hold({ scope, box: fit(box) });
    },
    onPointerCancel: () => hold({ scope }),
    onKeyDown({ key }: KeyboardEvent): void {
      const clears = key === 'Delete' || key === 'Backspace';
      if (box && clears) commit({ box });
      if (clears || key === 'Escape') hold({ scope });
    },
  };
  const shift: Shift | undefined = box && by && { box, by, copies };
  return { box: box && shifted(box, by ?? [0, 0]), shift, handlers: scope === undefined ? {} : handlers };
}

/** The outline of a selection, on a grid whose cells have this size. */
export function Outline({ box, across, down }: { box?: Box; across: number; down: number }) {
  if (!box) return null;
  const { left, top, right, bottom } = box;
  return (
    <rect
      class="selection"
      x={left * across}
      y={top * down}
      width={(right - left + 1) * across}
      height={(bottom - top + 1) * down}
    />
  );
}
