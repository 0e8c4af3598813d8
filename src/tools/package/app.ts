// What every wrapper says of a game: its name, id, version, colour and icon.

import { createHash } from 'node:crypto';
import type { Place, Report } from '../../content/diagnostics.ts';
import type { Document } from '../../content/jsonc.ts';
import { appSchema } from '../../content/manifest.ts';
import { isRecord } from '../../core/data.ts';
import type { Language } from '../../player/game-data.ts';
import { plainId } from '../../player/game-data.ts';
import type { Compiled } from '../build/compile.ts';
import { lineOf } from '../build/html.ts';
import { colourOf } from '../build/index-page.ts';
import { addressOf } from '../build/pictures.ts';
import { Icon } from './icon.ts';

export interface App {
  /** Such as `org.example.reef`. */
  readonly id: string;
  /** For files and programs: small ASCII letters, digits and `-`, with a letter first. */
  readonly slug: string;
  /** These are a maker's text, on one line. Escape them. */
  readonly title: string;
  readonly name: string;
  readonly tagline: string;
  readonly author?: string;
  /** The name under the icon in each of the game's other languages, by its code. */
  readonly names: Readonly<Record<string, string>>;
  readonly language: Pick<Language, 'code' | 'rightToLeft'>;
  readonly version: string;
  /** The table's, as `#rrggbb`. */
  readonly colour: string;
  readonly icon: Icon;
  readonly isOnline: boolean;
  readonly isDebug: boolean;
  /** Where a field of game.jsonc is written, or else its nearest parent. */
  at(...path: string[]): Place;
}

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** Two ids that differ never give the same, since an app with another's id would replace it. */
export function slugOf(id: string): string {
  if (/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id)) return id;
  const words =
    id
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [...(/^[a-z]/.test(words[0] ?? '') ? [] : ['game']), ...words, hashOf(id).slice(0, 6)].join('-');
}

/** Without the characters that XML and the like cannot hold in any form. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff ]+/gu, ' ').trim();

/** Major, minor and patch. */
export const numbersIn = (version: string): number[] =>
  [...version.split(/[-+]/)[0].split('.'), '0', '0'].slice(0, 3).map(Number);

/** `manifest` is game.jsonc, if there is one. */
export async function appOf(game: Compiled, manifest: Document | undefined, isDebug: boolean, report: Report) {
  const { formatHex } = await import('culori');
  const { data, code, style } = game;
  const given = appSchema.parse((isRecord(manifest?.value) && manifest.value.app) || {});
  const at = (...path: string[]) => manifest?.at(path) ?? code.place;
  const marked = (name: string) => (isDebug ? `${name} (debug)` : name);
  const [language, ...others] = data.languages;
  const titleIn = (spoken: Language) => oneLine(lineOf({ ...data, languages: [spoken] }, 'game.title')) || data.id;
  const nameIn = (spoken: Language) => marked(oneLine(given.name ?? '') || titleIn(spoken));
  // A game that is renamed must stay the same app, or its players would lose their saves.
  const id = given.id ?? `baize.games.${slugOf(data.renamed.game[0] ?? data.id).replaceAll('-', '_')}`;
  const colour = formatHex(colourOf(style, 'table') ?? '') ?? '#000000';
  const app: App = {
    id: isDebug ? `${id}.debug` : id,
    slug: slugOf(plainId(data.id)) + (isDebug ? '-debug' : ''),
    title: marked(titleIn(language)),
    name: nameIn(language),
    tagline: oneLine(lineOf(data, 'game.tagline')),
    author: given.author && oneLine(given.author),
    names: Object.fromEntries(others.map((other) => [other.code, nameIn(other)])),
    language,
    version: data.version,
    colour,
    icon: await Icon.of(game.largeIcon ? addressOf(game.largeIcon) : game.icon, colour, at('icon'), report),
    isOnline: code.isOnline === true,
    isDebug,
    at,
  };
  return app;
}
