// Fits the zones that say where they lie into the middle of the table, and spreads the cards of each. Lengths are in units.
import type { Pile } from '../../core/cards/zones.ts';
import { sum, upTo } from '../../core/numbers.ts';
import type { Box, Point, Size } from '../scene.ts';
import type { Spot } from './blocks.ts';
import { CARD } from './spread.ts';

/** One step of the grid: a card and the gap beside it. */
export const PITCH = { x: 107, y: 150 };
/** How much of a covered card shows: across a fanned pile, and down a column at best and at least. */
const FANNED = 32;
const FACE_UP = { most: 50, least: 36 };
const FACE_DOWN = { most: 14, least: 5 };
const TRICK = { x: 54, y: 44 };

/** The room that a zone has, and the size of its cards. */
export interface Cell extends Box {
  readonly scale: number;
}

/** Where a zone would lie if the grid were not scaled. */
function cellOf({ kind, at = { x: 0, y: 0 }, scale = 1, span }: Pile): Cell {
  const [width, height] = [PITCH.x * scale, PITCH.y * scale];
  const [x, y] = [at.x * PITCH.x, at.y * PITCH.y];
  const centred = (across: number, down: number): Cell => ({
    x: x - across / 2,
    y: y - down / 2,
    width: across,
    height: down,
    scale,
  });
  if (kind === 'row') return centred(width * (span ?? 3), height);
  if (kind === 'trick') return centred(width + 2 * TRICK.x * scale, height + 2 * TRICK.y * scale);
  const card = centred(width, height);
  if (kind === 'column') return { ...card, height: height + ((span ?? 8) - 1) * FACE_UP.least * scale };
  return { ...card, width: width + ((span ?? 1) - 1) * FANNED * scale };
}

function boundsOf(cells: readonly Box[]): Box {
  const [x, y] = [Math.min(...cells.map((cell) => cell.x)), Math.min(...cells.map((cell) => cell.y))];
  const right = Math.max(...cells.map((cell) => cell.x + cell.width));
  return { x, y, width: right - x, height: Math.max(...cells.map((cell) => cell.y + cell.height)) - y };
}

/** The largest scale at which some zones fit a size. */
export function scaleToFit(piles: readonly Pile[], { width, height }: Size): number {
  if (piles.length === 0) return 1;
  const bounds = boundsOf(piles.map(cellOf));
  return Math.min(width / bounds.width, height / bounds.height);
}

/** In the order of `piles`. Columns hang from the top, and reach down to the next zone or the edge of the room. */
export function fitGrid(piles: readonly Pile[], room: Box, largest: number, isMirrored: boolean): Cell[] {
  const plain = piles.map(cellOf);
  const bounds = boundsOf(plain);
  const scale = Math.min(largest, scaleToFit(piles, room));
  const hangs = piles.some(({ kind }) => kind === 'column');
  const left = room.x + (room.width - bounds.width * scale) / 2;
  const top = room.y + (hangs ? 0 : (room.height - bounds.height * scale) / 2);
  const cells = plain.map((cell) => ({
    x: left + (isMirrored ? bounds.x + bounds.width - cell.x - cell.width : cell.x - bounds.x) * scale,
    y: top + (cell.y - bounds.y) * scale,
    width: cell.width * scale,
    height: cell.height * scale,
    scale: cell.scale * scale,
  }));
  return cells.map((cell, index) => {
    if (piles[index].kind !== 'column') return cell;
    const below = cells.filter(
      ({ x, y, width }) => y > cell.y + 1 && x < cell.x + cell.width - 1 && x + width > cell.x + 1,
    );
    const bottom = Math.min(room.y + room.height, ...below.map(({ y }) => y));
    return { ...cell, height: Math.max(PITCH.y * cell.scale, bottom - cell.y) };
  });
}

/** Keeps cells out of the bottom right `corner`. A last line of them can slide left, as far as `left`. Nothing, if that fails. */
function clearOf(cells: readonly Cell[], corner: Point, left: number): readonly Cell[] | undefined {
  const low = cells.filter(({ y, height }) => y + height > corner.y);
  const line = boundsOf(low);
  const over = line.x + line.width - corner.x;
  if (low.length === 0 || over <= 0) return cells;
  const isOwnLine = cells.every((cell) => low.includes(cell) || cell.y + cell.height <= line.y + 1);
  if (!isOwnLine || line.x - over < left) return undefined;
  return cells.map((cell) => (low.includes(cell) ? { ...cell, x: cell.x - over } : cell));
}

