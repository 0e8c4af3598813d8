// The lobby, and what becomes of a party when pages reload, links fail and clocks differ.
import { describe, expect, it } from 'vitest';
import { rules as noughts } from '../../../examples/tictactoe/src/rules.ts';
import { treeSearch } from '../../../src/core/bots/thinker.ts';
import { Party } from '../../../src/systems/online/rules/party.ts';
import { dice } from '../../support/dice.ts';
import { bidding, playThroughFaults } from '../../support/parties.ts';
import { BUILD, Simulation, TERMS } from '../../support/simulated-network.ts';

const gathered = (rules, names = ['Ana', 'Ben', 'Cy'], settings = {}) => new Simulation({ rules }, names, settings);
const presences = (person) => person.guest.state.lobby.people.map(({ presence }) => presence);
const movers = (world) => world.table.log().entries.map(({ seat }) => seat);

function ask(world, person, intent) {
  person.ask(intent);
  world.run(100);
}

function bid(world, ...seats) {
  for (const seat of seats) world.people[seat].move({ bid: 1 });
  world.run(100);
}

describe('the lobby', () => {
  it('seats people as they come, and lets the rest watch or take a seat that is given up', () => {
    const world = gathered(noughts);
    const [ana, ben, cy] = world.people;
    expect(cy.guest.state.lobby.seats).toEqual([ana.id, ben.id]);
    ask(world, ben, { type: 'sit', seat: -1 });
    ask(world, cy, { type: 'sit', seat: 1 });
    ask(world, cy, { type: 'name', name: 'Cyrus' });
    expect(ana.guest.state.lobby).toMatchObject({ seats: [ana.id, cy.id], people: [{}, {}, { name: 'Cyrus' }] });
  });

  it('starts only when every other player is there and ready, with bots in the open seats', () => {
    const world = gathered(bidding(), ['Ana', 'Ben']);
    const ben = world.people[1];
    world.host.start();
    ask(world, ben, { type: 'ready', ready: true });
    ben.goOffline(1000);
    world.host.start();
    expect(world.host.party.round).toBeUndefined();
    world.run(2000);
    world.host.start();
    world.run(1000);
    expect([ben.guest.state.lobby.seats, movers(world)]).toEqual([[0, 1, 'bot'], [2]]);
  });

  it("keeps a bot's seat from newcomers, and moves people up when there are fewer seats", () => {
    const rules = { ...bidding(), seats: ({ count }) => count, start: (count) => ({ count }) };
    const world = new Simulation({ rules, setupFor: ({ options }) => Number(options.seats ?? 3) }, ['Ana']);
    world.host.fill(1, 'bot');
    const ben = world.join('Ben');
    ask(world, ben, { type: 'ready', ready: true });
    expect(world.host.lobby().seats).toEqual([0, 'bot', ben.id]);
    world.host.choose({ ...TERMS, options: { seats: '2' } });
    expect(world.host.lobby()).toMatchObject({ seats: [0, ben.id], people: [{}, { ready: false }] });
  });

  it('frees the seat of someone who leaves, stays away or is removed', () => {
    const world = gathered(bidding(4), ['Ana', 'Ben', 'Cy', 'Di']);
    const [, ben, cy, di] = world.people;
    ben.guest.leave();
    world.run(100);
    ben.goOffline();
    cy.goOffline();
    world.host.remove(di.id);
    world.run(31_000);
    di.reload();
    world.run(1000);
    expect([world.host.lobby().seats, di.guest.refused.reason]).toEqual([[0, 'open', 'open', 'open'], 'removed']);
  });

  it('has a rematch on a new seed once all the players want one', () => {
    const world = gathered(bidding(2, 1)).start();
    const [ana, ben, cy] = world.people;
    const { seed } = world.table;
    bid(world, 0, 1);
    ask(world, ana, { type: 'ready', ready: true });
    expect(cy.sight).toMatchObject({ round: 1, outcome: {} });
    ask(world, ben, { type: 'ready', ready: true });
    expect(cy.sight).toMatchObject({ round: 2, step: 0 });
    expect(world.table.seed).not.toBe(seed);
  });

  it('tells everyone when the host ends it', () => {
    const world = gathered(noughts).start();
    world.host.end();
    world.run(100);
    expect(world.people.map(({ guest }) => guest.refused.reason)).toEqual(['ended', 'ended', 'ended']);
  });
});

