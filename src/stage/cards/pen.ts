// Small drawing helpers for faces. Everything is drawn about the centre, in units.
import { clamp } from '../../core/numbers.ts';
import type { Art, Face } from '../faces.ts';
import type { Size } from '../scene.ts';
import { disc, fitPicture, roundedRectangle } from '../shapes.ts';
import { CARD } from './spread.ts';

/** Room round a face for its shadow or glow. */
const MARGIN = 10;

/** Dark or light, whichever reads better on a colour of three or six hex digits. */
export function inkOn(colour: string): string {
  const digits = (colour.length - 1) / 3;
  const [red, green, blue] = [0, 1, 2].map(
    (part) => Number.parseInt(colour.substr(1 + part * digits, digits), 16) / (16 ** digits - 1),
  );
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.62 ? '#1d1a16' : '#ffffff';
}

interface Lettering {
  size: number;
  colour: string;
  /** Longer text is made smaller, and then narrower. */
  width?: number;
  align?: CanvasTextAlign;
  isLight?: boolean;
}

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly art: Art,
    private readonly pixels: number,
  ) {}

  box(x: number, y: number, width: number, height: number, radius: number): this {
    roundedRectangle(this.context, x - width / 2, y - height / 2, width, height, radius);
    return this;
  }

  circle(x: number, y: number, radius: number): this {
    disc(this.context, x, y, radius);
    return this;
  }

  /** Takes x and y by turns. */
  line(...numbers: number[]): this {
    this.context.beginPath();
    for (let at = 0; at < numbers.length; at += 2) this.context.lineTo(numbers[at], numbers[at + 1]);
    return this;
  }

  star(x: number, y: number, radius: number, points = 5, waist = 0.48): this {
    const corners: number[] = [];
    for (let corner = 0; corner < points * 2; corner++) {
      const [angle, reach] = [(corner * Math.PI) / points, radius * (corner % 2 ? waist : 1)];
      corners.push(x + Math.sin(angle) * reach, y - Math.cos(angle) * reach);
    }
    this.line(...corners).context.closePath();
    return this;
  }

  fill(style: string | CanvasGradient, alpha = 1): this {
    return this.faded(alpha, () => Object.assign(this.context, { fillStyle: style }).fill());
  }

  stroke(style: string, lineWidth: number, alpha = 1): this {
    const manner = { strokeStyle: style, lineWidth, lineCap: 'round', lineJoin: 'round' };
    return this.faded(alpha, () => Object.assign(this.context, manner).stroke());
  }

  faded(alpha: number, draw: () => void): this {
    this.context.save();
    this.context.globalAlpha *= alpha;
    draw();
    this.context.restore();
    return this;
  }

  shadowed(shadowColor: string, blur: number, drop: number, draw: () => void): this {
    return this.faded(1, () => {
      Object.assign(this.context, { shadowColor, shadowBlur: blur * this.pixels, shadowOffsetY: drop * this.pixels });
      draw();
    });
  }

  /** Draws only inside the present path. */
  inside(draw: () => void): this {
    return this.faded(1, () => {
      this.context.clip();
      draw();
    });
  }

  picture(name: string | undefined, x: number, y: number, width: number, height = width): this {
    if (name !== undefined) fitPicture(this.context, this.art.picture(name), x, y, width, height);
    return this;
  }

  private measure(text: string, size: number, isLight = false): number {
    this.context.font = `${isLight ? 500 : 700} ${size}px ${this.art.token('font')}`;
    return this.context.measureText(text).width;
  }

  text(text: string, x: number, y: number, { size, colour, width = 1000, align = 'center', isLight }: Lettering): this {
    this.measure(text, size * clamp(width / this.measure(text, size, isLight), 0.8, 1), isLight);
    Object.assign(this.context, { fillStyle: colour, textAlign: align, textBaseline: 'alphabetic' });
    this.context.fillText(text, x, y + size * 0.33, width);
    return this;
  }

  /** Breaks at spaces, or anywhere in a word that is too long, as in languages that have no spaces. */
  private wrap(text: string, size: number, width: number): string[] {
    const fits = (line: string): boolean => this.measure(line, size, true) <= width;
    const lines = [''];
    for (const word of text.split(/\s+/)) {
      (fits(word) ? [word] : Array.from(word)).forEach((part, index) => {
        const longer = `${lines[lines.length - 1]}${index === 0 ? ' ' : ''}${part}`.trim();
        if (fits(longer)) lines[lines.length - 1] = longer;
        else lines.push(part);
      });
    }
    return lines;
  }

  /** Text centred in a box, as large as fits it. */
  paragraph(text: string, y: number, width: number, height: number, { size: largest, colour }: Lettering): this {
    let size = largest;
    while (size > 5 && this.wrap(text, size, width).length * size * 1.02 > height) size -= 0.5;
    this.wrap(text, size, width).forEach((line, index, { length }) => {
      this.text(line, 0, y + (index - (length - 1) / 2) * size * 1.02, { size, colour, width, isLight: true });
    });
    return this;
  }
}

/** Begins a path that is the edge of a card. */
export const outline = (pen: Pen, inset = 0): Pen =>
  pen.box(0, 0, CARD.width - 2 * inset, CARD.height - 2 * inset, Math.max(3, 8 - inset));

/** A face whose solid part has a size. */
export const penFace = (art: Art, { width, height }: Size, draw: (pen: Pen) => unknown, detail?: number): Face => ({
  width: width + 2 * MARGIN,
  height: height + 2 * MARGIN,
  body: { width, height },
  detail,
  draw: (context, pixels) => void draw(new Pen(context, art, pixels)),
});
