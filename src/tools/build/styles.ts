// Joins the stylesheets into one, lowered for old phones, with every picture and font inside it.

import { basename, dirname } from 'node:path';
import { Features, transform } from 'lightningcss';
import { Fault, type Place, type Report } from '../../content/diagnostics.ts';
import { nearest, quote } from '../../content/names.ts';
import type { Recolouring } from '../../content/system.ts';
import { positionsIn } from '../../content/text.ts';
import type { Credit } from '../../player/game-data.ts';
import { flattenStyles } from './bundle.ts';
import { stylesOfModes } from './colour-modes.ts';
import { attempt, find, isFolder, namesIn, readText, reportFault, shown } from './disk.ts';
import { charactersOf, creditOf, embedFont, FONT_ENDING, rangeHolds } from './fonts.ts';
import { installedPackage, isOwnFile } from './home.ts';
import { LACKING_IN_STYLES, warnOfLacks, withoutComments } from './old-phones.ts';
import { openBraceIn } from './open-brace.ts';
import { addressOf, PICTURE_ENDING, readPicture } from './pictures.ts';
import { Tokens } from './tokens.ts';

const TARGETS = { chrome: 51 << 16, safari: 11 << 16, firefox: 60 << 16 };
const DEEPEST = 64;
const OUTSIDE = /^([a-z][a-z0-9+.-]*:|[\\/]{2})/i;
/** Stands for a file until it has been read. */
const STAND_IN = /url\("?baize-file-(\d+)"?\)/g;

/** Puts each file in its places. A bitmap that has several is held once, in a variable. */
function withAddresses(css: string, addresses: ReadonlyMap<string, string | undefined>): string {
  const uses = [...css.matchAll(STAND_IN)].map(([, index]) => addresses.get(index) ?? '');
  const repeats = uses.filter((address, at) => /^data:image\/(?!svg)/.test(address) && uses.indexOf(address) < at);
  const shared = [...new Set(repeats)];
  const variables = shared.map((address, at) => `:root{--baize-picture-${at}:url("${address}")}`);
  const filled = css.replace(STAND_IN, (_, index) => {
    const at = shared.indexOf(addresses.get(index) ?? '');
    return at < 0 ? `url("${addresses.get(index)}")` : `var(--baize-picture-${at})`;
  });
  return filled + variables.join('');
}

interface Link {
  readonly address: string;
  readonly from: Place;
  /** The stylesheet's folder. */
  readonly folder: string;
}

