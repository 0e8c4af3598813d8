// Colours the shell from a game's two colours, so that its title, menus and messages look like the game.
import type { Metadata } from '../rules/runtime/catalogue.ts';
import { FONT_SCALE } from '../view/sprites.ts';

type Channels = readonly number[];

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
/** The contrast that WCAG asks of text. */
const LEGIBLE = 4.5;

/** Nothing, for `transparent`. Only numbers go on from here, so no text of a game's reaches the stylesheet. */
const channelsOf = (colour: string): Channels | undefined =>
  /^#[0-9a-f]{6}/i.test(colour) ? [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)) : undefined;

const mix = (from: Channels, to: Channels, amount: number): Channels =>
  from.map((value, index) => Math.round(value + (to[index] - value) * amount));

function luminance(colour: Channels): number {
  const [red, green, blue] = colour.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(a: Channels, b: Channels): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function tokensOf({ backgroundColour, textColour }: Metadata): Record<string, Channels> {
  const table = channelsOf(backgroundColour) ?? BLACK;
  const text = channelsOf(textColour) ?? WHITE;
  const [strongest, opposite] = contrast(table, WHITE) > contrast(table, BLACK) ? [WHITE, BLACK] : [BLACK, WHITE];
  // Menus must be readable whatever the author chose. Messages keep the author's colour.
  const isLegible = (colour: Channels) => contrast(colour, mix(table, colour, 0.2)) >= LEGIBLE;
  let ink = text;
  for (let step = 1; step <= 10 && !isLegible(ink); step++) ink = mix(text, strongest, step / 10);
  // Panels lean towards the ink, except on a middling background, which has no contrast to spare.
  const towards = isLegible(ink) ? ink : opposite;
  const paper = mix(table, towards, 0.1);
  const soft = mix(ink, paper, 0.25);
  return {
    table,
    'table-light': table,
    'table-ink': ink,
    bar: mix(table, towards, 0.15),
    paper,
    'paper-deep': mix(table, towards, 0.2),
    ink,
    'ink-soft': contrast(soft, mix(table, towards, 0.2)) >= LEGIBLE ? soft : ink,
    accent: ink,
    'accent-deep': mix(table, ink, 0.55),
    'accent-ink': table,
    good: ink,
    alert: ink,
    'alert-ink': table,
    message: text,
    ground: table,
  };
}

export function themeOf(metadata: Metadata): string {
  const tokens = Object.entries(tokensOf(metadata)).map(([name, colour]) => `--${name}:rgb(${colour.join()})`);
  return `:root{${tokens.join(';')}}`;
}

/** A game's own font, for its title, menus and messages. */
export const fontOf = ({ data, size }: { data: string; size: number }): string =>
  `@font-face{font-family:"Game";src:url(data:font/ttf;base64,${data.replace(/[^\w+/=]/g, '')})}:root{--font-title:"Game",monospace;--font-scale:${(size * FONT_SCALE).toFixed(2)}}`;
