// What the plan editor does to a level's file: its plan and legend are read as squares, and written back.
import { isRecord, own, sameData, throughJson } from '../../../core/data.ts';
import { NO_FLOOR } from '../rules/setup.ts';
import { coverIdOf, HOLE as HOLE_SIGN, isFixedSign, meaningOfSign } from './drawn-plan.ts';
import type { Meaning } from './legend.ts';

export type Rows = readonly (readonly Meaning[])[];

type Fields = Readonly<Record<string, unknown>>;
type Legend = Record<string, Partial<Meaning> | null>;

export const HOLE: Meaning = { floor: NO_FLOOR };
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const legendOf = ({ legend }: Fields): Legend => (isRecord(legend) ? (legend as Legend) : {});

function squareOf(sign: string, legend: Legend): Meaning | undefined {
  if (isFixedSign(sign)) return meaningOfSign(sign);
  const meant = own(legend, sign);
  return isRecord(meant) ? { floor: 0, ...meant } : undefined;
}

/** Short rows end in holes. Nothing, if a sign means nothing, since writing the plan again would lose it. */
export function rowsIn(fields: Fields): Rows | undefined {
  const { plan } = fields;
  if (!Array.isArray(plan) || !plan.every((row) => typeof row === 'string')) return undefined;
  const rows = plan.map((row) => [...row].map((sign) => squareOf(sign, legendOf(fields))));
  if (rows.some((row) => row.includes(undefined))) return undefined;
  return resized(rows as Meaning[][], Math.max(1, ...rows.map((row) => row.length)), Math.max(1, rows.length), HOLE);
}

export const resized = (rows: Rows, width: number, height: number, fresh: Meaning): Rows =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? fresh));

/** A word from which a square's letter is taken, so that a plan can be read without its legend. */
const wordFor = (square: Meaning): string =>
  coverIdOf(square) ??
  square.kind ??
  square.special ??
  square.conveyor ??
  Object.keys(throughJson(square))
    .filter((key) => key !== 'floor')
    .join('');

function freeLetter(square: Meaning, legend: Legend): string {
  const wanted = [...wordFor(square)].flatMap((letter) => [letter.toLowerCase(), letter.toUpperCase()]);
  const free = [...wanted.filter((letter) => LETTERS.includes(letter)), ...LETTERS].find((sign) => !(sign in legend));
  if (free) return free;
  // Past the Latin letters, the Cyrillic ones and onwards.
  let code = 0x410;
  while (String.fromCharCode(code) in legend) code++;
  return String.fromCharCode(code);
}

/** The plan and legend of some squares. Letters keep their meanings, and one that is painted out leaves the legend. */
export function fieldsFor(rows: Rows, before: Fields): { plan: string[]; legend: unknown } {
  const legend = { ...legendOf(before) };
  const written = (before.plan as string[]).map((row) => [...row]);
  const signOf = (square: Meaning, old = ''): string => {
    const { floor, ...rest } = square;
    if (floor === NO_FLOOR) return HOLE_SIGN;
    if (sameData(rest, {})) return String(floor);
    const known = [old, ...Object.keys(legend)].find((sign) => sameData(squareOf(sign, legend), square));
    const sign = known ?? freeLetter(square, legend);
    if (!known) legend[sign] = throughJson({ ...rest, floor: floor || undefined });
    return sign;
  };
  const plan = rows.map((row, y) => row.map((square, x) => signOf(square, written[y]?.[x])).join(''));
  for (const sign of written.flat()) if (!plan.some((row) => row.includes(sign))) delete legend[sign];
  const wasEmpty = Object.keys(legendOf(before)).length === 0;
  return { plan, legend: Object.keys(legend).length > 0 ? legend : wasEmpty ? before.legend : undefined };
}
