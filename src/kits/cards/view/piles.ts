// Where the kit's zones lie on the card table, and how each seat stands. A zone's id there is its number.
import type { Pile, Zone } from '../../../core/cards/zones.ts';
import { upTo } from '../../../core/numbers.ts';
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Arrow, Counter, Standing } from '../../../stage/cards/spread.ts';
import { topPlay } from '../rules/state.ts';
import { CENTRE, FIRST_DECK } from '../rules/zones.ts';
import type { Game } from './game.ts';
import type { Seen } from './story.ts';

/** Up to this many lives are drawn one by one. */
const MOST_PIPS = 5;
/** How far the piles at each side are from the centre, and their size, on the table's grid. */
const SIDE = { x: 1.32, scale: 0.5 };

/** Decks lie to the left of the centre, two to a column, and the discard pile to the right. */
function placeOf(game: Game, zone: number): Omit<Zone, 'id'> {
  const { kind, owner: seat } = game.zones[zone];
  const { scale } = SIDE;
  if (kind === 'hand') return { kind, seat };
  if (kind === 'slot') return { kind, seat, mark: `${game.slotAt(zone)}` };
  // The centre lies above cards in flight, which pass under it.
  if (zone === CENTRE) return { kind: 'row', at: { x: 0, y: 0 }, scale: 1.15, span: 1.8, layer: 30 };
  if (kind !== 'deck') return { kind: 'pile', at: { x: SIDE.x, y: 0 }, scale };
  const deck = zone - FIRST_DECK;
  const isAlone = deck % 2 === 0 && deck === game.book.decks.length - 1;
  const at = { x: -SIDE.x - Math.floor(deck / 2) * scale * 1.1, y: isAlone ? 0 : ((deck % 2) - 0.5) * scale * 1.08 };
  return { kind: 'pile', at, scale, back: `${deck}`, isCounted: true };
}

export const pilesIn = (game: Game, { piles }: Seen): Pile[] =>
  piles.map(({ count, cards }, zone) => ({
    id: `${zone}`,
    name: game.zoneName(zone),
    sees: game.zones[zone].sees,
    back: cards || game.zones[zone].kind === 'hand' ? undefined : '0',
    ...placeOf(game, zone),
    cards: (cards ?? []).map(({ id, design, tilt }) => ({ id, face: design, tilt })),
    hidden: cards ? 0 : count,
  }));

function countersOf({ book, content }: Game, { lives, points, skips }: Seen['players'][number]): Counter[] {
  const icon = content.lifePicture ?? 'heart';
  const hasPoints = book.win.points > 0 || points > 0;
  const counters: Counter[] =
    book.lives > (hasPoints ? 0 : MOST_PIPS)
      ? [{ icon, value: lives }]
      : upTo(book.lives).map((life) => ({ icon, isFaint: life >= lives }));
  const value = book.win.points > 0 && book.lives === 0 ? `${points}/${book.win.points}` : points;
  return counters.concat(hasPoints ? { icon: 'star', value } : [], skips > 0 ? { icon: 'sleep' } : []);
}

function labelOf(game: Game, { piles, players }: Seen, seat: Seat): Wording {
  const { lives, points } = players[seat];
  const counted = phrase('cards.label.count', { zone: game.seatName(seat), count: piles[game.handOf(seat)].count });
  const living = game.book.lives > 0 ? phrase('cards.label.lives', { rest: counted, count: lives }) : counted;
  return game.book.win.points > 0 ? phrase('cards.label.points', { rest: living, count: points }) : living;
}

export function standingsIn(game: Game, view: Seen): Standing[] {
  const { awaited, lit = view.winners ?? [view.turn] } = view;
  return view.players.map((player, seat) => ({
    counters: countersOf(game, player),
    label: labelOf(game, view, seat),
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
