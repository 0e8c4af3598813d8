// Where every tile and its shadow rest, and what can be tapped.
import { type Phrase, phrase, type Wording } from '../../../core/phrase.ts';
import { type Pose, pose, type Scene, type Size, type Target } from '../../../stage/scene.ts';
import type { Tileset } from '../content/content.ts';
import { freeTiles, type Seen, tilesLeft } from '../rules/state.ts';
import { type Look, tileFace } from './faces.ts';
import { DEPTH, fitPlaces, TILE } from './measure.ts';

export interface Ui {
  /** The first tile of a pair. */
  readonly chosen: number | null;
}

/** A tile's piece and its target have the same id. */
export const tileId = (tile: number): string => `tile-${tile}`;
export const shadowId = (tile: number): string => `shadow-${tile}`;
export const tileOf = (id: string): number => Number(id.slice('tile-'.length));

/** The layer of whatever is off the pile, above any stack. */
export const ALOFT = 1e6;

export const worded = (name: Phrase): Wording => (typeof name === 'string' ? phrase(name) : name);

export function nameOfKind({ kinds, groups }: Tileset, kind: number): Wording {
  const { name, group } = kinds[kind];
  if (group === undefined) return worded(name);
  return phrase('mahjong.inGroup', { tile: worded(name), group: worded(groups[group].name) });
}

/**
 * A shadow lies on its tile's own layer and the tile a fraction higher, so shadows fall on lower layers only. The
 * fraction grows towards the bottom right, so that each tile hides the sides of the ones before it.
 */
function layerOf(view: Seen, tile: number): number {
  const [x, y, z] = view.places[tile];
  return z + (x + y + 1) / (x + y + 2);
}

export function sceneOf(tileset: Tileset, view: Seen, viewport: Size, { chosen }: Ui): Scene {
  const { unit, at } = fitPlaces(view.places, viewport);
  const free = new Set(freeTiles(view));
  const pieces = new Map<string, Pose>();
  const targets: Target[] = [];
  const lookOf = (tile: number): Look => {
    if (!free.has(tile)) return 'blocked';
    if (tile === chosen) return 'chosen';
    return view.hint?.includes(tile) ? 'hinted' : 'free';
  };
  const tiles = tilesLeft(view).sort(
    (a, b) => layerOf(view, a) - layerOf(view, b) || view.places[a][0] - view.places[b][0],
  );
  for (const tile of tiles) {
    const { x, y } = at(view.places[tile]);
    const look = lookOf(tile);
    const face = tileFace(look, view.kinds[tile]);
    const lift = look === 'chosen' ? unit : 0;
    const layer =
      look === 'chosen' || look === 'hinted' ? ALOFT - 1 + layerOf(view, tile) / ALOFT : layerOf(view, tile);
    pieces.set(shadowId(tile), pose('shadow', x, y, { layer: view.places[tile][2] }));
    pieces.set(tileId(tile), pose(face, x - 2 * lift, y - 5 * lift, { layer, scale: lift ? 1.06 : 1 }));

    const name = nameOfKind(tileset, view.kinds[tile]);
    targets.push({
      id: tileId(tile),
      label: look === 'blocked' ? phrase('mahjong.blocked', { tile: name }) : name,
      x: x - (TILE.width / 2) * unit,
      y: y - (TILE.height / 2) * unit,
      width: (TILE.width + DEPTH.x) * unit,
      height: (TILE.height + DEPTH.y) * unit,
      selected: look === 'chosen',
      blocked: look === 'blocked',
    });
  }
  return { unit, pieces, targets };
}
