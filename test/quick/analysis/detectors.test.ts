// Each detector is shown a planner with its fault just over the limit, and must keep quiet about one just under.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { easeInOut } from '../../../src/stage/easing.ts';
import { ScriptedClock } from '../../../src/stage/engine/clocks.ts';
import { between, cut, glide, motion, pulse, shake, twirled, vanish } from '../../../src/stage/motions.ts';
import { pose } from '../../../src/stage/scene.ts';
import { Analysis } from '../../../src/tools/lab/analysis/analysis.ts';
import { KINDS } from '../../../src/tools/lab/analysis/findings.ts';
import { parseTrace } from '../../../src/tools/lab/analysis/trace-file.ts';
import { traceGame } from '../../../src/tools/lab/analysis/trace-game.ts';
import { dice } from '../../support/dice.ts';
import { ROOT } from '../../support/folders.ts';
import { AWAY, data, HOME, sceneOf, tabletopOf, traceOf } from './support.ts';

const step = (way, rest = {}) => ({ piece: 'counter', motion: way, ...rest });
const walk = (...steps) => ({ beats: [{ name: 'walk', steps }] });
const eased = (from, to, t) => between(from, to, easeInOut(t));
const kindsOf = async (planted, ...rest) =>
  (await traceOf(tabletopOf(planted), ...rest)).findings.map(({ kind }) => kind);

/** A walk that sets out from a pose of its own. */
const offStart = (changes) => motion('walk', 300, AWAY, (from, to, t) => eased({ ...from, ...changes }, to, t));
const rock = (x) => pose('rock', x, 100, { layer: 1 });
const spark = (changes) => pose('spark', 50, 50, changes);
const withSpark = (...steps) => walk(step(glide(AWAY)), ...steps.map((each) => ({ piece: 'spark', ...each })));
const pile = (changes) => ({ under: HOME, counter: { ...HOME, face: 'top', layer: 1, ...changes } });
const nudged = (changes) => ({ before: pile({}), after: pile(changes), ...walk(step(glide(changes))) });

