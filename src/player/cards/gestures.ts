// What a finger or a key means. A tap holds a card up, and a second tap, a tap on its goal or a drag plays it.
import type { Card, Pile } from '../../core/cards/zones.ts';
import { sameData } from '../../core/data.ts';
import type { Step } from '../../stage/beats.ts';
import { rearrange } from '../../stage/cards/flights.ts';
import { cardPiece, LAYERS } from '../../stage/cards/layout.ts';
import { lift } from '../../stage/cards/motions.ts';
import { placeUnder } from '../../stage/cards/pieces.ts';
import { glide, pulse, shake } from '../../stage/motions.ts';
import { distance, type Point } from '../../stage/scene.ts';
import type { Gesture, Moment, Reaction } from '../board.ts';
import type { AnyCardGame } from './game.ts';
import { type OfferById, Position } from './position.ts';
import { dropAt, goalAt, piecesOf } from './scene.ts';
import { type CardUi, type Handling, handling } from './ui.ts';

type Now = Moment<unknown, unknown, CardUi>;
type Response = Reaction<unknown, unknown, CardUi>;

/** A finger that has gone fewer pixels than this is still tapping. */
const DRAG_DISTANCE = 12;
/** How far above the hand, in units, a card must be let go to be played. */
const CLEAR_OF_HAND = 24;
/** How closely a dragged card follows the finger. At first it is still on its way up to be read, and must swing round. */
const FOLLOW_MS = { first: 200, closest: 110 };
/** A card that is let go has the finger's speed to lose on its way back. */
const LET_GO_MS = 260;
/** The rest between pulses of the path. It is longer than a bot waits, or no bot would move while a card was held. */
const PULSE_GAP_MS = 600;
/** A pass can lead straight to the player's own turn, which the second half of a double tap must not end. */
const DOUBLE_TAP_MS = 450;

const nameIn = (target: unknown, sort: string): string | undefined =>
  typeof target === 'string' && target.startsWith(`${sort}:`) ? target.slice(sort.length + 1) : undefined;

function numberIn(target: unknown, sort: string): number | undefined {
  const name = nameIn(target, sort);
  return name === undefined ? undefined : Number(name);
}

class Hands {
  private readonly position: Position;
  private readonly ui: CardUi;

  constructor(
    private readonly game: AnyCardGame,
    private readonly now: Now,
  ) {
    this.ui = now.ui;
    this.position = new Position(game, now.view, now.viewport, now.ui);
  }

  /** Changes what is held or looked at. The answer goes ahead of whatever else is playing. */
  become(ui: CardUi, then: Step[] = []): Response {
    const { view, viewport, scene, time, beat: playing } = this.now;
    const following = ui.drag && Math.max(FOLLOW_MS.closest, FOLLOW_MS.first - (time - ui.drag.since) / 2);
    const ms = following ?? (this.ui.drag && LET_GO_MS);
    const pieces = piecesOf(new Position(this.game, view, viewport, ui), ui);
    // A card on the table lies on top already, so it can change layer without a twirl, unless others are flying over it.
    const isOnTop = (layer: number, piece: string): boolean =>
      !(playing && piece.startsWith('card:') && this.isOnTable(piece)) &&
      (layer < LAYERS.hand || this.isOnTable(piece));
    const steps = rearrange(scene.pieces, pieces, [], (to, piece) =>
      (isOnTop(to.layer, piece) ? glide : lift)(to, { ms }),
    );
    const beat = { name: ui.drag ? 'drag' : 'hold', steps: steps.concat(then), exclusive: false, immediate: true };
    return { ui, beats: [beat] };
  }

  private isOnTable(piece: string): boolean {
    const { layout } = this.position;
    return layout.pileOf(numberIn(piece, 'card')) !== layout.hand;
  }

  private hold(now: Handling = {}, then?: Step[]): Response {
    return this.become(handling(this.ui, now), then);
  }

