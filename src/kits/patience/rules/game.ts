// The description of a patience game, as a content file gives it, and the same with every default filled in.
import { faceOf, SUITS, type Suit } from './cards.ts';

/** The values of each field that is a choice. */
export const CHOICES = {
  win: ['foundations', 'suits', 'hole', 'pairs'],
  build: ['alternate', 'suit', 'colour', 'any', 'none'],
  runs: ['none', 'cells', 'built', 'suit', 'any'],
  spaces: ['any', 'king', 'none'],
  to: ['waste', 'tableau', 'hole'],
  start: ['empty', 'aces', 'card'],
  first: ['card', 'ace'],
} as const;

type Choice<Field extends keyof typeof CHOICES> = (typeof CHOICES)[Field][number];

/** docs/patience.md explains each field. */
export interface Description {
  readonly win?: Choice<'win'>;
  readonly pack?: { readonly copies?: number; readonly suits?: readonly Suit[]; readonly ranks?: number };
  readonly tableau: {
    readonly piles?: readonly number[];
    readonly shape?: readonly string[];
    readonly faceUp?: number | 'all';
    readonly build?: Choice<'build'>;
    readonly runs?: Choice<'runs'>;
    readonly spaces?: Choice<'spaces'>;
  };
  readonly cells?: { readonly count: number; readonly filled?: number };
  readonly reserve?: { readonly cards: number; readonly fillsSpaces?: boolean };
  readonly stock?: {
    readonly to?: Choice<'to'>;
    readonly draw?: number;
    readonly redeals?: number | 'unlimited';
    readonly needsFullPiles?: boolean;
  };
  readonly foundations?: { readonly start?: Choice<'start'>; readonly takeBack?: boolean };
  readonly hole?: { readonly first?: Choice<'first'>; readonly wraps?: boolean };
  readonly pairs?: { readonly total?: number };
}

/** A card's place in a shape such as a pyramid. A card is two columns wide. */
export interface Spot {
  readonly row: number;
  readonly column: number;
  /** The spots that overlap this one. */
  readonly coveredBy: readonly number[];
}

export const UNLIMITED = -1;
export const MOST_CARDS = 104;

export interface Game {
  readonly win: Choice<'win'>;
  readonly copies: number;
  readonly suits: readonly number[];
  readonly ranks: number;
  /** How many cards each tableau pile is dealt. Each spot of a shape is a pile of one. */
  readonly piles: readonly number[];
  readonly spots: readonly Spot[];
  /** How many of each pile's cards are dealt face up. */
  readonly faceUp: number;
  readonly build: Choice<'build'>;
  readonly runs: Choice<'runs'>;
  readonly spaces: Choice<'spaces'>;
  readonly cells: number;
  readonly filledCells: number;
  readonly reserve: number;
  readonly fillsSpaces: boolean;
  readonly dealsTo: Choice<'to'> | 'nowhere';
  readonly draw: number;
  readonly redeals: number;
  readonly needsFullPiles: boolean;
  readonly start: Choice<'start'>;
  readonly takeBack: boolean;
  readonly first: Choice<'first'>;
  readonly wraps: boolean;
  readonly total: number;
}

function spotsOf(shape: readonly string[]): Spot[] {
  const places: Array<{ row: number; column: number }> = [];
  shape.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) if (line[column] === '#') places.push({ row, column });
  });
  return places.map(({ row, column }) => ({
    row,
    column,
    coveredBy: places
      .map((other, index) => (other.row === row + 1 && Math.abs(other.column - column) <= 1 ? index : -1))
      .filter((index) => index >= 0),
  }));
}

/** In a game of clearing, cards only ever leave the tableau. In the others they are built on one another. */
export const isClearing = ({ win }: Pick<Game, 'win'>): boolean => win === 'hole' || win === 'pairs';

export function gameFrom(description: Description): Game {
  const { win = 'foundations', pack, tableau, cells, reserve, stock, foundations, hole, pairs } = description;
  const spots = spotsOf(tableau.shape ?? []);
  const ranks = pack?.ranks ?? 13;
  const builds = !isClearing({ win });
  return {
    win,
    copies: pack?.copies ?? 1,
    suits: SUITS.map((_, suit) => suit).filter((suit) => (pack?.suits ?? SUITS).includes(SUITS[suit])),
    ranks,
    piles: tableau.piles ?? spots.map(() => 1),
    spots,
    faceUp: typeof tableau.faceUp === 'number' ? tableau.faceUp : MOST_CARDS,
    build: tableau.build ?? (builds ? 'alternate' : 'none'),
    runs: tableau.runs ?? 'none',
    spaces: tableau.spaces ?? (builds ? 'any' : 'none'),
    cells: cells?.count ?? 0,
    filledCells: cells?.filled ?? 0,
    reserve: reserve?.cards ?? 0,
    fillsSpaces: reserve?.fillsSpaces ?? false,
    dealsTo: stock ? (stock.to ?? (win === 'hole' ? 'hole' : 'waste')) : 'nowhere',
    draw: stock?.draw ?? 1,
    redeals: stock?.redeals === 'unlimited' ? UNLIMITED : (stock?.redeals ?? 0),
    needsFullPiles: stock?.needsFullPiles ?? false,
    start: foundations?.start ?? 'empty',
    takeBack: foundations?.takeBack ?? false,
    first: hole?.first ?? 'card',
    wraps: hole?.wraps ?? false,
    total: pairs?.total ?? ranks,
  };
}

/** Every face in the game's pack, in order. */
export function packOf({ suits, copies, ranks }: Game): number[] {
  const faces: number[] = [];
  for (const suit of suits)
    for (let copy = 0; copy < copies; copy++) for (let rank = 0; rank < ranks; rank++) faces.push(faceOf(suit, rank));
  return faces;
}

/** The hole, or the heap of pairs, counts as a game's one foundation. */
export const countFoundations = (game: Game): number => (isClearing(game) ? 1 : game.suits.length * game.copies);

/** How many cards the deal leaves for the stock. */
export function countStock(game: Game): number {
  const started = game.start === 'aces' ? countFoundations(game) : Number(game.start === 'card' || game.win === 'hole');
  const laid = game.piles.reduce((sum, cards) => sum + cards, game.filledCells + game.reserve + started);
  return game.suits.length * game.copies * game.ranks - laid;
}

/** Whether the suits of two cards let one be built on the other. */
export function suitsFit(build: Game['build'], upper: number, lower: number): boolean {
  const isOneColour = upper === lower || upper + lower === 3;
  if (build === 'alternate') return !isOneColour;
  if (build === 'colour') return isOneColour;
  return build === 'suit' ? upper === lower : build === 'any';
}
