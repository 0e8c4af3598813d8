// What a device remembers of online games. The sample is what two browsers really kept in the middle of one: never edit
// it, but add another, and a migration if it is needed.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rules } from '../../../examples/tictactoe/src/rules.ts';
import { Visits } from '../../../src/systems/online/view/visits.ts';
import { Simulation } from '../../support/simulated-network.ts';

const sample = JSON.parse(readFileSync(new URL('../../samples/online/stored-1.json', import.meta.url), 'utf8'));
const THEN = 1798187388129;
const DAY = 24 * 3600_000;

function shelfOf(items = {}) {
  const held = new Map(Object.entries(items));
  return {
    get length() {
      return held.size;
    },
    key: (index) => [...held.keys()][index],
    getItem: (key) => held.get(key) ?? null,
    setItem: (key, text) => void held.set(key, text),
    removeItem: (key) => held.delete(key),
  };
}

function durableOn(held = new Map()) {
  const write = async (key, text) => (text === undefined ? held.delete(key) : held.set(key, text));
  return { readAll: async () => [...held.values()], write };
}

function tabOn(shelf, date = THEN, durable = durableOn()) {
  const tab = shelfOf();
  return new Visits('tictactoe', { local: () => shelf, tab: () => tab, durable, date: () => date });
}

it('takes up a stored party, and gives a stored guest their seat in it', () => {
  const [[hosted], [joined]] = [sample.host, sample.guest].map((items) => tabOn(shelfOf(items)).all());
  expect([hosted.code, joined.code, hosted.key]).toEqual(['JH37-MJ07', 'JH37-MJ07', expect.stringMatching(/\.0$/)]);
  const { build } = hosted.party;
  const world = new Simulation({ rules, build }, ['Nobody']);
  world.inherit(hosted.party);
  const [ana, ben] = [hosted, joined].map(({ token }) => world.join('', { build }, token));
  ana.move(4);
  world.run(100);
  expect(ben.sight).toMatchObject({
    seat: 1,
    step: 3,
    view: { squares: [0, null, null, 1, 0, null, null, null, null] },
  });
});

it("knows a tab's own visit from the others in that browser", () => {
  const shelf = shelfOf(sample.guest);
  const [first, second] = [tabOn(shelf), tabOn(shelf)];
  const visit = { token: 'a'.repeat(40) };
  first.begin(visit);
  first.keep(visit);
  expect([first.current().token, second.current(), second.all().length]).toEqual([visit.token, undefined, 2]);
});

it('mends a localStorage that a crash has rolled back, even if the clock went back too', async () => {
  const durable = durableOn();
  const before = tabOn(shelfOf(sample.host), THEN - DAY, durable);
  const [hosted] = before.all();
  before.keep({ ...hosted, hostName: 'Later' });
  before.keep({ token: 'a'.repeat(40) });
  before.keep({ token: 'b'.repeat(40) });
  before.forget({ token: 'b'.repeat(40) });
  const after = tabOn(shelfOf(sample.host), THEN, durable);
  await after.recover();
  expect(after.all()).toMatchObject([{ token: 'a'.repeat(40) }, { token: hosted.token, hostName: 'Later' }]);
});

it('clears away old visits, and leaves alone what it cannot read', () => {
  const later = JSON.stringify({ version: 2, token: 'b'.repeat(40), at: 0 });
  const unread = { 'baize:tictactoe:online:b': later, 'baize:tictactoe:online:c': '{' };
  const shelf = shelfOf({ ...sample.guest, ...unread });
  const visits = tabOn(shelf, THEN + 15 * DAY);
  visits.begin(undefined);
  expect([visits.all(), shelf.length]).toEqual([[], Object.keys(sample.guest).length + 1]);
  expect(shelf.getItem('baize:tictactoe:online:b')).toBe(later);
});

it('says when a browser refuses to store anything', () => {
  const refuse = () => {
    throw new Error('Blocked');
  };
  const visits = new Visits('tictactoe', { local: refuse, tab: refuse, durable: durableOn(), date: Date.now });
  visits.begin(undefined);
  expect([visits.keep({ token: 'a'.repeat(40) }), visits.all(), visits.name]).toEqual([false, [], '']);
});
