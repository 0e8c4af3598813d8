// A game's pictures: every file in images/ is checked, and those that are asked for go into the page.
import { join, resolve } from 'node:path';
import { Fault, type Place, type Report } from '../../content/diagnostics.ts';
import type { Picture } from '../../content/kit.ts';
import { byName, nearest, quote, suggest } from '../../content/names.ts';
import { decodeText, warnOfEncoding } from '../../content/text.ts';
import type { Credit } from '../../player/game-data.ts';
import { attempt, filesIn, find, folded, placeOf, readSource, reportFault, shown } from './disk.ts';
import { readIcon } from './icon-sets.ts';
import { strayFor } from './strays.ts';
import { cleanSvg } from './svg.ts';

export const PICTURE_ENDING = /\.(svg|png|jpe?g|webp)$/i;
const OTHER_PICTURE = /\.(gif|bmp|tiff?|avif|heic|ico|svgz)$/i;
const ANY_PICTURE = /\.(svg|png|jpe?g|webp|gif|bmp|tiff?|avif|heic|jfif)(\.\w+)?$/i;
const SVG = 'image/svg+xml';

export const svgPicture = (svg: string): Picture => ({ type: SVG, bytes: Buffer.from(svg) });

/** The mark of the end must follow the picture's own data, since a thumbnail in the header has one too. */
function isWholeJpeg(bytes: Buffer): boolean {
  const [FILL, START_OF_DATA] = [0xff, 0xda];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== START_OF_DATA) {
    at += bytes[at] !== 0xff || bytes[at + 1] === FILL ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return bytes.includes('\xff\xd9', at, 'latin1');
}

/** The type that a file's own bytes declare, and whether they run to their proper end. */
function sniff(bytes: Buffer): [type: string, whole: boolean] | undefined {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\x89PNG\r\n')) return ['image/png', bytes.includes('IEND')];
  if (start.startsWith('\xff\xd8\xff')) return ['image/jpeg', isWholeJpeg(bytes)];
  if (start.startsWith('RIFF') && start.endsWith('WEBP'))
    return ['image/webp', bytes.readUInt32LE(4) + 8 <= bytes.length];
  return undefined;
}

export const readPicture = (path: string, report: Report): Promise<Picture | undefined> =>
  decodePicture(path, report).catch((thrown) => reportFault(report, thrown));

/** Minifying is slow, and a picture is read again for a stylesheet, and for each build that is watched. */
const cleaned = new Map<string, { text: string; svg: string }>();

async function decodePicture(path: string, report: Report): Promise<Picture | undefined> {
  const { file, bytes } = readSource(path);
  const [type, whole] = sniff(Buffer.from(bytes)) ?? [];
  if (type && whole) return { type, bytes };
  if (type) throw new Fault({ file }, 'This picture is cut short. Copy or save it again.');
  if (!/\.svg$/i.test(path))
    throw new Fault({ file }, 'This is not a PNG, JPEG or WebP picture, whatever its name. Save it as one.');
  warnOfEncoding({ file, bytes }, report);
  const text = decodeText(bytes);
  const kept = cleaned.get(resolve(path));
  const svg = kept?.text === text ? kept.svg : await cleanSvg(text, file, report);
  if (svg === undefined) return undefined;
  cleaned.set(resolve(path), { text, svg });
  return svgPicture(svg);
}

/** A `data:` address that is safe between double quotes in HTML, CSS and JSON, though it may hold `<` and `>`. */
export function addressOf({ type, bytes }: Picture): string {
  const buffer = Buffer.from(bytes);
  if (type !== SVG) return `data:${type};base64,${buffer.toString('base64')}`;
  // As text an SVG is a fifth smaller than in base64.
  const svg = buffer.toString();
  const quoted = svg.includes("'") ? svg : svg.replace(/<[^>]*>/g, (tag) => tag.replaceAll('"', "'"));
  const escaped = quoted.replace(/[^ -~]+|[%#"&\\]/gu, encodeURIComponent).replace(/(?<=https):/gi, '%3A');
  return `data:${SVG},${escaped}`;
}

export class Pictures {
  readonly credits = new Set<Credit>();
  /** By folded name. One that was refused is still known, so that it is not also called missing. */
  private readonly known = new Map<string, { name: string; path?: string; picture?: Picture }>();
  private readonly used = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly report: Report,
  ) {}

  async readFolder(): Promise<void> {
    const images = find(this.folder, 'images');
    if (!images) return;
    for (const file of filesIn(images)) {
      const path = join(images, file);
      if (OTHER_PICTURE.test(file))
        this.report.warn(placeOf(path), 'This is left out. Save it as SVG, PNG, JPEG or WebP.');
      if (!PICTURE_ENDING.test(file)) continue;
      const name = file.replace(PICTURE_ENDING, '').normalize('NFC');
      const twin = this.known.get(folded(name))?.path;
      if (twin) this.report.error(placeOf(path), `${shown(twin)} is already the picture ${quote(name)}. Rename one.`);
      else this.known.set(folded(name), { name, path, picture: await readPicture(path, this.report) });
    }
  }

  /** Finds a picture, and gives it with the name that it has in the page. */
  find(written: string, from: Place): { name: string; picture?: Picture } {
    const name = shown(written)
      .replace(/^(\.\/)?images\//i, '')
      .replace(PICTURE_ENDING, '');
    const found = this.known.get(folded(written)) ?? this.known.get(folded(name));
    return found ?? attempt(this.report, () => this.findIcon(name, from)) ?? { name };
  }

  /** As `find`, and puts it in the page. */
  use(written: string, from: Place): { name: string; picture?: Picture } {
    const found = this.find(written, from);
    this.used.add(found.name);
    return found;
  }

  /** The `data:` addresses of those in use, or of all: a game's own code may ask for any by name. */
  addresses(all: boolean): Record<string, string> {
    const entries = [...this.known.values()].sort((a, b) => byName(a.name, b.name));
    const wanted = entries.filter(({ name, path }) => this.used.has(name) || (all && path));
    return Object.fromEntries(wanted.flatMap(({ name, picture }) => (picture ? [[name, addressOf(picture)]] : [])));
  }

  private cureFor(name: string, names: readonly string[]): string {
    const stray = strayFor(this.folder, name, (file) => ANY_PICTURE.test(file));
    const [, inside] = /^images\/(.*)/i.exec(stray ?? '') ?? [];
    if (stray && inside === undefined) return `Move ${quote(stray)} there.`;
    if (inside && !PICTURE_ENDING.test(inside))
      return `Save ${quote(inside)} with the ending .svg, .png, .jpg or .webp.`;
    const meant = inside?.replace(PICTURE_ENDING, '') ?? nearest(name, names);
    if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
    return `Add it as an SVG, PNG, JPEG or WebP file.${suggest(name, names).replace(' Use', ' Or use')}`;
  }

  private findIcon(name: string, from: Place) {
    if (!name.includes(':')) {
      const names = [...this.known.values()].filter(({ path }) => path).map((each) => each.name);
      throw new Fault(from, `There is no picture ${quote(name)} in images/. ${this.cureFor(name, names)}`);
    }
    const { svg, credit } = readIcon(folded(name), this.folder, from);
    const found = { name: folded(name), picture: svgPicture(svg) };
    this.credits.add(credit);
    this.known.set(found.name, found);
    return found;
  }
}