describe('a guest who drops', () => {
  it('is stood in for after the set time, and has the seat back on returning', () => {
    const world = gathered(bidding(), undefined, { standInMs: 10_000 }).start();
    const [ana, ben] = world.people;
    ben.goOffline(15_000);
    world.run(9000);
    expect([presences(ana)[1], movers(world)]).toEqual(['away', []]);
    world.run(3000);
    expect([presences(ana)[1], movers(world)]).toEqual(['standIn', [1]]);
    world.run(5000);
    bid(world, 0, 2);
    world.run(60_000);
    expect([presences(ana)[1], movers(world), ben.sight.moves.length]).toEqual(['relay', [1, 0, 2], 3]);
  });

  it('is noticed by both ends though the link says nothing, and catches up', () => {
    const world = gathered(bidding()).start();
    const [ana, ben] = world.people;
    ben.link.isSilent = true;
    bid(world, 0, 1);
    world.run(9000);
    expect([presences(ana)[1], ben.guest.isConnected]).toEqual(['away', false]);
    ben.link.isSilent = false;
    world.run(2000);
    expect([presences(ana)[1], movers(world), ben.sight.step]).toEqual(['relay', [0, 1], 2]);
  });

  it('is not counted out while it is the host that is cut off', () => {
    const world = gathered(bidding(3, 3, 5000)).start();
    world.isCutOff = true;
    for (const person of world.people.slice(1)) person.goOffline(600_000);
    world.run(601_000);
    expect(world.step).toBe(0);
    bid(world, 1);
    expect(movers(world)).toEqual([1]);
  });
});

describe('a host', () => {
  it('saves a move before it tells anyone', () => {
    const world = gathered(bidding()).start();
    const behind = [];
    world.inspect = (_, text) => behind.push(JSON.parse(text).sight.step - world.saved.round.step);
    bid(world, 1);
    expect(behind).toEqual([0, 0, 0]);
  });

  it('plays a move once, if it crashes before its answer arrives', () => {
    const world = gathered(bidding(1, 9), ['Ana']).start();
    world.onSave = () => world.later(0, () => world.crashHost());
    world.people[0].move({ bid: 1 });
    world.later(0, () => Object.assign(world, { onSave: undefined }));
    world.run(5000);
    expect([world.step, world.people[0].answers.at(-1).reason]).toEqual([1, undefined]);
  });

  it('hands over with nothing lost, and plays nothing while it waits for its heir', () => {
    const world = gathered(bidding()).start();
    const [, ben, cy] = world.people;
    bid(world, 0);
    ben.link.isSilent = true;
    world.host.handOver(ben.id);
    bid(world, 2);
    world.run(3000);
    expect(movers(world)).toEqual([0]);
    ben.link.isSilent = false;
    world.run(6000);
    expect([cy.guest.state.lobby.host, movers(world)]).toEqual([ben.id, [0, 2]]);
    expect(cy.heard.filter((text) => text.includes('handover'))).toEqual([]);
  });

  it('can keep hosting if its heir has gone', () => {
    const world = gathered(bidding()).start();
    const ben = world.people[1];
    ben.link.isSilent = true;
    world.host.handOver(ben.id);
    world.host.keepHosting();
    bid(world, 2);
    expect([world.host.lobby().host, movers(world)]).toEqual([0, [2]]);
  });

  it.each([
    ['a later version', { version: 2 }],
    ['another build', { build: { ...BUILD, hash: 'other' } }],
    ['no host', { members: [] }],
    ['a damaged table', { round: { number: 1, step: 0, askedAt: [], table: {} } }],
  ])('does not resume a party with %s', (_, change) => {
    const { game, saved } = gathered(bidding()).start();
    expect(Party.resume(game, saved)).toBeDefined();
    expect(Party.resume(game, { ...saved, ...change })).toBeUndefined();
  });

  it("lets a game's own thinker play, a slice at a time", () => {
    const world = new Simulation({ rules: noughts, thinker: () => treeSearch({ iterations: 400 }) }, ['Ana']).start();
    for (const square of [0, 8]) {
      world.people[0].move(square);
      world.run(2000);
    }
    const [, centre, , edge] = world.table.log().entries.map(({ move }) => move);
    expect([centre, edge % 2]).toEqual([4, 1]);
  });
});

it('tells nobody of a move until it is on the disk, and then tells every move in turn', () => {
  const world = gathered(bidding()).start();
  const [ana, ben] = world.people;
  const steps = [];
  ana.onNews = ({ state }) => steps.push(state.sight.step);
  world.diskMs = 500;
  bid(world, 0, 1);
  world.run(300);
  expect([world.step, steps, ben.isAsking]).toEqual([2, [], true]);
  world.run(300);
  expect([steps, ben.isAsking, world.saved.round.step]).toEqual([[1, 2], false, 2]);
});

describe("the host's pause", () => {
  it('stops moves, bots, the deadline and stand-ins, through a crash, and no time is lost', () => {
    const world = gathered(bidding(4, 3, 20_000)).start();
    const [, ben, cy] = world.people;
    world.host.pause(true);
    cy.goOffline(50_000);
    bid(world, 1);
    world.crashHost();
    world.run(40_000);
    expect([movers(world), ben.answers.at(-1).reason, ben.guest.countdown()]).toEqual([[], 'online.paused', undefined]);
    expect([ben.guest.state.lobby.isPaused, presences(ben)[2]]).toEqual([true, 'away']);
    world.host.pause(false);
    bid(world, 1);
    world.run(1000);
    expect([movers(world), ben.guest.countdown().left > 18_000]).toEqual([[1, 3], true]);
  });

  it('does not outlast its game', () => {
    const world = gathered(bidding()).start();
    world.host.pause(true);
    world.host.stop();
    bid(world.start(), 1);
    expect(movers(world)).toEqual([1]);
  });
});

