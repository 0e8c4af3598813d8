import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { moveCamera, scenePoint, WHOLE_BOARD } from './camera.ts';
import { addDamage, overlap } from './dirty-rectangles.ts';
import { easeInOut, easeOut, overshoot } from './easing.ts';
import { arc, coasting, fall, glide, MOMENT, pulse, shake, vanish } from './motions.ts';
import { pose, samePose, targetAt } from './scene.ts';
import { advanceStage, currentBeat, isStill, perform, posesOf, stillStage } from './stage.ts';

const sceneOf = (places) => ({
  unit: 1,
  targets: [],
  pieces: new Map(Object.entries(places).map(([id, x]) => [id, pose('face', x, 0)])),
});
const later = (stage, ms) => advanceStage(stage, ms).stage;
const xOf = (stage, piece) => posesOf(stage).get(piece)?.x;
const slide = (piece, x, rest = {}) => ({
  name: piece,
  steps: [{ piece, motion: glide({ x }, { ms: 100 }) }],
  ...rest,
});

describe('a motion', () => {
  const from = pose('a', 10, 20, { turn: 5 });
  const to = pose('b', 200, -40, { scale: 2, layer: 3 });
  it.each([glide(to), arc(to), fall(to), shake(), pulse(), vanish(to)])('$name has no jump at either end', (motion) => {
    expect(motion.at(from, 0)).toBe(from);
    for (const [near, end] of [
      [1e-4, 0],
      [1 - 1e-4, 1],
    ]) {
      for (const field of ['x', 'y', 'turn', 'scale', 'alpha']) {
        expect(motion.at(from, near)[field]).toBeCloseTo(motion.at(from, end)[field], 0);
      }
    }
  });

  it('fades between faces, and turns back from where a fade had got to', () => {
    const half = glide(to).at(from, 0.5);
    expect(half).toMatchObject({ face: 'a', blend: { face: 'b', amount: 0.5 } });
    expect(glide(from).at(half, 0.001).blend.amount).toBeCloseTo(0.5, 2);
    expect(glide({ face: 'c' }).at(half, 0.001)).toMatchObject({ face: 'a', blend: { face: 'b' } });
    expect(samePose(glide(from).at(half, 1), from)).toBe(true);
  });
});

