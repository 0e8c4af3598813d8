// Where the bars and the board lie in a window. It is arithmetic rather than CSS so that it also holds with no browser.
import type { Box, Size } from '../stage/scene.ts';

interface Layout {
  /** `tall`: bars above and below. `wide`: one bar above. `rails`: a bar down each side, for a phone on its side. */
  readonly shape: 'tall' | 'wide' | 'rails';
  readonly area: Box;
}

// styles/board.css sizes the bars to match.
const MARGINS = {
  tall: { left: 0, right: 0, top: 64, bottom: 72 },
  wide: { left: 12, right: 12, top: 76, bottom: 12 },
  rails: { left: 104, right: 76, top: 4, bottom: 4 },
};

/** The screens are made for windows up to this size, in CSS pixels. */
const LARGEST = { width: 1440, height: 810 };

/** How much a larger window enlarges the screens, so that the bars keep their proportion to the board. */
export const enlargementFor = ({ width, height }: Size): number =>
  Math.max(1, Math.min(width / LARGEST.width, height / LARGEST.height));

export function layoutFor({ width, height }: Size): Layout {
  const isLandscape = width > height * 1.2;
  const shape = isLandscape && height < 520 ? 'rails' : isLandscape && width >= 900 ? 'wide' : 'tall';
  const { left, right, top, bottom } = MARGINS[shape];
  const size = { width: Math.max(1, width - left - right), height: Math.max(1, height - top - bottom) };
  return { shape, area: { x: left, y: top, ...size } };
}
