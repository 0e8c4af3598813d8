// Draws a game's cover and icon from its own sprites: the part of a level around the player, and the player's cell.
import { clamp } from '../../../core/numbers.ts';
import type { Size } from '../rules/runtime/catalogue.ts';
import { Levels } from '../rules/runtime/levels.ts';
import type { Program } from '../rules/runtime/program.ts';
import { columnOf, eachObject, rowOf, type Snapshot } from '../rules/runtime/snapshot.ts';
import { eachPixel, SIDE } from '../view/sprites.ts';

/** In cells. */
const COVER = { width: 9, height: 7 };

/** The colour of each pixel in as much of a board as fits `most`, centred on a cell as far as the edges allow. */
function pixelsAround(
  { catalogue }: Program,
  board: Snapshot,
  centre: { x: number; y: number },
  most: Size,
): string[][] {
  const width = Math.min(most.width, board.width);
  const height = Math.min(most.height, board.height);
  const left = clamp(centre.x - (width >> 1), 0, board.width - width);
  const top = clamp(centre.y - (height >> 1), 0, board.height - height);
  const rows = Array.from({ length: height * SIDE }, () => Array<string>(width * SIDE).fill(''));
  eachObject(board, (object, column, row) => {
    if (column < left || column >= left + width || row < top || row >= top + height) return;
    eachPixel(catalogue.objects[object], (colour, x, y) => {
      rows[(row - top) * SIDE + y][(column - left) * SIDE + x] = colour;
    });
  });
  return rows;
}

/** One path for each colour, with a stroke for each run of pixels. */
function svgOf(rows: string[][]): string {
  const paths = new Map<string, { steps: string; x: number; y: number }>();
  rows.forEach((row, y) => {
    for (let x = 0, end = 0; x < row.length; x = end) {
      while (row[end] === row[x]) end++;
      const pen = paths.get(row[x]) ?? { steps: 'M0 .5', x: 0, y: 0 };
      paths.set(row[x], { steps: `${pen.steps}m${x - pen.x} ${y - pen.y}h${end - x}`, x: end, y });
    }
  });
  const drawn = [...paths].filter(([colour]) => /^#[0-9a-f]{6}$/i.test(colour));
  const [width, height] = [rows[0].length, rows.length];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">${drawn.map(([colour, { steps }]) => `<path stroke="${colour}" d="${steps}"/>`).join('')}</svg>`;
}

/** SVG text. The first level is shown as a player first sees it, after any start turn. */
export function picturesOf(program: Program): { cover?: string; icon?: string } {
  const entry = program.catalogue.entries.findIndex((each) => 'rows' in each);
  if (entry < 0) return {};
  const machine = new Levels(program).open(entry, 'cover', { sound() {} });
  machine.start();
  const board = machine.board.snapshot();
  const cell = machine.player.firstCell();
  const middle = { x: board.width >> 1, y: board.height >> 1 };
  const player = cell < 0 ? middle : { x: columnOf(cell, board.height), y: rowOf(cell, board.height) };
  return {
    cover: svgOf(pixelsAround(program, board, player, COVER)),
    icon: svgOf(pixelsAround(program, board, player, { width: 1, height: 1 })),
  };
}
