// Makes a bitmap fit for a page: the right way up, no larger than it is drawn, and in a format that old phones show.
import { createHash } from 'node:crypto';
import type { Sharp } from 'sharp';
import { Fault } from '../../content/diagnostics.ts';
import { DRAWN } from '../../content/fields.ts';
import type { Picture } from '../../content/kit.ts';

export interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const MOST_PIXELS = 100_000_000;
/** A picture of no more bytes than this is not worth any loss. */
const LIGHT = 24_000;
/** A loss is taken only if it leaves at most this share of the bytes. */
const WORTH_A_LOSS = 0.7;
const MOST_REMEMBERED = 1000;

/** The mark of the end must follow the picture's own data, since a thumbnail in the header has one too. */
function isWholeJpeg(bytes: Buffer): boolean {
  const [FILL, START_OF_DATA] = [0xff, 0xda];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== START_OF_DATA) {
    at += bytes[at] !== 0xff || bytes[at + 1] === FILL ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return bytes.includes('\xff\xd9', at, 'latin1');
}

/** The format that a file's own bytes declare, and whether they run to their proper end, as far as that shows. */
function sniff(bytes: Buffer): [format: string, whole: boolean] | undefined {
  const start = bytes.toString('latin1', 0, 32);
  if (start.startsWith('\x89PNG\r\n')) return ['png', bytes.includes('IEND')];
  if (start.startsWith('\xff\xd8\xff')) return ['jpeg', isWholeJpeg(bytes)];
  if (/^RIFF.{4}WEBP/s.test(start)) return ['webp', bytes.readUInt32LE(4) + 8 <= bytes.length];
  if (start.startsWith('GIF8')) return ['gif', bytes.includes('\0;', bytes.length >> 1, 'latin1')];
  return /^.{4}ftyp.*avi[fs]/s.test(start) ? ['avif', true] : undefined;
}

/** It is slow to load, and most games have no bitmap. */
async function loadSharp(file: string) {
  const { default: sharp } = await import('sharp').catch(() => {
    throw new Fault({ file }, 'Bitmaps need the package sharp, which does not load. Run "npm install" again.');
  });
  // Vector instructions round differently from one processor to another.
  sharp.simd(false);
  return sharp;
}

/** Encoding is slow, and a watched game is built again and again. By the hash of a file, and what was asked of it. */
const remembered = new Map<string, Picture>();

const lighter = (exact: Picture, lossy: Picture) =>
  lossy.bytes.length <= exact.bytes.length * WORTH_A_LOSS ? lossy : exact;

async function encoded(image: Sharp, format: string): Promise<Picture> {
  return { type: `image/${format}`, bytes: await image.toBuffer() };
}

/** PNG or JPEG, which every browser, port and maker of icons reads. */
async function stillOf(image: Sharp, file: string): Promise<Picture> {
  const sharp = await loadSharp(file);
  const { data, info } = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  let isSolid = true;
  for (let at = 3; isSolid && at < data.length; at += 4) isSolid = data[at] === 255;
  const pixels = () => sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } });
  const exact = await encoded((isSolid ? pixels().removeAlpha() : pixels()).png({ adaptiveFiltering: true }), 'png');
  if (exact.bytes.length <= LIGHT) return exact;
  const lossy = isSolid
    ? encoded(pixels().jpeg({ quality: 85, chromaSubsampling: '4:4:4' }), 'jpeg')
    : encoded(pixels().png({ palette: true, effort: 4 }), 'png');
  return lighter(exact, await lossy);
}

interface Source {
  readonly file: string;
  readonly bytes: Buffer;
  readonly hash: string;
  readonly format: string;
  /** Whether a browser shows its pixels as they are stored: not turned, and not in printers' inks. */
  readonly isPlain: boolean;
  readonly isAnimated: boolean;
}

const damaged = (file: string) => (thrown: Error) => {
  if (thrown instanceof Fault) throw thrown;
  if (/pixel limit/.test(thrown.message))
    throw new Fault({ file }, `This picture has over ${MOST_PIXELS / 1e6} million pixels. Save it smaller.`);
  throw new Fault({ file }, 'This picture is damaged or cut short. Copy or save it again.');
};

export class Bitmap {
  private constructor(
    private readonly source: Source,
    /** Once it is the right way up. */
    readonly width: number,
    readonly height: number,
    private readonly region?: Region,
  ) {}

  /** Nothing, if the bytes are not those of a bitmap. */
  static async of(file: string, given: Uint8Array): Promise<Bitmap | undefined> {
    const bytes = Buffer.from(given);
    const [format, whole] = sniff(bytes) ?? [];
    if (!format) return undefined;
    if (!whole) throw new Fault({ file }, 'This picture is cut short. Copy or save it again.');
    const sharp = await loadSharp(file);
    const reading = sharp(bytes, { failOn: 'truncated', limitInputPixels: MOST_PIXELS }).metadata();
    const { autoOrient, orientation = 1, space, pages = 1 } = await reading.catch(damaged(file));
    const isAnimatedPng = format === 'png' && bytes.subarray(0, bytes.indexOf('IDAT')).includes('acTL');
    const source = {
      ...{ file, bytes, format, hash: createHash('sha256').update(bytes).digest('hex') },
      isPlain: orientation === 1 && space !== 'cmyk',
      isAnimated: isAnimatedPng || (pages > 1 && format !== 'avif'),
    };
    return new Bitmap(source, autoOrient.width, autoOrient.height);
  }

  part(region: Region): Bitmap {
    return new Bitmap(this.source, region.width, region.height, region);
  }

  /** As a PNG or a JPEG, for the toolchain's own drawing. */
  async drawable(): Promise<Picture> {
    const { format, file } = this.source;
    const own = ['png', 'jpeg'].includes(format) && this.untouched(Infinity);
    return own || this.remember('drawable', async () => stillOf(await this.scaled(DRAWN.card), file));
  }

  /** For a page, with neither side longer than `side`. */
  fitted(side: number): Promise<Picture> {
    const { format, file, isAnimated } = this.source;
    return this.remember(`${side}`, async () => {
      if (isAnimated && !this.region) {
        // An animated PNG would lose all but its first frame.
        const own = this.untouched(format === 'png' ? Infinity : side);
        return own ?? encoded((await this.scaled(side, true)).toFormat(format as 'gif' | 'webp'), format);
      }
      const own = ['gif', 'avif'].includes(format) ? undefined : this.untouched(side);
      if (own && own.bytes.length <= LIGHT) return own;
      const still = await stillOf(await this.scaled(side), file);
      return own ? lighter(own, still) : still;
    });
  }

  /** The file itself, if it needs no cutting, turning or scaling. */
  private untouched(side: number): Picture | undefined {
    const { format, bytes, isPlain } = this.source;
    const fits = isPlain && !this.region && Math.max(this.width, this.height) <= side;
    return fits ? { type: `image/${format}`, bytes } : undefined;
  }

  private async scaled(side: number, animated = false): Promise<Sharp> {
    const sharp = await loadSharp(this.source.file);
    const whole = sharp(this.source.bytes, { failOn: 'truncated', autoOrient: true, animated });
    const image = this.region ? whole.extract(this.region) : whole;
    return Math.max(this.width, this.height) > side ? image.resize(side, side, { fit: 'inside' }) : image;
  }

  private async remember(purpose: string, make: () => Promise<Picture>): Promise<Picture> {
    const key = JSON.stringify([this.source.hash, this.region, purpose]);
    const picture = remembered.get(key) ?? (await make().catch(damaged(this.source.file)));
    remembered.delete(key);
    remembered.set(key, picture);
    if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value as string);
    return picture;
  }
}
