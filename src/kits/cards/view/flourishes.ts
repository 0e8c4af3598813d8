// The steps of events that move no card: a pause to read, a reveal, a number that floats up, a win.
import { upTo } from '../../../core/numbers.ts';
import type { Seat, Stamped } from '../../../core/rules.ts';
import type { Step } from '../../../stage/beats.ts';
import { celebrate, flip, reveal, riffle } from '../../../stage/cards/motions.ts';
import { overshoot } from '../../../stage/easing.ts';
import { arc, glide, pulse, shake, vanish } from '../../../stage/motions.ts';
import type { Pose } from '../../../stage/scene.ts';
import type { Event } from '../rules/state.ts';
import { CENTRE } from '../rules/zones.ts';
import { cardPiece, LAYERS } from './placing.ts';
import { type Frame, poseWithin } from './steps.ts';

/** How long a card stays to be read: one's own, another's, and one that nobody chose. */
const READING_MS = { own: 260, other: 800, drawn: 1700 };
const SPARKS = 14;

/** The cards of a play in the centre. Default: the top one. */
function cardsOfPlay({ placing }: Frame, design: string, depth?: number): string[] {
  const cards = (placing.tableau.piles[CENTRE].cards ?? []).filter((card) => card.design === design);
  const play = depth ?? cards[cards.length - 1]?.play;
  return cards.filter((card) => card.play === play).map(({ id }) => cardPiece(id));
}

/** A sign that springs up over a piece, stays a moment and drifts away. */
function sign(piece: string, face: string, over: Pose | undefined, rise: number): Step[] {
  if (!over) return [];
  const up = { ...over, face, blend: undefined, scale: 1, turn: 0, alpha: 1, layer: LAYERS.over };
  return [
    { piece, enters: { ...up, scale: 0.3, alpha: 0 }, motion: glide(up, { ms: 240, ease: overshoot }) },
    { piece, delay: 260, motion: vanish({ y: up.y - rise }, { ms: 280 }), leaves: true },
  ];
}

function showCards({ placing }: Frame, id: number, zone: number, designs: readonly string[]): Step[] {
  if (placing.isOwnHand(zone))
    return placing.hand().map((card) => ({ piece: cardPiece(card.id), motion: pulse({ ms: 700, by: 0.06 }) }));
  const steps: Step[] = [];
  placing.display(designs.length).forEach((spot, index) => {
    const piece = `shown:${id}:${index}`;
    const home = { ...poseWithin(placing, zone, placing.game.back()), layer: LAYERS.over + index };
    const shown = placing.pose(`card ${designs[index]}`, spot, home.layer);
    steps.push(
      { piece, enters: home, delay: index * 50, motion: reveal(shown, { flips: true }) },
      { piece, delay: 1200 + designs.length * 200, motion: reveal(home, { flips: true }), leaves: true },
    );
  });
  return steps;
}

function rejoice({ placing, pieces }: Frame, seat: Seat): Step[] {
  const { unit } = placing.layout;
  const steps: Step[] = [];
  placing.game.slotsOf(seat).forEach((zone, slot) => {
    const card = placing.tableau.piles[zone].cards?.[0];
    if (card) steps.push({ piece: cardPiece(card.id), delay: slot * 110, motion: celebrate({ by: 12 * unit }) });
  });
  const block = pieces.get(`block:${seat}`);
  for (const spark of block ? upTo(SPARKS) : []) {
    const piece = `spark:${seat}:${spark}`;
    const enters = placing.pose('spark', { ...placing.layout.blocks[seat], scale: 0.2 }, LAYERS.over, { alpha: 0 });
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

/** `frame` is the table just after the event. */
export function flourishOf(frame: Frame, event: Stamped<Event>): Step[] {
  const { placing, pieces } = frame;
  const { unit } = placing.layout;
  const signPiece = `sign:${event.id}`;
  switch (event.type) {
    case 'played': {
      const whose = event.target === event.seat ? 'drawn' : event.seat === placing.tableau.seat ? 'own' : 'other';
      return cardsOfPlay(frame, event.design).map((piece) => ({
        piece,
        motion: pulse({ ms: READING_MS[whose], by: 0.05 }),
      }));
    }
    case 'reflected':
      return cardsOfPlay(frame, event.design).map((piece) => ({
        piece,
        motion: flip(`card ${event.design}`, { ms: 620 }),
      }));
    case 'cancelled': {
      const cards = cardsOfPlay(frame, event.design, event.depth);
      const shaken: Step[] = cards.map((piece) => ({ piece, motion: shake({ ms: 480, by: 6 * unit }) }));
      return shaken.concat(sign(signPiece, 'cross', pieces.get(cards[0]), 0));
    }
    case 'changed':
      return event.counter === 'skips'
        ? []
        : sign(signPiece, `change ${event.counter} ${event.by}`, pieces.get(`block:${event.seat}`), 22 * unit);
    case 'skipped':
      return sign(signPiece, 'asleep', pieces.get(`block:${event.seat}`), 22 * unit);
    case 'out':
      return sign(signPiece, 'cross', pieces.get(`block:${event.seat}`), 0);
    case 'shuffled':
      return [{ piece: `pile:${event.zone}`, motion: riffle() }];
    case 'revealed':
      return showCards(frame, event.id, event.zone, event.designs);
    case 'ended':
      return event.winners.reduce<Step[]>((steps, seat) => steps.concat(rejoice(frame, seat)), []);
    default:
      return [];
  }
}
