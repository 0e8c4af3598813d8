import { afterAll, expect, it, vi } from 'vitest';
import { drawPart, FaceCache } from '../../src/stage/faces.ts';

function createElement() {
  const canvas = { getContext: () => context };
  const context = new Proxy({ canvas }, { get: (known, name) => known[name] ?? (() => {}) });
  return canvas;
}

vi.stubGlobal('document', { createElement });
afterAll(() => vi.unstubAllGlobals());

function cacheOf(side, next = (_) => undefined) {
  const drawn = [];
  const faceOf = (name) => drawn.push(name) && { width: side, height: side, next: next(name), draw() {} };
  return { cache: new FaceCache(faceOf, 1), drawn };
}

it.each([
  [1000, 8],
  [1, 800],
])('keeps faces of side %i up to %i, and drops those longest unused', (side, most) => {
  const { cache, drawn } = cacheOf(side);
  for (let face = 0; face < 3 * most; face++) for (const name of ['usual', `${face}`]) cache.get(name);
  expect(drawn.splice(0)).toHaveLength(3 * most + 1);
  for (const face of [2 * most + 1, 2 * most]) cache.get(`${face}`);
  expect(drawn).toEqual([`${2 * most}`]);
});

it('makes no canvas too large for an old phone', () => {
  expect(cacheOf(9000).cache.get('vast').canvas).toMatchObject({ width: 4096, height: 4096 });
});

it('draws expected faces one at a time, and only while it has room to spare', () => {
  const { cache, drawn } = cacheOf(1000, (name) => `${name}+`);
  cache.get('a');
  cache.prepareNext();
  expect(drawn).toEqual(['a', 'a+']);
  for (let frames = 0; frames < 20; frames++) cache.prepareNext();
  expect(drawn).toHaveLength(4);
});

it('draws a shared part once, and drops only the faces that lacked a picture, in themselves or in a part', () => {
  let misses = 0;
  const part = { width: 9, height: 9, draw: () => misses++ };
  const draw = (name) => (context) => name !== 'plain' && drawPart(context, 1, 'picture', part);
  const cache = new FaceCache(
    (name) => ({ width: 9, height: 9, draw: draw(name) }),
    1,
    () => misses,
  );
  const [plain] = ['plain', 'free', 'chosen'].map((name) => cache.get(name));
  expect(misses).toBe(1);
  expect(cache.dropUnfinished()).toEqual(['picture', 'free', 'chosen']);
  expect(cache.get('plain')).toBe(plain);
  cache.get('free');
  expect(misses).toBe(2);
});
