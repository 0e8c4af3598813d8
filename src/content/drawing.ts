// Draws SVG into pixels, in Node. The renderer can be started only once, so all drawing comes through here.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Picture } from './kit.ts';

export interface Drawn {
  readonly width: number;
  readonly height: number;
  /** Premultiplied RGBA. */
  readonly pixels: Uint8Array;
  readonly png: Uint8Array;
}

let renderer: Promise<typeof import('@resvg/resvg-wasm')> | undefined;

async function loadRenderer() {
  const library = await import('@resvg/resvg-wasm');
  await library.initWasm(await readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  return library;
}

/** At its own size, or with its longer side as given. Text and WebP pictures are left out. */
export async function drawSvg(svg: string, side?: number): Promise<Drawn> {
  renderer ??= loadRenderer();
  const { Resvg } = await renderer;
  let drawing = new Resvg(svg);
  if (side) {
    const mode = drawing.width >= drawing.height ? 'width' : 'height';
    drawing.free();
    drawing = new Resvg(svg, { fitTo: { mode, value: side } });
  }
  const image = drawing.render();
  const drawn = { width: image.width, height: image.height, pixels: image.pixels.slice(), png: image.asPng() };
  image.free();
  drawing.free();
  return drawn;
}

/** For the `href` of an `<image>`. */
export const embedded = ({ type, bytes }: Picture): string =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
