// The arithmetic of colours: how well one reads on another, and the nearest shade that reads well enough.
import { createRequire } from 'node:module';
import type { Rgb } from 'culori';
import { clamp } from '../../core/numbers.ts';

export type Colour = Rgb;

// Required, it is one file. Imported, it is over a hundred, which every build would wait for.
const culori: typeof import('culori') = createRequire(import.meta.url)('culori');

export const isColourName = (word: string): boolean => Object.hasOwn(culori.colorsNamed, word.toLowerCase());

export function colourOf(text: string): Colour | undefined {
  // Without its #, a number such as a font's weight would pass for a colour.
  const colour = /^[\da-f]+$/i.test(text) ? undefined : culori.rgb(text.toLowerCase());
  return colour && culori.clampRgb(colour);
}

export const isOpaque = ({ alpha = 1 }: Colour): boolean => alpha === 1;
export const textOf = (colour: Colour): string => (isOpaque(colour) ? culori.formatHex : culori.formatRgb)(colour);
export const lightnessOf = (colour: Colour): number => culori.oklch(colour).l;
export const isLight = (colour: Colour): boolean => culori.wcagLuminance(colour) > 0.18;

/** What is seen of a colour that lies on another. */
export const over = (top: Colour, under: Colour): Colour => (isOpaque(top) ? top : culori.blend([under, top]));

/** The ratio that WCAG defines, from 1 to 21. */
export const contrastOf = (ink: Colour, ground: Colour): number => culori.wcagContrast(over(ink, ground), ground);

/** The same hue at another lightness, from 0 to 1. */
export function shadeOf(colour: Colour, l: number, mostChroma = 1): Colour {
  const { c, h } = culori.oklch(colour);
  const shade = culori.clampChroma({ mode: 'oklch', l, c: Math.min(c, mostChroma), h }, 'oklch');
  return colourOf(culori.formatHex(shade)) ?? colour;
}

export function nearestShade(colour: Colour, isEnough: (shade: Colour) => boolean): Colour | undefined {
  const start = lightnessOf(colour);
  for (let step = 0; step <= 100; step += 2) {
    for (const lightness of [start - step / 100, start + step / 100]) {
      const shade = shadeOf(colour, clamp(lightness, 0, 1));
      if (isEnough(shade)) return shade;
    }
  }
  return undefined;
}
