// Warns of two kinds that a player could take for each other. Each is drawn small, as it is seen at a glance, and
// compared by its outline and pattern, and by its colour as four sorts of eyes see it.
import { drawSvg, embedded } from '../../../content/drawing.ts';
import type { Picture } from '../../../content/kit.ts';
import { sum } from '../../../core/numbers.ts';
import { SHAPES, type Shape } from '../view/shapes.ts';

const SIDE = 24;
/** Shares of a drawing that differ in outline or pattern. */
const SAME_SHAPE = 0.07;
const LIKE_SHAPE = 0.2;
/** CIEDE2000 distances. About 2 can just be noticed side by side. */
const SAME_COLOUR = 5;
const LIKE_COLOUR = 12;

export interface Glimpse {
  /** For each pixel, how much of it is covered, and how much lighter it is than the whole. */
  readonly cover: number[];
  readonly pattern: number[];
  readonly colour: { mode: 'rgb'; r: number; g: number; b: number };
}

const draw = (body: string) =>
  drawSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}" viewBox="0 0 100 100">${body}</svg>`,
  );

/** Nothing, if the picture is of a sort that cannot be drawn here, or is blank. */
export async function glimpseOf(look: { shape: Shape; colour: string } | Picture): Promise<Glimpse | undefined> {
  const { pixels } = await draw(
    'shape' in look
      ? `<path d="${SHAPES[look.shape]}" fill="${look.colour}"/>`
      : `<image width="100" height="100" href="${embedded(look)}"/>`,
  );
  const channel = (offset: number) => Array.from({ length: SIDE * SIDE }, (_, at) => pixels[4 * at + offset] / 255);
  const [red, green, blue, cover] = [0, 1, 2, 3].map(channel);
  const area = sum(cover);
  if (area === 0) return undefined;
  const light = cover.map((_, at) => 0.3 * red[at] + 0.59 * green[at] + 0.11 * blue[at]);
  const meanLight = sum(light) / area;
  return {
    cover,
    pattern: light.map((value, at) => value - meanLight * cover[at]),
    colour: { mode: 'rgb', r: sum(red) / area, g: sum(green) / area, b: sum(blue) / area },
  };
}

function shapeDistance(one: Glimpse, other: Glimpse): number {
  const apart = one.cover.map(
    (cover, at) =>
      Math.abs(cover - other.cover[at]) +
      Math.min(cover, other.cover[at]) * Math.abs(one.pattern[at] - other.pattern[at]),
  );
  return sum(apart) / sum(one.cover.map((cover, at) => Math.max(cover, other.cover[at])));
}

/** The end of a sentence that begins with the two kinds' names, if they are too alike. */
export async function confusion(one: Glimpse, other: Glimpse): Promise<string | undefined> {
  const colours = await import('culori');
  const distance = colours.differenceCiede2000();
  const shapes = shapeDistance(one, other);
  const limit = shapes < LIKE_SHAPE ? LIKE_COLOUR : SAME_COLOUR;
  if (distance(one.colour, other.colour) < limit) {
    return shapes < LIKE_SHAPE
      ? 'look too alike. Change the shape and the colour of one.'
      : 'are almost the same colour. Make one lighter or darker.';
  }
  const eyes = [
    ['red-blind', colours.filterDeficiencyProt(1)],
    ['green-blind', colours.filterDeficiencyDeuter(1)],
    ['blue-blind', colours.filterDeficiencyTrit(1)],
  ] as const;
  const confused = eyes.find(([, see]) => distance(see(one.colour), see(other.colour)) < LIKE_COLOUR);
  if (confused && shapes < LIKE_SHAPE) {
    return `look too alike to colour-blind (${confused[0]}) eyes. Change the shape of one, or make it lighter or darker.`;
  }
  return shapes < SAME_SHAPE ? 'differ only in colour. Give one another shape.' : undefined;
}
