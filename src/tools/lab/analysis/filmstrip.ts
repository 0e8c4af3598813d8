// Draws the frames around a fault as SVG. Faces need a canvas, so each piece is its solid part, coloured by its face.

import { hashText } from '../../../core/data.ts';
import type { Point } from '../../../stage/scene.ts';
import { escapeHtml } from '../../build/html.ts';
import { FRAMES, type Still } from './film.ts';
import type { Finding } from './findings.ts';
import type { Solid } from './measures.ts';

const [SIDE, GAP, HEADING, CAPTION] = [170, 8, 34, 22];
const WIDTH = (FRAMES.before + 1 + FRAMES.after) * (SIDE + GAP) + GAP;
const ROW = HEADING + SIDE + CAPTION;
const INKS = { paper: '#fbf7ec', ink: '#22302b', table: '#14513f', piece: '#ff3b30', other: '#ffd60a' };

const short = (value: number): number => Math.round(value * 100) / 100 || 0;

/** The square that holds the piece in every frame, with room around it. */
function cropOf(stills: readonly Still[], piece?: string): Point & { side: number } {
  const all = stills.flatMap(({ pieces }) => pieces);
  const own = all.filter(([id]) => id === piece);
  const span = (axis: 'x' | 'y') => {
    let [low, high] = [Infinity, -Infinity];
    for (const [, { pose, width, height }] of own.length > 0 ? own : all) {
      const reach = Math.max(width, height, 40) * (own.length > 0 ? 1.1 : 0.5);
      [low, high] = [Math.min(low, pose[axis] - reach), Math.max(high, pose[axis] + reach)];
    }
    return low < high ? [low, high] : [0, SIDE];
  };
  const [[left, right], [top, bottom]] = [span('x'), span('y')];
  const side = Math.max(right - left, bottom - top);
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, side };
}

function drawPiece({ pose, width, height }: Solid, ink: string | undefined, pixel: number): string {
  const hue = Number.parseInt(hashText(pose.face).slice(-4), 16) % 360;
  const place = `translate(${short(pose.x)} ${short(pose.y)}) rotate(${short(pose.turn)})`;
  const box = `x="${short(-width / 2)}" y="${short(-height / 2)}" width="${short(width)}" height="${short(height)}" rx="${short(3 * pixel)}"`;
  const edge = `stroke="${ink ?? INKS.ink}" stroke-width="${short((ink ? 2.5 : 0.7) * pixel)}"`;
  const words = escapeHtml(pose.face.slice(0, Math.floor(width / pixel / 5.2)));
  const label = `<text y="${short(3 * pixel)}" font-size="${short(9 * pixel)}" text-anchor="middle">${words}</text>`;
  return `<g transform="${place}" opacity="${short(pose.alpha)}"><rect ${box} fill="hsl(${hue},45%,${ink ? 84 : 68}%)" ${edge}/>${label}</g>`;
}

function drawRow({ kind, message, piece, other, time, seed, move }: Finding, stills: readonly Still[]): string {
  const { x, y, side } = cropOf(stills, piece);
  const isNear = ({ pose, width, height }: Solid) =>
    Math.hypot(pose.x - x - side / 2, pose.y - y - side / 2) < side + width + height;
  const atFault = stills.find((still) => still.time >= time);
  const frames = stills.map((still, index) => {
    const left = GAP + index * (SIDE + GAP);
    const inkOf = (id: string) => (id === piece ? INKS.piece : id === other ? INKS.other : undefined);
    const pieces = still.pieces
      .filter(([, solid]) => isNear(solid))
      .map(([id, solid]) => drawPiece(solid, inkOf(id), side / SIDE));
    const square = `x="${left}" y="${HEADING}" width="${SIDE}" height="${SIDE}"`;
    const stress = still === atFault ? ` fill="${INKS.piece}" font-weight="bold"` : '';
    return `<rect ${square} fill="${INKS.table}"/><svg ${square} viewBox="${[x, y, side, side].map(short).join(' ')}">${pieces.join('')}</svg>
<text x="${left + SIDE / 2}" y="${HEADING + SIDE + 15}" font-size="12" text-anchor="middle"${stress}>${(still.time / 1000).toFixed(3)} s</text>`;
  });
  return `<text x="${GAP}" y="24" font-size="15">${escapeHtml(`${kind}: ${message} Seed ${seed}, move ${move}.`)}</text>\n${frames.join('\n')}`;
}

/** A row for each finding. Its piece is edged in red, and the piece that it meets in yellow. */
export function filmstripOf(rows: ReadonlyArray<readonly [Finding, readonly Still[]]>): string {
  const drawn = rows.map((row, index) => `<g transform="translate(0 ${index * ROW})">${drawRow(...row)}</g>`);
  const size = `width="${WIDTH}" height="${rows.length * ROW + GAP}"`;
  // XML has no way to write control characters.
  const body = drawn.join('\n').replace(/[^\P{Cc}\n]|[\p{Cs}\ufffe\uffff]/gu, ' ');
  return `<svg xmlns="http://www.w3.org/2000/svg" class="baize-filmstrip" ${size} font-family="sans-serif" fill="${INKS.ink}">
<rect ${size} fill="${INKS.paper}"/>\n${body}\n</svg>\n`;
}