  /** A refused card glides back to its place, and shakes its head there. */
  private refuse(card: number | undefined, toast?: string): Response {
    const by = 5 * this.now.scene.unit;
    const shaken = this.position.runFrom(card).map((id) => ({ piece: cardPiece(id), motion: shake({ by }) }));
    return { ...this.hold({}, shaken), toast, cues: [{ sound: 'refuse' }] };
  }

  private play({ move, cards }: Pick<OfferById, 'move' | 'cards'>, changes?: CardUi): Response {
    const ui = { ...handling(this.ui), hovered: undefined, received: undefined, ...changes };
    return { move, ui, ifRefused: (reason) => this.refuse(cards[0], reason) };
  }

  /** Nothing is offered for a card. It is tried anyway if the game can, so that the rules say why. */
  private attempt(card: number, to?: Pile): Response {
    const move = this.game.attempt?.(this.now.view, this.position.card(card) as Card, to?.id);
    return move === undefined ? this.refuse(card) : this.play({ move, cards: [card] });
  }

  private playTo(card: number, goal: Pile | undefined): Response | undefined {
    const play = goal && this.position.playsWith(card).find(({ to }) => to === goal.id);
    return play && this.play(play);
  }

  /** Chooses a card of a selection, or takes it back. One too many takes the place of the last. */
  private toggle(card: number): Response {
    const { chosen = [] } = this.ui;
    const most = (this.position.selection?.count ?? 1) - 1;
    const next = chosen.includes(card) ? chosen.filter((id) => id !== card) : chosen.slice(0, most).concat(card);
    return this.become({ ...handling(this.ui), hovered: undefined, chosen: next });
  }

  press(at: Point, target: string | undefined): Response | undefined {
    const { position } = this;
    const { layout } = position;
    const { held, peek, isChoosing } = this.ui;
    const card = target === 'held' ? held : numberIn(target, 'card');
    const pile = card === undefined ? layout.pile(nameIn(target, 'zone')) : layout.pileOf(card);
    const goals = position.goalsOf(held);
    const played =
      held !== undefined &&
      card === undefined &&
      this.playTo(held, goals.find((goal) => goal === pile) ?? goalAt(layout, goals, at));
    if (played) return played;
    const tapped = position.plays.find(({ zone }) => zone !== undefined && zone === pile?.id);
    if (tapped && (card === undefined || !position.ready.includes(card))) return this.play(tapped);
    if (card !== undefined) {
      const cues = card === held ? [] : [{ sound: 'hold' }];
      return { ...this.hold({ held: card, isPressedAgain: card === held, isChoosing }), cues };
    }
    if (held !== undefined || peek !== undefined || this.ui.hinted) return this.hold();
    const isOpen = layout.pack.isWordy && pile !== layout.hand && pile?.cards.some(({ face }) => face !== undefined);
    return isOpen ? this.hold({ peek: pile?.id }) : undefined;
  }

  drag(at: Point, from: Point, fromTarget: string | undefined): Response | undefined {
    const { held, drag } = this.ui;
    if (held === undefined || (fromTarget !== 'held' && fromTarget !== cardPiece(held))) return undefined;
    if (!drag && distance(at, from) < DRAG_DISTANCE) return undefined;
    const { layout, ready } = this.position;
    const pile = layout.pileOf(held);
    // A card that others may lie on stays where it is, unless it has a move.
    const isLoose = pile === layout.hand || pile?.kind === 'column' || (ready.includes(held) && pile?.kind !== 'tray');
    const isTop = pile?.kind === 'pile' && !layout.pack.isWordy && pile.layer === undefined;
    return isLoose || isTop ? this.hold({ held, drag: { at, from, since: drag?.since ?? this.now.time } }) : undefined;
  }

