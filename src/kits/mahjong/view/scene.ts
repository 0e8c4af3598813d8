// Where every tile and its shadow rest, and what can be tapped.
import { phrase, type Wording, worded } from '../../../core/phrase.ts';
import { type Point, type Pose, pose, type Scene, type Size, type Target } from '../../../stage/scene.ts';
import type { Tileset } from '../content/content.ts';
import { aimsOf, boonCalled } from '../rules/effects.ts';
import { freeTiles } from '../rules/free-tiles.ts';
import { HIDDEN, type Position, type Seen } from '../rules/state.ts';
import { type Look, tileFace } from './faces.ts';
import { DEPTH, fitPlaces, TILE } from './geometry.ts';

export interface Ui {
  /** The first tile of a pair. */
  readonly chosen: number | null;
  /** The boon that is being aimed. */
  readonly aiming?: string;
  /** Whether the player has chosen to play on past a warning of a dead end. */
  readonly playsOn?: boolean;
  /** After a loss: looking back at the pair that lost the board, or finished with that. */
  readonly review?: 'looking' | 'done';
}

/** A tile's piece and its target have the same id. */
export const tileId = (tile: number): string => `tile-${tile}`;
export const shadowId = (tile: number): string => `shadow-${tile}`;
export const tileOf = (id: string): number => Number(id.slice('tile-'.length));

/** The layer of whatever is off the pile, above any stack. */
export const ALOFT = 1e6;

/** CSS pixels that the board gives up to the banner while the player looks back, so that no tile is hidden. */
const BANNER = 150;

export function nameOfKind({ kinds, groups }: Tileset, kind: number): Wording {
  const { name, group } = kinds[kind];
  if (group === undefined) return worded(name);
  return phrase('mahjong.inGroup', { tile: worded(name), group: worded(groups[group].name) });
}

export function nameOfTile(tileset: Tileset, { kinds, marks }: Position, tile: number): Wording {
  const mark = marks[tile];
  if (mark?.type === 'rubble') return phrase('mahjong.marked.rubble', { count: mark.pairs });
  if (kinds[tile] === HIDDEN) return phrase('mahjong.marked.veiled');
  const name = nameOfKind(tileset, kinds[tile]);
  if (mark?.type === 'sealed')
    return phrase('mahjong.marked.sealed', { tile: name, key: nameOfKind(tileset, mark.key) });
  return mark ? phrase(`mahjong.marked.${mark.type}`, { tile: name }) : name;
}

/** Places count in half tiles, so a tile may be said to lie in row 2.5. */
export function placed(view: Position, tile: number, name: Wording): Wording {
  const [x, y, z] = view.places[tile];
  return phrase('mahjong.at', { tile: name, layer: z + 1, row: y / 2 + 1, column: x / 2 + 1 });
}

/** The tiles that the boon in hand can be aimed at next. */
export function aimable(view: Seen, { aiming, chosen }: Ui): number[] {
  const boon = boonCalled(view, aiming);
  const all = boon ? aimsOf(view, boon) : [];
  return chosen === null ? all.map((aims) => aims[0]) : all.filter((aims) => aims[0] === chosen).map((aims) => aims[1]);
}

/** The position that was lost, while the player looks back at it. */
const slipShown = (view: Seen, ui: Ui): Seen['slip'] => (ui.review === 'looking' ? view.slip : null);

/** How each tile of the position on show looks. */
function looksIn(view: Seen, ui: Ui): (tile: number) => Look {
  const slip = slipShown(view, ui);
  const position = slip ?? view;
  const bright = new Set(ui.aiming === undefined ? freeTiles(position) : aimable(view, ui));
  const hint = slip ? slip.better : view.hint;
  return (tile) => {
    if (slip?.pair.includes(tile)) return 'blamed';
    if (tile === ui.chosen && (bright.has(tile) || ui.aiming !== undefined)) return 'chosen';
    if (!bright.has(tile)) return 'blocked';
    return hint?.includes(tile) ? 'hinted' : 'free';
  };
}

