// Puts a page together. Whatever a maker wrote stays text, and the page is forbidden to load or send anything.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import type { GameData } from '../../player/game-data.ts';
import { toBase91 } from '../../player/page/base91.ts';
import { compactData } from '../../player/page/packed-data.ts';
import { deflated } from './deflate.ts';
import { ownFile } from './home.ts';
import { DATA_ID } from './script.ts';

/** A green table with a gold piece on it. */
export const DEFAULT_ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'%3E%3Crect width='8' height='8' rx='2' fill='%23237a5e'/%3E%3Cpath d='M4 1l2 3-2 3-2-3z' fill='%23f4b740'/%3E%3C/svg%3E";

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]|(?<=https):/gi, (character) => `&#${character.charCodeAt(0)};`);

/** In JavaScript, JSON and CSS alike, a slash means the same after a backslash. */
const escapeAddresses = (text: string) => text.replace(/(https:)\/\//gi, '$1\\/\\/');

/** The bundler has escaped `</script`, but after `<!--` a browser may still miss the real end of the script. */
const inScript = (script: string) => escapeAddresses(script.trim()).replaceAll('<!--', '<!\\x2d-');
const inStyle = (css: string) => escapeAddresses(css).replace(/<(?=[/!]|script)/gi, '\\3c ');
const inData = (data: GameData) =>
  escapeAddresses(JSON.stringify(compactData(data)))
    .replaceAll('</', '<\\/')
    .replace(/<(?=!|script)/gi, '\\u003c');

interface Head {
  readonly title: string;
  readonly language: string;
  readonly rightToLeft?: boolean;
  /** A `data:` address. */
  readonly icon: string;
  readonly style: string;
  /** The only scripts that may run. */
  readonly scripts?: readonly string[];
  readonly allowed?: Allowed;
}

/** What a page may reach besides itself, by directive of its content security policy: `{ 'worker-src': "'self'" }`. */
export type Allowed = Readonly<Record<string, string>>;

/** What a wrapper adds to a page. */
export interface Wrapping {
  readonly allowed?: Allowed;
  /** Markup for the head. */
  readonly head?: string;
}

function policyOf(scripts: Head['scripts'], allowed: Head['allowed']): string {
  const hashes = scripts?.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  const directives = {
    'default-src': "'none'",
    'connect-src': "'none'",
    ...(hashes && { 'script-src': hashes.join(' ') }),
    'style-src': "'unsafe-inline'",
    'img-src': 'data: blob:',
    'font-src': 'data:',
    'media-src': 'data: blob:',
    'base-uri': "'none'",
    'form-action': "'none'",
    ...allowed,
  };
  return Object.entries(directives)
    .map((directive) => directive.join(' '))
    .join(';');
}

/** Everything up to the end of the head, which is left open. */
export function headOf({ title, language, rightToLeft, icon, style, scripts, allowed }: Head): string {
  return `<!doctype html>
<html lang="${language}"${rightToLeft ? ' dir="rtl"' : ''}>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escapeHtml(policyOf(scripts, allowed))}">
<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">
<meta name="generator" content="Baize">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${icon}">
<style>${inStyle(style)}</style>`;
}

/** A line of a game in its own language, such as `game.title`. */
export function lineOf(data: GameData, key: string): string {
  const line = data.languages[0].lines[key] ?? '';
  return typeof line === 'string' ? line : line.other;
}

/** What is seen where scripts are off, as when an iPhone previews a file. It needs none of the page's styles, which may be packed. */
function noScriptOf(data: GameData): string {
  // A game on the bare engine has none of the player's words.
  const english: Record<string, string> = parse(readFileSync(ownFile('player/words.jsonc'), 'utf8')).noScript;
  const lines = Object.entries(english).map(([key, line]) => escapeHtml(lineOf(data, `noScript.${key}`) || line));
  const title = escapeHtml(lineOf(data, 'game.title'));
  const style =
    'position:fixed;top:0;right:0;bottom:0;left:0;overflow:auto;padding:24px;color:#111;background:#fff;font:18px/1.4 sans-serif';
  const paragraphs = lines.map((line) => `<p style="max-width:32em;margin:1em 0">${line}</p>`);
  return `<noscript><div style="${style}"><h1 style="font:bold 28px sans-serif">${title}</h1>${paragraphs.join('')}</div></noscript>`;
}

function packedElement(tag: string, text: string, id?: string): string {
  const bytes = Buffer.from(text);
  const packed = toBase91(deflated(bytes));
  return `<script type="text/plain" data-packed="${tag}"${id ? ` data-id="${id}"` : ''} data-size="${bytes.length}">${packed}</script>\n`;
}

/** A longer part is mostly photographs or recordings, which gain little and are slow to unpack. */
const MOST_PACKED = 1_000_000;

/** What a page is made of. */
export interface PageParts {
  readonly kit: { readonly packed?: boolean };
  readonly data: GameData;
  readonly script: string;
  /** If this is given, the page holds its script, styles and data packed, and this to unpack them. */
  readonly unpacker?: string;
  readonly style: string;
  /** A `data:` address. */
  readonly icon?: string;
  /** What online play needs to reach. */
  readonly allowed?: Allowed;
}

/** With an unpacker every part is packed, but for a very long one, unless the kit asks for that too. */
export function pageOf(game: PageParts, wrapping: Wrapping = {}): string {
  const { data, style, unpacker, icon = DEFAULT_ICON } = game;
  const { code: language, rightToLeft } = data.languages[0];
  const starters = unpacker ? [inScript(unpacker)] : [];
  const [json, css, script] = [inData(data), inStyle(style), inScript(game.script)];
  const scripts = [...starters, script];
  const allowed = { ...game.allowed, ...wrapping.allowed };
  const isPacked = (part: string) => !!unpacker && (game.kit.packed || part.length <= MOST_PACKED);
  const contents = [
    isPacked(json)
      ? packedElement('data', json, DATA_ID)
      : `<script type="application/json" id="${DATA_ID}">${json}</script>\n`,
    isPacked(css) ? packedElement('style', css) : '',
    isPacked(script) ? packedElement('script', script) : '',
  ];
  const running = (isPacked(script) ? starters : scripts).map((each) => `<script>${each}</script>`);
  return `${headOf({ title: lineOf(data, 'game.title'), language, rightToLeft, icon, style: isPacked(css) ? '' : style, scripts, allowed })}
${wrapping.head ?? ''}${contents.join('')}</head>
<body>${noScriptOf(data)}${running.join('')}</body>
</html>
`;
}

/** The same page with nothing packed. */
export const plainPageOf = (game: PageParts, wrapping?: Wrapping): string =>
  pageOf({ ...game, unpacker: undefined }, wrapping);
