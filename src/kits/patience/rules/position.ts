// Where every card lies, and the names of a game's piles.
import { rankOf } from './cards.ts';
import { countFoundations, type Game } from './game.ts';

/** A card is a number that it keeps for the whole game, and which says nothing of its face. */
export interface Position {
  game: Game;
  /** Each card's face. */
  faces: number[];
  /** Whether each card lies face down. */
  down: boolean[];
  /** The cards of each pile, from the bottom up, by names such as `tableau0`, `cell2`, `foundation1` and `stock`. */
  piles: Record<string, number[]>;
  /** The rank on which foundations begin. */
  base: number;
  /** How many times the waste may yet be turned over, or `UNLIMITED`. */
  redeals: number;
}

/** A position that is only looked at. */
export interface Seen {
  readonly game: Game;
  readonly faces: readonly number[];
  readonly down: readonly boolean[];
  readonly piles: Readonly<Record<string, readonly number[]>>;
  readonly base: number;
  readonly redeals: number;
}

export type PileKind = 'tableau' | 'cell' | 'foundation' | 'reserve' | 'stock' | 'waste';

const KINDS: Record<string, PileKind> = {
  t: 'tableau',
  c: 'cell',
  f: 'foundation',
  r: 'reserve',
  s: 'stock',
  w: 'waste',
};

export const kindOf = (pile: string): PileKind => KINDS[pile[0]];
export const numberOf = (pile: string): number => Number(pile.slice(kindOf(pile).length));

export interface PileNames {
  readonly tableau: readonly string[];
  readonly cell: readonly string[];
  readonly foundation: readonly string[];
  /** Every game has a reserve, a stock and a waste, though they may never hold a card. */
  readonly all: readonly string[];
}

const named = new WeakMap<Game, PileNames>();

export function pilesOf(game: Game): PileNames {
  let names = named.get(game);
  if (!names) {
    const row = (kind: PileKind, length: number) => Array.from({ length }, (_, index) => kind + index);
    const tableau = row('tableau', game.piles.length);
    const cell = row('cell', game.cells);
    const foundation = row('foundation', countFoundations(game));
    names = { tableau, cell, foundation, all: tableau.concat(cell, 'reserve', 'waste', 'stock', foundation) };
    named.set(game, names);
  }
  return names;
}

export function emptyPosition(game: Game, faces: number[]): Position {
  const piles: Position['piles'] = {};
  for (const name of pilesOf(game).all) piles[name] = [];
  return { game, faces, down: faces.map(() => false), piles, base: 0, redeals: game.redeals };
}

/** Faces are shared, since no move changes them. */
export function copyPosition({ game, faces, down, piles, base, redeals }: Seen): Position {
  const copies: Position['piles'] = {};
  for (const name of pilesOf(game).all) copies[name] = piles[name].slice();
  return { game, faces: faces as number[], down: down.slice(), piles: copies, base, redeals };
}

export const topOf = (cards: readonly number[]): number | undefined =>
  cards.length > 0 ? cards[cards.length - 1] : undefined;

export const pileWith = (position: Seen, card: number): string =>
  pilesOf(position.game).all.find((name) => position.piles[name].indexOf(card) >= 0) as string;

/** A card's rank, counted from 0 for the rank on which foundations begin. */
export const heightOf = ({ faces, base, game }: Seen, card: number): number =>
  (rankOf(faces[card]) - base + game.ranks) % game.ranks;

export const countIn = (position: Seen, piles: readonly string[]): number =>
  piles.reduce((sum, name) => sum + position.piles[name].length, 0);

/** The suit that a foundation takes. */
export const suitOfFoundation = (game: Game, pile: string): number => game.suits[(numberOf(pile) / game.copies) | 0];

/** Text that is the same for positions that differ at most in which cell holds which card. */
export function keyOf({ game, piles, redeals, down }: Seen): string {
  const { all, cell } = pilesOf(game);
  const text = (name: string) => String.fromCharCode(...piles[name].map((card) => card + (down[card] ? 256 : 128)));
  const fixed = all.filter((name) => kindOf(name) !== 'cell');
  return `${fixed.map(text).join()};${cell.map(text).sort().join('')};${redeals}`;
}
