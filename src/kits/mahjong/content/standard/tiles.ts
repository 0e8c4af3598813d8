// The standard tiles: three suits, winds, dragons, flowers and seasons. They are paths, so they need no picture or font,
// and they are worked out as a game is built, so a game with tiles of its own does not carry them.
import { phrase } from '../../../../core/phrase.ts';
import type { Ink, TileKind, Tileset } from '../content.ts';
import { around, BLACK, BLUE, brush, disc, evenly, GREEN, IVORY, leaves, path, petals, RED } from './pens.ts';

const COLOURS: Record<string, string> = { r: RED, g: GREEN, b: BLUE };

/** Each is a size, and then a colour and a centre for every pip. */
const DOTS = [
  '9.5 g0,-11 b0,11',
  '7 b-9,-15 r0,0 g9,15',
  '7.2 b-8.5,-11 g8.5,-11 g-8.5,11 b8.5,11',
  '6.2 b-10,-15 g10,-15 r0,0 g-10,15 b10,15',
  '6.1 g-7.5,-16 g7.5,-16 r-7.5,2.5 r7.5,2.5 r-7.5,16 r7.5,16',
  '5.2 g-11.5,-18 g0,-13.5 g11.5,-9 r-6.5,5.5 r6.5,5.5 r-6.5,17.5 r6.5,17.5',
  '5.3 b-7,-17.4 b7,-17.4 b-7,-5.8 b7,-5.8 b-7,5.8 b7,5.8 b-7,17.4 b7,17.4',
  '5.3 b-11.6,-15 b0,-15 b11.6,-15 r-11.6,0 r0,0 r11.6,0 g-11.6,15 g0,15 g11.6,15',
];

const BAMBOO = [
  '8.5 g0,-11.5 b0,11.5',
  '8.5 g0,-11.5 b-9,11.5 b9,11.5',
  '8.5 b-8,-11.5 g8,-11.5 g-8,11.5 b8,11.5',
  '8.5 g-11.5,-11.5 b11.5,-11.5 r0,0 b-11.5,11.5 g11.5,11.5',
  '8.5 g-11,-11.5 g0,-11.5 g11,-11.5 b-11,11.5 b0,11.5 b11,11.5',
  '5.4 r0,-16 g-11,0 b0,0 g11,0 g-11,16 b0,16 g11,16',
  '8.5 g-13.2,-11.5 g-4.4,-11.5 g4.4,-11.5 g13.2,-11.5 g-13.2,11.5 g-4.4,11.5 g4.4,11.5 g13.2,11.5',
  '5.4 g-11,-16 r0,-16 b11,-16 g-11,0 r0,0 b11,0 g-11,16 r0,16 b11,16',
];

const NUMERALS = [
  '- 0 11 10 9.5 20 10.5',
  '- 4 5.5 16 5, - 0 15.5 10 14 20 15',
  '- 3 3 17 2.5, - 5 10 15 9.6, - 0 17.5 10 16.4 20 17.2',
  '- 1.5 3 2.5 18, - 1.5 4 18.5 3.4, - 18.3 3 17.4 18.5, > 8 4 8 10 4.5 13.5, - 12 4 12 12, - 12 11.5 17 11.5, - 2.5 16.5 17.5 16.3',
  '- 3 2.5 17 2, - 9.5 2.5 6.5 18, - 3 9.8 15 9.3, - 14.6 9 13.8 18, - 0 18.5 10 17.6 20 18.3',
  '< 8.5 0 11 4, - 0 7.5 10 6.4 20 7, > 7.5 11 6 16 1.5 19.5, < 12 11 15.5 14 17.5 19',
  '- 0 10.5 19.5 6.5, - 8 0.5 8 15.5, - 8 15 8 20 18.5 17.5',
  '> 7.5 4 7 14 0 18.5, < 11 1.5 12.5 13 19.5 17.5',
  '> 8.5 0 8.5 14 0.5 19.5, - 1.5 7 13.5 5.8, - 13.2 5.5 12.4 16, - 12.4 15.5 12 20 19.5 18, > 19.2 18.5 19.6 12.5',
];

const MYRIAD =
  '- 0 2.5 10 1.5 20 2, > 9 2 8 14 0.5 19.5, - 8 8.5 16.5 8, - 16.2 7.6 16 15 13.8 19.5, > 14.2 19.2 9.5 17';

