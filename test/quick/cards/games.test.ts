// Whole games by bots: the contract, secrecy, the bots' guesses and the debug surface.
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { greedyBot } from '../../../src/core/bots/greedy.ts';
import { randomBot } from '../../../src/core/bots/random.ts';
import { checkRules } from '../../../src/core/conformance.ts';
import { Random } from '../../../src/core/random.ts';
import { Table } from '../../../src/core/table.ts';
import { posesFor, readingsFor } from '../../../src/kits/cards/rules/debug.ts';
import { setupOf } from '../../../src/kits/cards/rules/rules.ts';
import { idFor } from '../../../src/kits/cards/rules/state.ts';
import { accept, cardGame, plies } from '../../support/cards/games.ts';
import { leakIn } from '../../support/cards/leaks.ts';
import { soak } from '../../support/cards/soak.ts';

const example = await cardGame('examples/cards');
const { game, rules, start } = example;
const gameOf = (seats, seed) => [...plies(start(seats, seed), () => randomBot, 3)];

it('the example has about a hundred cards in many designs', () => {
  const { designs } = game.book;
  expect(designs.length).toBeGreaterThanOrEqual(25);
  expect(Math.abs(designs.reduce((sum, { copies }) => sum + copies, 0) - 100)).toBeLessThanOrEqual(10);
});

it.each([2, 6])('the rules keep the contract with %i seats', (seats) => {
  expect(checkRules(rules, setupOf(game.book, seats), { games: 1, mostMoves: 60 })).toEqual([]);
});

it('games end with no lost card, leak or deadlock', async () => {
  expect(soak(example, 10)).toEqual([]);
  expect(soak(await cardGame('src/kits/cards/template'), 6)).toEqual([]);
});

