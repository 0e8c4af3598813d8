// The steps of what moves no card: a pause to read, a reveal, a number that floats up, a win.
import { upTo } from '../../core/numbers.ts';
import type { Seat } from '../../core/rules.ts';
import type { Step } from '../beats.ts';
import { overshoot } from '../easing.ts';
import { arc, glide, type Motion, pulse, shake, vanish } from '../motions.ts';
import type { Pose } from '../scene.ts';
import { type Frame, poseWithin } from './flights.ts';
import { cardPiece, LAYERS } from './layout.ts';
import { celebrate, flip, reveal, riffle } from './motions.ts';
import { onDisplay } from './pieces.ts';
import type { Counter } from './spread.ts';

/** What an event shows, besides the cards that it moves. */
export interface Flourish {
  /** Cards, by id, that swell for `ms` to be read, are crossed out, or turn over and back. */
  readonly stress?: {
    readonly cards: readonly number[];
    readonly how: 'read' | 'cross' | 'turn';
    readonly ms?: number;
  };
  /** Floats up from a seat. With neither an icon nor a value it is a cross. */
  readonly sign?: Counter & { readonly seat: Seat; readonly isGood?: boolean };
  /** Cards that come out of a zone for all to see, and go back. */
  readonly reveal?: { readonly zone: string; readonly faces: readonly string[] };
  /** A zone that is shuffled. */
  readonly shuffle?: string;
  readonly cheer?: readonly Seat[];
}

const SPARKS = 14;

/** A sign that springs up over a piece, stays a moment and drifts away. */
function signOver(piece: string, face: string, over: Pose | undefined, rise: number): Step[] {
  if (!over) return [];
  const up = { ...over, face, blend: undefined, scale: 1, turn: 0, alpha: 1, layer: LAYERS.over };
  return [
    { piece, enters: { ...up, scale: 0.3, alpha: 0 }, motion: glide(up, { ms: 240, ease: overshoot }) },
    { piece, delay: 260, motion: vanish({ y: up.y - rise }, { ms: 280 }), leaves: true },
  ];
}

function stressed(
  { layout, pieces }: Frame,
  id: number,
  { cards, how, ms = 600 }: NonNullable<Flourish['stress']>,
): Step[] {
  const shown = cards.map(cardPiece).filter((piece) => pieces.has(piece));
  const motionOf = (piece: string): Motion => {
    if (how === 'turn') return flip((pieces.get(piece) as Pose).face, { ms });
    return how === 'cross' ? shake({ ms: 480, by: 6 * layout.unit }) : pulse({ ms, by: 0.05 });
  };
  const steps: Step[] = shown.map((piece) => ({ piece, motion: motionOf(piece) }));
  return how === 'cross' ? steps.concat(signOver(`sign:${id}`, 'cross', pieces.get(shown[0]), 0)) : steps;
}

function revealed({ layout }: Frame, id: number, { zone, faces }: NonNullable<Flourish['reveal']>): Step[] {
  const pile = layout.pile(zone);
  if (!pile) return [];
  if (pile === layout.hand) {
    return pile.cards.map((card) => ({ piece: cardPiece(card.id), motion: pulse({ ms: 700, by: 0.06 }) }));
  }
  const steps: Step[] = [];
  onDisplay(layout, faces.length).forEach((spot, index) => {
    const piece = `shown:${id}:${index}`;
    const home = { ...poseWithin(layout, pile, layout.backIn(pile, faces[index]), false), layer: LAYERS.over + index };
    const shown = layout.pose(`card ${faces[index]}`, spot, home.layer);
    steps.push(
      { piece, enters: home, delay: index * 50, motion: reveal(shown, { flips: true }) },
      { piece, delay: 1200 + faces.length * 200, motion: reveal(home, { flips: true }), leaves: true },
    );
  });
  return steps;
}

function cheered({ layout }: Frame, seat: Seat): Step[] {
  const { unit, spread, seating } = layout;
  const { middle } = seating;
  const steps: Step[] = [];
  spread.piles
    .filter((pile) => pile.kind === 'slot' && pile.seat === seat && pile.cards.length === 1)
    .forEach(({ cards }, slot) => {
      steps.push({ piece: cardPiece(cards[0].id), delay: slot * 110, motion: celebrate({ by: 12 * unit }) });
    });
  const source = seating.blocks[seat] ?? { x: middle.width / 2, y: middle.height / 2 };
  for (const spark of upTo(SPARKS)) {
    const piece = `spark:${seat}:${spark}`;
    const enters = layout.pose('spark', { ...source, scale: 0.2 }, LAYERS.over, { alpha: 0 });
    const angle = spark * 2.4;
    const reach = (70 + (spark % 4) * 28) * unit;
    const far = { x: enters.x + Math.cos(angle) * reach * 1.3, y: enters.y + Math.sin(angle) * reach };
    steps.push(
      { piece, enters, delay: spark * 45, motion: arc({ ...far, scale: 1.1, alpha: 1, turn: 120 }, { ms: 560 }) },
      { piece, motion: vanish({ y: far.y + 18 * unit, scale: 0.3, turn: 200 }, { ms: 380 }), leaves: true },
    );
  }
  return steps;
}

/** `frame` is the table just after the event, whose id is `id`. */
export function flourishSteps(
  frame: Frame,
  id: number,
  { stress, sign, reveal: shown, shuffle, cheer = [] }: Flourish,
): Step[] {
  const steps = stress ? stressed(frame, id, stress) : [];
  if (sign) {
    const { seat, isGood = false, icon, value } = sign;
    const isCross = icon === undefined && value === undefined;
    const face = isCross ? 'cross' : `sign ${JSON.stringify([{ icon, value }, isGood])}`;
    steps.push(
      ...signOver(`sign:${id}`, face, frame.pieces.get(`block:${seat}`), isCross ? 0 : 22 * frame.layout.unit),
    );
  }
  if (shown) steps.push(...revealed(frame, id, shown));
  if (shuffle !== undefined) steps.push({ piece: `pile:${shuffle}`, motion: riffle() });
  for (const seat of cheer) steps.push(...cheered(frame, seat));
  return steps;
}
