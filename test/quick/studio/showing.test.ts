import { expect, it } from 'vitest';
import { showLayout } from '../../../src/kits/mahjong/content/shapes.ts';
import { moveInWords } from '../../../src/tools/studio/ui/move-words.ts';

it('shows a layout in a window that plays the shape that was changed', () => {
  const game = (shapes) => ({ content: { layouts: [{ id: 'a', ...shapes }] } }) as never;
  const before = game({ usual: [1], tall: [2] });
  expect(showLayout('a', game({ usual: [3], tall: [2] }), before)).toEqual({ level: 'a', screen: '800x860' });
  expect(showLayout('a', game({ usual: [1], tall: [3] }), before)).toEqual({ level: 'a', screen: 'tall' });
  expect(showLayout('a', game({ usual: [3] }), game({ usual: [1] }))).toEqual({ level: 'a' });
});

it('puts moves into words', () => {
  const moves = ['left', { type: 'playCard', cards: [3, 4], faceUp: true }];
  expect(moves.map((move) => moveInWords(move))).toEqual(['Left', 'Play card: cards 3 and 4, face up']);
});

it('names a move by what is tapped to make it', () => {
  expect(moveInWords({ type: 'swap', a: 3, b: 4 }, ['Ruby', 'Pearl'])).toBe('Swap: Ruby → Pearl');
});
