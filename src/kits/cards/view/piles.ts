// Where the kit's zones lie on the card table, and how each seat stands. A zone's id there is its number.
import type { Pile } from '../../../core/cards/zones.ts';
import { upTo } from '../../../core/numbers.ts';
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Arrow, Counter, Standing } from '../../../stage/cards/spread.ts';
import type { Book } from '../rules/book.ts';
import { topPlay } from '../rules/state.ts';
import { CENTRE, DISCARD, NOBODY } from '../rules/zones.ts';
import { FROZEN } from './card-faces.ts';
import type { Game } from './game.ts';
import { trayIn } from './offers.ts';
import type { Seen } from './story.ts';

/** Up to this many lives are drawn one by one. */
const MOST_PIPS = 5;

/** The middle of the table, on its grid: the size of the centre, and how far off and how large the piles at its sides are. */
const MIDDLES = {
  usual: { centre: 1.15, span: 1.8, side: 1.32, scale: 0.5 },
  // The card to match is what everyone looks at, so the discard pile is in the middle, under the centre.
  matching: { centre: 1.1, span: 1.5, side: 1.2, scale: 0.54 },
  market: { centre: 0.66, span: 1.5, side: 0.82, scale: 0.52 },
};
/** How far the centre lies to one side of a discard pile that is under it, so that a card is seen to be put down. */
const ASKEW = 0.2;
/** The market lies above the rest, and is as wide as this many cards. */
const MARKET = { y: -0.83, width: 5, scale: 1 };

function pileOf(game: Game, { piles, seat }: Seen, zone: number): Pile {
  const { kind, owner, sees } = game.zones[zone];
  const { count, cards: seen } = piles[zone];
  const cards = (seen ?? []).map(({ id, design, tilt, frozen }) => ({
    id,
    face: frozen ? design + FROZEN : design,
    tilt,
  }));
  const isShared = kind === 'deck' && owner === NOBODY;
  const back = isShared ? `${game.deckAt(zone)}` : seen || kind === 'hand' ? undefined : '0';
  const pile = { id: `${zone}`, name: game.zoneName(zone), sees, back, cards, hidden: seen ? 0 : count };
  if (owner === NOBODY) return { ...pile, kind: 'pile', isCounted: isShared, isBare: zone > game.played };
  if (kind === 'hand') return { ...pile, kind, seat: owner };
  if (kind === 'tray') return { ...pile, kind: 'aside', seat: owner };
  // What is attached to a card peeps out from under it.
  if (kind === 'slot') return { ...pile, kind, seat: owner, mark: `slot ${game.slotAt(zone)}`, cards: cards.reverse() };
  return { ...pile, kind: 'pile', seat: owner, isCounted: kind === 'deck' || owner === seat };
}

/** Spaces that hold no cards, and show the mark that has been named and the way that play goes. */
function signsIn(game: Game, { mark, isReversed, variants }: Seen): Pile[] {
  const played = game.under(variants);
  const signs: Pile[] = [];
  const add = (id: string, name: Wording, drawn: string | undefined): number =>
    signs.push({ id, kind: 'pile', name, mark: `${id} ${drawn}`, isBare: drawn === undefined, cards: [] });
  if (played.uses('name-mark')) add('mark', phrase('cards.markToMatch', { mark: game.markName(mark ?? '') }), mark);
  if (played.uses('reverse'))
    add('order', phrase(isReversed ? 'cards.anticlockwise' : 'cards.clockwise'), isReversed ? '-1' : '1');
  return signs;
}

