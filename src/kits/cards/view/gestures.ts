// What a finger or a key means. A tap holds a card up, and a second tap, a tap on its aim or a drag plays it.
import type { Gesture, Moment, Reaction } from '../../../player/board.ts';
import type { Step } from '../../../stage/beats.ts';
import { lift } from '../../../stage/cards/motions.ts';
import { pulse, shake } from '../../../stage/motions.ts';
import type { Point } from '../../../stage/scene.ts';
import { distance } from '../../../stage/scene.ts';
import type { Move, View } from '../rules/state.ts';
import { CENTRE, DISCARD } from '../rules/zones.ts';
import type { Game, Ui } from './game.ts';
import { cardPiece, Placing } from './placing.ts';
import { confirmIn, declineIn } from './prompts.ts';
import { aimAt, aimsFor, sceneOf } from './scene.ts';
import { rearrange } from './steps.ts';
import { tableauOf } from './tableau.ts';

type Now = Moment<View, Move, Ui>;
type Response = Reaction<View, Move, Ui>;

/** A finger that has gone fewer pixels than this is still tapping. */
const DRAG_DISTANCE = 12;
/** How closely a dragged card follows the finger. At first it is still on its way up to be read, and must swing round. */
const FOLLOW_MS = { first: 200, closest: 120 };
/** A card that is let go has the finger's speed to lose on its way back. */
const LET_GO_MS = 260;
/** The rest between pulses of the path. It is longer than a bot waits, or no bot would move while a card was held. */
const PULSE_GAP_MS = 600;

/** A pass can lead straight to the player's own turn, which the second half of a double tap must not end. */
const DOUBLE_TAP_MS = 450;

const numberIn = (target: string | undefined, sort: string): number | undefined =>
  target?.startsWith(`${sort}:`) ? Number(target.slice(sort.length + 1)) : undefined;

class Hands {
  constructor(
    private readonly game: Game,
    private readonly now: Now,
  ) {}

  /** Changes what is held or looked at. The answer goes ahead of whatever else is playing. */
  private become(changes: Ui, then: Step[] = []): Response {
    const { view, viewport, scene, time } = this.now;
    const ui = { news: this.now.ui.news, ...changes };
    const following = Math.max(FOLLOW_MS.closest, FOLLOW_MS.first - (time - (ui.grabbedAt ?? time)) / 2);
    const ms = ui.drag ? following : this.now.ui.drag && LET_GO_MS;
    const { pieces } = sceneOf(this.game, view, viewport, ui);
    const steps = rearrange(scene.pieces, pieces, [], (to) => lift(to, { ms }));
    return {
      ui,
      beats: [{ name: ui.drag ? 'drag' : 'hold', steps: steps.concat(then), exclusive: false, immediate: true }],
    };
  }

  /** A refused card glides back to the fan, and shakes its head there. */
  private attempt(move: Move): Response {
    const { ui, scene } = this.now;
    const shaken = 'card' in move ? [{ piece: cardPiece(move.card), motion: shake({ by: 5 * scene.unit }) }] : [];
    const ifRefused = (toast: string): Response => ({ ...this.become({}, shaken), toast, cues: [{ sound: 'refuse' }] });
    return { move, ui: { news: ui.news }, ifRefused };
  }

  /** Plays a card if there is only one way to. One that cannot be played is tried anyway, so that the rules say why. */
  private play(card: number): Response {
    const { view } = this.now;
    if (aimsFor(view, card).length > 1) return this.become({ held: card });
    return this.attempt(confirmIn(view, { held: card })?.move ?? { type: 'lay', card });
  }

  private placing(): Placing {
    return new Placing(this.game, tableauOf(this.now.view), this.now.viewport);
  }

  private playAt(card: number, at: Point): Response | undefined {
    const aim = aimAt(this.placing(), aimsFor(this.now.view, card), at);
    return aim === undefined ? undefined : this.attempt({ type: 'lay', card, aim });
  }

  press(at: Point, target: string | undefined): Response | undefined {
    const { view, scene } = this.now;
    const { held, peek } = this.now.ui;
    const card = target === 'held' ? held : numberIn(target, 'card');
    if (card !== undefined) {
      return {
        ...this.become({ held: card, isPressedAgain: card === held }),
        cues: card === held ? [] : [{ sound: 'hold' }],
      };
    }
    const zone = numberIn(target, 'zone');
    if (held !== undefined) {
      const confirm = aimsFor(view, held).length === 0 ? confirmIn(view, { held }) : undefined;
      const isGoal = scene.pieces.has(`ring:${zone}`) || (zone === CENTRE && !scene.pieces.has(`ring:${DISCARD}`));
      return confirm && isGoal ? this.attempt(confirm.move) : (this.playAt(held, at) ?? this.become({}));
    }
    if (peek !== undefined) return this.become({});
    const isOpen = zone !== undefined && view.piles[zone].cards?.length && !this.placing().isOwnHand(zone);
    return isOpen ? this.become({ peek: zone }) : undefined;
  }

  drag(at: Point, from: Point, fromTarget: string | undefined): Response | undefined {
    const { held, drag, grabbedAt = this.now.time } = this.now.ui;
    if (held === undefined || (fromTarget !== 'held' && fromTarget !== cardPiece(held))) return undefined;
    if (!drag && distance(at, from) < DRAG_DISTANCE) return undefined;
    return this.become({ held, drag: at, grabbedAt });
  }

  release(at: Point): Response | undefined {
    const { view } = this.now;
    const { held, drag, isPressedAgain } = this.now.ui;
    if (held === undefined) return undefined;
    // While others play, a card is held up only to be read.
    if (!drag) return isPressedAgain ? (view.moves.length > 0 ? this.play(held) : this.become({})) : undefined;
    if (at.y >= this.placing().handTop) return this.become({});
    return this.playAt(held, at) ?? this.play(held);
  }

  action(name: string): Response | undefined {
    const { view, ui, time } = this.now;
    const isDeclining = name === 'decline' && time - (ui.declinedAt ?? -Infinity) > DOUBLE_TAP_MS;
    const found = isDeclining ? declineIn(view) : name === 'confirm' ? confirmIn(view, ui) : undefined;
    return found && { ...this.attempt(found.move), ui: { news: ui.news, declinedAt: isDeclining ? time : undefined } };
  }
}

/** A swell runs along the path of the card held up, and round each place that it could go. */
function beckon({ scene, ui, idle }: Now): Response | undefined {
  if (ui.held === undefined || idle < PULSE_GAP_MS) return undefined;
  const steps: Step[] = [];
  scene.pieces.forEach((_, piece) => {
    const dot = numberIn(piece, 'path');
    if (dot !== undefined) steps.push({ piece, delay: dot * 55, motion: pulse({ ms: 320, by: 0.5 }) });
    else if (piece.startsWith('ring:')) steps.push({ piece, delay: 250, motion: pulse({ ms: 560, by: 0.06 }) });
  });
  return steps.length > 0 ? { beats: [{ name: 'beckon', steps, exclusive: false, flourish: true }] } : undefined;
}

export function read(game: Game, gesture: Gesture, now: Now): Response | undefined {
  if (now.outcome) return undefined;
  if (gesture.type === 'tick') return beckon(now);
  const hands = new Hands(game, now);
  if (gesture.type === 'action') return hands.action(gesture.name);
  if (gesture.type === 'press') return hands.press(gesture.at, gesture.target);
  return gesture.type === 'drag' ? hands.drag(gesture.at, gesture.from, gesture.fromTarget) : hands.release(gesture.at);
}
