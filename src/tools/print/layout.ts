// Lays cards out on paper, edge to edge so that one cut serves two, with a page of backs after each page of fronts.
import { upTo } from '../../core/numbers.ts';
import type { Box, Jpeg, Line, PdfPage } from './pdf.ts';

/** In points. */
const MM = 72 / 25.4;

export const PAPERS = { a4: { width: 210 * MM, height: 297 * MM }, letter: { width: 612, height: 792 } };
export type Paper = keyof typeof PAPERS;

/** A poker card, which fits the usual sleeves. Cards of another shape are made as large as fits in it. */
const POKER = { width: 63 * MM, height: 88 * MM };
/** Three by three fit on both papers. */
const ACROSS = 3;
/** A cut mark stands this far off the cards, and each arm of the cross at a corner is as long. */
const GAP = 1 * MM;
const MARK = 5 * MM;

export interface Card {
  readonly front: Jpeg;
  readonly back: Jpeg;
}

/** Marks in the margins, and a cross at each corner, since the first cuts take the margins away. */
function cutMarks(xs: readonly number[], ys: readonly number[]): Line[] {
  const [left, right, bottom, top] = [xs[0] - GAP, xs[ACROSS] + GAP, ys[ACROSS] - GAP, ys[0] + GAP];
  const across = (x: number, toX: number, y: number): Line => [x, y, toX, y];
  const down = (x: number, y: number, toY: number): Line => [x, y, x, toY];
  return [
    ...xs.flatMap((x) => [down(x, top, top + MARK), down(x, bottom, bottom - MARK)]),
    ...ys.flatMap((y) => [across(left, left - MARK, y), across(right, right + MARK, y)]),
    ...xs.flatMap((x) => ys.flatMap((y) => [across(x - GAP, x + GAP, y), down(x, y - GAP, y + GAP)])),
  ];
}

/** Every card has the shape of the first. The backs run from right to left, as the paper is turned on its long edge. */
export function pagesOf(cards: readonly Card[], paper: Paper): PdfPage[] {
  const [{ front: first }] = cards;
  const scale = Math.min(POKER.width / first.width, POKER.height / first.height);
  const [width, height] = [first.width * scale, first.height * scale];
  const xs = upTo(ACROSS + 1).map((column) => PAPERS[paper].width / 2 + (column - ACROSS / 2) * width);
  const ys = upTo(ACROSS + 1).map((row) => PAPERS[paper].height / 2 - (row - ACROSS / 2) * height);
  const boxAt = (column: number, at: number): Box => ({
    x: xs[column],
    y: ys[Math.floor(at / ACROSS) + 1],
    width,
    height,
  });
  const lines = cutMarks(xs, ys);
  const perPage = ACROSS * ACROSS;
  return upTo(Math.ceil(cards.length / perPage)).flatMap((sheet) => {
    const some = cards.slice(sheet * perPage, (sheet + 1) * perPage);
    const fronts = some.map(({ front }, at) => ({ jpeg: front, box: boxAt(at % ACROSS, at) }));
    const backs = some.map(({ back }, at) => ({ jpeg: back, box: boxAt(ACROSS - 1 - (at % ACROSS), at) }));
    return [fronts, backs].map((pictures) => ({ pictures, lines }));
  });
}
