import { expect, it } from 'vitest';
import { fly } from './flights.ts';
import { Layout } from './layout.ts';
import { placePieces } from './pieces.ts';
import { standardFaces } from './standard-faces.ts';

const ACE = { id: 1, face: 'AS' };
const convoy = (why) => ({ why, spare: 'spare', place: 3, isInFile: true });

/** A stock and a waste with large corners. */
function frameOf(stock, waste, kind = 'pile') {
  const piles = [stock, waste].map((cards, x) => ({ id: ['stock', 'waste'][x], kind, at: { x, y: 0 }, cards }));
  const spread = { piles, seats: [], seat: 0, lit: [] };
  const layout = new Layout(standardFaces, spread, { width: 360, height: 640 }, { hasLargeCorners: true });
  return { layout, pieces: placePieces(layout, { held: [], chosen: [] }) };
}

it('keeps the large corners of a card that comes from deep in a pile', () => {
  const [before, after] = [frameOf([], [ACE]), frameOf([{ id: 1 }], [])];
  const { enters } = fly(before, after, { from: 'waste', to: 'stock', was: ACE, is: { id: 1 } }, convoy('gather'));
  expect(enters.face).toBe('bold AS');
});

it('flies each card of a file above those ahead of it, however low it will land', () => {
  const two = { id: 2, face: '2S' };
  const [before, after] = [frameOf([ACE, two], []), frameOf([], [ACE, two])];
  const [first, second] = [two, ACE].map((card, place) => {
    const passage = { from: 'stock', to: 'waste', was: card, is: card };
    const { motion } = fly(before, after, passage, { ...convoy('score'), place });
    return motion.at(before.pieces.get(`card:${card.id}`), 0.9).layer;
  });
  expect(second).toBeGreaterThan(first);
});

it('starts a card that fades in on one layer, whether or not it turns over', () => {
  const before = frameOf([{ id: 1 }], []);
  const [turned, plain] = [ACE, { id: 1 }].map((is) =>
    fly(before, frameOf([], [is]), { from: 'stock', to: 'waste', was: { id: 1 }, is }, convoy('deal')),
  );
  expect(turned.enters).toMatchObject({ alpha: 0, layer: plain.enters.layer });
});

it('turns a card edge on to lift it from under others that stay in its column', () => {
  const two = { id: 2, face: '2S' };
  const [before, after] = [frameOf([ACE, two], [], 'column'), frameOf([two], [ACE], 'column')];
  const passage = { from: 'stock', to: 'waste', was: ACE, is: ACE };
  const { motion } = fly(before, after, passage, { ...convoy('score'), isInFile: false });
  const lying = before.pieces.get('card:1');
  expect(motion.at(lying, 0.39)).toMatchObject({ layer: lying.layer, stretch: expect.closeTo(0, 0) });
});
