// Games for tests of online play, and one whole game over a network that does its worst.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { throughJson } from '../../src/core/data.ts';
import { PERFECT, Simulation } from './simulated-network.ts';

/**
 * A maker's own game with secrets, which has no thought for bots or spectators. Each seat has a secret die, and all bid
 * at once. A bid that equals the next seat's die scores.
 */
export const bidding = (seats = 3, rounds = 3, deadlineMs?: number) => ({
  seats: () => seats,
  start: (_, { random }) => ({
    round: 0,
    dice: Array.from({ length: seats }, () => `die ${1 + random.secret.below(3)}`),
    bids: Array(seats).fill(null),
    points: Array(seats).fill(0),
  }),
  moves: ({ bids }, seat) => (bids[seat] === null ? [{ bid: 1 }, { bid: 2 }, { bid: 3 }] : []),
  play(state, move, { seat, random, emit }) {
    if (move.timeout) state.bids = state.bids.map((bid) => bid ?? 0);
    else state.bids[seat] = move.bid;
    emit({ type: 'bid', seat, bid: move.bid });
    if (state.bids.includes(null)) return;
    state.points = state.points.map(
      (had, at) => had + Number(state.dice[(at + 1) % seats] === `die ${state.bids[at]}`),
    );
    state.dice = state.dice.map(() => `die ${1 + random.secret.below(3)}`);
    state.bids.fill(null);
    state.round++;
  },
  outcome: ({ round, points }) => (round >= rounds ? { winners: [points.indexOf(Math.max(...points))] } : undefined),
  view: ({ round, dice, bids, points }, seat) => ({ round, points, die: dice[seat], bid: bids[seat] }),
  tell: (event, seat) => (event.seat === seat ? event : { ...event, bid: undefined }),
  deadline: ({ round }) => deadlineMs && { id: round, ms: deadlineMs, move: { timeout: true } },
});

const projection = (table, seat) =>
  JSON.stringify({
    view: table.view(seat),
    moves: seat < 0 ? [] : table.moves(seat),
    events: table.told(seat),
    outcome: table.outcome(),
  });

/** Holds all that is sent, and all that is taken in, to the one history that the hosts have saved. */
function keepWatch(world: Simulation) {
  const history = [];
  world.onSave = ({ round }) => {
    if (!round) return;
    ok(round.step >= history.length - 1, 'A move that was saved has been lost.');
    if (history[round.step] && history[round.step] !== round.table)
      deepStrictEqual(throughJson(round.table.snapshot()), throughJson(history[round.step].snapshot()));
    history[round.step] ??= round.table;
  };
  world.inspect = (person, text) => {
    if (text.startsWith('{"type":"handover"'))
      return ok(world.host.party.member(world.host.lobby().heir).token === person.token);
    const secrets = [...world.people.map(({ token }) => token), ...history.slice(0, 1).map(({ seed }) => seed)];
    ok(!secrets.some((secret) => text.includes(secret)), 'A token or the seed was sent.');
  };
  world.people.forEach((person, index) => {
    let reached = 0;
    person.heard = undefined;
    person.onNews = ({ state: { sight, lobby } }) => {
      if (!sight) return;
      const { round, step, seat, ...seen } = sight;
      ok(step >= reached, 'A guest went back in time.');
      ok(seat === (index < lobby.seats.length ? index : -1), 'A guest changed seats.');
      strictEqual(JSON.stringify(seen), projection(history[step], seat));
      reached = step;
    };
  });
  return history;
}

function misbehave(world: Simulation, counts) {
  const { random, people } = world;
  const person = random.pick(people);
  const mishaps = {
    cuts: () => person.goOffline(random.below(3000)),
    absences: () => person.goOffline(20_000 + random.below(30_000)),
    silences() {
      const { link } = person;
      link.isSilent = true;
      world.later(random.below(15_000), () => Object.assign(link, { isSilent: false }));
    },
    reloads: () => person.reload(),
    crashes: () => world.crashHost(),
    handovers: () => person.guest.state && world.host.handOver(person.id),
  };
  const name = random.pick(Object.keys(mishaps));
  mishaps[name]();
  counts[name] = (counts[name] ?? 0) + 1;
}

/** Plays one game to its end, with a spectator, and throws if anything is amiss. It adds up what happened in `counts`. */
export function playThroughFaults(game, seats: number, seed: string, counts = {}) {
  const world = new Simulation(
    game,
    Array.from({ length: seats + 1 }, (_, index) => `Person ${index}`),
    { seed },
  );
  const { random, people } = world;
  const history = keepWatch(world);
  world.start();
  world.faults = { drops: random.below(30), repeats: random.below(30), delayMs: random.below(600) };
  while (!world.table.outcome()) {
    ok(world.time < 4 * 3600_000, 'The game is stuck.');
    for (const person of people) {
      if (!person.isAsking && person.sight?.moves.length > 0) person.move(random.pick(person.sight.moves));
    }
    if (random.chance(1, 100)) misbehave(world, counts);
    world.run(100);
  }
  // Everyone comes back, and must catch up while messages are still being lost.
  for (const person of people) person.offlineUntil = 0;
  const isAbreast = (person) => person.guest.isConnected && person.sight?.step === world.step;
  for (const end = world.time + 120_000; !people.every(isAbreast); world.run(500))
    ok(world.time < end, 'A guest never caught up.');
  world.faults = PERFECT;

  people.forEach((person, index) => {
    const seat = index < seats ? index : -1;
    deepStrictEqual(person.sight.view, throughJson(world.table.view(seat)));
    deepStrictEqual(person.sight.outcome, throughJson(world.table.outcome()));
  });
  const answers = people.flatMap((person) => person.answers.filter(({ intent }) => intent.type === 'move'));
  const taken = answers.filter(({ reason }) => reason === undefined).length;
  ok(taken <= history.length - 1, 'More moves were confirmed than were played.');
  counts.moves = (counts.moves ?? 0) + world.step;
  counts.confirmed = (counts.confirmed ?? 0) + taken;
  counts.late = (counts.late ?? 0) + answers.length - taken;
  return counts;
}
