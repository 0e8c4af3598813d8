// A position written out with the cards' names, as `solve` takes it.
import { faceFrom, faceText, RANKS, rankOf, suitOf } from './cards.ts';
import { type Game, isClearing, packOf } from './game.ts';
import { settle } from './play.ts';
import { emptyPosition, heightOf, kindOf, type Position, pilesOf, type Seen, suitOfFoundation } from './position.ts';

type Pile = readonly string[];

/** Each pile is listed from the bottom up. A card is written `AS` or `10H`, in lower case if face down in the tableau. */
export interface Written {
  readonly tableau: readonly Pile[];
  readonly stock?: Pile;
  readonly waste?: Pile;
  readonly reserve?: Pile;
  readonly cells?: ReadonlyArray<string | null>;
  /** In the order clubs, diamonds, hearts, spades. In a game of pairs, one pile holds all that have gone. */
  readonly foundations?: readonly Pile[];
  readonly hole?: Pile;
  /** How many redeals are left, where they are limited. Default: all. */
  readonly redeals?: number;
  /** The rank on which foundations begin, such as `7`. It is needed only if the deal chose it and all are now empty. */
  readonly base?: string;
}

function fail(problem: string): never {
  throw new RangeError(`This position does not fit the game: ${problem}.`);
}

function checkPack({ game, faces }: Seen): void {
  const pack = packOf(game);
  const count = (list: readonly number[], face: number) => list.filter((other) => other === face).length;
  const wrong = pack.concat(faces).find((face) => count(faces, face) !== count(pack, face));
  if (wrong !== undefined)
    fail(`it has ${count(faces, wrong)} of ${faceText(wrong)}, and the pack has ${count(pack, wrong)}`);
}

function checkPiles(position: Seen): void {
  const { game, piles, faces, down } = position;
  const { tableau, foundation } = pilesOf(game);
  if (game.win === 'hole' && piles.foundation0.length === 0) fail('the hole is empty');
  if (game.dealsTo === 'nowhere' && piles.stock.length > 0) fail('the game has no stock');
  if (game.dealsTo !== 'waste' && piles.waste.length > 0) fail('the game has no waste');
  if (game.reserve === 0 && piles.reserve.length > 0) fail('the game has no reserve');
  for (const pile of tableau) {
    const cards = piles[pile];
    if (game.spots.length > 0 && cards.length > 1) fail(`${pile} is a place in a shape, and holds one card at most`);
    if (cards.some((card, index) => index > 0 && down[card] && !down[cards[index - 1]]))
      fail(`${pile} has a face-down card on one that is face up`);
  }
  for (const pile of isClearing(game) ? [] : foundation) {
    const fits = (card: number, index: number) =>
      suitOf(faces[card]) === suitOfFoundation(game, pile) && heightOf(position, card) === index;
    const isPartSuit = game.win === 'suits' && piles[pile].length % game.ranks !== 0;
    if (isPartSuit || !piles[pile].every(fits)) fail(`${pile} is not its suit in order`);
  }
}

function baseOf({ game, piles, faces }: Seen, { base = '' }: Written): number {
  const begun = pilesOf(game).foundation.find((pile) => piles[pile].length > 0);
  const rank = begun ? rankOf(faces[piles[begun][0]]) : RANKS.indexOf(base);
  return rank >= 0 && rank < game.ranks ? rank : fail('no foundation is begun, and "base" does not name a rank');
}

/** Throws a `RangeError` that says what is wrong, if the cards or piles are not the game's. */
export function positionFrom(game: Game, written: Written): Position {
  if (!written?.tableau) fail('it needs a "tableau"');
  const position = emptyPosition(game, []);
  const { tableau, cell, foundation } = pilesOf(game);
  const fill = (pile: string, cards: Pile = []) => {
    if (!Array.isArray(cards)) fail(`${pile} is not a list of cards`);
    for (const text of cards) {
      const face = typeof text === 'string' ? faceFrom(text) : undefined;
      if (face === undefined) fail(`${JSON.stringify(text)} is not a card, such as "AS" or "10H"`);
      const isDown = kindOf(pile) === 'tableau' ? text !== text.toUpperCase() : /stock|reserve/.test(pile);
      position.piles[pile].push(position.faces.length);
      position.faces.push(face);
      position.down.push(isDown);
    }
  };
  const fillRow = (field: string, names: readonly string[], row: readonly Pile[] = names.map(() => [])) => {
    if (!Array.isArray(row)) fail(`"${field}" is not a list`);
    if (row.length !== names.length) fail(`"${field}" lists ${row.length}, and the game has ${names.length}`);
    for (const [index, name] of names.entries()) fill(name, row[index]);
  };
  const cells = written.cells?.map?.((card) => (card === null ? [] : [card]));
  fillRow('tableau', tableau, written.tableau);
  fillRow('cells', cell, cells);
  fillRow('foundations', foundation, written.hole ? [written.hole] : written.foundations);
  for (const pile of ['reserve', 'stock', 'waste'] as const) fill(pile, written[pile]);
  if (game.start === 'card') position.base = baseOf(position, written);
  if (game.redeals > 0 && written.redeals !== undefined) {
    if (!Number.isInteger(written.redeals) || written.redeals < 0 || written.redeals > game.redeals)
      fail(`"redeals" must be from 0 to ${game.redeals}`);
    position.redeals = written.redeals;
  }
  checkPack(position);
  checkPiles(position);
  settle(position);
  return position;
}

export function writtenFrom({ game, piles, faces, down, redeals, base }: Seen): Written {
  const { tableau, cell, foundation } = pilesOf(game);
  const text = (pile: string) =>
    piles[pile].map((card) =>
      down[card] && kindOf(pile) === 'tableau' ? faceText(faces[card]).toLowerCase() : faceText(faces[card]),
    );
  return {
    tableau: tableau.map(text),
    stock: text('stock'),
    waste: text('waste'),
    reserve: text('reserve'),
    cells: cell.map((pile) => text(pile)[0] ?? null),
    ...(game.win === 'hole' ? { hole: text('foundation0') } : { foundations: foundation.map(text) }),
    ...(game.redeals > 0 ? { redeals } : {}),
    ...(game.start === 'card' ? { base: RANKS[base] } : {}),
  };
}
