// The size of a tile, and where a layout's places fall on the screen. Light comes from the top left, so tiles show their
// right and lower sides, and each layer stands up and to the left of the one below.
import type { Point, Size } from '../../../stage/scene.ts';
import type { Coordinates } from '../rules/places.ts';

/** A tile's top, in the scene's units. */
export const TILE: Size = { width: 44, height: 56 };
/** How far its underside lies from its top. */
export const DEPTH: Point = { x: 4.2, y: 6.4 };

/** A taller stack is drawn no taller than this many tiles, or it would hide the middle of its neighbours. */
const MOST_RISE = 4.2;
/** The share of the screen's width and height that a layout may fill. */
const ROOM = 0.965;
const LARGEST_UNIT = 2.1;

interface Fit {
  /** CSS pixels to a unit. */
  readonly unit: number;
  readonly centre: Point;
  /** The centre of the top of a tile. */
  at(place: Coordinates): Point;
}

export function fitPlaces(places: readonly Coordinates[], { width, height }: Size): Fit {
  const top = places.reduce((highest, place) => Math.max(highest, place[2]), 1);
  const rise = Math.min(1, MOST_RISE / top);
  const across = ([x, , z]: Coordinates): number => (x * TILE.width) / 2 - z * rise * DEPTH.x;
  const down = ([, y, z]: Coordinates): number => (y * TILE.height) / 2 - z * rise * DEPTH.y;
  const [left, right] = [Math.min(...places.map(across)), Math.max(...places.map(across)) + DEPTH.x];
  const [upper, lower] = [Math.min(...places.map(down)), Math.max(...places.map(down)) + DEPTH.y];
  const unit = Math.min(
    LARGEST_UNIT,
    (width * ROOM) / (right - left + TILE.width),
    (height * ROOM) / (lower - upper + TILE.height),
  );
  const centre = { x: width / 2, y: height / 2 };
  return {
    unit,
    centre,
    at: (place) => ({
      x: centre.x + (across(place) - (left + right) / 2) * unit,
      y: centre.y + (down(place) - (upper + lower) / 2) * unit,
    }),
  };
}
