// A game with rules of its own, opened from files, on two relay processes that share a Redis behind one address.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { axeFindings, layoutFaults } from '../support/access.ts';
import { browser } from '../support/browser.ts';
import { copyOf } from '../support/folders.ts';
import {
  button,
  eventually,
  field,
  host,
  joinByCode,
  mark,
  press,
  roomCode,
  sees,
  visitor,
} from '../support/online-page.ts';
import { buildPage } from '../support/pages.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { spawnRelay } from '../support/relay.ts';
import { untilSeen } from '../support/seen.ts';

const LONG = { timeout: 600_000 };
const MARKUP = '<b>{name}</b>';

/** Passes each new connection to whichever relay is `next`. */
async function startBalancer(next) {
  const balancer = { next, port: 0 };
  const server = createServer((near) => {
    const far = connect(balancer.next.port, '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const end of [near, far]) end.on('error', () => {}).on('close', () => near.destroy() && far.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(balancer, { port: server.address().port });
}

async function isSound(page) {
  expect([...(await axeFindings(page)), ...(await layoutFaults(page))]).toEqual([]);
}

async function tabTo(page, name) {
  await button(page, name).waitFor();
  for (let presses = 0; !(await button(page, name).evaluate((it) => it === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(30);
    await page.keyboard.press('Tab');
  }
  await untilSeen(page);
  await page.keyboard.press('Enter');
}

describe.skipIf(!hasRedis())('noughts and crosses', () => {
  let relays;
  let balancer;
  let file;
  const people = [];
  afterAll(() => expect(people.flatMap(({ faults }) => faults)).toEqual([]));

  async function pageWith(fields) {
    const online = { relay: `ws://127.0.0.1:${balancer.port}`, direct: false, standIn: 3600, ...fields.online };
    const manifest = {
      kit: 'blank',
      id: 'tictactoe',
      version: '1.0.0',
      title: 'Noughts',
      cover: 'cover',
      ...fields,
      online,
    };
    return pathToFileURL(await buildPage(copyOf('examples/tictactoe', { 'game.jsonc': manifest }))).href;
  }

  async function arrive(address = file) {
    const person = await visitor(await browser(), address);
    people.push(person);
    // A page that is left open would slow the tests after it.
    onTestFinished(() => person.context.close());
    return person.page;
  }

  beforeAll(async () => {
    const { url } = await startRedis();
    relays = await Promise.all([0, 1].map(() => spawnRelay(['--redis', url])));
    balancer = await startBalancer(relays[0]);
    file = await pageWith({});
  }, LONG.timeout);

  it("is carried by two relays while the host's is killed, and has a rematch", LONG, async () => {
    const [ana, ben, cy] = [await arrive(), await arrive(), await arrive()];
    await host(ana, 'Ana');
    const code = await roomCode(ana);
    balancer.next = relays[1];
    await joinByCode(ben, MARKUP, code.toLowerCase());
    await tabTo(ben, 'I am ready');
    await joinByCode(cy, 'Cy', code);
    await sees(ana, 'Watching');
    await sees(ana, MARKUP);
    await isSound(ana);
    await tabTo(ana, 'Start');
    await mark(ana, 0, [ben, cy]);
    await mark(ben, 3, [ana, cy]);

    await relays[0].kill();
    await eventually(async () => (await (await fetch(`${relays[1].http}health`)).json()).connections).toBe(3);
    await mark(ana, 1, [ben, cy]);
    await sees(cy, 'You are watching');
    await isSound(cy);
    await mark(ben, 4, [ana, cy]);
    await mark(ana, 2, []);
    for (const page of [ana, ben, cy]) await sees(page, 'Crosses win!');
    await isSound(ana);

    for (const page of [ana, ben]) await tabTo(page, 'Play again');
    await mark(ana, 3, [ben, cy]);
    await press(ana, 'Menu');
    await isSound(ana);
    await press(ana, 'Leave');
    await press(ana, 'End it for everyone');
    await sees(ben, 'The host has ended the game.');
    await isSound(ben);
  });

  it('has a chat that stays text, and a pause', LONG, async () => {
    balancer.next = relays[1];
    const [ana, ben] = [await arrive(), await arrive()];
    await host(ana, 'Ana');
    await joinByCode(ben, 'Ben', await roomCode(ana));
    await press(ben, 'Chat');
    // Z, U and M are also the keys of undo and mute.
    const line = `<img src=x> ${MARKUP} menu.title zum`;
    await field(ben, 'Say something').pressSequentially(line);
    await ben.keyboard.press('Enter');
    await press(ana, 'Chat: 1 new line');
    expect(await ana.getByRole('log', { name: 'Chat' }).locator('span').allInnerTexts()).toEqual([line]);
    await isSound(ana);
    for (const page of [ana, ben]) await press(page, 'Close');
    await button(ana, 'Chat').waitFor();

    await press(ben, 'I am ready');
    await press(ana, 'Start');
    await mark(ana, 0, [ben]);
    await press(ana, 'Menu');
    await press(ana, 'Pause for everyone');
    await sees(ben, 'Ana has paused the game.');
    await isSound(ben);
    await press(ben, 'Chat');
    await field(ben, 'Say something').fill('menu.title {name}');
    await press(ben, 'Send');
    await sees(ana, 'Ben: menu.title {name}');
    await press(ben, 'Close');
    await press(ana, 'Carry on');
    await button(ben, 'Menu').and(ben.locator('.sheet *')).waitFor({ state: 'detached' });
    await mark(ben, 4, [ana]);
  });

  it('offers a host who opens their own link the game to carry on, even after they ask to join it', LONG, async () => {
    balancer.next = relays[1];
    const ana = await arrive();
    await host(ana, 'Ana');
    const code = await roomCode(ana);
    const again = await ana.context().newPage();
    await ana.close();
    await again.goto(`${file}#room=${code}`);
    await sees(again, 'This is your own game');
    await press(again, 'Join as another player');
    await button(again, 'Leave for good').waitFor();
    await press(again, 'Carry on hosting');
    await sees(again, 'Ana (you)');
    expect(await roomCode(again)).toBe(code);
  });

  it('turns away a wrong code and another version, and lets a bot stand in for a closed tab', LONG, async () => {
    balancer.next = relays[1];
    const quick = await pageWith({ version: '1.1.0', online: { standIn: 2 } });
    const [ana, ben, old] = [await arrive(quick), await arrive(quick), await arrive()];
    await host(ana, 'Ana');
    const code = await roomCode(ana);
    await joinByCode(old, 'Old', 'AAAA-AAAA');
    await sees(old, 'There is no room with that code.');
    expect(await field(old, 'Room code').inputValue()).toBe('AAAA-AAAA');
    await field(old, 'Room code').fill(code);
    await press(old, 'Join');
    await sees(old, 'The host has version 1.1.0 of this game, and you have 1.0.0.');

    await joinByCode(ben, 'Ben', code);
    await press(ben, 'I am ready');
    await press(ana, 'Start');
    await mark(ana, 0, [ben]);
    await ben.close();
    await sees(ana, 'A bot is playing for Ben.');
    await eventually(() => ana.locator('[aria-label$="a nought"]').count()).toBe(1);

    const again = await ben.context().newPage();
    await again.goto(quick);
    await press(again, 'Play together');
    await press(again, "Back to Ana's game");
    await again.locator('[aria-label$="a nought"]').waitFor();
    const free = (page) => page.locator('[aria-label$="empty"]').first().getAttribute('data-target');
    await mark(ana, await free(ana), [again]);
    await mark(again, await free(again), [ana]);
  });
});
