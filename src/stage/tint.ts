// Dyes a picture another colour, and keeps its light and shade.

/** A drawing may state a tiny size, and would blur if it were dyed at that. */
const LEAST_SIDE = 256;

const dyed = new WeakMap<object, Map<string, HTMLCanvasElement>>();

function dye(picture: HTMLImageElement, colour: string): HTMLCanvasElement {
  const scale = Math.max(1, LEAST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.drawImage(picture, 0, 0, width, height);
  context.globalCompositeOperation = 'color';
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'destination-in';
  context.drawImage(picture, 0, 0, width, height);
  return canvas;
}

/** What it gives is a canvas, which can be measured and drawn as the picture can. With no colour, it gives the picture. */
export function tinted(picture: HTMLImageElement | undefined, colour?: string): HTMLImageElement | undefined {
  if (!picture?.width || !colour) return picture;
  const known = dyed.get(picture) ?? new Map<string, HTMLCanvasElement>();
  dyed.set(picture, known.set(colour, known.get(colour) ?? dye(picture, colour)));
  return known.get(colour) as unknown as HTMLImageElement;
}
