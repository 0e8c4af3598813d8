// As much of a canvas as the kit's faces use, written down as SVG. So the web game's own drawing code makes the port's
// pictures, with no browser.
import type { Face } from '../../../src/stage/faces.ts';

type Matrix = [number, number, number, number, number, number];
type Point = [number, number];

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const STEPS_IN_A_TURN = 96;

class Gradient {
  stops: Array<[number, string]> = [];

  constructor(
    readonly tag: string,
    readonly geometry: string,
  ) {}

  addColorStop(offset: number, colour: string): void {
    this.stops.push([offset, colour]);
  }
}

class Outline {
  constructor(readonly data: string) {}
}

/** Stands for a picture. It claims to be square, and the SVG fits it into that square whatever its shape. */
export const pictureAt = (href: string) => ({ width: 1, height: 1, href }) as unknown as HTMLImageElement;

/** What `save` and `restore` keep. */
class Pen {
  matrix = IDENTITY;
  clips: string[] = [];
  fillStyle: string | Gradient = '#000';
  strokeStyle: string | Gradient = '#000';
  lineWidth = 1;
  lineJoin = 'miter';
  lineCap = 'butt';
  globalCompositeOperation = 'source-over';
  shadowColor = '';
  shadowBlur = 0;
  shadowOffsetY = 0;
}

class SvgCanvas extends Pen {
  readonly canvas = this;
  definitions: string[] = [];
  body = '';
  /** The body without what was drawn atop it, which leaves its outline the same. */
  private ground = '';
  private readonly saved: Pen[] = [];
  /** In pixels, since a canvas moves each point by the matrix of the time. */
  private path = '';
  private last: Point = [0, 0];

  constructor(private readonly area: string) {
    super();
  }

  save(): void {
    const keys = Object.keys(new Pen()) as Array<keyof Pen>;
    this.saved.push(Object.assign(new Pen(), Object.fromEntries(keys.map((key) => [key, this[key]]))));
  }

  restore(): void {
    Object.assign(this, this.saved.pop());
  }

  setTransform(...matrix: Matrix): void {
    this.matrix = matrix;
  }

  private transform(g: number, h: number, i: number, j: number, x: number, y: number): void {
    const [a, b, c, d] = this.matrix;
    this.matrix = [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, ...this.placed(x, y)];
  }

  translate = (x: number, y: number) => this.transform(1, 0, 0, 1, x, y);
  scale = (x: number, y: number) => this.transform(x, 0, 0, y, 0, 0);
  rotate = (by: number) => this.transform(Math.cos(by), Math.sin(by), -Math.sin(by), Math.cos(by), 0, 0);

