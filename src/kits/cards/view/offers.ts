// A seat's legal moves, as the card table offers them: cards to play, cards to choose, and buttons.
import type { Pile } from '../../../core/cards/zones.ts';
import type { Offer, Selection } from '../../../player/cards/game.ts';
import { type Move, type Shown, seatsAfter, topPlay } from '../rules/state.ts';
import { CENTRE, DISCARD } from '../rules/zones.ts';
import { MARK } from './card-faces.ts';
import type { Game } from './game.ts';
import { confirmIn, owedIn } from './prompts.ts';
import type { Seen } from './story.ts';

/** Where a card would end up, if it were played with no aim. */
function destinationOf(game: Game, view: Seen, card: number): number {
  const { seat, awaited } = view;
  const { what } = awaited;
  if (what === 'payment' || what === 'discard') return game.book.ownDecks ? game.ownZone('discard', seat) : DISCARD;
  if (what === 'pass') return game.handOf(seatsAfter(view, seat)[0] ?? seat);
  const design = view.piles[game.handOf(seat)].cards?.find(({ id }) => id === card)?.design;
  const slots = design ? game.design(design).slots.map((slot) => game.slotsOf(seat)[slot]) : [];
  return slots.find((zone) => view.piles[zone].count === 0) ?? CENTRE;
}

/** The id on the tray of a card or a mark that is offered to be named. Real ids are above 0. */
const idToName = ({ moves }: Seen, name: string): number =>
  -1 - moves.findIndex((move) => move.type === 'name' && move.name === name);

/** The cards to choose among, if they are not all in sight already. */
export function trayIn(game: Game, view: Seen): Pile | undefined {
  const { question, seat, moves, piles } = view;
  if (question?.seat !== seat) return undefined;
  const isInSight = (zone: number): boolean => zone === game.handOf(seat) || /slot|market/.test(game.zones[zone].kind);
  if (question.kind === 'choose' && question.zones.every(isInSight)) return undefined;
  const seen = ([] as Shown[]).concat(...question.zones.map((zone) => piles[zone].cards ?? []));
  const prefix = question.kind === 'mark' ? MARK : '';
  const cards: Array<{ id: number; face: string }> = [];
  for (const move of moves) {
    const card = move.type === 'choose' && seen.find(({ id }) => id === move.card);
    if (card) cards.push({ id: card.id, face: card.design });
    if (move.type === 'name') cards.push({ id: idToName(view, move.name), face: prefix + move.name });
  }
  return { id: 'tray', kind: 'tray', name: 'cards.tray', cards };
}

/** Several cards are chosen together, so that the first can be taken back. */
export function selectionIn(view: Seen): Selection<Move> | undefined {
  const isOrder = view.awaited.what === 'order';
  const type = isOrder ? 'choose' : view.choice ? 'pick' : 'pay';
  const among: number[] = [];
  for (const move of view.moves) if (move.type === type) among.push(move.card);
  const count = Math.min(owedIn(view), among.length);
  if (count < 2) return undefined;
  // The card that is to be on top is picked first, and put back last.
  const moves: Selection<Move>['moves'] = (cards) =>
    (isOrder ? cards.slice().reverse() : cards).map(({ id }) => ({ type, card: id }));
  return { count, among, label: confirmIn(view), moves };
}

/** There is nothing to weigh in playing a card that only earns coins, and a hand may be full of them. */
function onlyEarns(game: Game, { piles, seat }: Seen, card: number): boolean {
  const held = piles[game.handOf(seat)].cards?.find(({ id }) => id === card);
  const design = held && game.design(held.design);
  return (
    design?.uses?.[0] === 'earn' &&
    design.effects.length === 1 &&
    design.effects[0].where === 'self' &&
    design.cost === 0
  );
}

function offerOf(game: Game, view: Seen, move: Move): Offer<Move> {
  const { seat, awaited, moves } = view;
  const label = confirmIn(view);
  if (move.type === 'name')
    return { move, cards: [idToName(view, move.name)], label, isQuick: awaited.what === 'mark' };
  if (move.type === 'draw') {
    const isOnly = moves.filter(({ type }) => type === 'draw').length === 1;
    return { move, zone: `${move.from}`, label: isOnly ? 'cards.do.draw' : undefined };
  }
  if (!('card' in move)) return { move, label: `cards.do.${move.type}` };
  const cards = [move.card];
  if (move.type === 'choose') return { move, cards, label };
  if (move.type === 'buy') {
    return {
      move,
      cards,
      to: `${game.book.ownDecks ? game.ownZone('discard', seat) : game.handOf(seat)}`,
      label: 'cards.do.buy',
    };
  }
  // An answer is aimed for the player.
  const isAnswer = move.type === 'lay' ? topPlay(view) : topPlay(view)?.isAnswer;
  const aim = 'aim' in move && !isAnswer ? move.aim : undefined;
  const to = `${aim ?? destinationOf(game, view, move.card)}`;
  const isQuick = awaited.what === 'play' && onlyEarns(game, view, move.card);
  return { move, cards, to, isAimed: aim !== undefined, label, isQuick };
}

/** Where ending the turn would draw the card anyway, the one button is Draw, and End turn comes after it. */
function drawsFirst(game: Game, { moves, variants, playsLeft }: Seen): boolean {
  const { drawing, drawIfIdle, plays } = game.under(variants).book.turn;
  const isOwed = drawing !== 'optional' || (drawIfIdle > 0 && playsLeft >= plays);
  return isOwed && moves.filter(({ type }) => type === 'draw').length === 1;
}

export function offersIn(game: Game, view: Seen): Offer<Move>[] {
  const moves = selectionIn(view) ? view.moves.filter((move) => !('card' in move)) : view.moves;
  const hidesEnd = drawsFirst(game, view);
  return moves.filter(({ type }) => type !== 'end' || !hidesEnd).map((move) => offerOf(game, view, move));
}
