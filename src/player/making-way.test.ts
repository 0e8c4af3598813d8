import { expect, it } from 'vitest';
import { WHOLE_BOARD } from '../stage/camera.ts';
import { enlargementFor } from './layout.ts';
import { cameraOf, easeScale, fittedIn, makeWay } from './making-way.ts';

it('fits a board into the room beside a result, and never enlarges it', () => {
  const board = { x: 100, y: 0, width: 200, height: 400 };
  expect(fittedIn({ x: 0, y: -50, width: 300, height: 200 }, board)).toEqual({ zoom: 0.5, x: 50, y: -50 });
  expect(fittedIn({ x: 0, y: 0, width: 900, height: 900 }, board)).toEqual({ zoom: 1, x: 250, y: 250 });
});

it("glides there from the player's own zoom, with no jump", () => {
  const [zoomed, to] = [
    { zoom: 2, x: -80, y: -40 },
    { zoom: 0.5, x: 10, y: 0 },
  ];
  const state = { settings: {}, sheets: [], play: { camera: zoomed } };
  expect(cameraOf(easeScale(makeWay(state, { to, endsZoom: false }), 1000).play)).toEqual(zoomed);
  const begun = makeWay(state, { to, endsZoom: true });
  expect([begun.play.camera, cameraOf(begun.play)]).toEqual([WHOLE_BOARD, zoomed]);
  expect(cameraOf(easeScale(begun, 1000).play)).toEqual(to);
});

it('enlarges the screens only in a large window', () => {
  const windows = [
    [360, 640],
    [1440, 900],
    [1920, 1080],
    [3440, 810],
  ];
  expect(windows.map(([width, height]) => enlargementFor({ width, height }))).toEqual([1, 1, 4 / 3, 1]);
});
