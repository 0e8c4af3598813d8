// A dice game with secrets, written against the package's exports alone, gets all that the engine derives from rules.

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkGame } from '../../src/tools/build/build.ts';
import { browser } from '../support/browser.ts';
import { copyOf, ROOT } from '../support/folders.ts';
import { button, eventually, host, joinByCode, press, roomCode, sees, visitor } from '../support/online-page.ts';
import { spawnRelay } from '../support/relay.ts';
import { untilSeen } from '../support/seen.ts';
import { json } from './lab/support.ts';

const GAME = join(ROOT, 'test/samples/bluff');

// With no direct connection, all that a guest is told passes through its socket.
const online = { kit: 'blank', id: 'bluff', title: 'Bluff', online: { direct: false } };
const relay = spawnRelay([copyOf('test/samples/bluff', { 'game.jsonc': online })]);
const arrive = async () => visitor(await browser(), (await relay).http);

async function bid(page, face) {
  const { x, y, width, height } = await page.locator(`[data-target="bid-${face}"]`).boundingBox();
  await untilSeen(page);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Every value of a field, at any depth, in JSON that may itself hold JSON as text. */
function valuesOf(field, value) {
  if (typeof value === 'string') return /^[{[]/.test(value) ? valuesOf(field, JSON.parse(value)) : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => (key === field ? [inner] : valuesOf(field, inner)));
}

const saved = async (page) => valuesOf('state', await page.evaluate(() => ({ ...localStorage })))[0];

it('passes check', async () => expect(await checkGame(GAME)).toEqual([]));

it('is played by bots, of which the greedy one does better than chance', async () => {
  const { results } = await json('sim', GAME, '--games', '60', '--bot', 'random,greedy', '--option', 'players=3');
  const [random, greedy] = results.map(({ wins }) => wins);
  expect([random < 8, greedy > 12, greedy < 30]).toEqual([true, true, true]);
});

it('is analysed', async () => {
  const { beats, findings } = await json('analyse', GAME, '--games', '3');
  expect([beats > 20, findings]).toEqual([true, []]);
});

it('has a bot in the other seat, and goes on after a reload', async () => {
  const { page, context, faults } = await arrive();
  await press(page, 'Play');
  await bid(page, 1);
  await eventually(async () => {
    const { turn, bid, isOpen } = (await saved(page)) ?? {};
    return turn === 0 && (isOpen || bid?.seat === 1);
  }).toBe(true);
  const before = await saved(page);
  await page.reload();
  await sees(page, `${before.bid.count} × ${before.bid.face}`);
  expect([await saved(page), faults]).toEqual([before, []]);
  await context.close();
});

it("is played online, and a guest is not sent the host's dice until they are called", async () => {
  const [ana, ben] = [await arrive(), await arrive()];
  const told = [];
  ben.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => told.push(payload.replace(/^[^{]*/, ''))),
  );
  await host(ana.page, 'Ana');
  await joinByCode(ben.page, 'Ben', await roomCode(ana.page));
  await press(ben.page, 'I am ready');
  await press(ana.page, 'Start');
  await sees(ana.page, 'Your move');
  await bid(ana.page, 6);
  await sees(ben.page, '1 × 6');

  const cups = valuesOf('cups', told);
  expect(cups.length).toBeGreaterThan(1);
  for (const [hosts, own] of cups) expect([hosts, own.every(Boolean)]).toEqual([[0, 0], true]);
  for (const dice of valuesOf('dice', told)) expect([2, cups[0][1]]).toContainEqual(dice);
  expect([...valuesOf('seed', told), ...valuesOf('random', told)]).toEqual([]);

  await button(ben.page, 'Liar!').click();
  await eventually(() => valuesOf('cups', told).at(-1)[0].every(Boolean)).toBe(true);
  expect([...ana.faults, ...ben.faults]).toEqual([]);
  await Promise.all([ana.context.close(), ben.context.close()]);
});