const WINDS = {
  east: '- 3 3.5 17 3, - 4.5 6.5 5 13, - 4.5 6.8 15.5 6.5, - 15.4 6.3 15 13, - 5 9.6 15 9.4, - 5 12.4 15 12.2, - 10 0 10 20, > 9.5 12.5 6 17 0.5 19, < 10.5 12.5 14 16.5 19.5 18',
  south:
    '- 3 3.6 17 3.1, - 10.2 0 9.6 7, - 2.5 7 2.5 19.5, - 2.5 7.5 17.5 7, - 17.4 6.8 17.4 19.5, > 17.6 19.3 14 18.2, < 7 8.6 8.3 11.2, > 13 8.6 11.4 11.6, - 6 12 14 11.8, - 5.5 15 14.5 14.8, - 10 12 10 19',
  west: '- 1 2.8 10 1.8 19 2.3, - 2.5 7 3.2 18.5, - 2.5 7.8 17.5 7.3, - 17.3 7 16.6 19, > 8 2.5 8.4 11 4.8 14.4, - 12 2.5 12 13, - 12 12.6 16.8 12.6, - 3.2 17.2 16.6 17',
  north:
    '- 7 1.5 7 19, - 1 7.6 7 7.2, > 0.5 16 7.5 12.5, - 12 0.5 12 15.5, - 12 15 11.8 19.8 19.3 17.8, > 19 18.2 19.5 13, > 18.5 5 16 8 12 9.6',
};

const RED_DRAGON = '- 2 5 3.4 13.5, - 2 5.8 18 5.2, - 17.8 4.8 16.4 13.4, - 3.3 12.4 16.8 12, > 10 -1 10 14 10 22';
const GREEN_DRAGON =
  '> 5 1.5 3 6.8, - 3 6.4 18.5 5.8, > 10.5 0 9 12 0.5 18, - 8 10.2 15.6 10, > 15.5 9.6 13 17 4.5 20, < 8 11.5 12 17.5 19.5 19, < 13.6 0.8 16.2 3.6';

/** Joins the inks of many pips, so that each colour and width is one path. */
function pips(plan: string, draw: (x: number, y: number, size: number, colour: string) => Ink[]): Ink[] {
  const [size, ...spots] = plan.split(' ');
  const drawn = spots.map((spot) => {
    const [x, y] = spot.slice(1).split(',').map(Number);
    return draw(x, y, Number(size), COLOURS[spot[0]]);
  });
  const joined = new Map<string, Ink>();
  for (const [shape, ...pen] of drawn[0].flatMap((_, coat) => drawn.map((inks) => inks[coat]))) {
    joined.set(pen.join(), [(joined.get(pen.join())?.[0] ?? '') + shape, ...pen]);
  }
  return [...joined.values()];
}

const dot = (x: number, y: number, radius: number, colour: string): Ink[] => [
  [disc(x, y, radius), colour],
  [disc(x, y, radius * 0.55), IVORY, radius / 5],
];

const stick = (x: number, y: number, half: number, colour: string): Ink[] => [
  [path`M${x} ${y - half + 1}v${2 * half - 2}`, colour, 4.6],
  [path`M${x - 2.2} ${y - half}h4.4m0 ${half}h-4.4m0 ${half}h4.4`, colour, 2.4],
  [path`M${x} ${y - half + 2}v${half - 4}m0 4v${half - 4}`, IVORY, 1],
];

const GREAT_DOT: Ink[] = [
  [disc(0, 0, 16.5), GREEN],
  [petals([0, 0], evenly(12), 14.5, 7), IVORY],
  ...dot(0, 0, 8.5, RED),
];

const GREAT_BAMBOO: Ink[] = [
  [leaves([-3, -6], [50, 88], 21, 7) + leaves([-4, 9], [68, 108], 20, 6.5) + leaves([-6, -6], [-42], 16, 6), '#3fa35c'],
  ['M-6 20L-5.6 10M-5.5 7.5L-5-5M-4.9-7.5L-4-20', GREEN, 6],
  ['M-9.5 8.8h8M-9-6.2h8', RED, 2.2],
];

