// Where each pile lies, on a grid of cards, for any game on an upright or a wide screen. The stock is at the right hand.
import { type Game, isClearing } from '../rules/game.ts';
import { pilesOf } from '../rules/position.ts';

export interface Site {
  readonly at: { readonly x: number; readonly y: number };
  readonly layer?: number;
  readonly scale?: number;
  /** How many cards it makes room for: down a column, or fanned on the waste. */
  readonly span?: number;
}

type Sites = Record<string, Site>;

/** As parts of a card: what shows of one that is covered in a column, in a shape and in a fan, and a gap between groups. */
const STEP = { column: 0.24, shape: 0.42, fan: 0.3, gap: 0.15 };
/** The most piles in one row, and the most cards that lie one below another at the side of a wide screen. */
const MOST = { upright: 10, uprightIfWrapped: 7, wide: 10, side: 4 };

/** The cards of a shape touch, so that no sliver of the row behind shows between them. */
const SNUG = 0.94;

const spanOfWaste = (game: Game): number => Math.min(3, game.draw);
const widthOf = (game: Game, pile: string): number => (pile === 'waste' ? 1 + (spanOfWaste(game) - 1) * STEP.fan : 1);

/** The stock, and what is played from beside it, from left to right. */
function supplyOf(game: Game): string[] {
  const waste = game.dealsTo === 'waste' ? ['waste'] : [];
  return (game.reserve > 0 ? ['reserve'] : []).concat(waste, game.dealsTo === 'nowhere' ? [] : 'stock');
}

/** Lays out the tableau from 0, 0, and gives its size. */
function placeTableau(game: Game, isUpright: boolean, sites: Sites): { width: number; height: number } {
  const { tableau } = pilesOf(game);
  if (game.spots.length > 0) {
    const left = Math.min(...game.spots.map(({ column }) => column));
    for (const [index, { row, column }] of game.spots.entries())
      sites[tableau[index]] = { at: { x: ((column - left) / 2) * SNUG, y: row * STEP.shape }, layer: row };
    const furthest = (axis: 'x' | 'y') => Math.max(...tableau.map((pile) => sites[pile].at[axis]));
    return { width: furthest('x') + 1, height: furthest('y') + 1 };
  }
  const fits = tableau.length <= (isUpright ? MOST.upright : MOST.wide + 3);
  const rows = fits ? 1 : Math.ceil(tableau.length / (isUpright ? MOST.uprightIfWrapped : MOST.wide));
  const width = Math.ceil(tableau.length / rows);
  const longest = Math.max(...game.piles);
  const span = isClearing(game) ? longest + 1 : rows > 1 ? longest + 3 : Math.min(Math.max(longest + 5, 11), 14);
  const depth = 1 + (span - 1) * STEP.column;
  tableau.forEach((pile, index) => {
    const row = Math.floor(index / width);
    const indent = (width - Math.min(width, tableau.length - row * width)) / 2;
    sites[pile] = { at: { x: indent + (index % width), y: row * depth }, span };
  });
  return { width, height: rows * depth };
}

function placeRow(game: Game, piles: readonly string[], left: number, y: number, sites: Sites, scale = 1): void {
  let x = left + (scale - 1) / 2;
  for (const pile of piles) {
    sites[pile] = { at: { x, y }, scale, span: pile === 'waste' ? spanOfWaste(game) : undefined };
    x += widthOf(game, pile) * scale;
  }
}

const widthOfRow = (game: Game, piles: readonly string[]): number =>
  piles.reduce((sum, pile) => sum + widthOf(game, pile), 0);

/** In columns that go outwards from `x`, to the left if `way` is -1. */
function placeSide(game: Game, piles: readonly string[], x: number, way: number, sites: Sites): void {
  const down = Math.ceil(piles.length / Math.ceil(piles.length / MOST.side));
  const pitch = Math.max(...piles.map((pile) => widthOf(game, pile)));
  for (const [index, pile] of piles.entries())
    placeRow(game, [pile], x + way * pitch * Math.floor(index / down), index % down, sites);
}

function placeClearing(game: Game, isUpright: boolean, sites: Sites): void {
  const { width, height } = placeTableau(game, isUpright, sites);
  const piles = ['foundation0'].concat(supplyOf(game));
  if (!isUpright && height > 3) {
    placeSide(game, piles.reverse(), width + STEP.gap * 2, 1, sites);
    return;
  }
  // Under a wide tableau on a phone there is room to spare, and these are the cards that are tapped most.
  const scale = isUpright ? Math.max(1, Math.min(1.6, width / 5.5)) : 1;
  const y = height + STEP.gap * (isUpright ? 2 : 1) + (scale - 1) / 2;
  placeRow(game, piles, (width - widthOfRow(game, piles) * scale) / 2, y, sites, scale);
  // The tableau shrinks instead of these growing, since a card that is drawn above its own size is blurred.
  for (const pile of Object.keys(sites)) {
    const { at, scale: own = 1 } = sites[pile];
    sites[pile] = { ...sites[pile], at: { x: at.x / scale, y: at.y / scale }, scale: own / scale };
  }
}

function placeBuilding(game: Game, isUpright: boolean, sites: Sites): void {
  const { width } = placeTableau(game, isUpright, sites);
  const { foundation, cell } = pilesOf(game);
  const others = cell.concat(supplyOf(game));
  if (!isUpright) {
    if (game.win === 'suits') {
      // Finished suits are only looked at, so they can overlap, below the stock.
      for (const [layer, pile] of foundation.entries())
        sites[pile] = {
          at: { x: width + STEP.gap, y: Math.min(others.length, 1) + STEP.gap + layer * STEP.column },
          layer,
        };
      placeRow(game, others.slice().reverse(), width + STEP.gap, 0, sites);
      return;
    }
    placeSide(game, foundation, -1 - STEP.gap, -1, sites);
    placeSide(game, others.slice().reverse(), width + STEP.gap, 1, sites);
    return;
  }
  const [left, right] = [foundation.length, widthOfRow(game, others)];
  const isOneRow = left + right <= Math.max(width, MOST.uprightIfWrapped);
  const across = Math.max(width, isOneRow ? left + right : Math.max(left, right));
  const edge = (width - across) / 2;
  const y = -1 - STEP.gap;
  const isApart = isOneRow && others.length > 0;
  placeRow(game, foundation, isApart ? edge : (width - left) / 2, isOneRow ? y : y - 1, sites);
  placeRow(game, others, isApart ? edge + across - right : (width - right) / 2, y, sites);
}

/** The site of each pile that the game uses. */
export function arrangementOf(game: Game, isUpright: boolean): Sites {
  const sites: Sites = {};
  (isClearing(game) ? placeClearing : placeBuilding)(game, isUpright, sites);
  return sites;
}