/** The kind of finding, what is planted, a size just under the limit and one just over, and the planner. */
const FAULTS = [
  ['jump', 'in place', 0.98, 1.02, (by) => walk(step(offStart({ y: 100 + by })))],
  ['jump', 'in turn', 0.98, 1.02, (turn) => walk(step(offStart({ turn })))],
  ['jump', 'in scale', 1.0098, 1.0102, (scale) => walk(step(offStart({ scale })))],
  ['jump', 'in opacity', 0.951, 0.949, (alpha) => walk(step(offStart({ alpha })))],
  ['jump', 'in face', 0.049, 0.051, (amount) => walk(step(offStart({ blend: { face: 'other', amount } })))],
  [
    'jump',
    'at the end',
    0.98,
    1.02,
    (by) => walk(step(motion('walk', 305, AWAY, (from, to, t) => eased(from, { ...to, y: 100 + by }, t)))),
  ],
  [
    'jump',
    'of one frame',
    2.95,
    3.05,
    (times) => {
      const strides = [0.2, 0.6, 1, 1, times, 1, 1, 0.6, 0.2].map((stride) => 5 * stride);
      const gone = (t) => strides.reduce((sum, stride, at) => sum + stride * Math.max(0, Math.min(1, 9 * t - at)), 0);
      const end = { ...HOME, x: 100 + gone(1) };
      return {
        after: { counter: end },
        ...walk(step(motion('walk', 90, end, (from, _, t) => ({ ...from, x: 100 + gone(t) })))),
      };
    },
  ],
  [
    'jump',
    'of a face that turns before it is edge on',
    0.98,
    1.02,
    (width) => {
      const turn = (from, to, t) => ({
        ...(t < 0.5 ? from : to),
        stretch: width / 40 + (1 - width / 40) * Math.abs(Math.cos(Math.PI * t)),
      });
      return {
        after: { counter: { ...HOME, face: 'back' } },
        ...walk(step(motion('flip', 333, { face: 'back' }, turn))),
      };
    },
  ],
  [
    'gap',
    'between beats',
    0.98,
    1.02,
    (by) => ({
      beats: [
        { name: 'first', steps: [step(glide({ x: 150 }))] },
        { name: 'second', steps: [step(offStart({ x: 150 + by }))] },
      ],
    }),
  ],
  [
    'layer',
    'over a neighbour',
    1.95,
    2.05,
    (depth) => ({
      before: { counter: HOME, rock: rock(60 + depth) },
      after: { counter: { ...AWAY, layer: 2 }, rock: rock(60 + depth) },
      ...walk(step(glide({ ...AWAY, layer: 2 }))),
    }),
  ],
  [
    'layer',
    'by the order of a scene',
    1.95,
    2.05,
    (depth) => ({
      before: { counter: HOME, rock: pose('rock', 60 + depth, 100) },
      after: { rock: pose('rock', 60 + depth, 100), counter: HOME },
      beats: [],
    }),
  ],
  [
    'appears',
    'solid',
    0.049,
    0.051,
    (alpha) => withSpark({ enters: spark({ alpha }), motion: vanish(), leaves: true }),
  ],
  [
    'appears',
    'large',
    0.98,
    1.02,
    (side) => withSpark({ enters: spark({ scale: side / 40 }), motion: vanish(), leaves: true }),
  ],
  [
    'vanishes',
    'solid',
    0.049,
    0.051,
    (alpha) => withSpark({ enters: spark({ alpha: 0 }), motion: glide({ alpha }), leaves: true }),
  ],
  [
    'twice',
    'by a stand-in that arrives late',
    190,
    215,
    (ms) => ({
      before: {},
      ...walk(step(glide(AWAY, { ms: 20 }), { enters: { ...AWAY, alpha: 0 }, delay: 385 - ms }), {
        piece: 'flight',
        enters: { ...HOME, alpha: 0 },
        motion: glide(AWAY, { ms: 400 }),
        leaves: true,
      }),
    }),
  ],
  [
    'twice',
    'by a piece that outstays its stand-in',
    190,
    215,
    (ms) => ({
      after: {},
      ...walk(step(vanish({}, { ms: 20 }), { delay: ms - 15, leaves: true }), {
        piece: 'flight',
        enters: HOME,
        motion: vanish(AWAY, { ms: 500 }),
        leaves: true,
      }),
    }),
  ],
  [
    'twice',
    'by a pile that outstays the last piece to leave it',
    190,
    215,
    (ms) => ({
      after: { last: AWAY },
      ...walk(
        step(vanish({}, { ms: 20 }), { delay: 600 + ms - 15, leaves: true }),
        { piece: 'flight', enters: HOME, motion: vanish(AWAY, { ms: 500 }), leaves: true },
        { piece: 'last', delay: 600, enters: HOME, motion: glide(AWAY, { ms: 500 }) },
      ),
    }),
  ],
  [
    'twice',
    'in a scene',
    1.02,
    0.98,
    (by) => ({
      after: { counter: AWAY, copy: { ...AWAY, y: 100 + by } },
      ...walk(step(glide(AWAY)), {
        piece: 'copy',
        delay: 200,
        enters: { ...AWAY, y: 100 + by, alpha: 0 },
        motion: glide({ alpha: 1 }),
      }),
    }),
  ],
  ['ending', 'of the last beat', 0.98, 1.02, (by) => walk(step(glide({ ...AWAY, y: 100 + by })))],
  [
    'ending',
    'on a scene that is not the view',
    0.98,
    1.02,
    (by) => {
      let asked = 0;
      const scene = ({ total }) =>
        sceneOf({ counter: total === 0 ? HOME : { ...AWAY, y: 100 + by * Math.min(1, asked++) } });
      return { board: { scene }, ...walk(step(glide(AWAY))) };
    },
  ],
  ['pile', 'in place', 0.98, 1.02, (by) => nudged({ x: 100 + by })],
  ['pile', 'in turn', 0.98, 1.02, (turn) => nudged({ turn })],
  ['unplanned', 'glide', 0.98, 1.02, (by) => ({ after: { counter: { ...HOME, x: 100 + by } }, beats: [] })],
  [
    'linear',
    'in speed',
    0.115,
    0.095,
    (slowing) => walk(step(glide(AWAY, { ms: 1000, ease: (t) => (t - (slowing * t * t) / 2) / (1 - slowing / 2) }))),
  ],
  [
    'linear',
    'in length',
    7.9,
    8.3,
    (by) => ({
      after: { counter: { ...HOME, x: 100 + by } },
      ...walk(step(glide({ x: 100 + by }, { ms: 1000, ease: (t) => t }))),
    }),
  ],
  ['queue', 'of one long beat', 14_990, 15_010, (ms) => walk(step(glide(AWAY, { ms })))],
];