const FLOWERS: Record<string, Ink[]> = {
  plum: [
    ['M-10 19Q-2 15 0 4M-4 14L8 15', '#6b4230', 2],
    [petals([0, -4], evenly(5), 14, 17) + disc(9, 15, 3), '#e2487c'],
    [petals([0, -4], evenly(5), 6, 6), '#ffe7a3'],
  ],
  orchid: [
    [leaves([0, 20], [-48, 0, 48], 18, 4.5), GREEN],
    [leaves([0, -5], evenly(5), 16, 9), '#8148c4'],
    [disc(0, -5, 3), '#ffd95c'],
  ],
  chrysanthemum: [
    [leaves([0, 20], [-62, 0, 62], 15, 5.5), GREEN],
    [petals([0, -4], evenly(14), 14.5, 7), '#ee9a16'],
    [disc(0, -4, 4.5), '#a8441a'],
  ],
  lotus: [
    ['M-12 14q4-3 8 0t8 0t8 0M-6 19h12', BLUE, 1.8],
    [leaves([0, 9], [-68, 68], 16, 7), '#f3a2bd'],
    [leaves([0, 9], [-32, 32], 23, 9), '#ea6f9b'],
    [leaves([0, 9], [0], 27, 10), '#d23a72'],
  ],
};

const SEASONS: Record<string, Ink[]> = {
  spring: [
    ['M0 17Q1 6 0-1M-9 18h18', '#6b4230', 2.4],
    [leaves([0, 1], [34], 23, 11), '#3fa35c'],
    [leaves([0, 5], [-46], 19, 10), GREEN],
  ],
  summer: [
    [around([0, 0], evenly(12), (at) => `M${at(9, -2.4)}L${at(15.5, 0)}L${at(9, 2.4)}`), '#ee9a16'],
    [disc(0, 0, 8), '#e0492a'],
  ],
  autumn: [
    [leaves([0, 7], [0], 26, 9) + leaves([0, 7], [-42, 42], 21, 8) + leaves([0, 7], [-92, 92], 14, 6), '#cf4d1c'],
    ['M0-8V12Q0 17 3 19M-8-2L0 7L8-2', '#7c2a10', 1.3],
  ],
  winter: [
    [around([0, 0], evenly(6), (at) => `M0 0L${at(15.5, 0)}M${at(12, -4)}L${at(8, 0)}L${at(12, 4)}`), '#2f7fce', 2.1],
  ],
};

const HONOURS: Record<string, Ink[]> = {
  ...Object.fromEntries(Object.entries(WINDS).map(([name, strokes]) => [name, brush(strokes, BLACK, 0, 32, 38, 1.65)])),
  red: brush(RED_DRAGON, RED, -1, 32, 38, 2.5),
  green: brush(GREEN_DRAGON, GREEN, 0, 32, 38, 2),
  white: [
    ['M-12.5-18h25v36h-25z', BLUE, 3],
    ['M-4.5-13h9l3 3v20l-3 3h-9l-3-3v-20z', BLUE, 1.3],
  ],
};

const SUITS: Record<string, Ink[][]> = {
  dots: [GREAT_DOT, ...DOTS.map((plan) => pips(plan, dot))],
  bamboo: [GREAT_BAMBOO, ...BAMBOO.map((plan) => pips(plan, stick))],
  characters: NUMERALS.map((strokes) => [
    ...brush(strokes, BLACK, -10.5, 24, 19, 1.6),
    ...brush(MYRIAD, RED, 12.5, 25, 18, 1.6),
  ]),
};

function standardFaces(): Map<string, TileKind> {
  const faces = new Map<string, TileKind>();
  for (const [suit, ranks] of Object.entries(SUITS)) {
    ranks.forEach((inks, index) => {
      const rank = index + 1;
      const name = phrase(`mahjong.standard.${suit}`, { rank });
      faces.set(`${suit}-${rank}`, { name, inks, ...(suit === 'characters' && { index: rank }) });
    });
  }
  for (const [id, inks] of Object.entries({ ...HONOURS, ...FLOWERS, ...SEASONS })) {
    faces.set(id, { name: `mahjong.standard.${id}`, inks });
  }
  return faces;
}

/** By the name that a tileset's `standard` field takes. */
export const STANDARD = standardFaces();

export const STANDARD_SET: Tileset = {
  kinds: [...STANDARD].map(([id, kind]) => {
    const group = [FLOWERS, SEASONS].findIndex((members) => id in members);
    return group < 0 ? kind : { ...kind, group };
  }),
  groups: [
    { name: 'mahjong.standard.flowers', colour: '#e0709b' },
    { name: 'mahjong.standard.seasons', colour: '#2ba3a0' },
  ],
};
