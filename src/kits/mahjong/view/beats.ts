// How the board moves. No beat is exclusive, so a quick player never waits for one.
import { clamp } from '../../../core/numbers.ts';
import type { Beat, Cue, Step } from '../../../stage/beats.ts';
import { easeIn, easeInOut, overshoot } from '../../../stage/easing.ts';
import {
  arc,
  between,
  fall,
  glide,
  type Motion,
  motion,
  pulse,
  shake,
  twirled,
  vanish,
} from '../../../stage/motions.ts';
import { type Point, type Pose, pose, type Scene, samePose } from '../../../stage/scene.ts';
import type { Position } from '../rules/state.ts';
import { tileFace } from './faces.ts';
import { TILE } from './geometry.ts';
import { ALOFT, shadowId, tileId } from './scene.ts';

export const beat = (name: string, steps: Step[], cues?: Cue[], event?: number): Beat => ({
  name,
  steps,
  cues,
  event,
  exclusive: false,
});

/** The steps for each of some tiles that is in a scene, given its pose and its shadow's. */
export function each(
  scene: Scene,
  tiles: readonly number[],
  steps: (tile: number, rest: Pose, shadow: Pose, index: number) => Step[],
): Step[] {
  const all: Step[] = [];
  tiles.forEach((tile, index) => {
    const rest = scene.pieces.get(tileId(tile));
    const shadow = scene.pieces.get(shadowId(tile));
    if (rest && shadow) all.push(...steps(tile, rest, shadow, index));
  });
  return all;
}

const shadowComes = (tile: number, shadow: Pose, delay: number): Step => ({
  piece: shadowId(tile),
  delay,
  enters: { ...shadow, alpha: 0 },
  motion: twirled(glide(shadow, { ms: 200 })),
});

/** A fall in which the tile is solid almost at once, so that the pile is never seen through it. */
function land(rest: Pose, unit: number): Motion {
  const drop = fall(rest, { ms: 330, settle: 100, bounce: 2 * unit });
  return motion('land', drop.ms, rest, (from, _end, t) => ({
    ...drop.at(from, t),
    alpha: Math.min(1, from.alpha + 4 * t),
  }));
}

/** Tiles rain down a layer at a time, in a wave from the top left. */
export function dealIn(to: Scene, tiles: readonly number[]): Beat {
  const layerOf = (tile: number): number => to.pieces.get(tileId(tile))?.layer ?? 0;
  const inOrder = tiles.slice().sort((a, b) => layerOf(a) - layerOf(b) || a - b);
  const gap = Math.min(14, 850 / tiles.length);
  const steps = each(to, inOrder, (tile, rest, shadow, index) => [
    {
      piece: tileId(tile),
      delay: index * gap,
      enters: { ...rest, x: rest.x - 14 * to.unit, y: rest.y - 46 * to.unit, scale: 1.18, alpha: 0 },
      motion: land(rest, to.unit),
    },
    shadowComes(tile, shadow, index * gap + 110),
  ]);
  return { ...beat('deal', steps, [{ sound: 'deal' }]), flourish: true };
}

/** Tiles that stay on the board but look or lie differently: chosen, let go, freed or blocked again. */
export const settle = (from: Scene, to: Scene, tiles: readonly number[]): Step[] =>
  each(to, tiles, (tile, rest) => {
    const before = from.pieces.get(tileId(tile));
    if (!before || samePose(before, rest)) return [];
    const timing = rest.scale > before.scale ? { ms: 170, ease: overshoot } : { ms: 280 };
    return [{ piece: tileId(tile), motion: twirled(glide(rest, timing)) }];
  });

/** Does something on the spot. A tile that is caught away from its place goes there meanwhile. */
export const inPlace = (rest: Pose, inner: Motion): Motion =>
  twirled(motion(inner.name, inner.ms, rest, (from, end, t) => inner.at(between(from, end, easeInOut(t)), t)));

/** A blocked tile shakes from side to side, and the tiles that block it move a little too. */
export function refusal(scene: Scene, tile: number, blockers: number[]): Beat {
  const steps = each(scene, [tile, ...blockers], (other, rest) => [
    {
      piece: tileId(other),
      motion: inPlace(rest, other === tile ? shake({ by: 4 * scene.unit }) : pulse({ by: 0.08 })),
    },
  ]);
  return beat('refuse', steps, [{ sound: 'refuse' }]);
}

export const beckon = (scene: Scene, tiles: readonly number[]): Step[] =>
  each(scene, tiles, (tile, rest) => [
    { piece: tileId(tile), motion: twirled(glide(rest, { ms: 260 })) },
    { piece: tileId(tile), motion: pulse({ ms: 900, by: 0.16, times: 2 }) },
  ]);

const WIND_UP = 260;
const STRIKE = 85;
/** When the two tiles of a pair meet. */
export const CLAP = WIND_UP + STRIKE;

/** Where the two tiles of a pair meet, the left one first, and how they lie as they do. */
function meeting(scene: Scene, view: Position, pair: readonly number[], width: number) {
  const restOf = (tile: number): Point => scene.pieces.get(tileId(tile)) ?? { x: 0, y: 0 };
  const tiles = restOf(pair[0]).x <= restOf(pair[1]).x ? [pair[0], pair[1]] : [pair[1], pair[0]];
  const [left, right] = tiles.map(restOf);
  const half = (TILE.width / 2) * 1.15 * scene.unit;
  const reach = Math.min(width / 2, 3 * half);
  const at = { x: clamp((left.x + right.x) / 2, reach, width - reach), y: (left.y + right.y) / 2 };
  const aloft = (index: number, apart: number): Partial<Pose> => ({
    x: at.x + (2 * index - 1) * half * apart,
    y: at.y,
    turn: (2 * index - 1) * 9 * (apart - 1),
    scale: 1.15,
    alpha: 1,
    stretch: 1,
    // Each tile has a layer of its own, since two pairs may be in the air at once.
    layer: ALOFT + tiles[index] / ALOFT,
    face: tileFace('chosen', view.kinds[tiles[index]], view.marks[tiles[index]]),
  });
  return { tiles, at, aloft };
}