it('a greedy bot beats a random one', () => {
  const wins = Array.from({ length: 80 }, (_, index) => {
    const { after } = [
      ...plies(start(2, `duel ${index}`), (seat) => (seat === index % 2 ? greedyBot : randomBot)),
    ].pop();
    return after.outcome().winners.includes(index % 2);
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(52);
});

describe('secrets', () => {
  it('changing only what a seat may not see never changes what it is sent', async () => {
    const property = fc.property(fc.string(), fc.integer({ min: 2, max: 6 }), fc.nat(), (seed, seats, watcher) => {
      const random = Random.seeded(seed);
      for (const ply of gameOf(seats, seed))
        expect(leakIn(game, ply, (watcher % (seats + 1)) - 1, random)).toBeUndefined();
    });
    await fc.assert(property, { seed: 7, numRuns: 5 });
  });

  it.each([
    ['the view', { view: (state, seat) => ({ ...rules.view(state, seat), top: state.piles[2].at(-1)?.design }) }],
    ['the view', { view: (state, seat) => ({ ...rules.view(state, seat), top: state.piles[2].at(-1)?.id }) }],
    ['the view', { view: (state, seat) => ({ ...rules.view(state, seat), picked: state.choice?.picked }) }],
    ['the events', { tell: (event) => event }],
  ])('that check finds a leak planted in %s', (where, leaky) => {
    const random = Random.seeded('planted');
    const found = ['a', 'b', 'c'].some((seed) => {
      const table = Table.start({ ...rules, ...leaky }, setupOf(game.book, 6), { seed });
      return [...plies(table, () => randomBot)].some((ply) => leakIn(game, ply, 0, random) === where);
    });
    expect(found).toBe(true);
  });

  it("the deal tells a seat nothing of the others' cards, whatever the seed", () => {
    const dealSeen = (seed) =>
      start(4, seed)
        .told(1)
        .filter(({ why }) => why === 'deal');
    const [a, b] = ['a', 'b'].map((seed) => dealSeen(seed).map(({ card, ...event }) => ({ ...event, id: card?.id })));
    expect(a).toEqual(b);
    for (const { to, card } of dealSeen('a')) expect(card !== undefined).toBe(to === game.handOf(1));
  });

  it('a card keeps its id while a seat watches it, and comes back into sight with a new one', () => {
    const plays = gameOf(3, 'ids');
    const inSight = (view) =>
      new Map(view.piles.flatMap(({ cards = [] }) => cards.map(({ id, design }) => [id, design])));
    let sight = inSight(plays[0].before.view(1));
    const known = new Set(sight.keys());
    for (const { after } of plays) {
      for (const { from, to, card } of after.told(1).filter((event) => event.card)) {
        if (game.canSee(1, from)) expect(sight.get(card.id)).toBe(card.design);
        else expect(known).not.toContain(card.id);
        known.add(card.id);
        if (game.canSee(1, to)) sight.set(card.id, card.design);
        else sight.delete(card.id);
      }
      expect(inSight(after.view(1))).toEqual(sight);
      sight = inSight(after.view(1));
    }
  });

  it("a bot's guess is a sound state that gives the same view", () => {
    const random = Random.seeded('guess');
    for (const { before, seat } of gameOf(5, 'guess').filter((ply) => ply.seat >= 0)) {
      const guessed = rules.guess(before.view(seat), random);
      expect(rules.invariants(guessed)).toEqual([]);
      expect(JSON.stringify(rules.view(guessed, seat))).toBe(JSON.stringify(before.view(seat)));
    }
  });
});

describe('the debug surface', () => {
  const poses = posesFor(game);
  const read = readingsFor(game);

  /** Makes one state into another, by poses alone. */
  function poseAs(state, wanted) {
    const zones = read.zones(wanted);
    const fields = (thing, pose) => {
      for (const [field, value] of Object.entries(thing)) if (/number|boolean/.test(typeof value)) pose(field, value);
    };
    while (state.stack.length > 0) poses.removePlay(state);
    for (const zone of zones) poses.clearZone(state, zone);
    wanted.stack.forEach((play, depth) => {
      poses.addPlay(state, play.seat, play.design);
      fields(play, (field, value) => poses.setPlay(state, depth, field, value));
      for (const seat of play.waiting) poses.setWaiting(state, depth, seat, true);
    });
    for (const zone of zones.toSorted((a, b) => Number(a.startsWith('deck')) - Number(b.startsWith('deck')))) {
      const cards = wanted.piles[zones.indexOf(zone)];
      for (const { design } of cards) poses.moveCard(state, design, zone, `deck:${game.design(design).deck}`);
      for (const [index, card] of cards.entries())
        fields(card, (field, to) => poses.setCard(state, zone, index, field, to));
    }
    poses.setChoice(state, wanted.choice?.purpose ?? null);
    wanted.players.forEach((player, seat) => {
      fields(player, (field, value) => poses.setPlayer(state, seat, field, value));
      if (wanted.choice) poses.setAsked(state, seat, wanted.choice.asked[seat]);
      const hand = wanted.piles[game.handOf(seat)].map((card) => idFor(card, seat));
      for (const id of wanted.choice?.picked[seat] ?? []) poses.addPick(state, seat, hand.indexOf(id));
    });
    poses.setTurn(state, wanted.turn, wanted.phase);
    fields(wanted, (name, value) => name === 'turn' || poses.setCount(state, name, value));
    poses.setOver(state, wanted.winners !== null);
    for (const seat of wanted.winners ?? []) poses.setWinner(state, seat, true);
  }

  it('poses any situation that play reaches, and the two go on alike', () => {
    const plays = ['one', 'two', 'three'].flatMap((seed) =>
      gameOf(4, seed).map((ply, index, all) => ({ ply, rest: all.slice(index) })),
    );
    const sortOf = ({ after: { state } }) =>
      `${read.awaited(state).what} ${state.stack.length} ${state.choice?.picked.flat().length}`;
    const sorts = new Map(plays.map((play) => [sortOf(play.ply), play]));
    expect(sorts.size).toBeGreaterThan(8);
    for (const { ply, rest } of sorts.values()) {
      let posed = start(4, 'another').pose(
        (state) => poseAs(state, ply.after.state),
        Random.load(ply.after.snapshot().random),
      );
      expect(posed.state).toEqual(ply.after.state);
      for (const { move, seat } of rest.slice(1)) posed = accept(posed, move, seat);
      expect(posed.state).toEqual(rest.at(-1).after.state);
    }
  });

  it('says what there is when a name is wrong', () => {
    const pose = (edit) => () => start(2).pose(edit);
    expect(pose((state) => poses.moveCard(state, 'toad', 'hand:2'))).toThrow(/no zone "hand:2".*hand:1/);
    expect(pose((state) => poses.moveCard(state, 'newt', 'hand:0'))).toThrow('no card called "newt"');
    expect(pose((state) => poses.setPlayer(state, 0, 'out', 2))).toThrow('lives, points, skips');
  });
});
