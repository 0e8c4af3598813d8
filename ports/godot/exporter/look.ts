// What the port takes from a game's styles beside its tokens: the page's background and the title's lettering.
import type { Picture } from '../../../src/content/kit.ts';
import type { Gallery } from './pictures.ts';
import { addressIn, contentsOf, type Sheet, splitAt } from './sheet.ts';

const BACKGROUND_SIDE = 1440;
const SHARES: Record<string, number> = { left: 0, top: 0, right: 1, bottom: 1 };
const TURNS: Record<string, number> = { 'to top': 0, 'to right': 90, 'to bottom': 180, 'to left': 270 };

/** A picture of the background. `size` is as CSS has it, and `at` says what share of the spare room is before it. */
interface Layer {
  picture: string;
  /** Its own size in CSS pixels, if it is an SVG. */
  natural?: number[];
  size: string[];
  at: number[];
  repeat: boolean[];
}

/** A square that is stretched over the window. */
function gradientSvg(sheet: Sheet, sort: string, inside: string): string {
  const parts = splitAt(inside, ',').map((part) => splitAt(part, ' '));
  const [way = ''] = parts.filter(([first]) => !sheet.colourOf(first)).map((part) => part.join(' '));
  const stops = parts
    .filter(([first]) => sheet.colourOf(first))
    .map(([colour, at], index, { length }) => {
      const offset = at?.endsWith('%') ? Number.parseFloat(at) / 100 : index / Math.max(1, length - 1);
      return `<stop offset="${offset}" stop-color="${sheet.colourOf(colour)}"/>`;
    });
  const [x = 0.5, y = 0.5] = (way.match(/[\d.]+(?=%)/g) ?? []).map((percent) => Number(percent) / 100);
  const turn = way.endsWith('deg') ? Number.parseFloat(way) : (TURNS[way] ?? 180);
  const geometry =
    sort === 'radial'
      ? `cx="${x}" cy="${y}" r="${Math.hypot(Math.max(x, 1 - x), Math.max(y, 1 - y))}"`
      : `gradientTransform="rotate(${turn - 90} .5 .5)"`;
  const gradient = `<${sort}Gradient id="g" ${geometry}>${stops.join('')}</${sort}Gradient>`;
  const square = 'width="256" height="256"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${square}>${gradient}<rect ${square} fill="url(#g)"/></svg>`;
}

function naturalSizeOf({ bytes }: Picture): number[] | undefined {
  const [tag] = /^<svg[^>]*>/.exec(Buffer.from(bytes).toString()) ?? [];
  return tag
    ? [/\swidth=.([\d.]+)/, /\sheight=.([\d.]+)/].map((side) => Number(side.exec(tag)?.[1] ?? 100))
    : undefined;
}

function placingOf(layer: string): Omit<Layer, 'picture'> {
  const isLength = (word: string): boolean => /^(auto|cover|contain|[\d.]+\w*%?)$/.test(word);
  const [before, after = []] = splitAt(layer, '/').map((part) => splitAt(part, ' '));
  const position = before.filter((word) => word in SHARES || word === 'center' || isLength(word));
  if (/^(top|bottom)$/.test(position[0]) || /^(left|right)$/.test(position[1])) {
    position.unshift(position.splice(1, 1)[0] ?? 'center');
  }
  const shareOf = (word = position.length > 0 ? 'center' : 'left'): number =>
    SHARES[word] ?? (word === 'center' ? 0.5 : word.endsWith('%') ? Number.parseFloat(word) / 100 : 0);
  const repeat = [...before, ...after].find((word) => /^(no-)?repeat/.test(word)) ?? 'repeat';
  return {
    size: after.filter(isLength),
    at: [shareOf(position[0]), shareOf(position[1])],
    repeat: ['repeat-x', 'repeat-y'].map((way) => repeat === way || repeat === 'repeat'),
  };
}

/** The layers of the rule `body { background }`, from the back. */
async function backgroundOf(sheet: Sheet, gallery: Gallery) {
  const layers: Layer[] = [];
  let colour = sheet.colourOf('var(--table)');
  for (const layer of splitAt(sheet.resolved(sheet.styleOf('body').background), ',').reverse()) {
    const picture = `background/${layers.length + 1}`;
    for (const word of splitAt(layer, ' ')) {
      const address = addressIn(word);
      const [, sort, inside] = /^(linear|radial)-gradient\((.*)\)$/s.exec(word) ?? [];
      if (address) {
        const contents = contentsOf(address);
        await gallery.add(picture, contents, BACKGROUND_SIDE);
        layers.push({ picture, natural: naturalSizeOf(contents), ...placingOf(layer) });
      } else if (sort) {
        await gallery.addSvg(picture, gradientSvg(sheet, sort, inside));
        layers.push({ picture, size: ['100%', '100%'], at: [0, 0], repeat: [false, false] });
      } else colour = sheet.colourOf(word) ?? colour;
    }
  }
  return { colour, layers };
}

/** Godot cannot blur a shadow of letters, so only the sharp ones are kept. */
function titleOf(sheet: Sheet) {
  const style = sheet.styleOf('.title h1');
  const shadows = splitAt(sheet.resolved(style['text-shadow']), ',').map((shadow) => {
    const words = splitAt(shadow, ' ');
    const [x = 0, y = 0, blur = 0] = words.map(Number.parseFloat).filter(Number.isFinite);
    return { x, y, blur, colour: words.map((word) => sheet.colourOf(word)).find(Boolean) };
  });
  return {
    colour: sheet.colourOf(style.color) ?? sheet.colourOf('var(--table-ink)'),
    size: Number(/^(\d+)px$/.exec(style['font-size'] ?? '')?.[1] ?? 44),
    shadows: shadows.filter(({ blur, colour }) => blur === 0 && colour).reverse(),
  };
}

export const lookOf = async (sheet: Sheet, gallery: Gallery) => ({
  colours: sheet.colours(),
  radius: Number(/^(\d+)(px)?$/.exec(sheet.resolved('var(--radius)'))?.[1] ?? 14),
  title: titleOf(sheet),
  background: await backgroundOf(sheet, gallery),
});
