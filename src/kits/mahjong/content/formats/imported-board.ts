// What every reader of a layout format shares: a board as it is gathered, and the limits on it.
import { Fault } from '../../../../content/diagnostics.ts';
import { type Coordinates, faultInPlaces, MOST_TILES, tidyPlaces } from '../../rules/places.ts';

/** No tile lies further than this from the corner, in half tiles or layers. */
const FURTHEST = 1000;

/** A board as a file gives it. */
export class Found {
  name?: string;
  by?: string;
  private readonly places: Coordinates[] = [];

  constructor(
    private readonly file: string,
    readonly line: number,
  ) {}

  add(x: number, y: number, z: number, line: number): void {
    const where = { file: this.file, line };
    if (![x, y, z].every((value) => Number.isInteger(value) && Math.abs(value) <= FURTHEST)) {
      throw new Fault(where, `A tile must lie on a half-tile step, within ${FURTHEST} steps and layers of the corner.`);
    }
    if (this.places.push([x, y, z]) > MOST_TILES) {
      throw new Fault(where, `This board has more than ${MOST_TILES} tiles. Use a smaller one.`);
    }
  }

  tiles(): [number, number, number][] {
    const fault = this.places.length === 0 ? 'This board has no tiles. Add some.' : faultInPlaces(this.places);
    if (fault) throw new Fault({ file: this.file, line: this.line }, fault);
    return tidyPlaces(this.places);
  }
}

export interface Line {
  /** Without the spaces around it. */
  text: string;
  number: number;
}

export const linesOf = (text: string): Line[] =>
  text.split('\n').map((line, index) => ({ text: line.trim(), number: index + 1 }));

/** Reads a grid of half tiles, bottom layer first, in which a `1` is a tile's top left corner. Line ends do not count. */
export function readGrid(
  file: string,
  rows: Line[],
  { width, height, depth, stray }: { width: number; height: number; depth: number; stray: RegExp },
): Found {
  const board = new Found(file, 1);
  let cell = 0;
  for (const { text, number } of rows) {
    const wrong = stray.exec(text);
    if (wrong) {
      const where = { file, line: number, column: wrong.index + 1 };
      throw new Fault(where, `${JSON.stringify(wrong[0])} does not belong in the grid. Export the layout again.`);
    }
    for (let at = text.indexOf('1'); at >= 0; at = text.indexOf('1', at + 1)) {
      const row = Math.floor((cell + at) / width);
      board.add((cell + at) % width, row % height, Math.floor(row / height), number);
    }
    cell += text.length;
  }
  const cells = width * height * depth;
  if (cell === cells) return board;
  const odd = rows.length > 1 ? rows.find((row) => row.text.length !== width) : undefined;
  throw new Fault(
    { file, line: (odd ?? rows.at(-1))?.number },
    `The grid has ${cell} characters, but ${depth} layers of ${height} rows of ${width} make ${cells}. ` +
      'Mend the rows, or export the layout again.',
  );
}
