import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, tokensOf } from '../../../src/kits/puzzlescript/content/theme.ts';
import { fit } from '../../../src/kits/puzzlescript/view/scene.ts';
import { play } from './support.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const slotsOf = (read, face: string) => [...read('pieces')].filter(([, pose]) => pose.face === face).map(([id]) => id);

test('a view fits the screen, with a whole number of device pixels to a sprite pixel where there is room', async () => {
  const view = fc.record({ width: between(1, 120), height: between(1, 120) });
  const pixelRatio = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3);
  const viewport = fc.record({ width: between(320, 1900), height: between(300, 1000), pixelRatio });
  const fits = (view, viewport) => {
    const { cell, left, top } = fit(view, viewport);
    expect([cell, left, top].every((length) => Number.isInteger(length) && length >= 0)).toBe(true);
    expect(cell < 5 || cell % 5 === 0).toBe(true);
    expect(left + cell * view.width).toBeLessThanOrEqual(viewport.width * viewport.pixelRatio);
    expect(top + cell * view.height).toBeLessThanOrEqual(viewport.height * viewport.pixelRatio);
  };
  await fc.assert(fc.property(view, viewport, fits), { seed: 5, numRuns: 500 });
});

test('a zoomscreen follows the player, and a flickscreen turns a page', async () => {
  const zoom = await play({ prelude: 'zoomscreen 5x3' });
  await zoom.type('ArrowRight');
  expect([slotsOf(zoom.read, 'player'), slotsOf(zoom.read, 'background').length]).toEqual([['2 2 1'], 15]);
  const flick = await play({ prelude: 'flickscreen 4x4' });
  await flick.type('ArrowRight');
  expect(slotsOf(flick.read, 'player')).toEqual(['2 3 2']);
  await flick.type('ArrowRight');
  expect(slotsOf(flick.read, 'player')).toEqual(['2 0 2']);
});

test('things jump from cell to cell, until the player asks for them to glide', async () => {
  const { type, send, wait, read } = await play({ levels: 'P*....' });
  const places = () => ['player', 'crate'].map((face) => [...read('pieces').values()].find((p) => p.face === face).x);
  await type('ArrowRight');
  expect(places()).toEqual([90, 150]);
  await send('setting', { id: 'smooth', value: 'on' });
  await type('ArrowRight');
  const [player, crate] = places();
  expect(player > 90 && player < 150).toBe(true);
  expect([crate - player, read('pieces').size]).toEqual([expect.closeTo(60), 8]);
  await wait(110);
  expect(places()).toEqual([150, 210]);
});

test('menus are legible in any two colours, and messages keep the author’s', async () => {
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const isLegible = (backgroundColour, textColour) => {
    const tokens = tokensOf({ backgroundColour, textColour });
    for (const ground of ['table', 'bar', 'paper', 'paper-deep']) {
      expect(contrast(tokens.ink, tokens[ground])).toBeGreaterThanOrEqual(4.5);
    }
    expect(`#${Buffer.from(tokens.message).toString('hex')}`).toBe(textColour);
  };
  await fc.assert(fc.property(colour, colour, isLegible), { seed: 5, numRuns: 500 });
});

test('a level of 360,000 cells is a few pieces, and a save holds only what has changed', async () => {
  const game = await play({ levels: ['P*'.padEnd(600, '.'), ...Array(599).fill('.'.repeat(600))].join('\n') });
  const before = game.read('pieces');
  await game.type('ArrowRight');
  const changed = [...game.read('pieces')].filter(([id, { face }]) => before.get(id).face !== face);
  expect([before.size, changed.length]).toEqual([32, 1]);
  const { table } = game.engine.state.play;
  const { state } = table.snapshot();
  expect(JSON.stringify(state).length).toBeLessThan(500);
  expect(table.rules.load(state).board.words).toEqual(table.state.board.words);
  await game.type('KeyZ');
  expect(game.player()).toEqual({ x: 0, y: 0 });
});
