// Changes values in a file and nothing else: its comments, layout, line ends and encoding all stay.

import type { Place } from '../../../content/diagnostics.ts';
import { codecOf } from '../../../content/jsonc-edit.ts';

/** A number to put at a place, or with no `value`, a name to take out of its list. */
export interface Splice {
  readonly place: Place;
  readonly value?: number;
}

const NUMBER = /^[-+.\deE]+/;
const NAME = /^"(?:[^"\\]|\\.)*"/;

function offsetOf(text: string, { line = 1, column = 1 }: Place): number {
  const ends = [...text.matchAll(/\r\r?\n|\r|\n/g)].map((found) => found.index + found[0].length);
  const starts = [text.search(/[^\ufeff]/), ...ends];
  return starts[line - 1] + column - 1;
}

function apply(text: string, offset: number, value: number | undefined): string {
  const [before, rest] = [text.slice(0, offset), text.slice(offset)];
  if (value !== undefined) return before + rest.replace(NUMBER, String(value));
  const joint = /,\s*$/.exec(before);
  // A comma at the end of a comment is the comment's.
  const isOwnComma = joint && !/\/\/.*$/.test(before.slice(0, joint.index));
  const after = rest.replace(NAME, '');
  return isOwnComma ? before.slice(0, joint.index) + after : before + after.replace(/^\s*,/, '');
}

export function rewrite(bytes: Uint8Array, splices: readonly Splice[]): Uint8Array {
  const { text, encode } = codecOf(bytes);
  const lastFirst = splices
    .map(({ place, value }) => ({ offset: offsetOf(text, place), value }))
    .sort((a, b) => b.offset - a.offset);
  return encode(lastFirst.reduce((edited, { offset, value }) => apply(edited, offset, value), text));
}
