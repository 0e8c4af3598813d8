import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, blank, COVERS, posed, rowsOf, rules, setupOf, swap } from '../../../../test/support/match.ts';
import { play } from '../../../../test/support/tables.ts';
import { checkRules } from '../../../core/conformance.ts';
import { Random } from '../../../core/random.ts';
import { quietTurn } from '../../../core/rules.ts';
import { Table } from '../../../core/table.ts';
import { MOST_WAVES } from './cascade.ts';
import { isStuck } from './goals.ts';
import { describePiece } from './piece.ts';
import { generatePlan, openingsOf, straySquares, stretchPlan } from './plans.ts';

const SEEDED = { seed: 4, numRuns: 60 };
const EFFECTS = [
  { verb: 'clear', where: 'around' },
  { verb: 'thicken', where: 'row', percent: 50 },
  { verb: 'cover', what: 'ice', where: 'board', count: 3 },
  { verb: 'cover', what: 'moss', where: 'edges', count: 2 },
  { verb: 'uncover', where: 'board' },
  { verb: 'makeSpecial', what: 'prism', where: 'kind', count: 1 },
  { verb: 'makeSpecial', what: 'diagonals', where: 'column', count: 2 },
  { verb: 'shuffle' },
];

const sides = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 1, max: 9 }) },
  { weight: 1, arbitrary: fc.constant(30) },
);

const plans = fc
  .tuple(sides, sides, fc.nat(25), fc.nat(40), fc.string())
  .map(([width, height, holes, covers, seed]) => {
    const random = Random.seeded(seed);
    const floor = Array.from({ length: width * height }, () => (random.chance(holes, 100) ? -1 : random.below(4)));
    const covered = floor.map((layers) =>
      layers >= 0 && random.chance(covers, 100) ? 1 + random.below(COVERS.length) : 0,
    );
    return { width, height, floor, covered };
  })
  .filter((plan) => openingsOf(plan).length > 0);

const setups = fc.tuple(plans, fc.integer({ min: 3, max: 7 })).map(([plan, kinds]) =>
  setupOf(0, 0, {
    plan,
    kinds: [...'abcdefg'].slice(0, kinds),
    badges: EFFECTS.map((effect, index) => ({ id: `badge${index}`, weight: 1, effects: [effect] })),
    badgeChance: 5,
    boons: EFFECTS.slice(0, 5).map((effect, index) => ({ id: `boon${index}`, uses: 1, effects: [effect] })),
    influences: [{ id: 'hardship', every: 3, effects: [EFFECTS[2]] }],
  }),
);

/** The naive matcher. It looks at every three squares in a line, through the names that content gives. */
function naiveMatches({ setup, width, height }, pieces): number[] {
  const kinds = pieces.map((piece) => {
    const { kind, cover } = describePiece(setup, piece ?? 15);
    return cover && !COVERS.find(({ id }) => id === cover).canMatch ? null : kind;
  });
  const found = new Set<number>();
  kinds.forEach((kind, square) => {
    const steps = [square % width < width - 2 && 1, square < (height - 2) * width && width];
    for (const step of steps.filter(Boolean)) {
      const line = [square, square + step, square + 2 * step];
      if (kind && line.every((other) => kinds[other] === kind)) for (const other of line) found.add(other);
    }
  });
  return [...found].sort();
}

function naiveSwaps(state): string[] {
  const { pieces, width, setup, floor } = state;
  const look = (square) => {
    const piece = describePiece(setup, pieces[square]);
    const cover = COVERS.find(({ id }) => id === piece.cover);
    const canMatch = piece.kind && (cover?.canMatch ?? true);
    return { armed: !cover && piece.special, canMove: floor[square] >= 0 && (cover?.canMove ?? true), canMatch };
  };
  return pieces.flatMap((_, from) =>
    [(from + 1) % width > 0 && from + 1, from + width < pieces.length && from + width].filter(Boolean).flatMap((to) => {
      const [one, other] = [look(from), look(to)];
      if (!one.canMove || !other.canMove) return [];
      if (one.armed && other.armed) return [`${from} ${to}`, `${to} ${from}`];
      const isPrism = (one.armed === 'prism' && other.canMatch) || (other.armed === 'prism' && one.canMatch);
      return isPrism || naiveMatches(state, pieces.with(from, pieces[to]).with(to, pieces[from])).length > 0
        ? [`${from} ${to}`]
        : [];
    }),
  );
}

/** Rebuilds the board from a move's events alone, checking each wave's matches against the naive matcher. */
function follow(before, events) {
  const [pieces, serials, floor] = [[...before.pieces], [...before.serials], [...before.floor]];
  let due = [];
  let matched = new Set();
  for (const event of events) {
    const { type, square } = event;
    if (type === 'match') for (const other of event.squares) matched.add(other);
    if (type === 'floor') floor[square] = event.layers;
    if (type === 'clear' || type === 'change') expect(event.serial).toBe(serials[square]);
    if (type === 'clear') pieces[square] = undefined;
    if (type === 'change' || type === 'make') [pieces[square], serials[square]] = [event.piece, event.serial];
    for (const { from, serial } of event.journeys ?? [])
      if (from >= 0 && serials[from] !== serial) expect.fail('A piece came from elsewhere.');
    for (const { to, piece, serial } of event.journeys ?? []) [pieces[to], serials[to]] = [piece, serial];
    // Specials that are swapped go off in place of any match that the swap also makes.
    if ((type === 'combine' || type === 'prism') && matched.size === 0) due = [];
    if (type === 'wave') {
      expect([...matched].sort()).toEqual(due);
      matched = new Set();
    }
    if (type === 'wave' || event.journeys) due = naiveMatches(before, pieces);
  }
  return { pieces, serials, floor };
}