  private tap(card: number): Response | undefined {
    const { position } = this;
    const { isPressedAgain, isChoosing } = this.ui;
    if (position.selection?.among.includes(card)) return this.toggle(card);
    const plays = position.playsWith(card);
    const quick = plays.find(({ isQuick }) => isQuick);
    if (quick && !isChoosing) return this.play(quick);
    const isInHand = position.layout.pileOf(card) === position.layout.hand;
    if (plays.length === 0 && !isInHand && !position.layout.pack.isWordy) return this.attempt(card);
    if (!isPressedAgain) return undefined;
    // While others play, a card is held up only to be read.
    if (plays.length === 0) return position.isAwaited && isInHand ? this.attempt(card) : this.hold();
    if (plays.length === 1 && (isInHand || position.game.glows !== false)) return this.play(plays[0]);
    return isInHand ? undefined : this.hold();
  }

  /** Leaves a card where it was let go in the hand. */
  private reorder(card: number, at: Point): Response {
    const { layout } = this.position;
    const place = placeUnder(layout, at);
    const fanned = layout.fanned();
    if (fanned[place].id === card) return this.hold();
    const keys = fanned.filter(({ id }) => id !== card).map((other) => layout.keyOf(other));
    const key = ((keys[place - 1] ?? keys[0] - 0.02) + (keys[place] ?? keys[place - 1] + 0.02)) / 2;
    return this.become({ ...handling(this.ui), hovered: undefined, order: { ...this.ui.order, [card]: key } });
  }

  private dropFromHand(card: number, at: Point): Response {
    const { position } = this;
    const { layout } = position;
    if (at.y >= layout.handTop) return this.reorder(card, at);
    const plays = position.playsWith(card);
    const played = this.playTo(card, goalAt(layout, position.goalsOf(card), at));
    if (played) return played;
    if (at.y > layout.handTop - CLEAR_OF_HAND * layout.unit || !position.isAwaited) return this.hold();
    if (position.selection?.among.includes(card)) return this.toggle(card);
    if (plays.length === 0) return this.attempt(card);
    // A card that is aimed is never cast at anyone whom the player did not point to.
    return plays.length === 1 && !plays[0].isAimed ? this.play(plays[0]) : this.hold({ held: card });
  }

  release(at: Point): Response | undefined {
    const { position, ui } = this;
    const { layout } = position;
    const { held, drag } = ui;
    if (held === undefined || !position.card(held)) return undefined;
    if (!drag) return this.tap(held);
    if (layout.pileOf(held) === layout.hand) return this.dropFromHand(held, at);
    const dropped = { ...ui, drag: { ...drag, at } };
    const played = this.playTo(held, dropAt(position, position.goalsOf(held), dropped));
    if (played) return played;
    const others = layout.spread.piles.filter((pile) => layout.isLaidOut(pile) && pile !== layout.pileOf(held));
    const wrong = dropAt(position, others, dropped);
    return wrong ? this.attempt(held, wrong) : this.hold();
  }

  private confirm(): Response | undefined {
    const { position } = this;
    const { held, chosen = [] } = this.ui;
    if (position.selection?.count === chosen.length) {
      const [move, ...moves] = position.selection.moves(chosen.map((id) => position.card(id) as Card));
      const next = moves.reduceRight<Response | undefined>((later, each) => ({ move: each, next: later }), undefined);
      return { ...this.play({ move, cards: [] }), next };
    }
    const plays = position.playsWith(held);
    return plays.length === 1 ? this.play(plays[0]) : undefined;
  }

  /** `number` counts the buttons. Default: the last that has no colour, which is the one that declines. */
  private decline(number: unknown): Response | undefined {
    const { buttons } = this.position;
    const { time } = this.now;
    const button = typeof number === 'number' ? buttons[number] : buttons.filter(({ colour }) => !colour).pop();
    if (!button || time - (this.ui.declinedAt ?? -Infinity) <= DOUBLE_TAP_MS) return undefined;
    return this.play(button, { declinedAt: time, chosen: undefined });
  }