/** Fits a grid into a room, widened by as much of `spare` as makes its cards larger and leaves the corner clear. */
export function fitRound(fit: (room: Box) => Cell[], room: Box, spare: number, corner: Point): readonly Cell[] {
  const plain = fit(room);
  for (const share of [1, 0.75, 0.5, 0.25]) {
    const wider = fit({ ...room, width: room.width + spare * share });
    if (!(wider[0]?.scale > plain[0]?.scale * 1.05)) break;
    const cells = clearOf(wider, corner, room.x);
    if (cells) return cells;
  }
  return plain;
}

/** Where the first card of a pile or a column lies, or the middle of any other zone. */
export function homeIn({ kind }: Pile, { x, y, width, height, scale }: Cell): Spot {
  return kind === 'row' || kind === 'trick' || kind === 'tray'
    ? { x: x + width / 2, y: y + height / 2, scale }
    : { x: x + (PITCH.x * scale) / 2, y: y + (PITCH.y * scale) / 2, scale };
}

/** A column always fits. It closes up its face-down cards first, since they have nothing to read. */
function downColumn({ cards }: Pile, home: Spot, { height, scale }: Cell): Spot[] {
  const covered = cards.slice(0, -1).map(({ face }) => (face === undefined ? FACE_DOWN : FACE_UP));
  const room = height / scale - PITCH.y;
  const [most, least] = [sum(covered.map((step) => step.most)), sum(covered.map((step) => step.least))];
  const ease = Math.max(0, Math.min(1, (room - least) / Math.max(1, most - least)));
  const squeeze = Math.min(1, room / Math.max(1, least));
  let y = home.y;
  return cards.map((_, index) => {
    const step = covered[index - 1];
    if (step) y += (step.least + (step.most - step.least) * ease) * squeeze * scale;
    return { ...home, y };
  });
}

/** Spots side by side. They shrink a little to fit a width, and overlap rather than become too small to read. */
export function inRow(count: number, home: Spot, width: number): Spot[] {
  const scale = Math.min(home.scale, Math.max(home.scale * 0.75, width / (count * PITCH.x)));
  const pitch = Math.min(PITCH.x * scale, (width - CARD.width * scale) / Math.max(1, count - 1));
  return upTo(count).map((index) => ({ x: home.x + (index - (count - 1) / 2) * pitch, y: home.y, scale }));
}

/** In as many lines as make them largest. */
export function inLines(count: number, cell: Cell): Spot[] {
  const scaleIn = (lines: number): number =>
    Math.min(cell.scale, cell.height / (lines * PITCH.y), cell.width / (Math.ceil(count / lines) * PITCH.x));
  let lines = 1;
  for (let more = 2; more <= count; more++) if (scaleIn(more) > scaleIn(lines) * 1.05) lines = more;
  const [scale, across] = [scaleIn(lines), Math.ceil(count / lines)];
  return upTo(count).map((index) => {
    const line = Math.floor(index / across);
    const inLine = Math.min(across, count - line * across);
    return {
      x: cell.x + cell.width / 2 + ((index % across) - (inLine - 1) / 2) * PITCH.x * scale,
      y: cell.y + cell.height / 2 + (line - (lines - 1) / 2) * PITCH.y * scale,
      scale,
    };
  });
}

/** A spot for each card. `roundOf` says how far round the table a seat is from the player, from 0 to 1. */
export function spotsIn(pile: Pile, cell: Cell, roundOf: (seat: number) => number): Spot[] {
  const { kind, cards, span = 1 } = pile;
  const home = homeIn(pile, cell);
  const { x, y, scale } = home;
  if (kind === 'column') return downColumn(pile, home, cell);
  if (kind === 'row') return inRow(cards.length, home, cell.width);
  if (kind === 'tray') return inLines(cards.length, cell);
  return cards.map(({ seat }, index) => {
    if (kind === 'trick') {
      const angle = 2 * Math.PI * roundOf(seat ?? index);
      return { x: x - Math.sin(angle) * TRICK.x * scale, y: y + Math.cos(angle) * TRICK.y * scale, scale };
    }
    if (kind === 'slot')
      return { x: x + Math.min(index, 2) * 14 * scale, y: y + Math.min(index, 2) * 12 * scale, scale };
    return { x: x + Math.max(0, index - Math.max(0, cards.length - span)) * FANNED * scale, y, scale };
  });
}
