// Reads an SVG into a tree, and writes it again without comments, declarations or spare space.
import sax from 'sax';
import { Fault } from '../../content/diagnostics.ts';
import { withDeclarationFirst } from '../../content/text.ts';

export interface Element {
  /** Without its prefix. */
  readonly name: string;
  /** The address of its namespace. */
  readonly space: string;
  readonly attributes: Record<string, string>;
  children: (Element | string)[];
}

export interface Svg {
  root?: Element;
  /** The name of each `<?instruction?>`. */
  readonly instructions: string[];
}

export const SVG_SPACE = 'http://www.w3.org/2000/svg';
export const XLINK_SPACE = 'http://www.w3.org/1999/xlink';

const DEEPEST = 200;
/** The most characters that a file's own entities may stand for. */
const MOST_EXPANDED = 16_000_000;
/** The parser's complaints that leave a file's meaning in doubt. The rest, such as a repeated attribute, are mended by writing it again. */
const BROKEN =
  /^(Attribute without|CDATA|Forward-slash|Invalid (attribute|tagname|characters? (entity|in (entity|tag|closing)))|Malformed comment|No whitespace|Non-whitespace|Text data|Unencoded <$|Un(bound|closed|expected|matched|quoted)|Weird)/m;
/** Where a space is drawn. */
const TEXT = /^(text|tspan|textPath|tref|a)$/;
/** Illustrator writes addresses and styles as entities of its own. */
const ENTITY = /<!ENTITY\s+(\S+)\s+(?:'([^']+)'|"([^"]+)")\s*>/g;

export function parseSvg(text: string, file: string): Svg {
  const svg: Svg = { instructions: [] };
  const open: Element[] = [];
  const parser = sax.parser(true, { xmlns: true, unparsedEntities: true, maxBufferLength: Infinity });
  const refuse = (why: string) => {
    const place = { file, line: parser.line + 1, column: parser.column || 1 };
    throw new Fault(place, `This SVG cannot be read (${why.split(/\.?$/m)[0]}). Mend it, or save it again.`);
  };
  parser.ondoctype = (doctype) => {
    for (const [, name, single, double] of doctype.matchAll(ENTITY)) parser.ENTITIES[name] = single ?? double;
    const longest = [...doctype.matchAll(ENTITY)].reduce((most, [entity]) => Math.max(most, entity.length), 100);
    Object.assign(parser.opt, { maxEntityCount: Math.max(parser.opt.maxEntityCount ?? 0, MOST_EXPANDED / longest) });
  };
  parser.onprocessinginstruction = ({ name }) => svg.instructions.push(name);
  parser.onopentag = ({ local, uri, attributes }) => {
    const element: Element = { name: local, space: uri, attributes: {}, children: [] };
    for (const each of Object.values(attributes))
      element.attributes[each.uri === XLINK_SPACE ? `xlink:${each.local}` : each.name] = each.value;
    svg.root ??= element;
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
    if (BROKEN.test(error.message)) throw error;
    parser.resume();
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
/** XML has no way to hold most control characters. */
const escaped = (text: string) =>
  text.replace(/(?![\t\n\r\x7f-\x9f])\p{Cc}/gu, '').replace(/[&<>"]/g, (character) => ESCAPES[character]);

export function writeSvg(node: Element | string): string {
  if (typeof node === 'string') return escaped(node);
  const { name, attributes, children } = node;
  let tag = name;
  for (const key in attributes) tag += ` ${key}="${escaped(attributes[key].replace(/\s*\n\s*/g, ' '))}"`;
  return children.length > 0 ? `<${tag}>${children.map(writeSvg).join('')}</${name}>` : `<${tag}/>`;
}
