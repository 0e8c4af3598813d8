// What can be told of a position without a search: the likeliest move of a card, a dead end, and a game as good as won.
import { suitOf } from './cards.ts';
import { isClearing } from './game.ts';
import { type CardMove, DRAW, isWon, legalMoves, refusalOf, type Transfer, transfersOf } from './moves.ts';
import { playMove } from './play.ts';
import { copyPosition, heightOf, kindOf, type Position, pilesOf, type Seen, topOf } from './position.ts';

/** Whether a move only changes which cell or pile is which. */
export function isPointless({ game, piles }: Seen, { from, to, count }: Transfer): boolean {
  if (kindOf(from) !== kindOf(to) || piles[to].length > 0 || piles[from].length > count) return false;
  return kindOf(from) === 'cell' || game.dealsTo !== 'tableau' || piles.stock.length === 0;
}

/** How likely it is that a player who taps a card means this move of it: higher is likelier. */
export function likelihoodOf(position: Seen, move: Transfer): number {
  const { piles, faces } = position;
  const host = topOf(piles[move.to]);
  const card = piles[move.from][piles[move.from].length - move.count];
  if (isPointless(position, move)) return 0;
  if (kindOf(move.to) === 'foundation') return 5;
  if (host === undefined) return kindOf(move.to) === 'cell' ? 1 : 2;
  return suitOf(faces[host]) === suitOf(faces[card]) ? 4 : 3;
}

/** Deals until `find` gives something, going at most twice through the stock. The draws are added to `moves`. */
function dealUntil<Found>(position: Position, find: () => Found | undefined, moves: CardMove[] = []) {
  const { stock, waste } = position.piles;
  for (let left = 2 * (stock.length + waste.length + 1); ; left--) {
    const found = find();
    if (found || left === 0 || refusalOf(position, DRAW)) return found;
    playMove(position, DRAW);
    moves.push(DRAW);
  }
}

/** Whether no card can be moved to any purpose, however long the player deals. */
export function isStuck(start: Seen): boolean {
  if (isWon(start) || (start.game.dealsTo !== 'waste' && !refusalOf(start, DRAW))) return false;
  const position = copyPosition(start);
  const isUseful = (move: CardMove) => move.type === 'move' && !isPointless(position, move);
  return !dealUntil(position, () => legalMoves(position).find(isUseful));
}

function lowestUp(position: Seen): Transfer | undefined {
  const { tableau, cell } = pilesOf(position.game);
  const height = (pile: string) => heightOf(position, topOf(position.piles[pile]) as number);
  let best: Transfer | undefined;
  for (const from of tableau.concat(cell, 'reserve', 'waste')) {
    if (position.piles[from].length === 0 || (best && height(from) >= height(best.from))) continue;
    best = transfersOf(position, from, 1).find(({ to }) => kindOf(to) === 'foundation') ?? best;
  }
  return best;
}

/** Past this many draws, a finish would be too slow to watch. */
const MOST_DRAWS = 12;

/** The rest of a game in which every card is known, and dealing and sending cards up is enough to win. */
export function finishingMoves(start: Seen & { readonly seen: readonly boolean[] }): CardMove[] {
  const { game, piles, down, seen } = start;
  if (isClearing(game) || game.win === 'suits' || seen.includes(false)) return [];
  if (pilesOf(game).tableau.some((pile) => down[piles[pile][0]])) return [];
  const position = copyPosition(start);
  const moves: CardMove[] = [];
  while (!isWon(position)) {
    const move = dealUntil(position, () => lowestUp(position), moves);
    if (!move || moves.filter((made) => made === DRAW).length > MOST_DRAWS) return [];
    playMove(position, move);
    moves.push(move);
  }
  return moves;
}
