// How special tiles and boons move: marks that come and go, pay that floats up, and tiles that change places.
import type { Beat, Step } from '../../../stage/beats.ts';
import { easeIn, easeInOut, easeOut, overshoot } from '../../../stage/easing.ts';
import { arc, between, glide, motion, pulse, shake, twirled, vanish } from '../../../stage/motions.ts';
import { type Point, type Pose, pose, type Scene } from '../../../stage/scene.ts';
import type { Mark } from '../rules/state.ts';
import { beat, each, inPlace } from './beats.ts';
import { bigBoonFace, shardFace } from './faces.ts';
import { ALOFT, shadowId, tileId } from './scene.ts';

/** Turns on its edge, and comes back with its new face. */
const flip = (to: Pose) =>
  motion('flip', 340, to, (from, end, t) => ({
    ...between(from, end, easeInOut(t)),
    layer: t < 0.5 ? from.layer : end.layer,
    stretch: between(from, end, t).stretch * Math.abs(Math.cos(Math.PI * t)),
    face: t < 0.5 ? from.face : end.face,
    blend: t < 0.5 ? from.blend : undefined,
  }));

/** A veil or a wild face is turned away. Anything else trembles and gives way, or settles on the tile. */
export const remark = (to: Scene, tile: number, type: Mark['type'], isLifted: boolean, delay: number): Step[] =>
  each(to, [tile], (_, rest) => {
    const piece = tileId(tile);
    if (type === 'veiled' || type === 'wild') return [{ piece, delay, motion: flip(rest) }];
    if (isLifted) return [{ piece, delay, motion: inPlace(rest, shake({ ms: 300, by: 3 * to.unit })) }];
    return [
      { piece, delay, motion: twirled(glide(rest, { ms: 200 })) },
      { piece, motion: pulse({ ms: 360, by: 0.16 }) },
    ];
  });

const SHARDS = 7;

/** Pieces of a seal, a cover or rubble fly off. */
export function shatter(to: Scene, tile: number, type: Mark['type'], delay: number, id: number): Step[] {
  return each(to, [tile], (_, { x, y }) =>
    Array.from({ length: SHARDS }, (__, shard): Step => {
      const angle = (2 * Math.PI * shard) / SHARDS + tile;
      const [across, down] = [Math.cos(angle) * to.unit, Math.sin(angle) * to.unit];
      return {
        piece: `shard-${id}-${shard}`,
        delay: delay + 150,
        enters: pose(shardFace(type), x + 12 * across, y + 15 * down, { layer: ALOFT + 2, scale: 0 }),
        motion: vanish({ x: x + 46 * across, y: y + 40 * down + 22 * to.unit, turn: 200, scale: 1.3 }, { ms: 520 }),
        leaves: true,
      };
    }),
  );
}

/** A face that swells where it appears, and rises as it fades. */
function floatUp(piece: string, face: string, { x, y }: Point, unit: number, scale: number, delay = 0): Step[] {
  const enters = pose(face, x, y, { layer: ALOFT + 3, scale: 0.3, alpha: 0 });
  return [
    { piece, delay, enters, motion: glide({ scale, alpha: 1 }, { ms: 220, ease: overshoot }) },
    { piece, motion: vanish({ y: y - 40 * unit }, { ms: 700, ease: easeIn }), leaves: true },
  ];
}

export const payOut = (from: Scene, tile: number, face: string, id: number): Step[] =>
  each(from, [tile], (_, rest) => floatUp(`pay-${id}`, face, rest, from.unit, 1, 120));

export const showBoon = (scene: Scene, boon: string, at: Point, id: number): Beat => ({
  ...beat('boon', floatUp(`boon-${id}`, bigBoonFace(boon), at, scene.unit, 1), [{ sound: 'boon' }], id),
  flourish: true,
});

/** Each rises clear of the pile, crosses, and settles. */
export const cross = (to: Scene, tiles: readonly number[]): Step[] =>
  each(to, tiles, (tile, rest, shadow) => [
    {
      piece: tileId(tile),
      motion: twirled(arc({ ...rest, scale: 1.15, layer: ALOFT + tile / ALOFT }, { ms: 420, bend: 0.25 })),
    },
    { piece: tileId(tile), motion: twirled(glide(rest, { ms: 170, ease: easeOut })) },
    { piece: shadowId(tile), motion: glide({ alpha: 0 }, { ms: 100 }) },
    { piece: shadowId(tile), motion: glide({ ...shadow, alpha: 0 }, { ms: 280 }) },
    { piece: shadowId(tile), motion: glide(shadow, { ms: 170 }) },
  ]);

/** From one scene to any other, as when looking back: tiles drop in, lift away or slide. */
export function rewind(from: Scene, to: Scene): Step[] {
  const steps: Step[] = [];
  const rise = 24 * to.unit;
  to.pieces.forEach((rest, piece) => {
    const enters = { ...rest, y: rest.y - rise, alpha: 0 };
    steps.push({ piece, enters, motion: twirled(glide(rest, { ms: 380, ease: easeOut })) });
  });
  from.pieces.forEach((rest, piece) => {
    if (!to.pieces.has(piece)) steps.push({ piece, motion: vanish({ y: rest.y - rise }), leaves: true });
  });
  return steps;
}
