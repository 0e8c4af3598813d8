// From a finger or the mouse to mouse words: one for a press, one for each cell that a drag crosses, and one for a release.
import { clamp } from '../../../../core/numbers.ts';
import type { Viewport } from '../../../../stage/scene.ts';
import type { MouseWord, Plus } from '../../rules/runtime/catalogue.ts';
import type { Region } from '../../rules/runtime/snapshot.ts';
import type { Move, Point } from '../../rules/state.ts';
import type { Placing } from '../pieces.ts';
import type { PlusUi } from './ui.ts';

export interface Pointing {
  readonly type: 'press' | 'drag' | 'release';
  /** In CSS pixels from the corner of the board's area. */
  readonly at: Point;
  readonly isRight?: boolean;
}

/** The cells after `from` on the straight line to `to`, each sharing an edge with the one before. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells: Point[] = [];
  for (let x = 0, y = 0; x < across || y < down;) {
    // It crosses whichever edge the line meets first.
    if ((2 * x + 1) * down <= (2 * y + 1) * across) x++;
    else y++;
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return cells;
}

/** The view's state, with the words for one event of the pointer added to its queue. */
export function point(
  { mouse }: Plus,
  { type, at, isRight: pressesRight = false }: Pointing,
  { view, placing }: { view: Region; placing: Placing },
  { pixelRatio }: Viewport,
  ui: PlusUi,
): PlusUi {
  const x = (at.x * pixelRatio - placing.left) / placing.cell;
  const y = (at.y * pixelRatio - placing.top) / placing.cell;
  const isInside = x >= 0 && y >= 0 && x < view.width && y < view.height;
  const cell = {
    x: Math.floor(view.x + clamp(x, 0, view.width - 1e-6)),
    y: Math.floor(view.y + clamp(y, 0, view.height - 1e-6)),
  };
  const isRight = type === 'press' ? pressesRight : ui.pointer?.isRight;
  if (isRight === undefined || (type === 'press' && !isInside)) return ui;
  const words = (kind: Pointing['type'], cells: Point[]): Move[] => {
    const word: MouseWord = isRight ? `right-${kind}` : kind;
    const isHeard = mouse[word] !== undefined && (word !== 'drag' || mouse.press !== undefined);
    return isHeard ? cells.map((each) => ({ type: word, ...each })) : [];
  };
  const drags = type !== 'press' && ui.pointer ? words('drag', cellsBetween(ui.pointer.cell, cell)) : [];
  const queue = ui.queue.concat(drags, type !== 'drag' && isInside ? words(type, [cell]) : []);
  return { ...ui, queue, pointer: type === 'release' ? undefined : { isRight, cell } };
}
