// What the plan editor does to a level's file: its plan and legend are read as squares, and written back.
import { isRecord, own } from '../../../core/data.ts';
import { NO_FLOOR } from '../rules/setup.ts';

export interface Square {
  /** Its layers, or `NO_FLOOR` for a hole. */
  readonly floor: number;
  readonly cover?: string;
}

export type Rows = readonly (readonly Square[])[];

type Fields = Readonly<Record<string, unknown>>;
type Legend = Record<string, { cover?: string; floor?: number } | null>;

export const HOLE: Square = { floor: NO_FLOOR };
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const legendOf = ({ legend }: Fields): Legend => (isRecord(legend) ? (legend as Legend) : {});

function squareOf(mark: string, legend: Legend): Square | undefined {
  if (mark === '.') return HOLE;
  if (/^\d$/.test(mark)) return { floor: Number(mark) };
  const meant = own(legend, mark);
  return meant ? { floor: meant.floor ?? 0, cover: meant.cover } : undefined;
}

/** Short rows end in holes. Nothing, if a mark means nothing, since writing the plan again would lose it. */
export function rowsIn(fields: Fields): Rows | undefined {
  const { plan } = fields;
  if (!Array.isArray(plan) || !plan.every((row) => typeof row === 'string')) return undefined;
  const rows = plan.map((row) => [...row].map((mark) => squareOf(mark, legendOf(fields))));
  if (rows.some((row) => row.includes(undefined))) return undefined;
  return resized(rows as Square[][], Math.max(1, ...rows.map((row) => row.length)), Math.max(1, rows.length), HOLE);
}

export const resized = (rows: Rows, width: number, height: number, fresh: Square): Rows =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? fresh));

/** The plan and legend of some squares. Letters keep their meanings, and one that is painted out leaves the legend. */
export function fieldsFor(rows: Rows, before: Fields): { plan: string[]; legend: unknown } {
  const legend = { ...legendOf(before) };
  const written = (before.plan as string[]).map((row) => [...row]);
  const markOf = ({ floor, cover }: Square, old = ''): string => {
    if (cover === undefined) return floor === NO_FLOOR ? '.' : String(floor);
    const means = (mark: string) => own(legend, mark)?.cover === cover && (legend[mark]?.floor ?? 0) === floor;
    const known = [old, ...Object.keys(legend)].find(means);
    if (known) return known;
    const wanted = [...cover].flatMap((letter) => [letter.toLowerCase(), letter.toUpperCase()]);
    const free = [...wanted.filter((letter) => LETTERS.includes(letter)), ...LETTERS].find((mark) => !(mark in legend));
    // Past the Latin letters, the Greek and Cyrillic ones.
    const mark = free ?? String.fromCharCode(0x3b1 + Object.keys(legend).length);
    legend[mark] = floor > 0 ? { cover, floor } : { cover };
    return mark;
  };
  const plan = rows.map((row, y) => row.map((square, x) => markOf(square, written[y]?.[x])).join(''));
  for (const mark of written.flat()) if (!plan.some((row) => row.includes(mark))) delete legend[mark];
  const wasEmpty = Object.keys(legendOf(before)).length === 0;
  return { plan, legend: Object.keys(legend).length > 0 ? legend : wasEmpty ? before.legend : undefined };
}
