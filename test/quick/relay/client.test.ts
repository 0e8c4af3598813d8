// Hosts and guests through a relay, with no WebRTC, as Node has none.
import { expect, it } from 'vitest';
import { answerInvite, makeInvite } from '../../../src/systems/online/links/invite.ts';
import { nextRoomKey } from '../../../src/systems/online/links/room.ts';
import { LONGEST_MESSAGE } from '../../../src/systems/online/rules/link.ts';
import { echoingHost, eventually, guestOf, healthOf, relayWith } from './support.ts';

async function table() {
  const relay = await relayWith();
  const host = await echoingHost(relay);
  const guest = guestOf(relay, `http://games.example/?a=1#room=${host.code.toLowerCase()}`);
  await eventually(() => guest.link.state).toBe('open');
  return { relay, host, guest };
}

it('carries messages of any length up to the limit, unchanged and in order', async () => {
  const { guest } = await table();
  const messages = ['', ' two  words\n', '🂡é'.repeat(20_000), 'x'.repeat(LONGEST_MESSAGE - 5), 'last'];
  guest.link.send('x'.repeat(LONGEST_MESSAGE + 1));
  for (const message of messages) guest.link.send(message);
  await eventually(() => guest.heard.at(-1) === 'host:last').toBe(true);
  expect(guest.heard.join('|') === messages.map((message) => `host:${message}`).join('|')).toBe(true);
  expect(guest.link.kind).toBe('relay');
});

it("closes the host's link when its guest leaves", async () => {
  const { relay, host, guest } = await table();
  guest.link.close();
  await eventually(() => host.links[0].state).toBe('closed');
  host.room.close();
  await eventually(() => healthOf(relay)).toMatchObject({ rooms: 0, connections: 0 });
});

it('delivers last words, and gives a new link to a guest who stays', async () => {
  const { host, guest } = await table();
  host.links[0].send('last words');
  host.links[0].close();
  await guest.reaches();
  expect([guest.heard[0], host.links.length]).toEqual(['last words', 2]);
  expect(guest.states.slice(-3)).toEqual(['open', 'connecting', 'open']);
});

it('waits for a host who reloads', async () => {
  const { relay, host, guest } = await table();
  host.room.close();
  await eventually(() => guest.link.problem).toBe('no-host');
  expect((await echoingHost(relay, host.key, 'reloaded')).code).toBe(host.code);
  await guest.reaches('reloaded');
});

it('follows a handover, and opens afresh so that the guest speaks first', async () => {
  const { relay, host, guest } = await table();
  await echoingHost(relay, nextRoomKey(host.key), 'heir');
  await guest.reaches('heir');
  expect(guest.states.slice(-3)).toEqual(['open', 'connecting', 'open']);
  await eventually(() => [host.room.state, host.room.problem]).toEqual(['closed', 'replaced']);
});

it("outlasts the relay's restart", async () => {
  const { relay, host, guest } = await table();
  await relay.close();
  await eventually(() => [host.room.problem, guest.link.problem]).toEqual(['no-relay', 'no-relay']);
  await relayWith({ port: relay.port });
  await guest.reaches();
});

it('says why it cannot join', async () => {
  const relay = await relayWith();
  expect(guestOf(relay, 'ABC').link).toMatchObject({ state: 'closed', problem: 'bad-code' });
  const [unknown, nowhere] = [guestOf(relay, 'AAAA-AAAA'), guestOf({ ws: 'not an address' }, 'AAAA-AAAA')];
  await eventually(() => [unknown.link.problem, nowhere.link.problem]).toEqual(['no-room', 'no-relay']);
  expect([await makeInvite(), await answerInvite('hello')]).toEqual(['no-webrtc', 'bad-code']);
});
