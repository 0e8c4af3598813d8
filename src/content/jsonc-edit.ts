// Makes a JSONC file hold another value by the smallest changes: its comments, layout, line ends and encoding all stay.
import { applyEdits, findNodeAtLocation, getNodeValue, modify, type Node, parseTree } from 'jsonc-parser';
import { isRecord, own, sameData } from '../core/data.ts';
import { plainSpaces } from './jsonc.ts';
import type { Path } from './kit.ts';
import { codecOf, decodeText } from './text.ts';

const WIDTH = 110;

type Fields = Record<string, unknown>;

const treeOf = (text: string) => parseTree(plainSpaces(text), [], { allowTrailingComma: true }) as Node;
const keysOf = (record: Fields) => Object.keys(record).filter((key) => record[key] !== undefined);

function inLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inLine).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const fields = keysOf(value).map((key) => `${JSON.stringify(key)}: ${inLine(value[key])}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** Items side by side, as many to a line as fit. */
function filled(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    if (lines.length > 0 && lines[lines.length - 1].length + item.length < width)
      lines[lines.length - 1] += `, ${item}`;
    else lines.push(item);
  }
  return lines;
}

/** Whether a value holds the rows of a drawing, which must lie one above another to be read. */
const isDrawn = (value: unknown): boolean =>
  Array.isArray(value) &&
  (value.some(isDrawn) ||
    (value.length > 1 &&
      value.every((row) => typeof row === 'string' && row.length === value[0].length && /\W|\d/.test(row))));

/** A value as a person would lay it out, on a line that has this indent. */
export function laidOut(value: unknown, indent = '', step = '  '): string {
  const short = inLine(value);
  if (typeof value !== 'object' || !value || (indent.length + short.length < WIDTH && !isDrawn(value))) return short;
  const inner = indent + step;
  const between = (open: string, lines: string[], close: string) =>
    `${open}\n${lines.map((line) => inner + line).join(',\n')}\n${indent}${close}`;
  if (isRecord(value)) {
    const fields = keysOf(value).map((key) => `${JSON.stringify(key)}: ${laidOut(value[key], inner, step)}`);
    return between('{', fields, '}');
  }
  const items = (value as unknown[]).map((item) => laidOut(item, inner, step));
  const areSmall = !isDrawn(value) && items.every((item) => item.length < 16);
  return between('[', areSmall ? filled(items, WIDTH - inner.length) : items, ']');
}

const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const LINE_END = /\r\r?\n|\r|\n/;
/** What may follow a value on its own line, and what may lie between a value and its comma. */
const REST_OF_LINE = new RegExp(`^(?:[ \\t,]|${COMMENT.source})*`);
const GAP = new RegExp(`^(?:\\s|${COMMENT.source})*`);
const STRING_OR_COMMENT = new RegExp(`"(?:[^"\\\\]|\\\\.)*"|${COMMENT.source}`, 'g');

class Editor {
  private readonly lineEnd: string;
  private readonly step: string;

  constructor(
    public text: string,
    private readonly spell: (text: string) => string,
  ) {
    this.lineEnd = LINE_END.exec(text)?.[0] ?? '\n';
    this.step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  }

  /** Goes down to the smallest parts that differ. */
  set(path: Path, before: unknown, value: unknown): void {
    if (sameData(before, value)) return;
    const isSameSort = Array.isArray(before) ? Array.isArray(value) : isRecord(before) && isRecord(value);
    if (!isSameSort || keysOf(before as Fields).length === 0) {
      this.put(path, value);
      return;
    }
    const [old, now] = [before, value] as Fields[];
    const pathOf = (key: string) => [...path, Array.isArray(before) ? Number(key) : key];
    for (const key of keysOf(now)) this.set(pathOf(key), own(old, key), now[key]);
    for (const key of keysOf(old).reverse()) if (own(now, key) === undefined) this.remove(pathOf(key));
  }

