// What `baize check` says of a match game's files.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import kit from '../../src/kits/match/content/kit.ts';
import { confusion, glimpseOf } from '../../src/kits/match/content/likeness.ts';
import { SHAPES } from '../../src/kits/match/view/shapes.ts';
import { checkGame } from '../../src/tools/build/build.ts';
import { loadGame } from '../../src/tools/index.ts';
import { engineFor } from '../support/engine.ts';
import { copyOf } from '../support/folders.ts';
import { buildPage, partsOfPage } from '../support/pages.ts';

const SOLIDS = {
  'content/blockers/box.jsonc': { name: 'Box' },
  'content/blockers/wall.jsonc': { name: 'Wall', brokenBy: [] },
  'content/items/nut.jsonc': { name: 'Nut' },
};
const check = (files) => checkGame(copyOf('src/kits/match/template', files));
const level = (fields) => ({ name: 'New', plan: ['1111', '1111', '1111'], moves: 9, stars: [1, 2], ...fields });

/** Checks many faulty files in one go, and expects of each just one message, which holds its words. */
async function expectFaults(folder, faults, others = {}) {
  const nameOf = (index) => `content/${folder}/fault-${index}.jsonc`;
  const diagnostics = await check({
    ...others,
    ...Object.fromEntries(faults.map(([content], index) => [nameOf(index), content])),
  });
  faults.forEach(([, words], index) => {
    const found = diagnostics.filter(({ file }) => file.endsWith(nameOf(index)));
    expect(found.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });
}

test('the template is clean, also with one added file of every kind', async () => {
  expect(await check({})).toEqual([]);
  expect(
    await check(
      Object.fromEntries(
        kit.kinds.map((kind) => [`content/${kind.name}/new-${kind.one}.jsonc`, kind.template('A "new" one')]),
      ),
    ),
  ).toEqual([]);
});

test('faults in levels', () =>
  expectFaults('levels', [
    [level({ plan: ['1111', '111', '1111'] }), 'This row has 3 squares, but the first has 4'],
    [level({ plan: ['1111', '1x11', '1111'] }), '"x" means nothing in a plan'],
    [level({ plan: ['1'.repeat(31)] }), 'Cut it to 30'],
    [level({ plan: ['111'] }), 'no room for a move'],
    [level({ plan: [''], goals: { score: 5 } }), 'no room for a move'],
    [level({ plan: ['1111', '1171', '1111'] }), 'looks for only 3 layers'],
    [level({ plan: ['0000'] }), 'has no goal'],
    [level({ plan: ['0000'], goals: { floor: true } }), 'finished already'],
    [level({ legend: { 1: { cover: 'ice' } } }), 'cannot stand for a square'],
    [level({ legend: { i: { cover: 'icy' } } }), 'Did you mean "ice"?'],
    [level({ kinds: ['ruby', 'topaz', 'ruby'] }), 'listed twice'],
    [level({ kinds: ['ruby', 'topaz', 'emerald'], goals: { collect: { sapphire: 3 } } }), "not one of this level's"],
    [level({ stars: [5, 5] }), 'higher score'],
  ]));

const drawn = (plan, legend, goals = {}) => level({ plan: plan.split(' '), legend, goals });
const withLetter = (x, goals) => drawn('1111 1x11 1111', { x }, goals);

test('faults in legends, portals, conveyors and exits', () =>
  expectFaults(
    'levels',
    [
      [withLetter({ cover: 'ice', blocker: 'box' }), 'Keep one'],
      [withLetter({ item: 'nut', kind: 'ruby' }), 'no piece where there is an item'],
      [withLetter({ special: 'prism', kind: 'ruby' }), 'A prism has no kind'],
      [withLetter({ layers: 2 }), 'For the floor, write "floor"'],
      [withLetter({ spawns: { special: 'row', most: 1 } }), 'Use "chance"'],
      [withLetter({ portalIn: 1 }), 'Portal 1 has 1 "portalIn" and 0 "portalOut"'],
      [withLetter({ conveyor: 'up' }), 'A conveyor of one square'],
      [withLetter({ exit: true }), 'fall past this exit'],
      [{ ...withLetter({ kind: 'sapphire' }), kinds: ['ruby', 'topaz', 'emerald'] }, "not one of this level's"],
      [drawn('1o11 1111 1i11', { i: { portalIn: 1 }, o: { portalOut: 1 } }), 'for ever'],
      [drawn('1111 rrl1 1111', { r: { conveyor: 'right' }, l: { conveyor: 'left' } }), 'Two conveyors lead'],
      [drawn('1111 1111 1n11', { n: { item: 'nut' } }), 'starts on an exit'],
    ],
    SOLIDS,
  ));

test('goals that cannot be met, and chosen pieces that cannot be played', () =>
  expectFaults(
    'levels',
    [
      [withLetter({ blocker: 'box' }, { break: { bocks: 1 } }), 'neither a cover nor a blocker'],
      [withLetter({ blocker: 'box' }, { break: { box: 2 } }), 'The plan has 1 of "box"'],
      [withLetter({ blocker: 'box' }, { break: { ice: 'all' } }), 'met already'],
      [withLetter({ blocker: 'wall' }, { break: { wall: 1 } }), 'Nothing can break'],
      [withLetter({ blocker: 'wall', floor: 1 }), 'never breaks'],
      [withLetter({ item: 'nut' }, { bring: { nut: 2 } }), 'add a spawner'],
      [level({ goals: { make: { homing: 1 } } }), 'Set "homing" to true'],
      [level({ moves: 3, stars: [1, 900_000] }), 'far more than 3 moves could score'],
      [level({ starsFrom: 'moves', stars: [3, 9] }), 'count moves to spare'],
      [drawn('1111 rrr1 1111', { r: { kind: 'ruby' } }), 'match before the first move'],
      [drawn('rtrt', { r: { kind: 'ruby', floor: 1 }, t: { kind: 'topaz' } }), 'no swap makes a match'],
    ],
    SOLIDS,
  ));

test('a page carries the code of fixtures only if a level has any', async () => {
  const belt = { 'content/levels/belt.jsonc': drawn('1111 rr11 1111', { r: { conveyor: 'right' } }) };
  for (const files of [{}, belt]) {
    const { script } = partsOfPage(readFileSync(await buildPage(copyOf('src/kits/match/template', files)), 'utf8'));
    expect(script.includes('match.fixtures.')).toBe(files === belt);
  }
});

test('a square on no line of three is pointed at', async () => {
  const text = '{ "name": "New", "moves": 9, "stars": [1, 2], "plan": [\n"1111",\n"..1."\n] }';
  expect(await check({ 'content/levels/new.jsonc': text })).toMatchObject([
    { line: 3, column: 4, severity: 'error', message: expect.stringContaining('no line of three') },
  ]);
});

test('the list of levels cannot be empty', async () => {
  const hidden = level({ freePlay: false });
  const first = { 'content/levels/1-first-polish.jsonc': hidden };
  expect(await check(first)).toEqual([]);
  expect(await check({ ...first, 'content/levels/2-cold-heart.jsonc': hidden })).toMatchObject([
    { severity: 'error', message: expect.stringContaining('Remove "freePlay" from one') },
  ]);
});

test('faults in effects', () =>
  expectFaults(
    'hardships',
    [
      [{ verb: 'thiken', where: 'board' }, 'Did you mean "thicken"?'],
      [{ verb: 'thicken' }, 'needs "where". Use "edges" or "board".'],
      [{ verb: 'thicken', where: 'edge' }, 'Did you mean "edges"?'],
      [{ verb: 'thicken', where: 'row' }, 'needs a spot to aim at'],
      [{ verb: 'thicken', where: 'board', reach: 2 }, 'takes no "reach"'],
      [{ verb: 'thicken', where: 'board', count: 2, percent: 5 }, 'not both'],
      [{ verb: 'clear', where: 'board', amount: 3 }, 'use "count"'],
      [{ verb: 'cover', where: 'board' }, 'needs "what"'],
      [{ verb: 'makeSpecial', what: 'bust', where: 'board' }, 'Did you mean "burst"?'],
      [{ verb: 'give', what: 'coins' }, 'no currencies yet'],
      [{ verb: 'takeMoves', amount: -1 }, '1 or more'],
      [{ verb: 'shuffle', where: 'board' }, 'Remove "where"'],
    ].map(([effect, words]) => [{ name: 'New', effects: [effect] }, words]),
  ));

test('a cover whose match could never end, or never happen', () =>
  expectFaults('covers', [
    [{ name: 'New', canMatch: true, brokenBy: ['blast'] }, 'would never end'],
    [{ name: 'New', brokenBy: ['match'] }, 'No match can break it'],
  ]));

describe('kinds that look alike', () => {
  const compare = async (one, other) => confusion(await glimpseOf(one), await glimpseOf(other));
  const svg = (body) => ({
    type: 'image/svg+xml',
    bytes: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10">${body}</svg>`),
  });

  test('are warned of, and the game still builds', async () => {
    expect(
      await check({ 'content/kinds/garnet.jsonc': { name: 'Garnet', colour: '#e0304a', shape: 'heart' } }),
    ).toMatchObject([
      { severity: 'warning', message: '"ruby" and "garnet" look too alike. Change the shape and the colour of one.' },
    ]);
  });

  test('to colour-blind eyes, or in shape alone', async () => {
    const red = { shape: 'circle', colour: '#d0402a' };
    expect(await compare(red, { shape: 'hexagon', colour: '#5c8a1e' })).toContain('colour-blind');
    expect(await compare(red, { shape: 'star', colour: '#5c8a1e' })).toBeUndefined();
    expect(await compare(red, { shape: 'circle', colour: '#80d0ff' })).toContain('differ only in colour');
  });

  test('pictures are judged by what they show', async () => {
    const disc = (colour, mark = '') => svg(`<circle cx="5" cy="5" r="5" fill="${colour}"/>${mark}`);
    expect(await compare(disc('#d00'), disc('#c01'))).toContain('look too alike');
    expect(await compare(disc('#d00'), disc('#00d', '<path d="M3 2h4v6H3z" fill="#fff"/>'))).toBeUndefined();
  });

  test('no two of the built-in shapes are the same shape', async () => {
    const shapes = Object.keys(SHAPES);
    const light = await Promise.all(shapes.map((shape) => glimpseOf({ shape, colour: '#ffee88' })));
    const dark = await Promise.all(shapes.map((shape) => glimpseOf({ shape, colour: '#202090' })));
    for (const [index, one] of light.entries())
      for (const other of dark.slice(index + 1)) expect(await confusion(one, other)).toBeUndefined();
  });
});

describe("a verb in the game's own src/", () => {
  const code = `import type { MatchGame } from 'baize/match';
    export default { verbs: { paint: {
      what: 'kinds',
      fits: (field, square) => field.isPlain(square),
      act(field, squares, { what = '' }) { for (const square of squares) field.setKind(square, what); },
    } } } satisfies MatchGame;`;
  const brush = { name: 'Brush', text: 'Paints a row.', effects: [{ verb: 'paint', what: 'ruby', where: 'row' }] };

  test('is checked and played like any other', async () => {
    const game = await loadGame(
      copyOf('src/kits/match/template', { 'src/game.ts': code, 'content/boons/hammer.jsonc': brush }),
    );
    const engine = await engineFor(game, 16);
    engine.apply((state) => engine.debug.openLevel(state));
    engine.input.send('move', { boon: 'hammer', at: 0 });
    await engine.advance(1);
    expect(engine.debug.facts(engine.state)['cleared.ruby']).toBeGreaterThanOrEqual(7);
  });

  test('needs a text for players, and a function to act', async () => {
    const untold = await check({ 'src/game.ts': code, 'content/boons/hammer.jsonc': { ...brush, text: undefined } });
    expect(untold).toMatchObject([{ message: expect.stringContaining('Add a "text"') }]);
    const idle = await check({ 'src/game.ts': 'export default { verbs: { paint: {} } };' });
    expect(idle).toMatchObject([{ message: expect.stringContaining('needs a function "act"') }]);
  });
});