describe.each(FAULTS)('%s %s', (kind, _, under, over, planner) => {
  it('is found just over the limit, in the game and in its file', async () => {
    const { findings, text } = await traceOf(tabletopOf(planner(over)));
    expect(findings.map((finding) => finding.kind)).toEqual([kind]);
    const again = new Analysis();
    parseTrace(text(), 'trace', again.take);
    expect(again.findings).toEqual(findings);
  });

  it('is let be just under it', async () => expect(await kindsOf(planner(under))).toEqual([]));
});

describe('a secret face', () => {
  // Seat 0 rolls for seat 1, who alone may see the pips.
  const rules = {
    ...dice,
    seats: () => 2,
    moves: (_, seat) => (seat === 0 ? dice.moves() : []),
    view: ({ rolls, total, goal }, seat) => ({ goal, total: Math.sign(total), rolls: seat === 1 ? rolls : [] }),
    guess: (view, random) => ({ ...view, rolls: view.total ? [1 + random.below(6)] : [] }),
  };
  const planted = (amount, beat = {}, more = {}) => ({
    ...tabletopOf({
      rules: { ...rules, ...more },
      board: { scene: ({ rolls }) => sceneOf({ counter: { ...HOME, face: `die ${rolls[0] ?? 'hidden'}` } }) },
      beats({ events }) {
        const face = `die ${events[1].pips}`;
        const glimpse = motion('glimpse', 300, {}, (from, _, t) => ({
          ...from,
          blend: { face, amount: amount * Math.sin(Math.PI * t) },
        }));
        return [{ name: 'roll', steps: [step(glimpse)], ...beat }];
      },
    }),
    bots: () => [1],
  });
  const found = async (...given) => (await traceOf(planted(...given))).findings.map(({ kind }) => kind);

  it('is found just over the limit, and let be just under it', async () => {
    expect([await found(0.051), await found(0.049)]).toEqual([['secret'], []]);
  });

  it('is found though the rules tell it', async () =>
    expect(await found(1, {}, { tell: (event) => event })).toEqual(['secret']));

  it('is let be in a beat that reveals', async () => expect(await found(1, { reveals: true })).toEqual([]));

  it.each([
    [true, []],
    [false, ['secret']],
  ])('may linger after a beat that showed it only if that beat reveals: %s', async (reveals, kinds) => {
    const tabletop = planted(1);
    const lingering = ({ events }) => [
      { name: 'show', steps: [step(glide({ face: `die ${events[1].pips}` }))], reveals },
      { name: 'bury', steps: [step(glide({ face: 'die hidden' }))] },
    ];
    const plan = (change) => (change.cause === 'start' ? tabletop.board.plan(change) : lingering(change));
    const { findings } = await traceOf({ ...tabletop, board: { ...tabletop.board, plan } });
    expect([...new Set(findings.map(({ kind }) => kind))]).toEqual(kinds);
  });

  it('is found in a game for one', async () => {
    const { findings } = await traceOf({ ...planted(1, {}, { seats: () => 1 }), bots: undefined });
    expect(findings.map(({ kind }) => kind)).toEqual(['secret']);
  });
});

it('finds a queue that a board refills without end', async () => {
  const refilling = (until) => ({
    ...walk(step(glide(AWAY))),
    board: {
      duringBeat: 'wait',
      read: (_, { time, view }) =>
        view.total > 0 && time < 300 + until
          ? { beats: [{ name: 'fret', steps: [step(pulse({ ms: 200 }))] }] }
          : undefined,
    },
  });
  const script = [['move', { dice: 1 }, 17_000]];
  expect([await kindsOf(refilling(14_900), script), await kindsOf(refilling(15_300), script)]).toEqual([[], ['queue']]);
});

it('finds a pile that changes its order, even unseen', async () => {
  expect(
    await kindsOf({ before: pile({}), after: pile({ layer: -1 }), ...walk(step(twirled(glide({ layer: -1 })))) }),
  ).toEqual(['pile']);
});

it('finds a cut, and a pose that is no number', async () => {
  expect(await kindsOf(walk(step(cut(AWAY))))).toEqual(['jump']);
  expect(await kindsOf(walk(step(offStart({ x: Number.NaN }))))).toContain('jump');
});