describe('on any board', () => {
  test('the swaps and the matches are those of a naive matcher, and the events tell the whole move', async () => {
    await fc.assert(
      fc.property(setups, fc.string(), (setup, seed) => {
        const random = Random.seeded(seed);
        const isBig = setup.plan.floor.length > 100;
        let table = Table.start(rules, setup, { seed });
        for (let left = isBig ? 2 : 10; left > 0; left--) {
          const { state } = table;
          const swaps = table.moves().filter((move) => 'from' in move);
          expect(naiveMatches(state, state.pieces)).toEqual([]);
          expect(swaps.length).toBeGreaterThan(0);
          if (!isBig) expect(swaps.map(({ from, to }) => `${from} ${to}`)).toEqual(naiveSwaps(state));
          table = play(table, random.pick(random.chance(1, 4) ? table.moves() : swaps));
          expect(table.state).toMatchObject(follow(state, table.events));
          expect(rules.invariants(table.state)).toEqual([]);
        }
      }),
      SEEDED,
    );
  });

  test('events on or off, the states and the generators are equal', async () => {
    await fc.assert(
      fc.property(setups, fc.string(), (setup, seed) => {
        let table = Table.start(rules, setup, { seed });
        const turn = quietTurn(Random.seeded(seed));
        const state = rules.start(setup, turn);
        for (let index = 0; index < 6; index++) {
          const move = table.moves().at((index * 7) % table.moves().length);
          table = play(table, move);
          rules.play(state, move, turn);
          expect([rules.save(state), turn.random.save()]).toEqual([table.snapshot().state, table.snapshot().random]);
        }
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });

  test('the rules keep the contract', async () => {
    const small = setups.filter(({ plan }) => plan.floor.length <= 100);
    await fc.assert(
      fc.property(small, (setup) => void expect(checkRules(rules, setup, { games: 1, mostMoves: 8 })).toEqual([])),
      { ...SEEDED, numRuns: 20 },
    );
  });

  test('a generated or stretched plan has every square on a line of three, and room for a move', async () => {
    const sound = plans.filter((plan) => straySquares(plan).length === 0 && plan.floor.length <= 300);
    await fc.assert(
      fc.property(sound, fc.nat(50), fc.nat(9), fc.nat(9), (plan, holes, wider, taller) => {
        const generated = generatePlan(plan, holes, Random.seeded(String(wider)));
        for (const made of [generated, stretchPlan(plan, plan.width + wider, plan.height + taller)]) {
          expect(straySquares(made)).toEqual([]);
          expect(openingsOf(made).length).toBeGreaterThan(0);
          expect(made.floor.some((layers) => layers > 0)).toBe(plan.floor.some((layers) => layers > 0));
        }
      }),
      SEEDED,
    );
  });
});

test('a cascade that would never end is brought to rest', () => {
  const start = Table.start(rules, setupOf(30, 30, { kinds: [...'abc'] }), { seed: 'endless' });
  const state = rules.copy(start.state);
  rules.play(state, start.moves().at(-1), quietTurn(Random.seeded('endless')));
  expect(state.counts).toContain(MOST_WAVES);
  expect(rules.invariants(state)).toEqual([]);
});

describe('the outcome', () => {
  const last = (goals, moves) =>
    swap(
      posed(rowsOf('..a. aa.. ....'), undefined, { moves, goals: { floor: false, collect: [], score: 0, ...goals } }),
      [2, 0],
      [2, 1],
    );

  test('a goal met with the last move wins, and one unmet loses', () => {
    expect(last({ collect: [{ kind: 0, count: 3 }] }, 1).outcome()).toEqual({ winners: [0], score: 90, stars: 1 });
    expect(last({ score: 91 }, 1).outcome()).toEqual({ winners: [], score: 90, stars: 0 });
    expect(isStuck(last({ score: 91 }, 1).state)).toBe(true);
    expect(last({ floor: true, score: 90 }, 2).outcome()).toBeUndefined();
  });

  test('moves to spare earn points, and points earn stars', () => {
    expect(last({ score: 90 }, 11).outcome()).toMatchObject({ score: 1090, stars: 2 });
    expect(last({ score: 90 }, 21).outcome()).toMatchObject({ score: 2090, stars: 3 });
  });

  test('there is no undo', () => {
    expect(last({ score: 999 }, 5).undo().reason).toBe('refused.undo');
  });
});

test('a board saved in version 1 still loads', () => {
  const saved = JSON.parse(
    '{"version":1,"width":4,"height":1,"pieces":[0,64,1,16842752],"serials":[0,1,7,3],"floor":[1,0,2,1],"nextSerial":8,"coversLeft":1,' +
      '"moves":9,"score":120,"floorLeft":4,"counts":[1,3,1,0,0,0,0,0,0,0,1,0,3,0],"purse":[5],"badgeChance":3,"boons":[],"boonsForbidden":false}',
  );
  const state = rules.load(saved, posed(blank(4), undefined, {}).state.setup);
  expect(at({ state }, 1, 0)).toMatchObject({ kind: 'a', special: 'row', floor: 0 });
  expect(at({ state }, 3, 0)).toMatchObject({ kind: 'a', cover: 'ice', coverLayers: 2 });
  expect(rules.save(state)).toEqual(saved);
  expect(() => rules.load({ ...saved, version: 2 }, state.setup)).toThrow('not a saved match board');
});
