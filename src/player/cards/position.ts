// A view as the card table reads it: laid out on a screen, with what the player can do there.
import type { Card, Pile } from '../../core/cards/zones.ts';
import { Layout } from '../../stage/cards/layout.ts';
import { isUpright } from '../../stage/cards/seating.ts';
import type { Spread } from '../../stage/cards/spread.ts';
import type { Size } from '../../stage/scene.ts';
import type { AnyCardGame, Offer, Selection } from './game.ts';
import type { CardUi } from './ui.ts';

/** An offer whose cards are all named by id. */
export interface OfferById extends Offer<unknown> {
  readonly cards: readonly number[];
}

export const pilesIn = (game: AnyCardGame, view: unknown, area: Size, { settings = {} }: CardUi): readonly Pile[] =>
  game.piles(view, { isUpright: isUpright(area), settings });

/** A face stands for each card that has it, in the first zone to hold one. The player's hand comes first. */
function playsOf(offer: Offer<unknown>, piles: readonly Pile[]): OfferById[] {
  const idsOf = (card: number | string): number[] => {
    if (typeof card === 'number') return [card];
    const found = piles.map(({ cards }) => cards.filter(({ face }) => face === card)).find(({ length }) => length > 0);
    return (found ?? []).map(({ id }) => id);
  };
  const [first, ...rest] = offer.cards ?? [];
  if (first === undefined) return [{ ...offer, cards: [] }];
  return idsOf(first).map((id) => ({ ...offer, cards: [id].concat(rest.map((card) => idsOf(card)[0])) }));
}

export function spreadOf(game: AnyCardGame, view: unknown, piles: readonly Pile[], lit: readonly number[]): Spread {
  return { seat: game.seatOf?.(view) ?? 0, piles, seats: game.standings?.(view) ?? [], lit, arrow: game.arrow?.(view) };
}

export function layOut(game: AnyCardGame, spread: Spread, area: Size, ui: CardUi): Layout {
  const { settings = {}, order, received, isShared } = ui;
  const hasLargeCorners = ({ large: true, small: false } as Record<string, boolean>)[settings.corners];
  return new Layout(game.pack, spread, area, {
    isMirrored: settings.hand === 'left',
    hasLargeCorners,
    order,
    received,
    isShared,
  });
}

export class Position {
  readonly layout: Layout;
  readonly plays: OfferById[] = [];
  readonly selection?: Selection<unknown>;
  /** The cards that the player can do something with. */
  readonly ready: number[];

  constructor(
    readonly game: AnyCardGame,
    readonly view: unknown,
    area: Size,
    ui: CardUi,
  ) {
    const piles = pilesIn(game, view, area, ui);
    const handsFirst = piles.filter(({ kind }) => kind === 'hand').concat(piles);
    for (const offer of game.offers(view, ui.settings ?? {})) this.plays.push(...playsOf(offer, handsFirst));
    this.selection = game.selection?.(view);
    const played = this.plays.filter(({ cards }) => cards.length > 0).map(({ cards }) => cards[0]);
    this.ready = played.concat(this.selection?.among ?? []);
    this.layout = layOut(game, spreadOf(game, view, piles, game.glows === false ? [] : this.ready), area, ui);
  }

  get isAwaited(): boolean {
    return this.plays.length > 0 || this.selection !== undefined;
  }

  card(id: number | undefined): Card | undefined {
    return this.layout.pileOf(id)?.cards.find((card) => card.id === id);
  }

  playsWith(card: number | undefined): OfferById[] {
    return this.plays.filter(({ cards }) => cards.length > 0 && cards[0] === card);
  }

  /** A card and those that go with it. One that has no move takes along whatever lies on it in a column. */
  runFrom(card: number | undefined): number[] {
    const pile = this.layout.pileOf(card);
    if (card === undefined || !pile) return [];
    const ids = pile.cards.map(({ id }) => id);
    return this.playsWith(card)[0]?.cards.slice() ?? (pile.kind === 'column' ? ids.slice(ids.indexOf(card)) : [card]);
  }

  /** The zones that a tap plays a held card to. Bare table is not one of them: a tap there puts the card down. */
  goalsOf(card: number | undefined): Pile[] {
    const plays = this.playsWith(card);
    const isGoal = ({ id, kind }: Pile): boolean =>
      plays.some(({ to, isAimed }) => to === id && (isAimed || plays.length > 1 || !/row|trick|aside/.test(kind)));
    return this.layout.spread.piles.filter(isGoal);
  }

  /** The buttons that play no card. */
  get buttons(): OfferById[] {
    return this.plays.filter(({ cards, label }) => cards.length === 0 && label !== undefined);
  }
}
