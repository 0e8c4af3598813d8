// Makes a JSONC file hold another value by the smallest changes: its comments, layout, line ends and encoding all stay.
import { isUtf8 } from 'node:buffer';
import { createScanner, findNodeAtLocation, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { isRecord, own, sameData } from '../core/data.ts';
import { plainSpaces } from './jsonc.ts';
import type { Path } from './kit.ts';
import { decodeText, wideEncodingOf } from './text.ts';

/** Latin-1 stands in for Windows-1252: it too has one byte to a character, and it gives every byte back. */
export function codecOf(bytes: Uint8Array) {
  const wide = wideEncodingOf(bytes);
  const encoding = wide ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  const swapped = (buffer: Buffer) => (wide === 'utf-16be' ? buffer.swap16() : buffer);
  return {
    text: swapped(Buffer.from(bytes)).toString(encoding),
    encode: (text: string) => swapped(Buffer.from(text, encoding)),
  };
}

const WIDTH = 110;

const endOf = (node: Node): number => node.offset + node.length;
const treeOf = (text: string) => parseTree(plainSpaces(text), [], { allowTrailingComma: true }) as Node;
const keysOf = (record: Record<string, unknown>) => Object.keys(record).filter((key) => record[key] !== undefined);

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

/** The tokens of a stretch of text, comments included. */
function tokensIn(text: string, from: number, to: number): { offset: number; text: string }[] {
  const scanner = createScanner(plainSpaces(text.slice(from, to)), false);
  const tokens = [];
  while (scanner.getPosition() < to - from) {
    scanner.scan();
    const offset = from + scanner.getTokenOffset();
    tokens.push({ offset, text: text.slice(offset, from + scanner.getPosition()) });
  }
  return tokens;
}

class Patch {
  private readonly lineEnd: string;
  private readonly step: string;
  private tree?: Node;

  constructor(
    public text: string,
    private readonly spell: (text: string) => string,
  ) {
    this.lineEnd = /\r\r?\n|\r|\n/.exec(text)?.[0] ?? '\n';
    this.step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  }

  set(path: Path, before: unknown, value: unknown): void {
    if (sameData(before, value)) return;
    if (Array.isArray(before) && Array.isArray(value) && before.length > 0) {
      for (let index = before.length - 1; index >= value.length; index--) this.remove(this.at([...path, index]));
      value.forEach((item, index) => {
        if (index < before.length) this.set([...path, index], before[index], item);
        else this.append(this.at(path), '', item);
      });
    } else if (isRecord(before) && isRecord(value) && keysOf(before).length > 0) {
      for (const key of keysOf(value)) {
        if (own(before, key) !== undefined) this.set([...path, key], before[key], value[key]);
        else this.append(this.at(path), `${JSON.stringify(key)}: `, value[key]);
      }
      for (const key of keysOf(before)) {
        if (own(value, key) === undefined) this.remove(this.at([...path, key]).parent as Node);
      }
    } else {
      const node = this.at(path);
      const indent = this.indentAt(node.offset);
      this.splice(node.offset, endOf(node), this.commentsIn(node) + this.written(laidOut(value, indent, this.step)));
    }
  }

  private at(path: Path): Node {
    this.tree ??= treeOf(this.text);
    return findNodeAtLocation(this.tree, [...path]) as Node;
  }

  private written(text: string): string {
    return this.spell(text).replaceAll('\n', this.lineEnd);
  }

  private splice(from: number, to: number, text = ''): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    this.tree = undefined;
  }

  private lineStart(offset: number): number {
    return Math.max(this.text.lastIndexOf('\n', offset - 1), this.text.lastIndexOf('\r', offset - 1)) + 1;
  }

  private indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), offset))?.[0] ?? '';
  }

  /** The comments inside something that is going, each on a line of its own, so that none is lost. */
  private commentsIn(node: Node): string {
    const comments = tokensIn(this.text, node.offset, endOf(node)).filter(({ text }) => text.startsWith('/'));
    return comments.map(({ text }) => text + this.lineEnd + this.indentAt(node.offset)).join('');
  }

  private commaAfter(node: Node): number | undefined {
    const parent = node.parent as Node;
    const next = parent.children?.find(({ offset }) => offset > node.offset)?.offset ?? endOf(parent);
    return tokensIn(this.text, endOf(node), next).find(({ text }) => text === ',')?.offset;
  }

  private append(parent: Node, name: string, value: unknown): void {
    const last = parent.children?.at(-1) as Node;
    const comma = this.commaAfter(last);
    const isInLine = this.lineStart(last.offset) <= parent.offset || this.lineStart(endOf(parent) - 1) <= endOf(last);
    if (isInLine) {
      this.splice(endOf(last), endOf(last), `, ${this.written(name + inLine(value))}`);
      return;
    }
    // It goes on a new line, after any comment that ends the last one's.
    const rest = tokensIn(this.text, comma ?? endOf(last), endOf(parent));
    const at = rest.find(({ text }) => /^[\r\n]/.test(text))?.offset ?? endOf(parent) - 1;
    const indent = this.indentAt(last.offset);
    const line = `\n${indent}${name}${laidOut(value, indent, this.step)}${comma === undefined ? '' : ','}`;
    this.splice(at, at, this.written(line));
    if (comma === undefined) this.splice(endOf(last), endOf(last), ',');
  }

  private remove(node: Node): void {
    const comma = this.commaAfter(node);
    const previous = node.parent?.children?.findLast(({ offset }) => offset < node.offset);
    const spare = comma === undefined && previous ? this.commaAfter(previous) : undefined;
    const comments = this.commentsIn(node);
    if (comma !== undefined) this.splice(comma, comma + 1);
    this.splice(node.offset, endOf(node), comments);
    const gap = node.offset + comments.length;
    const start = this.lineStart(gap);
    const blank = /^[ \t]*(\r\r?\n|\r|\n)/.exec(this.text.slice(start));
    if (blank) this.splice(start, start + blank[0].length);
    else if (this.text[gap - 1] === ' ' && /[ \]]/.test(this.text[gap])) this.splice(gap - 1, gap);
    if (spare !== undefined) this.splice(spare, spare + 1);
  }
}

const escaped = (text: string): string =>
  text.replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The bytes of a file that has no faults of syntax, once it holds `value`. */
export function patched(bytes: Uint8Array, value: unknown): Uint8Array {
  const { text, encode } = codecOf(bytes);
  // A file in Windows-1252 cannot hold every character as it is.
  const patch = new Patch(text, encode('é').length === 1 ? escaped : (same) => same);
  patch.set([], getNodeValue(treeOf(decodeText(bytes))), value);
  return encode(patch.text);
}
