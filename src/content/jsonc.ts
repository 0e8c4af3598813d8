// Reads JSON with comments and trailing commas, and remembers where each value was written.
import { type Node, type ParseError, parseTree, visit } from 'jsonc-parser';
import type { Json } from '../core/data.ts';
import type { Place, Report } from './diagnostics.ts';
import { fieldOf } from './field-name.ts';
import type { Path } from './kit.ts';
import { quote } from './names.ts';
import { explain, fieldInList, lacksComma, offsetOf } from './syntax-errors.ts';
import { positionsIn } from './text.ts';

/** Some editors save a new file as .json, whatever they are told. */
export const JSONC_ENDING = /\.jsonc?$/i;

/** The id of a content file, from its name. */
export const idOfFile = (name: string): string => name.replace(JSONC_ENDING, '').normalize('NFC');

const DEEPEST = 64;
const LONGEST_TEXT = 4_000_000;
const MOST_SYNTAX_ERRORS = 20;

export interface Document {
  readonly value: Json;
  /** Where a value is written, or else its nearest parent. `within` counts characters into a string. */
  at(path?: Path, within?: number): Place;
  /** Where a field's name is written. */
  atName(path: Path): Place;
}

/** Thrown to leave the parser, which is recursive, before it runs out of stack. */
class TooDeep {
  constructor(readonly offset: number) {}
}

/** The offset at which the nesting passes the limit, if it does. */
function tooDeepAt(text: string): number | undefined {
  if ((text.match(/[{[]/g)?.length ?? 0) <= DEEPEST) return undefined;
  let depth = 0;
  const open = (offset: number) => {
    if (++depth > DEEPEST) throw new TooDeep(offset);
  };
  const close = () => void depth--;
  try {
    visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close });
  } catch (thrown) {
    if (thrown instanceof TooDeep) return thrown.offset;
    throw thrown;
  }
  return undefined;
}

/** Spaces that come with text pasted from a page are blanked outside strings. Every offset stays as it was. */
export function plainSpaces(text: string): string {
  const odd = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/;
  if (!odd.test(text)) return text;
  const pieces = new RegExp(`//.*|"(?:[^"\\\\\\n]|\\\\.)*"?|${odd.source}`, 'g');
  return text.replace(pieces, (piece) => (piece.length === 1 && odd.test(piece) ? ' ' : piece));
}

class Tree implements Document {
  readonly value: Json;
  private readonly fields = new Map<Node, Map<string, Node>>();

  constructor(
    private readonly root: Node,
    private readonly text: string,
    private readonly placeOf: (offset: number) => Place,
    private readonly report: Report,
  ) {
    this.value = this.valueOf(root, []);
  }

  at(path: Path = [], within?: number): Place {
    const node = this.find(path);
    let offset = node.offset;
    if (within !== undefined && node.type === 'string') {
      offset++;
      for (let count = 0; count < within && offset < node.offset + node.length - 1; count++) {
        offset += this.text[offset] !== '\\' ? 1 : this.text[offset + 1] === 'u' ? 6 : 2;
      }
    }
    return { ...this.placeOf(offset), field: fieldOf(path) };
  }

  atName(path: Path): Place {
    const node = this.find(path);
    return { ...this.placeOf((node.parent?.type === 'property' ? node.parent : node).offset), field: fieldOf(path) };
  }

  private find(path: Path): Node {
    let node = this.root;
    for (const step of path) {
      const child = node.type === 'array' ? node.children?.[Number(step)] : this.fields.get(node)?.get(String(step));
      if (!child) break;
      node = child;
    }
    return node;
  }

  private valueOf(node: Node, path: Path): Json {
    if (node.type === 'array') return (node.children ?? []).map((item, index) => this.valueOf(item, [...path, index]));
    if (node.type !== 'object') return node.value;
    const fields = new Map<string, Node>();
    const record: Record<string, Json> = {};
    this.fields.set(node, fields);
    for (const { children: [name, value] = [] } of node.children ?? []) {
      const key: string = name.value;
      const refuse = (message: string) =>
        this.report.error({ ...this.placeOf(name.offset), field: fieldOf([...path, key]) }, message);
      const earlier = fields.get(key)?.parent;
      if (earlier) {
        refuse(`${quote(key)} is already given on line ${this.placeOf(earlier.offset).line}. Keep one of the two.`);
      } else if (key === '__proto__') refuse('This name is kept for JavaScript itself. Choose another.');
      else {
        fields.set(key, value);
        record[key] = this.valueOf(value, [...path, key]);
      }
    }
    return record;
  }
}

/** Gives nothing if the text is too broken to go on with. Missing commas and repeated keys are reported and survived. */
export function parseJsonc(source: string, file: string, report: Report): Document | undefined {
  const positionOf = positionsIn(source);
  const placeOf = (offset: number): Place => ({ file, ...positionOf(offset) });
  const refuse = (offset: number, message: string) => void report.error(placeOf(offset), message);
  if (source.length > LONGEST_TEXT) return refuse(0, 'This file has over 4 million characters. Split it into several.');
  const text = plainSpaces(source);
  const deep = tooDeepAt(text);
  if (deep !== undefined) return refuse(deep, `This is nested over ${DEEPEST} deep. Look for brackets left open.`);

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const field = fieldInList(errors, text);
  if (field !== undefined)
    return refuse(field, 'This field is inside a list. End the list with ], or put { } round it.');
  for (const error of errors.slice(0, MOST_SYNTAX_ERRORS)) {
    refuse(offsetOf(error, text), explain(error, text));
    // After any other error the parser is guessing, and what it finds next would only mislead.
    if (!lacksComma(error)) return undefined;
  }
  if (errors.length > MOST_SYNTAX_ERRORS) return undefined;
  if (!root) return refuse(0, 'This file is empty. It should hold its fields between { and }.');
  return new Tree(root, text, placeOf, report);
}
