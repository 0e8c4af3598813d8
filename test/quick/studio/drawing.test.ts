// What the editors do to a file's fields, and what the gallery knows of the dictionary.
import { describe, expect, it } from 'vitest';
import { shiftedRows } from '../../../src/content/strokes.ts';
import {
  boundsOf,
  fitted,
  mirrored,
  placesIn,
  redrawn,
  shiftedTiles,
  withTiles,
} from '../../../src/kits/mahjong/content/editor-tools.ts';
import { fieldsFor, rowsIn } from '../../../src/kits/match/content/editor-plan.ts';
import * as cards from '../../../src/stage/cards/motions.ts';
import * as motions from '../../../src/stage/motions.ts';
import { DICTIONARY, defaultsOf } from '../../../src/tools/studio/ui/dictionary.ts';

describe('the layout editor', () => {
  const layers = [
    ['[][]  ', '[][]'],
    ['.[]', '.[]'],
  ];
  const places = placesIn(layers);

  it('leaves a layer as it was written unless it changes', () => {
    expect(redrawn(layers, withTiles(places, [[3, 0, 1]])).drawing).toEqual([layers[0], ['.[][]', '.[][]']]);
  });

  it('moves the drawing to make room on the left', () => {
    expect(redrawn(layers, withTiles(places, [[-2, 0, 0]]))).toEqual({
      drawing: [
        ['[][][]', '[][][]'],
        ['...[].', '...[].'],
      ],
      shift: [2, 0],
    });
  });

  it('lays a mirror image only where there is room', () => {
    const both = (place) => mirrored(place, boundsOf(places), { across: true, down: false });
    expect(withTiles(places, both([4, 0, 0])).slice(3)).toEqual([
      [4, 0, 0],
      [-2, 0, 0],
    ]);
    expect(withTiles(places, both([0, 0, 1]))).toEqual(places);
  });

  it('will not edit a misdrawn layout, which would lose its tiles', () => {
    expect([[['[][', '[][]']], 'text', [[1]]].map(placesIn)).toEqual([undefined, undefined, undefined]);
  });
});

describe('the plan editor', () => {
  const fields = { plan: ['n1.', '000'], legend: { n: { cover: 'net' }, z: { cover: 'ink' } } };
  const painted = (x, square) => fieldsFor([rowsIn(fields)[0].with(x, square), rowsIn(fields)[1]], fields);

  it('writes back what it read', () => expect(fieldsFor(rowsIn(fields), fields)).toEqual(fields));

  it('finds a letter for each cover on each floor', () => {
    expect(painted(1, { floor: 0, cover: 'ink' })).toEqual({ ...fields, plan: ['nz.', '000'] });
    expect(painted(1, { floor: 1, cover: 'net' })).toEqual({
      plan: ['nN.', '000'],
      legend: { ...fields.legend, N: { cover: 'net', floor: 1 } },
    });
  });

  it('drops only the letter that was painted out', () => {
    expect(painted(0, { floor: 2 })).toEqual({ plan: ['21.', '000'], legend: { z: { cover: 'ink' } } });
  });

  it('will not edit a plan with a mark that means nothing', () => expect(rowsIn({ plan: ['0?0'] })).toBeUndefined());
});

describe('the gallery', () => {
  it('has every motion of the dictionary', () => {
    const tools = ['between', 'motion', 'onCurve', 'coasting'];
    const all = Object.entries({ ...motions, ...cards }).filter(
      ([name, value]) => typeof value === 'function' && !tools.includes(name),
    );
    expect(DICTIONARY.map(({ name }) => name).sort()).toEqual(all.map(([name]) => name).sort());
  });

  it.each(DICTIONARY)('has knobs for $name that reach its defaults, and each of which changes it', (entry) => {
    const shape = (values) => {
      const motion = entry.make(values);
      return JSON.stringify([motion.ms, [0.2, 0.6, 0.9].map((t) => motion.at(entry.from, t))]);
    };
    for (const [knob, value] of Object.entries(defaultsOf(entry))) {
      expect(value, knob).toBeDefined();
      expect(shape({ [knob]: entry.knobs[knob].findLast((other) => other !== value) }), knob).not.toBe(shape({}));
    }
  });
});

it('moves, copies and clears the squares in a box', () => {
  const after = (shift) =>
    shiftedRows([[...'abc'], [...'def']], { box: { left: 0, top: 0, right: 1, bottom: 0 }, ...shift }, '.').map((row) =>
      row.join(''),
    );
  expect(after({ by: [1, 0] })).toEqual(['.ab', 'def']);
  expect(after({ by: [1, 1], copies: true })).toEqual(['abc', 'dab']);
  expect(after({})).toEqual(['..c', 'def']);
});

it('moves the tiles that a box touches with those above them, over any that are in the way', () => {
  const tiles = [
    [0, 0, 0],
    [2, 0, 0],
    [4, 0, 0],
    [0, 0, 1],
  ];
  const box = fitted(tiles, { left: 1, top: 1, right: 1, bottom: 1 }, 0);
  expect(
    shiftedTiles(tiles, { box, by: [4, 0] }, 0)
      .map(String)
      .sort(),
  ).toEqual(['2,0,0', '4,0,0', '4,0,1']);
  expect(shiftedTiles(tiles, { box }, 1)).toEqual(tiles.slice(0, 3));
});