describe('chat', () => {
  const linesOf = (person) => person.guest.state.lobby.chat?.map(({ name, text }) => `${name}: ${text}`);

  it('reaches everyone once over a bad link, as it was typed, on one line and cut to length', () => {
    const world = gathered(noughts).start();
    const [ana, ben, cy] = world.people;
    world.faults = { drops: 30, repeats: 30, delayMs: 200 };
    for (const text of ['<b>{name}</b>', ' \n ', 'a\nb\u202e', '🂡'.repeat(500)]) cy.ask({ type: 'say', text });
    world.run(30_000);
    for (const person of [ana, ben])
      expect(linesOf(person)).toEqual(['Cy: <b>{name}</b>', 'Cy: a b', `Cy: ${'🂡'.repeat(200)}`]);
  });

  it('keeps the last 30 lines through a crash, and none of someone who is removed', () => {
    const world = gathered(noughts);
    const [ana, ben, cy] = world.people;
    for (let line = 1; line <= 35; line++) ask(world, line % 5 === 0 ? ben : cy, { type: 'say', text: `${line}` });
    world.crashHost();
    world.run(500);
    expect(linesOf(ana)).toHaveLength(30);
    world.host.remove(cy.id);
    world.run(100);
    expect(linesOf(ana)).toEqual([10, 15, 20, 25, 30, 35].map((line) => `Ben: ${line}`));
  });

  it('is refused in a game whose maker has turned it off', () => {
    const world = gathered(noughts, undefined, { chat: false });
    ask(world, world.people[1], { type: 'say', text: 'Hello' });
    expect(linesOf(world.people[0])).toBeUndefined();
  });
});

describe('a deadline', () => {
  it('neither shows nor falls on a person when the time limit is off, and falls when nobody can move', () => {
    const rules = bidding(3, 3, 5000);
    const untimed = (moves) => {
      const world = gathered({ ...rules, moves });
      world.host.choose({ ...TERMS, isUntimed: true });
      world.start().run(7000);
      return [movers(world), world.people[1].guest.countdown()];
    };
    expect(untimed(rules.moves)).toEqual([[], undefined]);
    expect(untimed(() => [])).toEqual([[-1], undefined]);
  });

  it('is counted down alike on clocks that differ, and falls soon after', () => {
    const world = gathered(bidding(3, 3, 20_000)).start();
    world.run(15_000);
    for (const { guest } of world.people) expect(Math.abs(guest.countdown().left - 5000)).toBeLessThan(400);
    world.run(7000);
    expect(movers(world)).toEqual([-1]);
  });

  it.each(['a', 'b', 'c', 'd'])('takes a move made in its last moment, over a slow link (%s)', (seed) => {
    const world = gathered(bidding(3, 3, 20_000), undefined, { seed }).start();
    const ben = world.people[1];
    world.faults = { drops: 0, repeats: 0, delayMs: 400 };
    while (ben.guest.countdown().left > 0) world.run(100);
    ben.move({ bid: 1 });
    world.run(3000);
    expect(movers(world)).toEqual([1, -1]);
  });

  it('waits while a move is being shown', () => {
    const world = gathered(bidding(3, 3, 5000)).start();
    world.host.hold(4000);
    world.run(3500);
    expect(world.people[1].guest.countdown().left).toBe(5000);
    world.run(5500);
    expect(world.step).toBe(0);
  });

  it("does not fall because the host's device has slept", () => {
    const world = gathered(bidding(3, 3, 20_000)).start();
    world.time += 3_600_000;
    world.run(1000);
    expect([world.step, presences(world.people[0])]).toEqual([0, ['relay', 'relay', 'relay']]);
  });

  it("that is a game's pulse makes no move late", () => {
    const rules = {
      ...dice,
      start: () => ({ goal: 999, total: 0, rolls: [] }),
      deadline: ({ total }) => ({ id: total, ms: 200, move: { dice: 1 } }),
    };
    const world = gathered(rules, ['Ana']).start();
    const [ana] = world.people;
    const { sight } = ana;
    world.run(1000);
    ana.move({ dice: 2 }, sight);
    world.run(100);
    expect(movers(world)).toEqual(expect.arrayContaining([-1, 0]));
  });
});

it.each([
  ['noughts and crosses', noughts, 2],
  ['a game with secrets of its own', bidding(4, 12, 8000), 4],
])('finishes %s over a link that does its worst', (_, rules, seats) => {
  const counts = {};
  for (let index = 0; index < 15; index++) playThroughFaults({ rules }, seats, `${index}`, counts);
  expect(counts.confirmed).toBeGreaterThan(counts.moves / 2);
});
