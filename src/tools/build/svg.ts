// Makes an SVG fit for an offline page: nothing that runs or reaches outside, a size, unique ids, and no spare bytes.
import { Fault, type Report } from '../../content/diagnostics.ts';
import { positionsIn } from '../../content/text.ts';
import { hashText } from '../../core/data.ts';
import { elementsOf, isElement, prune, stripEditors } from './svg-editors.ts';
import { type Element, parseSvg, SVG_SPACE, writeSvg, XLINK_SPACE } from './svg-tree.ts';

const LONGEST_SVG = 4_000_000;
const LONGEST_PLAIN_SVG = 50_000;
const SCRIPT = 'A picture may not hold a script. Remove it, or save the picture as plain SVG.';
const OUTSIDE = 'A picture may not refer to anything outside itself. Remove the link, or embed what it points to.';
const PIXELS: Record<string, number> = { '': 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };

/** Attributes that hold only a name or a note. */
const INERT = /^(id|class|(data|aria)-.*)$/;

const isInside = (address: string) => /^\s*(#|$|data:(?!text\/|[^,;]*(script|html)))/i.test(address);

/** The first piece of some CSS that would load something. */
function outsideIn(css: string): string | undefined {
  if (!/[(@]/.test(css) && !css.includes('\\')) return undefined;
  const plain = css.replace(/\\([0-9a-f]{1,4})\s?/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const pieces = /\/\*.*?(?:\*\/|$)|@namespace[^;{]*|(@import)|url\(\s*['"]?([^'")]*)|"[^"]*"|'[^']*'/gis;
  for (const [found, isImport, address = ''] of plain.matchAll(pieces)) {
    if (isImport || !isInside(address)) return found;
  }
  return undefined;
}

/** What is refused in an element, each with the text to point at. */
function* refusalsIn({ name, attributes, children }: Element): Generator<[text: string, message: string]> {
  const local = name.toLowerCase();
  if (local === 'script') yield [`<${name}`, SCRIPT];
  for (const [attribute, value] of Object.entries(attributes)) {
    if (/^on[a-z]+$/i.test(attribute)) yield [attribute, SCRIPT];
    else if (/^(.*:)?href$|^src$/i.test(attribute) && !isInside(value)) yield [value, OUTSIDE];
    else if (attribute === 'attributeName' && /href$|^on/i.test(value)) yield [attribute, OUTSIDE];
    else if (!INERT.test(attribute) && outsideIn(value)) yield [value, OUTSIDE];
  }
  const found = local === 'style' && outsideIn(children.filter((child) => typeof child === 'string').join(''));
  if (found) yield [found, OUTSIDE];
}

/** Reports whatever runs or reaches outside, and gives whether there was none. */
function isSafe(elements: Element[], instructions: string[], text: string, file: string, report: Report): boolean {
  const searched = new Map<string, number>();
  let positionOf: ReturnType<typeof positionsIn> | undefined;
  const refuse = (found: string, message: string) => {
    const offset = text.indexOf(found, searched.get(found));
    searched.set(found, offset + 1);
    positionOf ??= positionsIn(text);
    report.error({ file, ...positionOf(Math.max(0, offset)) }, message);
  };
  for (const name of instructions) if (name === 'xml-stylesheet') refuse(`<?${name}`, OUTSIDE);
  for (const element of elements) for (const [found, message] of refusalsIn(element)) refuse(found, message);
  return searched.size === 0;
}

function pixelsOf(length = ''): number {
  const [, number, unit] = /^\s*([\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*$/i.exec(length) ?? [];
  return Number(number) * PIXELS[unit];
}

/** A canvas draws an SVG only if it has a width and a height, and scales it only if it has a viewBox. */
function giveSize({ attributes }: Element, file: string): void {
  const [, , boxWidth, boxHeight] = (attributes.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const boxed = boxWidth > 0 && boxHeight > 0;
  let [width, height] = [pixelsOf(attributes.width), pixelsOf(attributes.height)];
  if (!(width > 0 && height > 0)) [width, height] = [boxWidth, boxHeight];
  if (!(width > 0 && height > 0)) {
    throw new Fault({ file }, 'This picture has no size. Give its <svg> a viewBox, such as viewBox="0 0 100 100".');
  }
  if (!boxed) attributes.viewBox = `0 0 ${width} ${height}`;
  // A browser rounds a picture's size to whole pixels, which would bend a tiny one.
  const grow = Math.max(1, 16 / Math.min(width, height));
  Object.assign(attributes, { width: String(width * grow), height: String(height * grow) });
  attributes.xmlns = SVG_SPACE;
}

/** WebView 51 has no plain href in SVG, and would draw nothing for it. */
function linkTheOldWay(elements: Element[]): void {
  for (const { attributes } of elements) {
    if (attributes.href !== undefined) attributes['xlink:href'] = attributes.href;
    delete attributes.href;
    if (Object.keys(attributes).some((key) => key.startsWith('xlink:')))
      elements[0].attributes['xmlns:xlink'] = XLINK_SPACE;
  }
}

/** Old phones refuse to read back a canvas on which HTML was drawn. In a `switch`, what follows is drawn instead. */
function dropHtml(root: Element, file: string, report: Report): void {
  prune(root, ({ name, children }, parent) => {
    if (name !== 'foreignObject') return false;
    if (parent.name !== 'switch' && children.some(isElement))
      report.warn(
        { file },
        'A part that is drawn with HTML, such as a background blur, is left out. To keep it, save a PNG.',
      );
    return true;
  });
}

/** Stylesheets and animations, which name ids in ways of their own, and what drawing programs leave behind. */
const UNTIDY = /<(style|animate\w*|set)[\s/>]| (style|data-[\w-]+)=|\.\d{5}/;

/** Optimising takes ten times as long as all the rest, and takes little off a picture that is small and tidy. */
const isPlain = (svg: string) => svg.length <= LONGEST_PLAIN_SVG && !UNTIDY.test(svg);

/** In a plain picture, ids are only ever named in these ways. */
function prefixIds(svg: string, prefix: string): string {
  const beforeId = / id="| xlink:href="\s*#|url\(\s*(?:'|&quot;)?#/gi;
  return svg.replace(/<[^>]*>/g, (tag) => tag.replace(beforeId, `$&${prefix}`));
}

async function optimised(svg: string, prefix: string, file: string): Promise<string> {
  // The one-file build, which loads in a third of the time.
  const { optimize } = await import('svgo/browser');
  const params = { prefix, delim: '', prefixClassNames: false };
  try {
    return optimize(svg, { plugins: ['preset-default', { name: 'prefixIds', params }] }).data;
  } catch (thrown) {
    const [why] = (thrown as Error).message.split(/\.?$/m);
    throw new Fault({ file }, `This SVG cannot be read (${why}). Mend it, or save it again.`);
  }
}

/** Gives nothing if the picture is refused. Its ids begin with a hash of it, so no other picture has them. */
export async function cleanSvg(text: string, file: string, report: Report): Promise<string | undefined> {
  if (text.length > LONGEST_SVG) throw new Fault({ file }, 'This SVG is over 4 MB. Simplify it, or save it as a PNG.');
  const { root, instructions } = parseSvg(text, file);
  if (root?.name !== 'svg') throw new Fault({ file }, 'This is not an SVG picture: it does not start with <svg>.');
  stripEditors(root);
  const safe = isSafe(elementsOf(root), instructions, text, file, report);
  giveSize(root, file);
  if (!safe) return undefined;
  dropHtml(root, file, report);
  linkTheOldWay(elementsOf(root));
  const svg = writeSvg(root);
  const prefix = `p${hashText(svg)}`;
  return isPlain(svg) ? prefixIds(svg, prefix) : optimised(svg, prefix, file);
}