it('lets a piece change layer while it is edge on', async () => {
  const [before, after] = [0, 2].map((layer) => ({ counter: { ...HOME, layer }, rock: rock(90) }));
  expect(await kindsOf({ before, after, ...walk(step(twirled(glide({ layer: 2 })))) })).toEqual([]);
  expect(await kindsOf({ before, after, ...walk(step(glide({ layer: 2 }))) })).toEqual(['layer']);
});

it('judges the same on the uneven frames of a slow phone', async () => {
  const on = (by) =>
    kindsOf(walk(step(offStart({ y: 100 + by })), step(shake())), undefined, new ScriptedClock([9, 31, 16, 90, 17]));
  expect([await on(0.98), await on(1.02)]).toEqual([[], ['jump']]);
});

it('names the time, piece, beat, event and move', async () => {
  const beats = ({ events }) => [{ name: 'walk', event: events[1].id, steps: [step(offStart({ y: 103 }))] }];
  expect((await traceOf(tabletopOf({ beats }))).findings).toEqual([
    expect.objectContaining({
      message: 'counter jumps by 3 px as its motion begins.',
      ...{ time: 310, piece: 'counter', beat: 'walk', motion: 'walk', event: { id: 2, type: 'landed' }, move: 1 },
    }),
  ]);
});

describe('in whole games', () => {
  /** A track to walk along, on which a counter can be dragged. A drop is always refused. */
  function track({ refused = (to) => glide(to), walking = (to) => glide(to, { ms: 600 }) } = {}) {
    const restOf = ({ total }) => pose('counter', 40 + 2 * total, 100);
    const go = (name, ui, way) => ({ ui, beats: [{ name, steps: [step(way)], exclusive: false, immediate: true }] });
    return tabletopOf({
      beats: ({ to }) => [{ name: 'walk', exclusive: false, steps: [step(walking(to.pieces.get('counter')))] }],
      board: {
        follow: () => undefined,
        scene: (view, _, at) => ({
          ...sceneOf({ counter: { ...restOf(view), ...at } }),
          targets: [0, 200].map((y) => ({ id: `${y}`, x: 0, y, width: 200, height: 200, label: '' })),
        }),
        read(gesture, { view, ui }) {
          if (gesture.type === 'drag') return go('drag', gesture.at, glide(gesture.at, { ms: 80 }));
          if (gesture.type !== 'release' || !ui) return undefined;
          return { move: { dice: 3 }, ifRefused: () => go('refused', undefined, refused(restOf(view))) };
        },
      },
    });
  }

  async function beatsAtFault(tabletop) {
    const analysis = new Analysis();
    for (const game of [1, 2, 3]) await traceGame({ data, tabletop }, `1/${game}`, analysis.take);
    expect(analysis.summary().moves).toBeGreaterThan(30);
    return [...new Set(analysis.findings.map(({ kind, beat }) => `${kind} in ${beat}`))];
  }

  it('finds nothing in a sound board', async () => expect(await beatsAtFault(track())).toEqual([]));

  it('finds a refused drop that snaps back', async () => {
    expect(await beatsAtFault(track({ refused: cut }))).toEqual(['jump in refused']);
  });

  it('finds a motion that is sound only if it is never interrupted', async () => {
    let last = pose('counter', 40, 100);
    function walking(to) {
      const start = last;
      last = to;
      return motion('walk', 600, to, (_, end, t) => eased(start, end, t));
    }
    const once = tabletopOf({ before: { counter: last }, beats: [{ name: 'walk', steps: [step(walking(AWAY))] }] });
    expect((await traceOf(once)).findings).toEqual([]);
    function start(setup) {
      last = pose('counter', 40, 100);
      return dice.start(setup);
    }
    const hurried = { ...track({ walking }), rules: { ...dice, start } };
    expect(await beatsAtFault({ ...hurried, board: { ...hurried.board, read: () => undefined } })).toEqual([
      'jump in walk',
    ]);
  });
});

it('has a planted fault and a line in the manual for every kind', () => {
  const manual = readFileSync(join(ROOT, 'docs/analyser.md'), 'utf8');
  expect(new Set([...FAULTS.map(([kind]) => kind), 'secret'])).toEqual(new Set(Object.keys(KINDS)));
  expect(Object.keys(KINDS).filter((kind) => !manual.includes(`| \`${kind}\``))).toEqual([]);
});
