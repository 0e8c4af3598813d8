// Squares of objects on a canvas, as large as the room allows.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../../content/strokes.ts';
import { clamp } from '../../../../core/numbers.ts';
import type { GameObject } from '../../rules/runtime/catalogue.ts';
import { eachPixel } from '../../view/sprites.ts';
import type { Outline, Rows } from './outline.ts';

export interface Squares {
  readonly width: number;
  readonly height: number;
  /** Bottom first. */
  at(x: number, y: number): readonly number[];
  /** It is drawn again only when this, or the look of an object, changes. */
  readonly stamp: unknown;
}

/** A huge level has fewer pixels to a square, so that its canvas has no more than this to a side. */
const LONGEST_SIDE = 2048;

export function squaresOfLevel(outline: Outline, level: number): Squares {
  const rows: Rows = outline.rowsOf(level);
  const squareOf = outline.squaresIn(rows);
  const stamp = JSON.stringify([rows, [...outline.glyphs]]);
  return { width: rows[0].length, height: rows.length, at: (x, y) => squareOf(rows[y][x]), stamp };
}

export const oneSquare = (objects: readonly number[]): Squares => ({
  width: 1,
  height: 1,
  at: () => objects,
  stamp: objects.join(),
});

function spriteCanvas(object: GameObject | undefined, side: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext('2d');
  if (!context || !object) return canvas;
  eachPixel(object, side, (colour, x, y) => {
    context.fillStyle = colour;
    context.fillRect(x, y, 1, 1);
  });
  return canvas;
}

export function Picture({ outline, squares }: { outline: Outline; squares: Squares }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = squares;
  const { spriteSize } = outline.tree;
  const side = clamp(Math.floor(LONGEST_SIDE / Math.max(width, height)), 1, spriteSize);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const sprites: OffscreenCanvas[] = [];
    context.clearRect(0, 0, width * side, height * side);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        for (const object of squares.at(x, y)) {
          sprites[object] ??= spriteCanvas(outline.objects[object], spriteSize);
          context.drawImage(sprites[object], x * side, y * side, side, side);
        }
      }
    }
  }, [squares.stamp, outline.look]);
  return <canvas ref={canvas} width={width * side} height={height * side} />;
}

/** The square under a pointer, on a sheet that listens to it. */
export function cellUnder(event: MouseEvent, { width, height }: Pick<Squares, 'width' | 'height'>): Cell {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const along = (share: number, count: number) => clamp(Math.floor(share * count), 0, count - 1);
  return [along((event.clientX - box.left) / box.width, width), along((event.clientY - box.top) / box.height, height)];
}

interface SheetProps extends Pick<JSX.HTMLAttributes<HTMLDivElement>, `onPointer${'Down' | 'Move' | 'Up' | 'Leave'}`> {
  readonly size: Pick<Squares, 'width' | 'height'>;
  readonly label: string;
  readonly zoom?: number;
  readonly backdrop?: string;
  readonly children: ComponentChildren;
}

export function Sheet({ size, label, zoom = 1, backdrop, children, ...listeners }: SheetProps) {
  const style = { '--columns': size.width, '--rows': size.height, '--zoom': zoom, background: backdrop };
  return (
    <div class="ps-room">
      <div
        class="ps-sheet"
        role="img"
        aria-label={label}
        style={style}
        onContextMenu={(event) => event.preventDefault()}
        {...listeners}
      >
        {children}
      </div>
    </div>
  );
}
