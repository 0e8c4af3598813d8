// A game's pictures: every file in images/ is checked, and those that are asked for go into the page.
import { join, resolve } from 'node:path';
import { Fault, type Place, type Report } from '../../content/diagnostics.ts';
import type { Picture } from '../../content/kit.ts';
import { byName, nearest, quote, suggest } from '../../content/names.ts';
import { decodeText, warnOfEncoding } from '../../content/text.ts';
import type { Credit } from '../../player/game-data.ts';
import { Bitmap } from './bitmaps.ts';
import { attempt, filesIn, find, folded, placeOf, readSource, reportFault, shown } from './disk.ts';
import { readIcon } from './icon-sets.ts';
import { partsOf, REGIONS_ENDING } from './sprite-sheets.ts';
import { strayFor } from './strays.ts';
import { cleanSvg } from './svg.ts';

export const PICTURE_ENDING = /\.(svg|png|jpe?g|webp|gif|avif)$/i;
/** A game may keep one of these beside the PNG that was made from it, and the PNG is then used. */
const OFTEN_KEPT = /\.(gif|avif)$/i;
const OTHER_PICTURE = /\.(bmp|tiff?|heic|ico|svgz)$/i;
const ANY_PICTURE = /\.(svg|png|jpe?g|webp|gif|bmp|tiff?|avif|heic|jfif)(\.\w+)?$/i;
const SVG = 'image/svg+xml';

export const svgPicture = (svg: string): Picture => ({ type: SVG, bytes: Buffer.from(svg) });

/** A file's picture, before it is known how large it is drawn. */
type Opened = Picture | Bitmap;

const fitted = async (opened: Opened, side: number) => (opened instanceof Bitmap ? opened.fitted(side) : opened);

/** For a stylesheet, which may count on a bitmap's size in pixels. */
export const readPicture = (path: string, report: Report): Promise<Picture | undefined> =>
  openPicture(path, report)
    .then((opened) => opened && fitted(opened, Infinity))
    .catch((thrown) => reportFault(report, thrown));

/** Minifying is slow, and a picture is read again for a stylesheet, and for each build that is watched. */
const cleaned = new Map<string, { text: string; svg: string }>();

