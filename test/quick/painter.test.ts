import { afterAll, expect, it, vi } from 'vitest';
import { Painter } from '../../src/stage/painter.ts';
import { pose } from '../../src/stage/scene.ts';

vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });
afterAll(() => vi.unstubAllGlobals());

/** Where the last face was drawn, after each of these poses has had a frame. */
function lastDrawn(poses, side = 1, resting?) {
  const drawImage = vi.fn();
  const known = { canvas: { width: 100, height: 100 }, drawImage };
  const context = new Proxy(known, { get: (_, name) => known[name] ?? (() => {}) });
  const painter = new Painter(() => ({ width: side, height: side, draw() {} }));
  for (const each of poses) {
    painter.paint({ context, pixelRatio: 1 }, new Map([['piece', each]]), 10, { zoom: 1, x: 0, y: 0 }, resting);
  }
  return drawImage.mock.lastCall.slice(1);
}

it.each(['scale', 'stretch', 'turn'])('leaves a piece on whole pixels, however gently its %s comes to rest', (part) => {
  const rest = pose('face', 20.4, 30.4);
  expect(lastDrawn([{ ...rest, [part]: rest[part] + 1e-7 }, rest])).toEqual([15, 25, 10, 10]);
});

it('copies a large turned piece from an imprint while it slides, and draws it exactly where it rests', () => {
  const poses = [0, 1, 2, 3.4, 5.4].map((x) => pose('face', x, 0, { turn: 90 }));
  const resting = new Map([['piece', poses[4]]]);
  const [made, slid] = [3, 4].map((frames) => lastDrawn(poses.slice(0, frames), 12, resting));
  expect(slid).toEqual([made[0] + 1, made[1]]);
  expect(lastDrawn(poses, 12, resting)).toEqual([-60, -60, 120, 120]);
});
