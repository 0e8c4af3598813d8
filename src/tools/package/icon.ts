// Draws a game's icon at the sizes that platforms ask for, plain or ready to be cut to a launcher's shape.

import { Fault, type Place, type Report } from '../../content/diagnostics.ts';
import { type Drawn, drawSvg, embedded } from '../../content/drawing.ts';
import { DEFAULT_ICON } from '../build/html.ts';

/** The side at which an icon's outline is studied. */
const SKETCH = 64;
/** A PNG no wider than this is pixel art, and is enlarged without blur. */
const PIXEL_ART = 64;

const square = (side: number, body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${body}</svg>`;

function svgAt(address: string): string {
  const [, type, content] = /^data:([^;,]+)[^,]*,(.*)$/s.exec(address) ?? [];
  if (type === 'image/svg+xml') return decodeURIComponent(content);
  const isPixelArt = type === 'image/png' && Buffer.from(content, 'base64').readUInt32BE(16) <= PIXEL_ART;
  const smoothing = isPixelArt ? 'optimizeSpeed' : 'optimizeQuality';
  return square(1, `<image width="1" height="1" image-rendering="${smoothing}" href="${address}"/>`);
}

/** The usual colour along the middle of a row, whose place is a share of the height, if the picture is solid there. */
function colourAlong({ width, height, pixels }: Drawn, y: number, xs = [0.3, 0.4, 0.5, 0.6, 0.7]): string | undefined {
  const starts = xs.map((x) => 4 * (Math.floor(y * height) * width + Math.floor(x * width)));
  const median = (channel: number) => starts.map((at) => pixels[at + channel]).sort((a, b) => a - b)[xs.length >> 1];
  return starts.every((at) => pixels[at + 3] === 255) ? `rgb(${[0, 1, 2].map(median)})` : undefined;
}

/** The width of the least circle about the middle that holds all of a picture, as a share of its side. */
function reachOf({ width, height, pixels }: Drawn): number {
  let most = 0;
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [Math.abs((at % width) + 0.5 - width / 2), Math.abs(Math.floor(at / width) + 0.5 - height / 2)];
    if (pixels[4 * at + 3] > 0) most = Math.max(most, (x + 0.5) ** 2 + (y + 0.5) ** 2);
  }
  return (2 * Math.sqrt(most)) / SKETCH;
}

export class Icon {
  private constructor(
    private readonly svg: string,
    private readonly sketch: Drawn,
    private readonly table: string,
  ) {}

  /** `address` is a `data:` address, and `table` the colour to put behind an icon that has no ground of its own. */
  static async of(address: string | undefined, table: string, place: Place, report: Report): Promise<Icon> {
    const svg = svgAt(address ?? DEFAULT_ICON);
    const sketch = await drawSvg(svg, SKETCH).catch(({ message }: Error) => {
      throw new Fault(place, `This cannot be drawn as an app's icon (${message}). Save it as plain SVG or as a PNG.`);
    });
    if (/<text\b/.test(svg)) report.warn(place, "Text is left out of an app's icon. Turn it into paths.");
    if (reachOf(sketch) > 0) return new Icon(svg, sketch, table);
    throw new Fault(place, "This is blank when drawn as an app's icon. Use an SVG of shapes, a PNG or a JPEG.");
  }

  /** A square PNG. */
  plain(side: number): Promise<Uint8Array> {
    return this.draw(side, 1);
  }

  /** A PNG with no clear pixel. Whatever matters lies in a circle, whose width is the `safe` share of the side. */
  maskable(side: number, safe: number): Promise<Uint8Array> {
    const [top, bottom] = [0.02, 0.98].map((y) => colourAlong(this.sketch, y));
    const sides = colourAlong(this.sketch, 0.3, [0.02, 0.98]);
    // An icon that is a tile may lose its corners, and its own colours are carried on to the edge.
    const isTile = this.sketch.width === this.sketch.height && top && bottom && sides;
    const share = isTile ? safe : (0.95 * safe) / Math.max(1, reachOf(this.sketch));
    const [from, to] = isTile ? [top, bottom] : [this.table, this.table];
    const ground = `<linearGradient id="ground" x2="0" y2="1">
      <stop offset="${(1 - share) / 2}" stop-color="${from}"/><stop offset="${(1 + share) / 2}" stop-color="${to}"/>
      </linearGradient><rect width="${side}" height="${side}" fill="url(#ground)"/>`;
    return this.draw(side, share, ground);
  }

  private async draw(side: number, share: number, ground = ''): Promise<Uint8Array> {
    const { width, height, png } = await drawSvg(this.svg, Math.round(side * share));
    const [x, y] = [width, height].map((length) => Math.floor((side - length) / 2));
    const href = embedded({ type: 'image/png', bytes: png });
    const image = `<image x="${x}" y="${y}" width="${width}" height="${height}" image-rendering="optimizeSpeed" href="${href}"/>`;
    return (await drawSvg(square(side, ground + image))).png;
  }
}
