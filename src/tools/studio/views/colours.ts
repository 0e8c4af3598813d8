// The colours among a game's style tokens. Each field is one that the game's own stylesheets set.

import { join, resolve } from 'node:path';
import { Report } from '../../../content/diagnostics.ts';
import { quote } from '../../../content/names.ts';
import { codecOf } from '../../../content/text.ts';
import { stylesOf } from '../../build/compile.ts';
import { colourOf } from '../../build/contrast.ts';
import { find, statOf } from '../../build/disk.ts';
import type { Draft } from '../../build/draft.ts';
import { ownTokensIn, type Palette } from '../../build/tokens.ts';
import type { Change } from '../changes.ts';
import { bytesAfter } from '../content-files.ts';
import { Refusal } from '../http.ts';
import type { ColoursAbout } from './about.ts';
import type { Gathered } from './view.ts';

const NEW_FILE = "/* The game's colours. */\n";
const DEEPEST = 8;

/** Whether a value is a colour, or a token that leads to one. */
function isColour(value: string, palette: Palette, depth = 0): boolean {
  const [, name] = /^var\(--([\w-]+)\)$/.exec(value) ?? [];
  if (!name) return /^[\w#(),.%/ -]+$/.test(value) && colourOf(value) !== undefined;
  return depth < DEEPEST && isColour(palette.get(name)?.value ?? '', palette, depth + 1);
}

/** A stylesheet with one token set or, with no value, taken out. All else stays as it was written. */
export function withToken(text: string, name: string, value?: string): string {
  const [lineEnd = '\n'] = /\r\n|\r|\n/.exec(text) ?? [];
  const tokens = ownTokensIn(text);
  const found = tokens.findLast((token) => token.name === `--${name}`);
  const near = found ?? tokens.findLast(({ within }) => within[0] === ':root');
  const line = `--${name}: ${value};`;
  if (!near) return value ? [text, ':root {', `  ${line}`, '}', ''].join(lineEnd) : text;
  const [start, end] = [text.lastIndexOf(near.name, near.at), near.at + near.value.replace(/\s*!.*/s, '').length];
  if (found && value) return text.slice(0, found.at) + value + text.slice(end);
  const indent = /[ \t]*$/.exec(text.slice(0, start))?.[0] ?? '';
  if (found) {
    const rest = text.slice(found.at + found.value.length).replace(/^[ \t]*;/, '');
    const isAlone = /[\r\n][ \t]*$/.test(text.slice(0, start)) && rest.startsWith(lineEnd);
    return isAlone ? text.slice(0, start - indent.length) + rest.slice(lineEnd.length) : text.slice(0, start) + rest;
  }
  // Before the first, it parts no comment from the token that it is about.
  const opening = text.lastIndexOf('{', text.lastIndexOf(tokens[0].name, tokens[0].at)) + 1;
  return value ? `${text.slice(0, opening)}${lineEnd}${indent || '  '}${line}${text.slice(opening)}` : text;
}

export function gatherColours(game: Draft, folder: string): Gathered<ColoursAbout> {
  const paletteOf = (draft: Draft) => stylesOf(draft, new Report()).tokens.written.game;
  const [palette, usual] = [paletteOf(game), paletteOf({ ...game, folder: undefined })];
  const names = [...palette.keys()].filter((name) =>
    [palette, usual].some((each) => isColour(each.get(name)?.value ?? '', each)),
  );
  const set = names.filter((name) => palette.get(name)?.place);
  const home = palette.get(set[0])?.place?.file ?? join(find(folder, 'style') ?? join(folder, 'style'), 'colours.css');

  function write(change: Change, name: string, value: unknown): void {
    if (!/^[\w-]+$/.test(name)) throw new Refusal(400, `${quote(name)} is not the name of a token.`);
    if (value !== undefined && !(typeof value === 'string' && isColour(value, palette)))
      throw new Refusal(422, `${quote(String(value))} is not a colour. Write # and six hex digits, such as #2a7d52.`);
    const file = palette.get(name)?.place?.file ?? home;
    const isThere = statOf(file) || change.has(resolve(file));
    const { text, encode } = codecOf(isThere ? bytesAfter(change, file) : Buffer.from(NEW_FILE));
    change.set(resolve(file), encode(withToken(text, name, value)));
  }

  return {
    file: 'style/',
    fields: Object.fromEntries(set.map((name) => [name, palette.get(name)?.value])),
    about: names.map((name) => ({ name, usual: usual.get(name)?.value })),
    write,
  };
}