  /** `modify` finds the place, and the comma and name of a new member. The value is laid out like its neighbours. */
  private put(path: Path, value: unknown): void {
    const plain = plainSpaces(this.text);
    const [{ offset, length, content }] = modify(plain, [...path], 0, {});
    const indent = this.indentAt(offset);
    const name = content.slice(1, -1);
    const rest = REST_OF_LINE.exec(plain.slice(offset))?.[0] ?? '';
    if (length > 0) {
      this.splice(offset, length, this.commentsIn(offset, length) + this.written(laidOut(value, indent, this.step)));
    } else if (/[\r\n]/.test(plain[offset + rest.length])) {
      const hasComma = rest.replace(COMMENT, '').includes(',');
      const line = `\n${indent}${name}${laidOut(value, indent, this.step)}${hasComma ? ',' : ''}`;
      this.splice(offset + rest.length, 0, this.written(line));
      if (!hasComma) this.splice(offset, 0, ',');
    } else this.splice(offset, 0, `, ${this.written(name + inLine(value))}`);
  }

  /** Not by `modify`, which takes the comments round a member with it, and breaks a list by removing its last item. */
  private remove(path: Path): void {
    const found = findNodeAtLocation(treeOf(this.text), [...path]) as Node;
    const node = found.parent?.type === 'property' ? found.parent : found;
    const { offset, length, parent } = node;
    const comma = this.commaAfter(node);
    const previous = parent?.children?.findLast((other) => other.offset < offset);
    const spare = comma === undefined && previous ? this.commaAfter(previous) : undefined;
    const comments = this.commentsIn(offset, length);
    if (comma !== undefined) this.splice(comma, 1);
    this.splice(offset, length, comments);
    const gap = offset + comments.length;
    const start = this.lineStart(gap);
    const blank = new RegExp(`^[ \\t]*(${LINE_END.source})`).exec(this.text.slice(start));
    if (blank) this.splice(start, blank[0].length);
    else if (this.text[gap - 1] === ' ' && /[ \]]/.test(this.text[gap])) this.splice(gap - 1, 1);
    if (spare !== undefined) this.splice(spare, 1);
  }

  private written(text: string): string {
    return this.spell(text).replaceAll('\n', this.lineEnd);
  }

  private splice(offset: number, length: number, content = ''): void {
    this.text = applyEdits(this.text, [{ offset, length, content }]);
  }

  private lineStart(offset: number): number {
    return Math.max(this.text.lastIndexOf('\n', offset - 1), this.text.lastIndexOf('\r', offset - 1)) + 1;
  }

  private indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), offset))?.[0] ?? '';
  }

  /** The comments inside something that is going, each on a line of its own, so that none is lost. */
  private commentsIn(offset: number, length: number): string {
    const pieces = this.text.slice(offset, offset + length).match(STRING_OR_COMMENT) ?? [];
    return pieces.map((piece) => (piece[0] === '/' ? piece + this.lineEnd + this.indentAt(offset) : '')).join('');
  }

  private commaAfter({ offset, length }: Node): number | undefined {
    const end = offset + length;
    const at = end + (GAP.exec(plainSpaces(this.text).slice(end))?.[0].length ?? 0);
    return this.text[at] === ',' ? at : undefined;
  }
}

/** The bytes of a file that has no faults of syntax, once it holds `value`. */
export function editJsonc(bytes: Uint8Array, value: unknown): Uint8Array {
  const { text, encode } = codecOf(bytes);
  // A code page holds few characters, so the others are written as escapes.
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const isUnicode = encode('\u{10ffff}').length > 2;
  const editor = new Editor(text, (typed) => (isUnicode ? typed : typed.replace(/[^\0-\x7f]/g, escaped)));
  editor.set([], valueIn(bytes), value);
  return encode(editor.text);
}

/** What a file that has no faults of syntax holds. */
export const valueIn = (bytes: Uint8Array) => getNodeValue(treeOf(decodeText(bytes)));