/**
 * A shadow lies on its tile's own layer and the tile a fraction higher, so shadows fall on lower layers only. The
 * fraction grows towards the bottom right, so that each tile hides the sides of the ones before it.
 */
function layerOf(view: Position, tile: number): number {
  const [x, y, z] = view.places[tile];
  return z + (x + y + 1) / (x + y + 2) + x / ALOFT / 1000;
}

/** Where a tile lies, and how it was last shown there. */
interface Spot extends Point {
  readonly tile: number;
  readonly id: string;
  readonly layer: number;
  readonly shadowId: string;
  readonly shadow: Pose;
  shown?: { readonly pose: Pose; readonly target: Target };
}

/** A layout at one size, with its spots from the lowest up. */
interface Plan extends Size {
  readonly tileset: Tileset;
  readonly unit: number;
  readonly spots: readonly Spot[];
  /** A tap needs its scene to plan its beats, and is then asked for the same one. */
  latest?: { readonly view: Seen; readonly ui: Ui; readonly scene: Scene };
}

/** A tap changes only a few tiles, so all that is worked out for the others is kept with their list of places. */
const plans = new WeakMap<Position['places'], Plan>();

function planOf(tileset: Tileset, view: Position, width: number, height: number): Plan {
  const known = plans.get(view.places);
  if (known?.tileset === tileset && known.width === width && known.height === height) return known;
  const { unit, at } = fitPlaces(view.places, { width, height });
  const spots = view.places.map((place, tile): Spot => {
    const { x, y } = at(place);
    // Shadows that shared a layer would change order as their tiles left the scene.
    const shadow = pose('shadow', x, y, { layer: place[2] + tile / ALOFT });
    return { x, y, tile, id: tileId(tile), layer: layerOf(view, tile), shadowId: shadowId(tile), shadow };
  });
  const plan = { tileset, width, height, unit, spots: spots.sort((a, b) => a.layer - b.layer) };
  plans.set(view.places, plan);
  return plan;
}

function show({ tileset, unit }: Plan, view: Position, { x, y, tile, id, layer }: Spot, look: Look, face: string) {
  const lift = look === 'chosen' ? unit : 0;
  const name = nameOfTile(tileset, view, tile);
  const isPlain = look === 'free' || look === 'chosen';
  return {
    pose: pose(face, x - 2 * lift, y - 5 * lift, { layer, scale: lift ? 1.06 : 1 }),
    target: {
      id,
      label: placed(view, tile, isPlain ? name : phrase(`mahjong.${look}`, { tile: name })),
      x: x - (TILE.width / 2) * unit,
      y: y - (TILE.height / 2) * unit,
      width: (TILE.width + DEPTH.x) * unit,
      height: (TILE.height + DEPTH.y) * unit,
      selected: look === 'chosen',
      blocked: look === 'blocked',
    },
  };
}

export function sceneOf(tileset: Tileset, latest: Seen, viewport: Size, ui: Ui): Scene {
  const view = slipShown(latest, ui) ?? latest;
  const height = ui.review === 'looking' ? Math.max(viewport.height / 2, viewport.height - BANNER) : viewport.height;
  const plan = planOf(tileset, view, viewport.width, height);
  if (plan.latest?.view === latest && plan.latest.ui === ui) return plan.latest.scene;
  const lookOf = looksIn(latest, ui);
  const pieces = new Map<string, Pose>();
  const targets: Target[] = [];
  plan.spots.forEach((spot) => {
    const { tile } = spot;
    if (view.taken[tile]) return;
    const look = lookOf(tile);
    // A face's name holds all that the tile's label tells.
    const face = tileFace(look, view.kinds[tile], view.marks[tile]);
    if (spot.shown?.pose.face !== face) spot.shown = show(plan, view, spot, look, face);
    pieces.set(spot.shadowId, spot.shadow).set(spot.id, spot.shown.pose);
    targets.push(spot.shown.target);
  });
  plan.latest = { view: latest, ui, scene: { unit: plan.unit, pieces, targets } };
  return plan.latest.scene;
}
