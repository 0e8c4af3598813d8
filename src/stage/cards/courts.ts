// The jack, queen, king and joker, from the waist up. Each stands on y = 0, and is 56 units wide and 58 tall.
import type { Pen } from './pen.ts';
import { drawSuit, fillPath } from './suits.ts';

type Paint = 'robe' | 'trim' | 'gold' | 'skin' | 'hair' | 'paper' | 'line';
type Part = readonly [Paint, string];

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const BODY: Part[] = [
  ['robe', 'M-28 0V-7C-27-17-17-21-7-23H7C17-21 27-17 28-7V0Z'],
  ['trim', 'M-9-22L-12 0H12L9-22Z'],
  ['gold', 'M-14-21L-18 0H-12L-9-22ZM14-21L18 0H12L9-22Z'],
  ['paper', disc(-23, -8, 1.5) + disc(23, -8, 1.5)],
];
const FACE: Part[] = [
  ['skin', 'M-4-28V-22Q0-17 4-22V-28Z'],
  ['skin', 'M-8.5-43V-35C-8.5-28-4-24.5 0-24.5C4-24.5 8.5-28 8.5-35V-43Z'],
  ['line', 'M-6.2-38.6Q-4-40-1.8-38.8M6.2-38.6Q4-40 1.8-38.8M.3-36.5L1.2-32.4H-.6'],
  ['line', disc(-3.8, -36.3, 0.45) + disc(3.8, -36.3, 0.45)],
];
const SMILE: Part = ['line', 'M-2.4-29.6Q0-27.8 2.4-29.6'];

const FIGURES: Record<string, Part[]> = {
  K: [
    ['paper', 'M20-14V-49L22-55L24-49V-14Z'],
    ['hair', 'M-9-44C-15-38-12-31-15-26Q-11-21-6-25H6Q11-21 15-26C12-31 15-38 9-44Z'],
    ...BODY,
    ['gold', 'M16.5-22H27.5V-19H23.5V-12H20.5V-19H16.5Z'],
    ...FACE,
    ['hair', 'M-8.5-34C-9-24-4-20 0-16C4-20 9-24 8.5-34Q6-29 0-31.5Q-6-29-8.5-34Z'],
    ['line', 'M-2-28.2H2M-3-25L-2-21.5M0-25V-20M3-25L2-21.5'],
    ['gold', 'M-10-42L-13-54L-6.5-48.5L0-56L6.5-48.5L13-54L10-42Z'],
    ['robe', disc(0, -46.5, 1.8) + disc(-13, -54, 1.4) + disc(13, -54, 1.4)],
  ],
  Q: [
    ['gold', 'M-8-45C-16-40-11-32-17-20H17C11-32 16-40 8-45Z'],
    ...BODY,
    ['paper', 'M-11-22Q0-8 11-22L6-23H-6Z'],
    ...FACE,
    ['gold', 'M-9.5-34Q-11-45 0-45Q11-45 9.5-34Q7-41 0-43Q-7-41-9.5-34Z'],
    ['robe', 'M-2.4-29.4Q0-30.6 2.4-29.4Q0-26.8-2.4-29.4Z'],
    ['trim', 'M-8-44L-11-52Q-6-51-4-48.5Q-3-53 0-55Q3-53 4-48.5Q6-51 11-52L8-44Q0-46.5-8-44Z'],
    ['paper', disc(-11, -52.5, 1.5) + disc(0, -55.5, 1.5) + disc(11, -52.5, 1.5)],
    ['line', 'M22-14Q20-23 22-31'],
    ['robe', disc(22, -37, 2.6) + disc(19, -33.5, 2.6) + disc(25, -33.5, 2.6) + disc(22, -30.5, 2.6)],
    ['gold', disc(22, -33.7, 1.8)],
  ],
  J: [
    ['gold', 'M21-12V-44H23V-12Z'],
    ['paper', 'M22-56Q27-48 22-42Q17-48 22-56Z'],
    ['gold', 'M-9-44Q-13-36-12-28Q-9-25-6-28H6Q9-25 12-28Q13-36 9-44Z'],
    ...BODY,
    ['paper', 'M-10-23L-7-16L0-20L7-16L10-23Z'],
    ...FACE,
    SMILE,
    ['paper', 'M-4-48C-9-57-18-57-23-50C-16-52-12-49-9-45Z'],
    ['robe', 'M-11-44C-13-53 9-57 14-47L10-43Z'],
    ['trim', 'M-10.5-45.5H10.5V-41.5H-10.5Z'],
  ],
  X: [
    ...BODY,
    ['gold', 'M-15-22L-13-13L-6-18L0-10L6-18L13-13L15-22L6-24H-6Z'],
    ...FACE,
    ['paper', 'M-4-30.5Q0-24.5 4-30.5Z'],
    ['trim', 'M-5-43C-6-50-3-54 0-55C3-54 6-50 5-43Z'],
    ['robe', 'M0-42C-4-53-18-56-22-41C-16-46-11-45-9-40ZM0-42C4-53 18-56 22-41C16-46 11-45 9-40Z'],
    ['gold', disc(-22, -39, 2.4) + disc(22, -39, 2.4) + disc(0, -55, 2.2)],
  ],
};

export const isCourt = (rank: string): boolean => rank in FIGURES;

export function drawFigure(pen: Pen, rank: string, suit: string): void {
  const { token } = pen.art;
  const [red, blue] = [token('card-red'), token('card-blue')];
  const isRed = 'DHR'.includes(suit);
  const paints: Record<Paint, string> = {
    robe: isRed ? red : blue,
    trim: isRed ? blue : red,
    gold: token('card-gold'),
    skin: token('card-skin'),
    hair: token('card-paper'),
    paper: token('card-paper'),
    line: '',
  };
  for (const [paint, path] of FIGURES[rank]) fillPath(pen, path, paints[paint], token('card-black'));
  drawSuit(pen, suit, 0, -6.5, 9, paints.paper);
}
