// Whatever a guest sends, only its own legal moves count, and it is told only what its seat may know.
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rules as noughts } from '../../../examples/tictactoe/src/rules.ts';
import { MOST_PEOPLE } from '../../../src/systems/online/rules/party.ts';
import { LONGEST_REQUEST, PROTOCOL, parseMessage, tidyName } from '../../../src/systems/online/rules/protocol.ts';
import { bidding } from '../../support/parties.ts';
import { BUILD, Simulation } from '../../support/simulated-network.ts';

const begun = (rules, names = ['Ana', 'Ben', 'Cy'], settings = {}) =>
  new Simulation({ rules }, names, settings).start();

function answerTo(world, person, move, sight?) {
  person.move(move, sight);
  world.run(200);
  return person.answers.at(-1).reason;
}

describe('a move', () => {
  it('is played from the seat of whoever sent it, whatever seat it claims', () => {
    const world = begun(bidding());
    const intent = { type: 'move', round: 1, step: 0, seat: 0, move: { bid: 2 } };
    world.people[1].link.send(JSON.stringify({ type: 'ask', id: 9, seat: 0, token: world.people[0].token, intent }));
    world.run(100);
    expect(world.table.log().entries).toEqual([{ seat: 1, move: { bid: 2 } }]);
  });

  it("is refused, with the rules' reason, out of turn, if illegal, and from a spectator", () => {
    const world = begun(noughts);
    const [ana, ben, cy] = world.people;
    const reasons = [answerTo(world, ben, 4), answerTo(world, ana, 9), answerTo(world, cy, 4)];
    expect(reasons).toEqual(['refused.turn', 'refused.illegal', 'online.watching']);
    expect(world.step).toBe(0);
  });

  it("cannot be the deadline's", () => {
    const world = begun(bidding(3, 3, 60_000));
    expect([answerTo(world, world.people[1], { timeout: true }), world.step]).toEqual(['refused.illegal', 0]);
  });

  it('brings nothing with it that the rules did not offer', () => {
    const world = begun(bidding());
    const move = JSON.parse('{"bid":1,"__proto__":{"timeout":true},"constructor":1}');
    answerTo(world, world.people[1], move);
    expect([world.table.log().entries, world.table.state.round]).toEqual([[{ seat: 1, move: { bid: 1 } }], 0]);
  });

  it('is taken once, however often it arrives', () => {
    const world = begun(bidding(1, 9), ['Ana']);
    world.faults = { drops: 0, repeats: 90, delayMs: 900 };
    world.people[0].move({ bid: 1 });
    world.run(5000);
    expect([world.step, world.people[0].answers.at(-1).reason]).toEqual([1, undefined]);
  });

  it('is taken beside all others that were made at the same time', () => {
    const world = begun(bidding(3, 3, 60_000));
    for (const [seat, person] of world.people.entries()) person.move({ bid: seat + 1 });
    world.run(100);
    expect(world.table.log().entries.map(({ seat, move }) => [seat, move.bid])).toEqual([
      [0, 1],
      [1, 2],
      [2, 3],
    ]);
  });

  it.each([
    ['its seat has moved since', (world) => world.people.map((person) => answerTo(world, person, { bid: 1 }))],
    ['its time has run out', (world) => world.run(8000)],
  ])('is late if %s, though it is legal again', (_, moveOn) => {
    const world = begun(bidding(3, 3, 5000));
    const { sight } = world.people[1];
    moveOn(world);
    const { step } = world;
    expect(world.people[1].sight.moves).toContainEqual({ bid: 2 });
    expect([answerTo(world, world.people[1], { bid: 2 }, sight), world.step]).toEqual(['online.late', step]);
  });

  it('is late if it is from another game, or from the future', () => {
    const world = begun(bidding());
    for (const sight of [
      { round: 0, step: 0 },
      { round: 1, step: 1 },
    ])
      expect(answerTo(world, world.people[1], { bid: 2 }, sight)).toBe('online.late');
  });

  it('changes nothing if the rules throw on it', () => {
    const world = begun({ ...noughts, refuse: (_, move) => move.no.such.thing });
    expect([answerTo(world, world.people[0], {}), world.step]).toEqual(['refused.illegal', 0]);
  });
});

describe('rubbish', () => {
  const shapes = (types) =>
    fc.oneof(
      fc.string(),
      fc.json(),
      fc
        .tuple(
          fc.constantFrom(...types, 'constructor', '__proto__'),
          fc.dictionary(
            fc.constantFrom(
              'id',
              'call',
              'serial',
              'intent',
              'lobby',
              'sight',
              'build',
              'token',
              'person',
              'code',
              'reason',
            ),
            fc.jsonValue(),
          ),
        )
        .map(([type, rest]) => JSON.stringify({ type, protocol: PROTOCOL, ...rest })),
    );

  it('changes nothing at the host', async () => {
    const world = begun(bidding());
    const before = JSON.stringify(world.host.party.save());
    const intent = { type: 'move', round: 1, step: 0, move: { bid: 1 } };
    const oversized = JSON.stringify({ type: 'ask', id: 5, intent, padding: 'x'.repeat(LONGEST_REQUEST) });
    const deep = '['.repeat(8000) + ']'.repeat(8000);
    for (const text of [
      oversized,
      deep,
      ...(await fc.sample(shapes(['hello', 'here', 'ask', 'pass']), { numRuns: 600, seed: 1 })),
    ]) {
      world.people[1].link.send(text);
      world.run(100);
    }
    expect(JSON.stringify(world.host.party.save())).toBe(before);
    expect(answerTo(world, world.people[1], { bid: 1 })).toBeUndefined();
  });

  it('changes nothing at a guest', async () => {
    const { guest, link } = begun(bidding()).people[1];
    const { state } = guest;
    for (const text of await fc.sample(shapes(['state', 'beat', 'refused', 'handover']), { numRuns: 600, seed: 2 }))
      link.onMessage(text);
    expect([guest.state, guest.isConnected]).toEqual([state, true]);
  });

  it('in a flood is dropped, and others still play', () => {
    const world = begun(bidding());
    const [ana, ben] = world.people;
    const heard = ana.heard.length;
    for (let id = 10; id < 2000; id++)
      ben.link.send(JSON.stringify({ type: 'ask', id, intent: { type: 'name', name: `${id}` } }));
    expect(answerTo(world, ana, { bid: 1 })).toBeUndefined();
    expect(ana.heard.length - heard).toBeLessThan(70);
  });
});

