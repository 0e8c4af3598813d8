// Drawing that faces often need and that old canvases lack.

/** Begins a path that is a rectangle with round corners. */
export function roundedRectangle(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  context.beginPath();
  context.moveTo(x + radius, y);
  context.arcTo(x + width, y, x + width, y + height, radius);
  context.arcTo(x + width, y + height, x, y + height, radius);
  context.arcTo(x, y + height, x, y, radius);
  context.arcTo(x, y, x + width, y, radius);
  context.closePath();
}

/** Draws a picture as large as fits a box centred on (x, y), keeping its shape. */
export function fitPicture(
  context: CanvasRenderingContext2D,
  picture: HTMLImageElement | undefined,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  if (!picture?.width) return;
  const scale = Math.min(width / picture.width, height / picture.height);
  const across = picture.width * scale;
  const down = picture.height * scale;
  context.drawImage(picture, x - across / 2, y - down / 2, across, down);
}

/** Begins a path that is a circle. */
export function disc(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Spreads colours evenly along a gradient. */
export function graded(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}
