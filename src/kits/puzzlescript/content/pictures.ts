// Draws a game's cover and icon from its own sprites: the part of a level around the player, and the player's cell.
import { clamp } from '../../../core/numbers.ts';
import { pointOf } from '../rules/camera.ts';
import type { Size } from '../rules/runtime/catalogue.ts';
import { Levels } from '../rules/runtime/levels.ts';
import { PlusMachine } from '../rules/runtime/plus/machine.ts';
import type { Program } from '../rules/runtime/program.ts';
import { eachObject, type Snapshot } from '../rules/runtime/snapshot.ts';
import type { Point } from '../rules/state.ts';
import { channelsOf, eachPixel, sideOf } from '../view/sprites.ts';

/** In cells. */
const COVER = { width: 9, height: 7 };
/** A cover of large sprites has fewer cells, so that it is about this many pixels wide at most. */
const WIDEST_COVER = 256;

/** A colour with opacity over another, or over the game's background. */
function blended(colour: string, under: string): string {
  const [over, below] = [colour, /^#/.test(under) ? under : '#000000'].map(channelsOf);
  const mixed = below.slice(0, 3).map((value, index) => Math.round(value + ((over[index] - value) * over[3]) / 255));
  return `#${Buffer.from(mixed).toString('hex')}`;
}

/** The colour of each pixel in as much of a board as fits `most`, centred on a cell as far as the edges allow. */
function pixelsAround(
  { catalogue }: Program,
  board: Snapshot,
  centre: { x: number; y: number },
  most: Size,
): string[][] {
  const side = sideOf(catalogue);
  const width = Math.min(most.width, board.width);
  const height = Math.min(most.height, board.height);
  const left = clamp(centre.x - (width >> 1), 0, board.width - width);
  const top = clamp(centre.y - (height >> 1), 0, board.height - height);
  const rows = Array.from({ length: height * side }, () => Array<string>(width * side).fill(''));
  const draw = (object: number, column: number, row: number) =>
    eachPixel(catalogue.objects[object], side, (colour, x, y) => {
      const [line, at] = [rows[(row - top) * side + y], (column - left) * side + x];
      line[at] = blended(colour, line[at] || catalogue.metadata.backgroundColour);
    });
  eachObject(board, draw, { x: left, y: top, width, height });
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

function firstSight(program: Program, entry: number): { board: Snapshot; player: Point | undefined } {
  const levels = new Levels(program);
  if (program.catalogue.plus) {
    const machine = new PlusMachine(levels, 'cover', { sound() {} });
    machine.load(entry);
    return { board: machine.snapshot(), player: machine.findPlayer() };
  }
  const machine = levels.open(entry, 'cover', { sound() {} });
  machine.start();
  const cell = machine.player.firstCell();
  return { board: machine.board.snapshot(), player: cell < 0 ? undefined : pointOf(cell, machine.board.height) };
}

/** SVG text. The first level is shown as a player first sees it, after any start turn. */
export function picturesOf(program: Program): { cover?: string; icon?: string } {
  const entry = program.catalogue.entries.findIndex((each) => 'rows' in each);
  if (entry < 0) return {};
  const { board, player } = firstSight(program, entry);
  if (board.width === 0) return {};
  const centre = player ?? { x: board.width >> 1, y: board.height >> 1 };
  const across = clamp(Math.floor(WIDEST_COVER / sideOf(program.catalogue)), 1, COVER.width);
  const cover = { width: across, height: Math.round((across * COVER.height) / COVER.width) };
  return {
    cover: svgOf(pixelsAround(program, board, centre, cover)),
    icon: svgOf(pixelsAround(program, board, centre, { width: 1, height: 1 })),
  };
}