describe('secrets', () => {
  /** All that one person is sent in a round, in which the others' dice and bids are as given. */
  function sentTo(index, dice, bid) {
    const rules = bidding();
    const world = begun({ ...rules, start: (setup, turn) => ({ ...rules.start(setup, turn), dice }) }, [
      'Ana',
      'Ben',
      'Cy',
      'Di',
    ]);
    answerTo(world, world.people[0], { bid });
    world.people[index].reload();
    world.run(5000);
    const secrets = [world.table.seed, ...world.people.map(({ token }) => token)];
    expect(world.people[index].heard.filter((text) => secrets.some((secret) => text.includes(secret)))).toEqual([]);
    return world.people[index].heard;
  }

  it.each([
    ['a player', 1],
    ['a spectator', 3],
  ])('leave no trace in what %s is sent, from the first message on', (_, index) => {
    expect(sentTo(index, ['die 1', 'die 2', 'die 3'], 1)).toEqual(sentTo(index, ['die 3', 'die 2', 'die 1'], 2));
  });

  it('do show in what their owner is sent', () => {
    expect(sentTo(0, ['die 1', 'die 2', 'die 3'], 1)).not.toEqual(sentTo(0, ['die 3', 'die 2', 'die 3'], 1));
  });

  it('are not shown to a spectator by rules that cannot show them anything else', () => {
    const rules = { ...bidding(2), view: ({ dice }, seat) => ({ die: dice[seat].toUpperCase() }) };
    expect(begun(rules).people[2].guest.state).toEqual(expect.not.objectContaining({ sight: expect.anything() }));
  });

  it('are not sent over a link that has not said who it is', () => {
    const world = begun(bidding());
    const sent = [];
    const link = { kind: 'relay', state: 'open', send: (text) => sent.push(text), close: () => sent.push('closed') };
    world.host.accept(link);
    link.onMessage('{"type":"ask","id":1,"intent":{"type":"ready","ready":true}}');
    answerTo(world, world.people[0], { bid: 1 });
    world.run(30_000);
    expect(sent).toEqual(['{"type":"who"}', 'closed']);
  });
});

describe('a seat', () => {
  it('is held by its token, and not by a name', () => {
    const world = begun(bidding());
    world.people[1].goOffline();
    const other = world.join('Ben');
    other.ask({ type: 'sit', seat: 1 });
    world.run(200);
    expect([other.sight.seat, other.answers[0].reason]).toEqual([-1, 'online.taken']);
    expect(world.join('Anyone', {}, world.people[1].token).sight.seat).toBe(1);
  });

  it('goes to the later of two pages with one token, unless that one yields', () => {
    const world = begun(bidding());
    const ben = world.people[1];
    expect(world.join('Ben', { yields: true }, ben.token).guest.refused.reason).toBe('elsewhere');
    expect(ben.guest.refused).toBeUndefined();
    expect(world.join('Ben', {}, ben.token).sight.seat).toBe(1);
    expect(ben.guest.refused.reason).toBe('elsewhere');
  });
});

describe('a newcomer is refused', () => {
  it.each([
    ['game', { game: 'other' }],
    ['build', { hash: 'other' }],
    ['build', { version: '2.0.0' }],
  ])('for another %s: %j', (reason, change) => {
    const world = new Simulation({ rules: noughts }, ['Ana']);
    const { guest } = world.join('Ben', { build: { ...BUILD, ...change } });
    expect([guest.refused, guest.state]).toEqual([
      { type: 'refused', reason, protocol: PROTOCOL, version: '1.0.0' },
      undefined,
    ]);
  });

  it('for another protocol, whatever else its greeting holds', () => {
    const sent = [];
    const link = { kind: 'relay', state: 'open', send: (text) => sent.push(parseMessage(text)) };
    new Simulation({ rules: noughts }, ['Ana']).host.accept(link);
    link.onMessage(JSON.stringify({ type: 'hello', protocol: PROTOCOL + 1 }));
    expect(sent).toMatchObject([{ reason: 'protocol', protocol: PROTOCOL }]);
  });

  it('by a party that is full', () => {
    const world = new Simulation({ rules: noughts }, Array(MOST_PEOPLE).fill('Ana'));
    expect(world.join('Ben').guest.refused.reason).toBe('full');
  });

  it('with no seat to take, if the game has no spectators', () => {
    const world = new Simulation({ rules: noughts }, ['Ana', 'Ben'], { spectators: false });
    expect(world.join('Cy').guest.refused.reason).toBe('full');
    expect(world.start().join('Di').guest.refused.reason).toBe('begun');
  });
});

it.each([
  ['<img src=x>', '<img src=x>'],
  ['  Ana \n\t Bell ', 'Ana Bell'],
  ['\u202eAna\u0000\u0007', 'Ana'],
  ['🦊'.repeat(40), '🦊'.repeat(16)],
])('keeps the name %j as %j', (name, kept) => expect(tidyName(name)).toBe(kept));
