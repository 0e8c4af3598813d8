import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../random.ts';
import { AUTHORITY, quietTurn } from '../rules.ts';
import { moverAfter } from './bot.ts';
import { explorerBot } from './explorer.ts';
import { greedyBot } from './greedy.ts';
import { hintsFrom } from './hints.ts';
import { PuzzleSearch } from './puzzle.ts';

/** A walk along the arrows of a graph, from node 0 to the last. An arrow in `slides` is followed by waiting. */
const walk = {
  start: (graph) => ({ graph, at: 0 }),
  moves: ({ graph, at }) => graph.arrows[at],
  play: (state, to) => Object.assign(state, { at: to }),
  outcome: ({ graph, at }) => (at === graph.arrows.length - 1 ? { winners: [0] } : undefined),
  deadline: ({ graph, at }) => (graph.slides?.[at] == null ? undefined : { id: at, ms: 1, move: graph.slides[at] }),
  distance: ({ graph, at }) => graph.arrows.length - at,
};

/** By relaxing every arrow until nothing changes. */
function fewestMoves({ arrows, slides }) {
  const costs = arrows.map((_, at) => (at === 0 ? 0 : Infinity));
  for (const _ of arrows) {
    for (let at = 0; at < arrows.length - 1; at++) {
      for (const to of arrows[at]) costs[to] = Math.min(costs[to], costs[at] + 1);
      if (slides[at] !== null) costs[slides[at]] = Math.min(costs[slides[at]], costs[at]);
    }
  }
  return costs.at(-1);
}

function search(rules, setup, order = 'breadth') {
  const random = Random.seeded('s');
  return new PuzzleSearch(rules, rules.start(setup, quietTurn(random)), random, order).run(10_000);
}

it('agrees with brute force on what can be won, and in how few moves', async () => {
  const node = fc.nat(11);
  const twelve = (item) => fc.array(item, { minLength: 12, maxLength: 12 });
  const graphs = fc.record({
    arrows: twelve(fc.uniqueArray(node, { maxLength: 2 })),
    slides: twelve(fc.option(node, { freq: 2 })),
  });
  const seen = new Set();
  const property = fc.property(graphs, (graph) => {
    const fewest = fewestMoves(graph);
    seen.add(fewest);
    for (const order of ['breadth', 'best']) {
      const { solution, isExhausted } = search(walk, graph, order);
      expect(isExhausted).toBe(fewest === Infinity);
      if (!solution) continue;
      const { left } = hintsFrom(walk, graph, solution)({ graph, at: 0 });
      if (order === 'breadth') expect(left).toBe(fewest);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
  expect([...seen]).toEqual(expect.arrayContaining([0, 1, 3, Infinity]));
});

it("follows the game's own luck, and takes no position for another whose luck differs", () => {
  const dice = {
    start: () => ({ roll: 0 }),
    moves: () => ['roll'],
    play: (state, _, { random }) => Object.assign(state, { roll: Number(random.below(20) === 0) }),
    outcome: ({ roll }) => (roll ? { winners: [0] } : undefined),
  };
  const { solution } = search(dice, null);
  expect(solution.length).toBeGreaterThan(2);
  expect(hintsFrom(dice, null, solution, 's')).toBeDefined();
  expect(hintsFrom(dice, null, solution, 'another')).toBeUndefined();
});

it('claims no proof when a wait never settles', () => {
  const clock = {
    start: () => ({ ticks: 0 }),
    moves: () => [],
    play: (state) => state.ticks++,
    outcome: () => undefined,
    deadline: ({ ticks }) => ({ id: ticks, ms: 1, move: 'tick' }),
  };
  expect(search(clock, null)).toMatchObject({ isExhausted: true, isComplete: false });
});

it('gives hints along a solution, and none off it or from one that no longer wins', () => {
  const graph = { arrows: [[1, 3], [], [4], [0], []], slides: [null, 2] };
  const { solution } = search(walk, graph);
  const hintAt = hintsFrom(walk, graph, solution);
  expect([0, 1, 2, 3].map((at) => hintAt({ graph, at }))).toEqual([
    { seat: 0, move: 1, left: 2 },
    { seat: AUTHORITY, move: 2, left: 1 },
    { seat: 0, move: 4, left: 1 },
    undefined,
  ]);
  expect(hintsFrom(walk, { arrows: graph.arrows }, solution)).toBeUndefined();
});

it('explores its way out of a dead end that greed would pace in, and sooner if it searches', () => {
  // Node 4 looks nearest the goal, but only leads back. The way lies through 1, where a quick slide must be waited for.
  const graph = { arrows: [[4, 1], [0], [5, 0], [], [0], []], slides: [null, 2] };
  const rules = { ...walk, key: ({ at }) => `${at}`, distance: ({ at }) => (at === 4 ? 1 : 3) };
  const movesOf = (bot) => {
    const [state, random, made] = [rules.start(graph), Random.seeded('s'), []];
    for (let seat = 0; !rules.outcome(state) && made.length < 20;) {
      const mover = moverAfter(rules, state, 0, seat === AUTHORITY);
      seat = mover.seat;
      made.push(bot(rules, state, mover.moves, 0, random));
      rules.play(state, made.at(-1));
    }
    return made;
  };
  expect(movesOf(greedyBot)).not.toContain(5);
  expect(movesOf(explorerBot())).toEqual([4, 0, 1, 2, 5]);
  expect(movesOf(explorerBot(100))).toEqual([1, 2, 5]);
});
