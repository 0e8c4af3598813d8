// A patience game as the card table reads it: its piles, what can be done with each card, and what its events mean.
import { type Phrase, phrase } from 'baize';
import { type CardTableGame, type Offer, type Pile, standardFaces } from 'baize/cards';
import { faceOf, faceText, RANKS } from '../rules/cards.ts';
import { isClearing } from '../rules/game.ts';
import { type CardMove, DRAW, isWon, legalMoves, type Transfer, transfer } from '../rules/moves.ts';
import { likelihoodOf } from '../rules/outlook.ts';
import {
  copyPosition,
  countIn,
  kindOf,
  numberOf,
  pilesOf,
  pileWith,
  type Seen,
  suitOfFoundation,
} from '../rules/position.ts';
import type { Event, Move, View } from '../rules/state.ts';
import { arrangementOf } from './arrangement.ts';

const nameOf = (pile: string) => phrase(`patience.pile.${kindOf(pile)}`, { number: numberOf(pile) + 1 });

/** What an empty pile shows. */
function markOf({ game, base, redeals }: Seen, pile: string): string | undefined {
  const kind = kindOf(pile);
  if (kind === 'stock') return game.dealsTo === 'waste' && redeals !== 0 ? 'redeal' : undefined;
  if (kind === 'tableau') return game.spaces === 'king' ? RANKS[(base + game.ranks - 1) % game.ranks] : undefined;
  if (kind !== 'foundation' || game.win === 'hole') return undefined;
  return game.win === 'pairs' ? `${game.total}` : faceText(faceOf(suitOfFoundation(game, pile), 0)).slice(-1);
}

export function pilesOnTable(position: Seen, isUpright: boolean, isUndealt = false): Pile[] {
  const { game, faces, down } = position;
  const sites = arrangementOf(game, isUpright);
  // A game with no stock is dealt from a pack that lies where the first foundation will be.
  const all = { stock: sites.foundation0, ...sites };
  return pilesOf(game)
    .all.filter((id) => id in all && (id in sites || isUndealt))
    .map((id) => {
      const kind = kindOf(id);
      const isSpot = kind === 'tableau' && game.spots.length > 0;
      return {
        ...(sites[id] ?? { ...all.stock, layer: 1 }),
        id,
        kind: kind === 'tableau' && !isSpot ? 'column' : 'pile',
        name: kind === 'foundation' && isClearing(game) ? `patience.pile.${game.win}` : nameOf(id),
        mark: markOf(position, id),
        isBare:
          !sites[id] ||
          (kind === 'tableau' && isClearing(game)) ||
          (kind === 'foundation' && game.win === 'suits' && !isUpright),
        isCounted: !isUndealt && (kind === 'stock' || kind === 'reserve'),
        cards: position.piles[id].map((card) =>
          down[card] ? { id: card } : { id: card, face: faceText(faces[card]) },
        ),
      };
    });
}

/** The move that a tap on a card makes. Where a card has several partners, the player must say which. */
function tapFor(view: View, moves: readonly Transfer[]): Transfer | undefined {
  if (view.game.win === 'pairs') return moves.length === 1 ? moves[0] : undefined;
  // A card that is tapped again and again tries each of its equally good places, from left to right.
  const { all } = pilesOf(view.game);
  const onwards = ({ from, to }: Transfer) => (all.indexOf(to) - all.indexOf(from) + all.length) % all.length;
  const worth = (move: Transfer) => likelihoodOf(view, move) * all.length - onwards(move);
  const [best] = moves.slice().sort((one, other) => worth(other) - worth(one));
  return likelihoodOf(view, best) > 0 ? best : undefined;
}

/** The table asks several times in each frame of a drag. */
const offered = new WeakMap<View, Offer<Move>[]>();

function offersIn(view: View): Offer<Move>[] {
  const moves = view.deal === 0 || view.resigned ? [] : legalMoves(view);
  return moves.map((move) => {
    if (move.type === 'draw') return { move, zone: 'stock' };
    const isSameCards = (other: CardMove): other is Transfer =>
      other.type === 'move' && other.from === move.from && other.count === move.count;
    const isQuick = move === tapFor(view, moves.filter(isSameCards));
    return { move, cards: view.piles[move.from].slice(-move.count), to: move.to, isQuick };
  });
}

function advance(view: View, event: Event): View {
  if (event.type === 'hinted') return view;
  const next = { ...view, ...copyPosition(view), faces: view.faces.slice() };
  if (event.type === 'dealt') Object.assign(next, { piles: event.piles, deal: event.deal, base: event.base });
  else {
    next.piles[event.from] = next.piles[event.from].filter((card) => !event.cards.includes(card));
    next.piles[event.to].push(...event.cards);
    for (const card of event.cards) next.down[card] = true;
  }
  for (const [card, face] of event.shown) {
    next.faces[card] = face;
    next.down[card] = false;
  }
  return next;
}

/** The name of an event chooses its sound, and how its cards fly. */
function beatFor(event: Event): string {
  if (event.type !== 'carried') return event.type === 'dealt' ? 'deal' : 'hint';
  if (event.from === 'stock') return kindOf(event.to) === 'tableau' ? 'deal' : 'draw';
  if (event.to === 'stock') return 'gather';
  return kindOf(event.to) === 'foundation' ? 'score' : 'move';
}

function newsOf(event: Event): Phrase | undefined {
  if (event.type !== 'carried') return event.type === 'dealt' ? 'patience.said.dealt' : undefined;
  const { cards, shown, from, to, uncovered } = event;
  const named = (wanted: number) => standardFaces.name(faceText(shown.find(([card]) => card === wanted)?.[1] ?? 0));
  const pile = nameOf(to);
  const lead = from === 'stock' ? cards[cards.length - 1] : cards[0];
  const rest =
    to === 'stock'
      ? phrase('patience.said.run', { count: cards.length, pile })
      : phrase(`patience.said.${from === 'stock' ? 'drawn' : kindOf(to) === 'foundation' ? 'cleared' : 'carried'}`, {
          card: named(lead),
          pile,
        });
  return uncovered === undefined ? rest : phrase('patience.said.uncovered', { rest, card: named(uncovered) });
}

const CARDS_IN_A_WAVE = 13;

export const table: CardTableGame<View, Move, Event> = {
  pack: standardFaces,
  glows: false,
  isBrisk: true,
  deck: 'stock',
  piles: (view, { isUpright }) => pilesOnTable(view, isUpright, view.deal === 0),
  offers(view) {
    if (!offered.has(view)) offered.set(view, offersIn(view));
    return offered.get(view) ?? [];
  },
  attempt(view, { id }, to) {
    const from = pileWith(view, id);
    if (from === 'stock') return DRAW;
    return to === undefined ? undefined : transfer(from, to, view.piles[from].length - view.piles[from].indexOf(id));
  },
  advance,
  show(event, view) {
    const name = beatFor(event);
    // Cards go up a few at a time, so that each is clear of its column before the one under it leaves.
    const wave = Math.floor(countIn(view, pilesOf(view.game).foundation) / CARDS_IN_A_WAVE);
    if (name !== 'score') return { name };
    if (isWon(view)) return { name, cheer: [0] };
    return view.game.win === 'foundations' ? { name, group: `wave ${wave}` } : { name };
  },
  news: newsOf,
};