  private hint(move: unknown): Response | undefined {
    const play = this.position.plays.find((each) => sameData(each.move, move));
    if (!play) return undefined;
    const { layout } = this.position;
    const [card, hinted] = [this.position.card(play.cards[0]), play.to ?? play.zone];
    const [name, zone] = [card?.face && layout.pack.name(card.face), layout.pile(hinted)?.name];
    const cues = [name, zone].filter(Boolean).map((say) => ({ say }));
    return { ...this.hold({ held: card?.id, hinted }), cues };
  }

  private hover(target: unknown): Response | undefined {
    const card = numberIn(target, 'card');
    const pile = this.position.layout.pile(nameIn(target, 'zone'));
    const top = this.game.pack.isWordy && pile?.kind !== 'hand' ? pile?.cards[pile.cards.length - 1]?.id : undefined;
    const isShown = this.game.pack.isWordy || this.position.layout.hand?.cards.some(({ id }) => id === card);
    const hovered = isShown ? (card ?? top) : undefined;
    return hovered === this.ui.hovered || this.ui.drag ? undefined : this.become({ ...this.ui, hovered });
  }

  action(name: string, payload: unknown): Response | undefined {
    const { ui } = this;
    switch (name) {
      case 'confirm':
        return this.confirm();
      case 'decline':
        return this.decline(payload);
      case 'hint':
        return this.hint(payload ?? this.now.suggest());
      case 'hover':
        return this.hover(payload);
      case 'choose':
        return this.hold({ isChoosing: !ui.isChoosing });
      case 'back':
        return ui.held !== undefined || ui.peek !== undefined ? this.hold() : undefined;
      default:
        return undefined;
    }
  }
}

/** A swell runs along the path of the card held up, and round each place that it could go. */
function beckon({ scene, ui, idle }: Now): Response | undefined {
  if ((ui.held === undefined && !ui.hinted) || ui.drag || idle < PULSE_GAP_MS) return undefined;
  const steps: Step[] = [];
  scene.pieces.forEach((_, piece) => {
    const dot = numberIn(piece, 'path');
    if (dot !== undefined) steps.push({ piece, delay: dot * 55, motion: pulse({ ms: 320, by: 0.5 }) });
    else if (piece.startsWith('ring:')) steps.push({ piece, delay: 250, motion: pulse({ ms: 560, by: 0.06 }) });
  });
  return steps.length > 0 ? { beats: [{ name: 'beckon', steps, exclusive: false, flourish: true }] } : undefined;
}

function tick(game: AnyCardGame, now: Now): Response | undefined {
  const { ui, settings } = now;
  return sameData(ui.settings, settings) ? beckon(now) : new Hands(game, now).become({ ...ui, settings });
}

function workDrawer({ ui, beat }: Now, gesture: Gesture): Response | undefined {
  const name = gesture.type === 'action' ? gesture.name : gesture.type;
  const isOpen =
    ui.drawer !== undefined && !(ui.drawer.page === 'scores' && (beat?.event ?? Infinity) < ui.drawer.event);
  if (isOpen && ['press', 'back', 'history'].includes(name)) return { ui: { ...ui, drawer: undefined } };
  return name === 'history' ? { ui: { ...ui, drawer: { page: 'history', event: 0 } } } : undefined;
}

export function read(game: AnyCardGame, gesture: Gesture, now: Now): Response | undefined {
  const drawer = workDrawer(now, gesture);
  if (drawer || now.outcome) return drawer;
  if (gesture.type === 'tick') return tick(game, now);
  const hands = new Hands(game, now);
  if (gesture.type === 'action') return hands.action(gesture.name, gesture.payload);
  if (gesture.type === 'press') return hands.press(gesture.at, gesture.target);
  return gesture.type === 'drag' ? hands.drag(gesture.at, gesture.from, gesture.fromTarget) : hands.release(gesture.at);
}
