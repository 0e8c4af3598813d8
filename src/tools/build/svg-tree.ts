// Reads an SVG into a tree, and writes it again without comments, declarations or spare space.
import sax from 'sax';
import { Fault } from '../../content/diagnostics.ts';
import { withDeclarationFirst } from '../../content/text.ts';

export interface Element {
  readonly name: string;
  readonly attributes: Record<string, string>;
  readonly children: (Element | string)[];
}

export interface Svg {
  /** Every element, in the order of the file. */
  readonly elements: Element[];
  /** The name of each `<?instruction?>`. */
  readonly instructions: string[];
}

const DEEPEST = 200;
/** Where a space is drawn. */
const TEXT = /(^|:)(text|tspan|textPath|tref|a)$/;
/** Illustrator writes addresses and styles as entities of its own. */
const ENTITY = /<!ENTITY\s+(\S+)\s+(?:'([^']+)'|"([^"]+)")\s*>/g;

export function parseSvg(text: string, file: string): Svg {
  const svg: Svg = { elements: [], instructions: [] };
  const open: Element[] = [];
  const parser = sax.parser(true, { xmlns: true, unparsedEntities: true });
  const refuse = (why: string) => {
    const place = { file, line: parser.line + 1, column: parser.column || 1 };
    throw new Fault(place, `This SVG cannot be read (${why.split(/\.?$/m)[0]}). Mend it, or save it again.`);
  };
  parser.ondoctype = (doctype) => {
    for (const [, name, single, double] of doctype.matchAll(ENTITY)) parser.ENTITIES[name] = single ?? double;
  };
  parser.onprocessinginstruction = ({ name }) => svg.instructions.push(name);
  parser.onopentag = ({ name, attributes }) => {
    const element: Element = { name, attributes: {}, children: [] };
    for (const key in attributes) element.attributes[key] = attributes[key].value;
    svg.elements.push(element);
    open.at(-1)?.children.push(element);
    if (open.push(element) > DEEPEST)
      throw new Fault({ file }, `This is nested over ${DEEPEST} deep. Ungroup its parts.`);
  };
  parser.onclosetag = () => open.pop();
  parser.ontext = parser.oncdata = (words) => {
    const parent = open.at(-1);
    if (parent && (words.trim() || TEXT.test(parent.name))) parent.children.push(words);
  };
  parser.onerror = (error) => {
    throw error;
  };
  try {
    parser.write(withDeclarationFirst(text)).close();
  } catch (thrown) {
    if (thrown instanceof Fault) throw thrown;
    refuse((thrown as Error).message);
  }
  return svg;
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => ESCAPES[character]);

export function writeSvg(node: Element | string): string {
  if (typeof node === 'string') return escaped(node);
  const { name, attributes, children } = node;
  let tag = name;
  for (const key in attributes) tag += ` ${key}="${escaped(attributes[key].replace(/\s*\n\s*/g, ' '))}"`;
  return children.length > 0 ? `<${tag}>${children.map(writeSvg).join('')}</${name}>` : `<${tag}/>`;
}
