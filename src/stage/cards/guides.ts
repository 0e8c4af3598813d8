// Rings and dotted arrows. A `path` shows the player where a card can go, and an `aim` shows everyone what is threatened.
import type { Pile } from '../../core/cards/zones.ts';
import { upTo } from '../../core/numbers.ts';
import { centreOf, distance, onCurve, type Point, type Pose, pose } from '../scene.ts';
import { LAYERS, type Layout } from './layout.ts';
import type { Pieces } from './pieces.ts';
import { CARD } from './spread.ts';

type Guide = 'path' | 'aim';

const DOTS = 9;

/** Dots along a curve, with an arrowhead whose tip stops `short` of the end. They begin `clear` of the start. */
export function placePath(pieces: Pieces, name: Guide, from: Point, to: Point, short = 0, clear = 0): void {
  const length = Math.max(1, distance(from, to));
  const side = to.x < from.x ? -0.2 : 0.2;
  const bow = { x: (from.x + to.x) / 2 + (to.y - from.y) * side, y: (from.y + to.y) / 2 - (to.x - from.x) * side };
  const last = Math.max(0.2, 1 - short / length);
  const first = Math.min(clear / length, 0.6 * last);
  const at = (t: number): Point => onCurve([from, bow, to], first + t * (last - first));
  const layer = LAYERS.path - (name === 'aim' ? 1 : 0);
  for (const dot of upTo(DOTS)) {
    const { x, y } = at((dot + 1) / (DOTS + 1));
    const scale = 0.6 + (0.4 * dot) / DOTS;
    pieces.set(`${name}:${dot}`, pose(`dot ${name}`, x, y, { layer: layer + dot / 100, scale }));
  }
  const [neck, tip] = [at(0.95), at(1)];
  const turn = (Math.atan2(tip.x - neck.x, neck.y - tip.y) * 180) / Math.PI;
  pieces.set(`${name}:${DOTS}`, pose(`arrow ${name}`, tip.x, tip.y, { layer: layer + 0.5, turn }));
}

export function placePathTo(layout: Layout, pieces: Pieces, name: Guide, from: Pose, pile: Pile): void {
  const { unit } = layout;
  const box = layout.isLaidOut(pile) ? layout.boxAt(layout.topOf(pile)) : layout.boxOf(pile);
  // The arrow of a card that has been played begins at its edge.
  const clear = name === 'aim' ? (CARD.height / 2) * from.scale * unit : 0;
  placePath(pieces, name, from, centreOf(box), Math.min(box.width * 0.6, box.height * 0.55, 26 * unit), clear);
}

export function ringRound(layout: Layout, name: Guide, pile: Pile): Pose {
  const block = layout.isLaidOut(pile) ? undefined : layout.seating.blocks[pile.seat ?? -1];
  const layer = LAYERS.ring - (name === 'aim' ? 1 : 0) + layout.spread.piles.indexOf(pile) / 1000;
  const { width, height } = block?.shape ?? CARD;
  return layout.pose(`ring ${name} ${width} ${height}`, block ?? layout.topOf(pile), layer);
}
