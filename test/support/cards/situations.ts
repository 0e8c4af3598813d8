// Situations posed in a card game, and played on by the names of cards and zones.
import { expect } from 'vitest';
import { AUTHORITY } from '../../../src/core/rules.ts';
import { posesFor, readingsFor } from '../../../src/kits/cards/rules/debug.ts';
import { idFor, type Move, type State } from '../../../src/kits/cards/rules/state.ts';
import { accept, type cardGame } from './games.ts';

interface Options {
  seats?: number;
  variants?: string[];
  /** Cards to put on top of the first deck before any other is placed. */
  next?: string;
  more?(state: State): void;
}

/** A table on seat 0's turn, with only these cards out of the shared decks. Every move is checked for lost cards. */
export function situationIn(
  { game, rules, start }: Awaited<ReturnType<typeof cardGame>>,
  zones: Record<string, string>,
  { seats = 3, variants, next, more }: Options = {},
) {
  const [poses, read] = [posesFor(game), readingsFor(game)];
  const { book } = game.under(variants);
  let table = start(seats, 'test', variants).pose((state) => {
    while (state.stack.length > 0) poses.removePlay(state);
    for (const zone of read.zones(state)) if (!/^(deck|market)/.test(zone)) poses.clearZone(state, zone);
    const placed = (next ? [[`deck:${book.decks[0].id}`, next]] : []).concat(Object.entries(zones));
    for (const [zone, designs] of placed) {
      if (zone === 'market') poses.clearZone(state, zone);
      for (const design of designs.split(' ')) poses.moveCard(state, design, zone, `deck:${game.design(design).deck}`);
    }
    poses.setChoice(state, null);
    poses.setTurn(state, 0);
    poses.setCount(state, 'playsLeft', book.turn.plays);
    for (let seat = 0; seat < seats; seat++) poses.setPlayer(state, seat, 'lives', book.lives);
    more?.(state);
  });
  const zoneOf = (name: string): number => read.zones(table.state).indexOf(name);

  /** `what` is a card's design, a name, or the zone to draw from. `where` is the aim, or where the card lies. */
  function moveOf(seat: number, type: string, what?: string, where?: string): Move {
    if (type === 'name') return { type, name: what as string };
    if (type === 'draw') return { type, from: zoneOf(what as string) };
    if (type === 'choose' || type === 'buy') {
      const card = table.state.piles[zoneOf(where ?? 'market')].findLast(({ design }) => design === what);
      return { type, card: card ? idFor(card, seat) : -1 };
    }
    return {
      type,
      ...(what && { card: read.idInHand(table.state, seat, what) }),
      ...(where && { aim: zoneOf(where) }),
    } as Move;
  }

  const play = {
    do(...move: Parameters<typeof moveOf>) {
      table = accept(table, moveOf(...move), move[0]);
      expect(rules.invariants?.(table.state)).toEqual([]);
      return play;
    },
    timeOut() {
      table = accept(table, rules.deadline?.(table.state)?.move as Move, AUTHORITY);
      return play;
    },
    refusal(...move: Parameters<typeof moveOf>) {
      const played = table.play(moveOf(...move), move[0]);
      return played.ok ? undefined : played.reason;
    },
    in: (zone: string) => read.cardsIn(table.state, zone),
    awaited: () => read.awaited(table.state),
    lives: () => table.state.players.map(({ lives }) => lives),
    table: () => table,
  };
  return play;
}