describe('the stage', () => {
  const still = stillStage(sceneOf({ a: 0, b: 0 }));

  it('plays exclusive beats in turn, and overlaps others', () => {
    const queued = later(perform(still, sceneOf({ a: 10, b: 10 }), [slide('a', 10), slide('b', 10)]), 50);
    expect([xOf(queued, 'a'), xOf(queued, 'b'), currentBeat(queued).name]).toEqual([5, 0, 'a']);
    expect(currentBeat(later(queued, 60)).name).toBe('b');
    const together = later(
      perform(still, sceneOf({ a: 10, b: 10 }), [slide('a', 10, { exclusive: false }), slide('b', 10)]),
      50,
    );
    expect([xOf(together, 'a'), xOf(together, 'b')]).toEqual([5, 5]);
  });

  it('glides, fades in and fades out whatever has no planned motion', () => {
    const stage = later(perform(still, sceneOf({ a: 100, c: 7 }), []), 90);
    expect(xOf(stage, 'a')).toBe(50);
    for (const piece of ['b', 'c'])
      expect(posesOf(stage).get(piece).alpha).toSatisfy((alpha) => alpha > 0 && alpha < 1);
    expect(xOf(later(perform(still, sceneOf({ a: 100 }), [], 'cut'), 0), 'a')).toBe(100);
  });

  it('shows a spark only between its entering and its leaving, and cues each beat once', () => {
    const spark = {
      piece: 'spark',
      delay: 20,
      enters: pose('spark', 1, 1),
      motion: vanish({}, { ms: 30 }),
      leaves: true,
    };
    let stage = perform(still, still.scene, [
      slide('a', 0),
      { name: 'spark', steps: [spark], cues: [{ sound: 'fizz' }] },
    ]);
    const seen = [];
    for (let time = 10; time <= 160; time += 10) {
      const advanced = advanceStage(stage, 10);
      stage = advanced.stage;
      seen.push(
        ...advanced.cues.map(({ sound }) => `${sound} ${time}`),
        ...(posesOf(stage).has('spark') ? [time] : []),
      );
    }
    expect(seen).toEqual(['fizz 100', 120, 130, 140]);
  });

  it('brings in early a piece that is given a step before it has entered', () => {
    const late = { piece: 'c', delay: 500, enters: pose('face', 0, 0, { alpha: 0 }), motion: glide({ alpha: 1 }) };
    const dealing = perform(still, sceneOf({ a: 0, b: 0, c: 0 }), [{ name: 'deal', steps: [late], exclusive: false }]);
    const moved = perform(dealing, sceneOf({ a: 0, b: 0, c: 10 }), [slide('c', 10)]);
    expect(xOf(later(moved, 50), 'c')).toBe(5);
  });

  it('lets a piece that is stopped on its way coast, and then settle', () => {
    const going = later(perform(still, sceneOf({ a: 100, b: 0 }), [slide('a', 100, { exclusive: false })]), 50);
    const stopped = perform(going, sceneOf({ a: 50, b: 0 }), [slide('a', 50)]);
    expect(xOf(later(stopped, 0.1), 'a') - 50).toBeCloseTo(xOf(later(going, 0.1), 'a') - 50, 2);
    expect(xOf(later(stopped, 100), 'a')).toBe(50);
  });

  it('never teleports a piece and always comes to rest on the scene, however it is interrupted', async () => {
    const place = fc.integer({ min: 0, max: 100 });
    const piece = fc.constantFrom('a', 'b', 'c');
    const beat = fc.tuple(piece, place, fc.boolean()).map(([id, x, exclusive]) => slide(id, x, { exclusive }));
    const change = fc.tuple(
      fc.dictionary(piece, place),
      fc.array(beat, { maxLength: 3 }),
      fc.integer({ min: 0, max: 200 }),
    );
    await fc.assert(
      fc.property(fc.array(change, { minLength: 1, maxLength: 6 }), (changes) => {
        let stage = still;
        const step = (next) => {
          const [before, after] = [posesOf(stage), posesOf(next)];
          for (const id of ['a', 'b', 'c']) {
            const [was, now] = [before.get(id), after.get(id)];
            const isBlink = Math.abs((was?.alpha ?? 0) - (now?.alpha ?? 0)) > 0.05;
            if (isBlink || (was?.alpha > 0.05 && Math.abs(was.x - now.x) > 4)) throw new Error(`${id} jumps`);
          }
          stage = next;
        };
        for (const [places, beats, wait] of changes) {
          step(perform(stage, sceneOf(places), beats));
          for (let ms = 0; ms < wait; ms += 2) step(later(stage, 2));
        }
        while (!isStill(stage)) step(later(stage, 2));
        expect(posesOf(stage)).toBe(stage.scene.pieces);
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});

it('finds the topmost target', () => {
  const targets = [0, 5].map((x) => ({ id: `at ${x}`, x, y: 0, width: 10, height: 10 }));
  expect([2, 7, 15].map((x) => targetAt({ targets }, { x, y: 1 })?.id)).toEqual(['at 0', 'at 5', undefined]);
});

it('zooms about a point, within limits and never past the edge', () => {
  const area = { width: 300, height: 200 };
  const still = { x: 0, y: 0 };
  const camera = moveCamera(WHOLE_BOARD, area, { x: 100, y: 50 }, 2, still);
  expect(scenePoint(camera, { x: 100, y: 50 })).toEqual({ x: 100, y: 50 });
  expect(moveCamera(camera, area, still, 99, { x: 1e4, y: -1e4 })).toEqual({ zoom: 3, x: 0, y: -400 });
  expect(moveCamera(camera, area, still, 0.1, still)).toBe(WHOLE_BOARD);
});

it('keeps damage as a few rectangles that cover everything and do not overlap', async () => {
  const box = fc
    .tuple(fc.nat(300), fc.nat(300))
    .map(([left, top]) => ({ left, top, right: left + 12, bottom: top + 9 }));
  await fc.assert(
    fc.property(fc.array(box, { maxLength: 60, size: 'max' }), (boxes) => {
      const damage = [];
      for (const each of boxes) addDamage(damage, each);
      const holds = (a, b) => a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom;
      expect(boxes.every((each) => damage.some((area) => holds(area, each)))).toBe(true);
      expect(damage.some((a) => damage.some((b) => a !== b && overlap(a, b)))).toBe(false);
      expect(damage.length).toBeLessThanOrEqual(16);
    }),
    { seed: 3 },
  );
});

it.each(Object.entries({ easeInOut, easeOut, overshoot }))(
  'a piece caught on the move keeps its speed into %s, and turns round only once',
  (_, ease) => {
    const caught = pose('a', 0, 0);
    const motion = coasting(glide({ x: 10 }, { ms: 100, ease }), { ...caught, x: -MOMENT }, caught);
    const places = Array.from({ length: 1001 }, (_, tenth) => motion.at(caught, tenth / 1000).x);
    const ways = places.slice(1).map((x, at) => Math.sign(x - places[at]));
    expect([places[1] / 0.1, places[1000]]).toEqual([expect.closeTo(1, 1), 10]);
    expect(ways.filter((way, at) => at > 0 && way !== ways[at - 1]).length).toBe(1);
  },
);

it('a beat that waits holds up the next until everything before it is over', () => {
  const beats = [slide('a', 50, { exclusive: false }), { name: 'wait', steps: [], waits: true }, slide('b', 50)];
  const stage = perform(stillStage(sceneOf({ a: 0, b: 0 })), sceneOf({ a: 50, b: 50 }), beats);
  expect([100, 150].map((ms) => xOf(later(stage, ms), 'b'))).toEqual([0, 25]);
});