/** Decks lie to the left of the centre and other piles to the right, two to a column, or in a line under a market. */
function layMiddle(game: Game, piles: readonly Pile[]): Pile[] {
  const { turnUp, market } = game.book;
  const { centre, span, side, scale } = MIDDLES[market ? 'market' : turnUp ? 'matching' : 'usual'];
  const isDeck = ({ id }: Pile): boolean => game.zones[Number(id)]?.kind === 'deck';
  const inMiddle = [CENTRE, game.market, turnUp ? DISCARD : CENTRE].map(String);
  return piles.map((pile): Pile => {
    // The centre lies above cards in flight, which pass under it.
    if (pile.id === `${CENTRE}`)
      return {
        ...pile,
        kind: 'row',
        at: { x: turnUp ? ASKEW : 0, y: 0 },
        scale: centre,
        span,
        layer: 30,
        isBare: turnUp,
      };
    if (market && pile.id === `${game.market}`) {
      const size = Math.min(MARKET.scale, MARKET.width / market.size);
      return { ...pile, kind: 'row', at: { x: 0, y: MARKET.y }, scale: size, span: market.size, isBare: true };
    }
    if (inMiddle.includes(pile.id)) return { ...pile, at: { x: 0, y: 0 }, scale: centre };
    const beside = piles.filter((other) => !inMiddle.includes(other.id) && isDeck(other) === isDeck(pile));
    const [place, deep] = [beside.indexOf(pile), market ? 1 : 2];
    const isAlone = deep === 1 || (place % 2 === 0 && place === beside.length - 1);
    const x = (side + Math.floor(place / deep) * scale * 1.1) * (isDeck(pile) ? -1 : 1);
    return { ...pile, at: { x, y: isAlone ? 0 : ((place % 2) - 0.5) * scale * 1.08 }, scale };
  });
}

export function pilesIn(game: Game, view: Seen): Pile[] {
  const played = game.under(view.variants);
  const zones = upTo(view.piles.length).filter((zone) => played.isInUse(zone, view.players.length));
  const piles = zones.map((zone) => pileOf(game, view, zone));
  const shared = piles.filter(({ seat }) => seat === undefined).concat(signsIn(game, view));
  return layMiddle(game, shared).concat(
    piles.filter(({ seat }) => seat !== undefined),
    trayIn(game, view) ?? [],
  );
}

function countersOf(
  { content }: Game,
  book: Book,
  { lives, points, skips, coins }: Seen['players'][number],
): Counter[] {
  const icon = content.lifePicture ?? 'heart';
  const hasPoints = book.win.points > 0 || points > 0;
  const counters: Counter[] =
    book.lives > (hasPoints ? 0 : MOST_PIPS)
      ? [{ icon, value: lives }]
      : upTo(book.lives).map((life) => ({ icon, isFaint: life >= lives }));
  const value = book.win.points > 0 && book.lives === 0 ? `${points}/${book.win.points}` : points;
  return counters.concat(
    hasPoints ? { icon: 'star', value } : [],
    coins ? { icon: 'coin', value: coins } : [],
    skips > 0 ? { icon: 'sleep' } : [],
  );
}

function labelOf(game: Game, book: Book, { piles, players }: Seen, seat: Seat): Wording {
  const { lives, points, coins } = players[seat];
  let rest = phrase('cards.label.count', { zone: game.seatName(seat), count: piles[game.handOf(seat)].count });
  if (book.lives > 0) rest = phrase('cards.label.lives', { rest, count: lives });
  if (book.win.points > 0) rest = phrase('cards.label.points', { rest, count: points });
  return coins ? phrase('cards.label.coins', { rest, count: coins }) : rest;
}

export function standingsIn(game: Game, view: Seen): Standing[] {
  const { awaited, lit = view.winners ?? [view.turn] } = view;
  const { book } = game.under(view.variants);
  return view.players.map((player, seat) => ({
    counters: countersOf(game, book, player),
    label: labelOf(game, book, view, seat),
    isLit: lit.includes(seat),
    isThinking: awaited.what !== 'play' && awaited.seats.includes(seat),
    isOut: player.out,
  }));
}

export function arrowIn(view: Seen): Arrow | undefined {
  const { piles, aim = topPlay(view)?.aim ?? -1 } = view;
  const top = piles[CENTRE].cards?.[piles[CENTRE].count - 1];
  return top && aim > CENTRE ? { card: top.id, to: `${aim}` } : undefined;
}