  private placed(x: number, y: number): Point {
    const [a, b, c, d, e, f] = this.matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  private add(command: string, ...points: Point[]): void {
    this.path += command + points.flatMap(([x, y]) => this.placed(x, y).map((at) => at.toFixed(2))).join(' ');
    this.last = points.at(-1) ?? this.last;
  }

  beginPath(): void {
    this.path = '';
  }

  closePath = () => this.add('Z');
  moveTo = (x: number, y: number) => this.add('M', [x, y]);
  lineTo = (x: number, y: number) => this.add(this.path ? 'L' : 'M', [x, y]);
  quadraticCurveTo = (a: number, b: number, x: number, y: number) => this.add('Q', [a, b], [x, y]);
  arc = (x: number, y: number, size: number, from: number, to: number) => this.ellipse(x, y, size, size, 0, from, to);

  ellipse(x: number, y: number, across: number, down: number, tilt: number, from: number, to: number): void {
    const steps = Math.ceil(((to - from) * STEPS_IN_A_TURN) / (2 * Math.PI));
    for (let step = 0; step <= steps; step++) {
      const angle = from + ((to - from) * step) / steps;
      const [u, v] = [across * Math.cos(angle), down * Math.sin(angle)];
      this.lineTo(x + u * Math.cos(tilt) - v * Math.sin(tilt), y + u * Math.sin(tilt) + v * Math.cos(tilt));
    }
  }

  /** Only for square corners. */
  arcTo(x: number, y: number, nextX: number, nextY: number, radius: number): void {
    const towards = ([endX, endY]: Point, share: number): Point => {
      const reach = (radius * share) / Math.hypot(endX - x, endY - y);
      return [x + (endX - x) * reach, y + (endY - y) * reach];
    };
    const [from, to]: Point[] = [this.last, [nextX, nextY]];
    this.add('L', towards(from, 1));
    this.add('C', towards(from, 0.448), towards(to, 0.448), towards(to, 1));
  }

  createLinearGradient = (x1: number, y1: number, x2: number, y2: number) =>
    new Gradient('linearGradient', `x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"`);

  /** Only for circles with one centre. */
  createRadialGradient(_x: number, _y: number, inner: number, x: number, y: number, outer: number): Gradient {
    const gradient = new Gradient('radialGradient', `cx="${x}" cy="${y}" r="${outer}"`);
    gradient.addColorStop = (at, colour) => gradient.stops.push([(inner + at * (outer - inner)) / outer, colour]);
    return gradient;
  }

  private define(tag: string, attributes: string, inside: string): string {
    const id = `d${this.definitions.length}`;
    this.definitions.push(`<${tag} id="${id}" ${attributes}>${inside}</${tag}>`);
    return `url(#${id})`;
  }

  private paintOf(style: string | Gradient, matrix: Matrix): string {
    if (typeof style === 'string') return style;
    const stops = style.stops
      .toSorted(([one], [other]) => one - other)
      .map(([offset, colour]) => `<stop offset="${offset}" stop-color="${colour}"/>`);
    const space = `gradientUnits="userSpaceOnUse" gradientTransform="matrix(${matrix})"`;
    return this.define(style.tag, `${style.geometry} ${space}`, stops.join(''));
  }

  private shapeOf(outline: Outline | undefined, rest = ''): string {
    return `<path d="${outline?.data ?? this.path}" transform="matrix(${outline ? this.matrix : IDENTITY})" ${rest}/>`;
  }

  private masked(inside: string, by: string): string {
    const mask = this.define('mask', `mask-type="alpha" maskUnits="userSpaceOnUse" ${this.area}`, by);
    return `<g mask="${mask}">${inside}</g>`;
  }

  private draw(element: string): void {
    let drawn = this.clips.reduce((inside, clip) => `<g clip-path="${clip}">${inside}</g>`, element);
    if (this.shadowColor) {
      const spread = `dx="0" dy="${this.shadowOffsetY}" stdDeviation="${this.shadowBlur / 2}"`;
      const shadow = `<feDropShadow ${spread} flood-color="${this.shadowColor}"/>`;
      const space = `filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB" ${this.area}`;
      drawn = `<g filter="${this.define('filter', space, shadow)}">${drawn}</g>`;
    }
    const operation = this.globalCompositeOperation;
    if (operation === 'destination-over') this.body = drawn + this.body;
    else if (operation === 'destination-in') this.body = this.masked(this.body, drawn);
    else this.body += operation === 'source-atop' ? this.masked(drawn, this.ground) : drawn;
    if (operation !== 'source-atop') this.ground = this.body;
  }

  clip(outline?: Outline): void {
    this.clips = [...this.clips, this.define('clipPath', '', this.shapeOf(outline))];
  }

  fill(outline?: Outline): void {
    this.draw(this.shapeOf(outline, `fill="${this.paintOf(this.fillStyle, outline ? IDENTITY : this.matrix)}"`));
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.fill(new Outline(`M${x} ${y}h${width}v${height}h${-width}z`));
  }

  stroke(outline?: Outline): void {
    const width = this.lineWidth * (outline ? 1 : Math.hypot(this.matrix[0], this.matrix[1]));
    const line = `stroke-width="${width}" stroke-linejoin="${this.lineJoin}" stroke-linecap="${this.lineCap}"`;
    const paint = this.paintOf(this.strokeStyle, outline ? IDENTITY : this.matrix);
    this.draw(this.shapeOf(outline, `fill="none" stroke="${paint}" ${line}`));
  }

  drawImage(picture: { href: string } | SvgCanvas, x: number, y: number, width: number, height: number): void {
    const box = `x="${x}" y="${y}" width="${width}" height="${height}" transform="matrix(${this.matrix})"`;
    this.draw('href' in picture ? `<image href="${picture.href}" ${box}/>` : picture.body);
  }
}

/** `pixels` is how many there are to one of the face's units. */
export function svgOfFace(face: Face, pixels: number): string {
  const [width, height] = [face.width, face.height].map((side) => Math.round(side * pixels));
  const size = `width="${width}" height="${height}"`;
  const canvas = new SvgCanvas(`x="0" y="0" ${size}`);
  canvas.setTransform(pixels, 0, 0, pixels, width / 2, height / 2);
  const { Path2D } = globalThis;
  Object.assign(globalThis, { Path2D: Outline });
  try {
    face.draw(canvas as unknown as CanvasRenderingContext2D, pixels);
  } finally {
    Object.assign(globalThis, { Path2D });
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${canvas.definitions.join('')}</defs>${canvas.body}</svg>`;
}
