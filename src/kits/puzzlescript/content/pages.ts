// Takes the source out of an exported page. The page is only ever read as text: none of its scripts is run.
import { decodeText } from '../../../content/text.ts';
import { adviceFor } from './links.ts';
import { looksLikeSource, NoSource, unescapeBytes } from './source.ts';

const ASSIGNMENT = /\bsourceCode\s{0,200}=\s{0,200}["']/g;
/** A file of a gist, in a page that holds the gist's JSON. */
const GIST_FILE = /\bcontent["']?\s{0,200}:\s{0,200}["']/g;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', '\n': '' };
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

/** A page saved as one file is a MIME message. */
const isArchive = (text: string): boolean => /^[\w-]+:/.test(text) && /^MIME-Version:/im.test(text.slice(0, 4000));

export const isPage = (text: string): boolean => /^\s*<[!?a-z]/i.test(text) || isArchive(text);

/** The value of the string literal whose quote is at `start`, or nothing if it does not end on its line. */
function literalAt(text: string, start: number): string | undefined {
  let end = start + 1;
  while (end < text.length && text[end] !== text[start] && text[end] !== '\n') end += text[end] === '\\' ? 2 : 1;
  if (text[end] !== text[start]) return undefined;
  return text.slice(start + 1, end).replace(/\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)/gs, (_, code: string) => {
    return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
  });
}

/** The engine in the same page may use the name too, so this is the last literal that holds a game. */
function embeddedSource(html: string, opening: RegExp): string | undefined {
  const starts = [...html.matchAll(opening)].map((match) => match.index + match[0].length - 1);
  for (const start of starts.reverse()) {
    const value = literalAt(html, start);
    if (value !== undefined && looksLikeSource(value)) return value;
  }
  return undefined;
}

function unescapeHtml(html: string): string {
  return html.replace(/&(?:#(\d{1,7})|#x([0-9a-f]{1,6})|([a-z]{2,4}));/gi, (entity, decimal, hex, name) => {
    if (name) return ENTITIES[name] ?? entity;
    const code = decimal ? Number(decimal) : Number.parseInt(hex, 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

function partsOf(archive: string): string[] {
  const boundary = /boundary="?([^"\n;]+)/i.exec(archive)?.[1];
  return (boundary ? archive.split(`\n--${boundary}`) : [archive]).map((part) => {
    const headers = part.slice(0, Math.max(0, part.indexOf('\n\n')));
    const body = part.slice(headers.length);
    if (/encoding: *base64/i.test(headers)) return decodeText(Buffer.from(body, 'base64'));
    return /encoding: *quoted/i.test(headers) ? decodeText(unescapeBytes(body.replaceAll('=\n', ''), '=')) : body;
  });
}

/** The page as it was exported, given the ways in which a browser may have saved it. */
function restored(saved: string): string[] {
  if (isArchive(saved)) return partsOf(saved);
  // A saved "view source" tab shows the page as marked-up text.
  const isListing = /<td class="line-content"|<body id="viewsource"/.test(saved);
  if (isListing) return [unescapeHtml(saved.replace(/<\/tr>/g, '\n').replace(/<[^<>]*>/g, ''))];
  // XML escapes a script like any other text, unless it is marked as data.
  const isEscaped = /^\s*<\?xml/.test(saved) && !saved.includes('<![CDATA[');
  return [isEscaped ? unescapeHtml(saved) : saved];
}

function whyNone(saved: string, html: string): string {
  if (/\bloadableGameDat\s{0,200}=/.test(html)) {
    return 'This page was exported before 9 April 2014, when a page held a compiled game and no source. Ask its author for the source, or find its share link and download script.txt from that gist.';
  }
  if (/\b(var|let|const)\s{1,200}sourceCode\s{0,200}=\s{0,200}"(?!")/.test(html)) {
    return 'The source in this page is cut short or garbled (as exports before August 2014 could be, at a $). Download the page again, or download script.txt from its share link.';
  }
  const origin = /(?:saved from url=\(\d+\)|Content-Location: *|property="og:url" content=")([^\s"]+)/i.exec(saved);
  const advice = origin && adviceFor(origin[1]);
  if (advice) return `This page holds no source. ${advice}`;
  if (/<iframe\b|data-iframe=/i.test(html)) {
    return 'This page holds no source, but it shows another page in a frame. Give Baize that one: look for it in the folder that was saved beside this file, or open the frame in a tab of its own and save that.';
  }
  return 'This page holds no PuzzleScript source. Save an exported game as "HTML only". If it was opened by a share link (play.html?p=ID), which holds only the id of a gist, download script.txt from https://gist.github.com/ID.';
}

export function sourceInPage(saved: string): string {
  const pages = restored(saved);
  for (const page of pages) {
    const source = embeddedSource(page, ASSIGNMENT) ?? embeddedSource(page, GIST_FILE);
    if (source !== undefined) return source;
  }
  throw new NoSource(whyNone(saved, pages.join('\n')));
}