async function openPicture(path: string, report: Report): Promise<Opened | undefined> {
  const { file, bytes } = readSource(path);
  const bitmap = await Bitmap.of(file, bytes);
  if (bitmap) return bitmap;
  if (!/\.svg$/i.test(path))
    throw new Fault({ file }, 'This is not a PNG, JPEG, WebP, GIF or AVIF picture, whatever its name. Save it as one.');
  warnOfEncoding({ file, bytes }, report);
  const text = decodeText(bytes);
  const kept = cleaned.get(resolve(path));
  const faults = report.size;
  const svg = kept?.text === text ? kept.svg : await cleanSvg(text, file, report);
  if (svg === undefined) return undefined;
  if (report.size === faults) cleaned.set(resolve(path), { text, svg });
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

interface Known {
  readonly name: string;
  readonly path?: string;
  readonly bitmap?: Bitmap;
  /** For the toolchain's own drawing. */
  readonly picture?: Picture;
}

export class Pictures {
  readonly credits = new Set<Credit>();
  /** By folded name. One that was refused is still known, so that it is not also called missing. */
  private readonly known = new Map<string, Known>();
  /** The longest side at which each is drawn, or 0 if no field has said. */
  private readonly used = new Map<string, number>();
  /** The names of sprite sheets. */
  private readonly sheets = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly report: Report,
  ) {}

  async readFolder(): Promise<void> {
    const images = find(this.folder, 'images');
    if (!images) return;
    const files = filesIn(images);
    for (const file of files.toSorted((a, b) => Number(OFTEN_KEPT.test(a)) - Number(OFTEN_KEPT.test(b)))) {
      const path = join(images, file);
      if (OTHER_PICTURE.test(file))
        this.report.warn(placeOf(path), 'This is left out. Save it as SVG, PNG, JPEG or WebP.');
      if (PICTURE_ENDING.test(file))
        await this.add(file.replace(PICTURE_ENDING, ''), path, () => openPicture(path, this.report));
    }
    for (const file of files)
      if (REGIONS_ENDING.test(file)) await this.cutUp(file.replace(REGIONS_ENDING, ''), join(images, file));
  }

  private async add(written: string, path: string, open: () => Promise<Opened | undefined>): Promise<void> {
    const name = written.normalize('NFC');
    const twin = this.known.get(folded(name))?.path;
    const severity = OFTEN_KEPT.test(path) ? 'warn' : 'error';
    if (twin)
      return this.report[severity](placeOf(path), `${shown(twin)} is already the picture ${quote(name)}. Rename one.`);
    this.known.set(folded(name), { name, path });
    try {
      const opened = await open();
      const held =
        opened instanceof Bitmap ? { bitmap: opened, picture: await opened.drawable() } : { picture: opened };
      this.known.set(folded(name), { name, path, ...held });
    } catch (thrown) {
      reportFault(this.report, thrown);
    }
  }

  private async cutUp(sheetName: string, path: string): Promise<void> {
    const sheet = this.known.get(folded(sheetName));
    if (!sheet?.bitmap) {
      if (!sheet || sheet.picture)
        this.report.error(placeOf(path), `There is no bitmap ${quote(sheetName)} to cut up. Put it beside this file.`);
      return;
    }
    this.sheets.add(sheet.name);
    for (const [name, part] of partsOf(sheet.bitmap, path, this.report))
      await this.add(`${sheet.name}/${name}`, path, async () => part);
  }

  /** Those in images/, with the parts of sprite sheets. */
  names(): string[] {
    return [...this.known.values()].flatMap(({ name, path }) => (path ? name : []));
  }

  /** Finds a picture, and gives it with the name that it has in the page. */
  find(written: string, from: Place): { name: string; picture?: Picture } {
    const name = shown(written)
      .replace(/^(\.\/)?images\//i, '')
      .replace(PICTURE_ENDING, '');
    const found = this.known.get(folded(written)) ?? this.known.get(folded(name));
    return found ?? attempt(this.report, () => this.findIcon(name, from)) ?? { name };
  }

  /** As `find`, and puts it in the page, large enough to be drawn at `side`. */
  use(written: string, from: Place, side = 0): { name: string; picture?: Picture } {
    const found = this.find(written, from);
    this.used.set(found.name, Math.max(side, this.used.get(found.name) ?? 0));
    return found;
  }

  /** The `data:` address of a picture that has been found. */
  async addressAt(name: string, side: number): Promise<string | undefined> {
    const { bitmap, picture } = this.known.get(folded(name)) ?? {};
    const fit = bitmap ? await bitmap.fitted(side).catch((thrown) => reportFault(this.report, thrown)) : picture;
    return fit && addressOf(fit);
  }

  /** The addresses of those in use, or of all: a game's own code may ask for any by name, and count on its size. */
  async addresses(all: boolean): Promise<Record<string, string>> {
    const entries = [...this.known.values()].sort((a, b) => byName(a.name, b.name));
    const wanted = entries.filter(({ name, path }) => this.used.has(name) || (all && path && !this.sheets.has(name)));
    const addresses = await Promise.all(
      wanted.map(({ name }) => this.addressAt(name, this.used.get(name) || Infinity)),
    );
    return Object.fromEntries(wanted.flatMap(({ name }, at) => (addresses[at] ? [[name, addresses[at]]] : [])));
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
      throw new Fault(from, `There is no picture ${quote(name)} in images/. ${this.cureFor(name, this.names())}`);
    }
    const { svg, credit } = readIcon(folded(name), this.folder, from);
    const found = { name: folded(name), picture: svgPicture(svg) };
    this.credits.add(credit);
    this.known.set(found.name, found);
    return found;
  }
}