/** The pair swings out, claps together and is gone. */
export function takePair(from: Scene, view: Position, pair: readonly number[], width: number): Step[] {
  const { tiles, aloft } = meeting(from, view, pair, width);
  return each(from, tiles, (tile, _rest, _shadow, index) => [
    { piece: shadowId(tile), motion: vanish({}, { ms: 140 }), leaves: true },
    { piece: tileId(tile), motion: twirled(arc(aloft(index, 2), { ms: WIND_UP, bend: 0.1 })) },
    { piece: tileId(tile), motion: glide(aloft(index, 1), { ms: STRIKE, ease: easeIn }) },
    {
      piece: tileId(tile),
      motion: vanish({ ...aloft(index, 1.3), scale: 0.7 }, { ms: 210 }),
      leaves: true,
      isCleared: true,
    },
  ]);
}

/** A ring and sparks where a pair meets. The last pair gets a larger one. */
export function burst(
  from: Scene,
  view: Position,
  pair: readonly number[],
  width: number,
  id: number,
  size: number,
): Beat {
  const { at } = meeting(from, view, pair, width);
  const effect = (name: string, face: string, way: Motion): Step => ({
    piece: `${name}-${id}`,
    delay: CLAP,
    enters: pose(face, at.x, at.y, { layer: ALOFT + 2, scale: 0 }),
    motion: way,
    leaves: true,
  });
  const steps = [effect('ring', 'ring', vanish({ scale: size }, { ms: 300 + 60 * size }))];
  const count = 10 * size;
  for (let spark = 0; spark < count; spark++) {
    const angle = (2 * Math.PI * spark) / count + id;
    const far = (50 + 19 * (spark % 3)) * size * from.unit;
    const to = {
      x: at.x + far * Math.cos(angle),
      y: at.y + far * Math.sin(angle),
      turn: 90,
      scale: 1.3 - (spark % 3) / 4,
    };
    steps.push(effect(`spark-${spark}`, 'spark', vanish(to, { ms: 340 + 130 * size })));
  }
  return { ...beat('burst', steps, undefined, id), flourish: true };
}

/** An undone pair appears where it met, and parts for its places. */
export function returnPair(to: Scene, view: Position, pair: readonly number[], width: number): Step[] {
  const { tiles, aloft } = meeting(to, view, pair, width);
  return each(to, tiles, (tile, rest, shadow, index) => [
    {
      piece: tileId(tile),
      enters: { ...rest, ...aloft(index, 1), scale: 0.7, alpha: 0 },
      motion: twirled(glide(aloft(index, 1.2), { ms: 180 })),
    },
    { piece: tileId(tile), motion: twirled(arc(rest, { ms: 300, bend: -0.1 })) },
    shadowComes(tile, shadow, 220),
  ]);
}

const WHIRL = 950;
/** The share of a whirl that a tile takes to turn over, at each end. */
const FLIP = 0.2;

/** Turns face down, is swept round the middle of the board, and turns face up in its new place. */
const whirl = (to: Pose, centre: Point, turns: number): Motion =>
  motion('whirl', WHIRL, to, (from, end, t) => {
    const along = easeInOut(t);
    const straight = between(from, end, along);
    const drawn = 1 - 0.3 * Math.sin(Math.PI * along);
    const [x, y] = [(straight.x - centre.x) / centre.x, (straight.y - centre.y) / centre.y];
    const [cos, sin] = [Math.cos(2 * Math.PI * turns * along), Math.sin(2 * Math.PI * turns * along)];
    const flipped = Math.min(1, t / FLIP, (1 - t) / FLIP);
    const nearer = t < 0.5 ? from : end;
    return {
      ...straight,
      x: centre.x * (1 + (x * cos - y * sin) * drawn),
      y: centre.y * (1 + (x * sin + y * cos) * drawn),
      turn: straight.turn + 16 * turns * Math.sin(Math.PI * along),
      stretch: straight.stretch * Math.abs(Math.cos(Math.PI * flipped)),
      layer: t < FLIP / 2 ? from.layer : end.layer,
      face: flipped > 0.5 ? 'back' : nearer.face,
      blend: flipped > 0.5 ? undefined : nearer.blend,
    };
  });

/** `turns` is 1 for a shuffle, and -1 for undoing one. */
export const whirlAll = (to: Scene, tiles: readonly number[], centre: Point, turns: number): Step[] =>
  each(to, tiles, (tile, rest, shadow, index) => {
    const delay = (index * 140) / tiles.length;
    return [
      { piece: tileId(tile), delay, motion: whirl(rest, centre, turns) },
      { piece: shadowId(tile), motion: glide({ alpha: 0 }, { ms: 150 }) },
      { piece: shadowId(tile), motion: glide({ ...shadow, alpha: 0 }, { ms: WHIRL - 200 + delay }) },
      shadowComes(tile, shadow, 0),
    ];
  });