function unescaped(address: string): string {
  const path = address.replace(/[?#].*/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** In CSS a backslash is an escape. It is taken for a slash only where that names a file. Every offset stays as it was. */
const withSlashes = (text: string, folder: string): string =>
  text.replace(/(?<=url\(\s?["']?|@import ["'])[^"'()\n\\]*\\[^"'()\n]*/gi, (path) =>
    OUTSIDE.test(path) || !find(folder, path.trim()) ? path : shown(path),
  );

function fileOf({ address, from, folder }: Link): string {
  if (OUTSIDE.test(address)) {
    throw new Fault(
      from,
      `A game loads nothing from outside. Save ${quote(address)} in its folder, and name that file.`,
    );
  }
  const relative = unescaped(address);
  const path = find(folder, relative);
  if (path && !isFolder(path)) return path;
  const name = basename(relative);
  const inImages = `../images/${name}`;
  const meant = find(folder, inImages) ? inImages : nearest(name, namesIn(find(folder, dirname(relative))));
  const cure = meant ? ` Did you mean ${quote(meant)}?` : ' Add it.';
  throw new Fault(from, `There is no file ${quote(address)}, counting from this stylesheet's folder.${cure}`);
}

/** The CSS parser is native code, and would take the whole process down if it ran out of stack. */
function refuseDeep(text: string, file: string): void {
  let depth = 0;
  for (const { 0: bracket, index } of withoutComments(text).matchAll(/[{}()[\]]/g)) {
    depth = Math.max(0, depth + ('{(['.includes(bracket) ? 1 : -1));
    if (depth <= DEEPEST) continue;
    throw new Fault(
      { file, ...positionsIn(text)(index) },
      `This is nested over ${DEEPEST} deep. Look for brackets left open.`,
    );
  }
}

export class Styles {
  readonly credits: Credit[] = [];
  private readonly sheets: string[] = [];
  private readonly links: Link[] = [];
  private readonly added = new Set<string>();
  readonly tokens: Tokens;

  constructor(
    private readonly gameFolder: string,
    private readonly report: Report,
  ) {
    this.tokens = new Tokens(report);
  }

  /** Adds a stylesheet, after those that it imports. None is added twice. */
  addFile(path: string): void {
    if (this.added.has(path)) return;
    this.added.add(path);
    attempt(this.report, () => {
      const text = withSlashes(readText(path, this.report), dirname(path));
      refuseDeep(text, shown(path));
      const isMakers = !isOwnFile(path);
      if (isMakers) warnOfLacks(text, shown(path), LACKING_IN_STYLES, this.report);
      const open = isMakers ? openBraceIn(text) : undefined;
      if (open !== undefined)
        this.report.tolerate(
          { file: shown(path), ...positionsIn(text)(open) },
          'This { is never closed. Add the missing }.',
        );
      this.addText(text, path, isMakers);
    });
  }

  addText(text: string, path: string, isMakers = false): void {
    const file = shown(path);
    const folder = dirname(path);
    const imports: Link[] = [];
    const links = this.links;
    try {
      const { code, warnings } = transform({
        filename: file,
        code: Buffer.from(text),
        minify: true,
        targets: TARGETS,
        // It would flatten nested rules with :is(), which old phones lack.
        exclude: Features.Nesting,
        // A visitor slows the reading, and most sheets have nothing for it. An escape could hide either word.
        visitor: !/url|import|\\/i.test(text)
          ? undefined
          : {
              Url({ url, loc }) {
                if (/^(data:|#)/i.test(url)) return undefined;
                return { loc, url: `baize-file-${links.push({ address: url, from: { file, ...loc }, folder }) - 1}` };
              },
              Rule: {
                import: ({ value: { url, loc, media } }) => {
                  const from = { file, line: loc.line + 1, column: loc.column };
                  if (media?.mediaQueries.length) this.report.error(from, 'Put this condition in an @media rule.');
                  imports.push({ address: url, from, folder });
                  return [];
                },
              },
            },
      });
      for (const { loc, message } of warnings)
        this.report.warn({ file, line: loc.line, column: loc.column }, `${message}.`);
      for (const link of imports) attempt(this.report, () => this.addFile(this.packageSheet(link) ?? fileOf(link)));
      // The visitor is not shown the addresses inside this function, so they could not be checked or embedded.
      if (code.toString().includes('image-set(')) {
        const place = { file, ...positionsIn(text)(Math.max(0, text.search(/image-set/i))) };
        this.report.error(place, 'image-set() cannot be used in a game. Name one picture, with url().');
      }
      this.tokens.read(text, isMakers ? file : undefined);
      this.sheets.push(code.toString());
    } catch (thrown) {
      const { loc, message } = thrown as Error & { loc?: { line: number; column: number } };
      if (!loc) throw thrown;
      const cure = 'Look just before it for a missing colon, semicolon or bracket.';
      this.report.error({ file, line: loc.line, column: loc.column }, `This is not CSS (${message}). ${cure}`);
    }
  }

  /** The whole stylesheet. Its fonts keep only the characters of `text`. `looks` are a journey's, if there is one. */
  async finish(text: string, looks?: readonly Recolouring[]): Promise<string> {
    this.tokens.warnOfMistyped(this.sheets.join('') + text);
    const joined = await flattenStyles(this.sheets.join('') + stylesOfModes(this.tokens, looks, this.report));
    const characters = joined.includes('@font-face') ? charactersOf(text + joined) : '';
    const css = joined.replace(/@font-face\{[^}]*\}/g, (face) => this.trimFace(face, characters));
    const addresses = new Map<string, string | undefined>();
    for (const [, index] of css.matchAll(STAND_IN)) {
      const address = this.embed(this.links[Number(index)], characters);
      addresses.set(index, await address.catch((thrown) => reportFault(this.report, thrown)));
    }
    return withAddresses(css, addresses);
  }

  /** Keeps one file of a font's several formats, and drops a face that holds none of the characters. */
  private trimFace(face: string, characters: string): string {
    const range = /unicode-range:([^;}]+)/.exec(face)?.[1];
    if (range && !rangeHolds(range, characters)) return '';
    const sources = [...face.matchAll(STAND_IN)].map(([text, index]) => ({ text, ...this.links[Number(index)] }));
    const kept =
      sources.find(({ address }) => OUTSIDE.test(address)) ??
      sources.find(({ address, folder }) => /\.(woff|ttf|otf)$/i.test(address) && find(folder, unescaped(address))) ??
      sources.find(({ address }) => FONT_ENDING.test(unescaped(address)));
    return kept ? face.replace(/src:[^;}]+/g, `src:${kept.text}`) : face;
  }

  private async embed(link: Link, characters: string): Promise<string | undefined> {
    const path = fileOf(link);
    if (FONT_ENDING.test(path)) return embedFont(path, characters);
    if (!PICTURE_ENDING.test(path)) {
      throw new Fault(
        link.from,
        'Only pictures (SVG, PNG, JPEG, WebP, GIF, AVIF) and fonts (WOFF2, WOFF, TTF, OTF) can be used here.',
      );
    }
    const picture = await readPicture(path, this.report);
    return picture && addressOf(picture);
  }

  /** The sheet that an import names in an installed package, such as `@fontsource/lora/700.css`. */
  private packageSheet(link: Link): string | undefined {
    const [, name, inside] = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.+))?$/.exec(link.address) ?? [];
    if (!name || find(link.folder, link.address)) return undefined;
    const folder = installedPackage(name, this.gameFolder);
    if (!folder && name.startsWith('@')) {
      throw new Fault(link.from, `${quote(name)} is not installed. Install it with "npm install ${name}".`);
    }
    if (!folder) return undefined;
    this.credits.push(creditOf(folder));
    const sheet = (inside ?? 'index').replace(/(\.css)?$/, '.css');
    return fileOf({ ...link, address: sheet, folder });
  }
}
