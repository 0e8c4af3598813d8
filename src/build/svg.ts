// Makes an SVG fit for an offline page: nothing that runs or reaches outside, a size, unique ids, and no spare bytes.
import type { CustomPlugin, XastElement } from 'svgo';
import { Fault, type Report } from '../content/diagnostics.ts';
import { positionsIn } from '../content/text.ts';
import { hashText } from '../core/data.ts';

export type Svgo = typeof import('svgo/browser');

/** The one-file build of svgo, which loads in a third of the time. */
export const loadSvgo = (): Promise<Svgo> => import('svgo/browser');

const LONGEST_SVG = 4_000_000;
const DEEPEST_SVG = 200;
const SCRIPT = 'A picture may not hold a script. Remove it, or save the picture as plain SVG.';
const OUTSIDE = 'A picture may not refer to anything outside itself. Remove the link, or embed what it points to.';
const PIXELS: Record<string, number> = { '': 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };

const isInside = (address: string) =>
  /^\s*(#|$|data:(image\/(png|jpe?g|webp|gif)|font\/|application\/\S*font))/i.test(address);

/** The first piece of some CSS that would load something. */
function outsideIn(css: string): string | undefined {
  const plain = css.replace(/\\([0-9a-f]{1,4})\s?/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  for (const [found, address] of plain.matchAll(/@import|url\(\s*['"]?([^'")]*)/gi)) {
    if (address === undefined || !isInside(address)) return found;
  }
  return undefined;
}

/** What is refused in an element, each with the text to point at. */
function* refusalsIn({ name, attributes, children }: XastElement): Generator<[text: string, message: string]> {
  const local = name.replace(/.*:/, '').toLowerCase();
  if (local === 'script') yield [`<${name}`, SCRIPT];
  if (local === 'foreignobject') yield [`<${name}`, 'A picture may not hold a web page. Save it as plain SVG.'];
  for (const [attribute, value] of Object.entries(attributes)) {
    if (/^on/i.test(attribute) && !attribute.includes(':')) yield [attribute, SCRIPT];
    else if (/^(.*:)?href$|^src$/i.test(attribute) && !isInside(value)) yield [value, OUTSIDE];
    else if (attribute === 'attributeName' && /href$|^on/i.test(value)) yield [attribute, OUTSIDE];
    else if (outsideIn(value)) yield [value, OUTSIDE];
  }
  for (const child of local === 'style' ? children : []) {
    const found = 'value' in child && outsideIn(child.value);
    if (found) yield [found, OUTSIDE];
  }
}

function guard(file: string, refuse: (text: string, message: string) => void): CustomPlugin {
  let depth = 0;
  const enter = (element: XastElement) => {
    if (++depth > DEEPEST_SVG) throw new Fault({ file }, `This is nested over ${DEEPEST_SVG} deep. Ungroup its parts.`);
    for (const [text, message] of refusalsIn(element)) refuse(text, message);
  };
  return {
    name: 'guard',
    fn: () => ({
      instruction: { enter: ({ name }) => (name === 'xml-stylesheet' ? refuse(`<?${name}`, OUTSIDE) : undefined) },
      element: { enter, exit: () => void depth-- },
    }),
  };
}

function pixelsOf(length = ''): number {
  const [, number, unit] = /^\s*([\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*$/i.exec(length) ?? [];
  return Number(number) * PIXELS[unit];
}

/** A canvas draws an SVG only if it has a width and a height, and scales it only if it has a viewBox. */
function giveSize({ attributes }: XastElement, file: string): void {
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
  attributes.xmlns = 'http://www.w3.org/2000/svg';
}

function frame(file: string): CustomPlugin {
  return {
    name: 'frame',
    fn(root) {
      const svg = root.children.find((child) => child.type === 'element');
      if (svg?.name !== 'svg') throw new Fault({ file }, 'This is not an SVG picture: it does not start with <svg>.');
      giveSize(svg, file);
      // WebView 51 has no plain href in SVG, and would draw nothing for it.
      svg.attributes['xmlns:xlink'] = 'http://www.w3.org/1999/xlink';
      const enter = ({ attributes }: XastElement) => {
        if (attributes.href !== undefined) attributes['xlink:href'] = attributes.href;
        delete attributes.href;
      };
      return { element: { enter } };
    },
  };
}

/** Gives nothing if the picture is refused. Its ids begin with a hash of it, so no other picture has them. */
export function cleanSvg(svgo: Svgo, text: string, file: string, report: Report): string | undefined {
  if (text.length > LONGEST_SVG) throw new Fault({ file }, 'This SVG is over 4 MB. Simplify it, or save it as a PNG.');
  const searched = new Map<string, number>();
  let positionOf: ReturnType<typeof positionsIn> | undefined;
  const refuse = (found: string, message: string) => {
    const offset = text.indexOf(found, searched.get(found));
    searched.set(found, offset + 1);
    positionOf ??= positionsIn(text);
    report.error({ file, ...positionOf(Math.max(0, offset)) }, message);
  };
  const prefix = {
    name: 'prefixIds',
    params: { prefix: `p${hashText(text)}`, delim: '', prefixClassNames: false },
  } as const;
  // A declaration after blank lines is not XML, but it is how files get pasted.
  const pasted = text.replace(/^(\s+)<\?xml[^>]*\?>/, '$1');
  try {
    const { data } = svgo.optimize(pasted, { plugins: [guard(file, refuse), frame(file), 'preset-default', prefix] });
    return searched.size > 0 ? undefined : data;
  } catch (thrown) {
    if (thrown instanceof Fault) throw thrown;
    const { line, column, reason, message } = thrown as Error & { line?: number; column?: number; reason?: string };
    const why = (reason ?? message).split('\n')[0].replace(/\.$/, '');
    throw new Fault(
      { file, line, column: column || 1 },
      `This SVG cannot be read (${why}). Mend it, or save it again.`,
    );
  }
}
