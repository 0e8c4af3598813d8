// The relay as a page that speaks its wire format finds it, well behaved or not.
import { get } from 'node:http';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newRoomKey, nextRoomKey } from '../../../src/systems/online/links/room.ts';
import { memoryRegistry } from '../../../src/systems/online/relay/registry.ts';
import { startRelay } from '../../../src/systems/online/relay/server.ts';
import { bare, bareGuest, bareHost, eventually, healthOf, relayWith } from './support.ts';

async function table(settings = {}) {
  const relay = await relayWith(settings);
  const host = await bareHost(relay);
  return { relay, host, guest: await bareGuest(relay, host.answer) };
}

describe('a room', () => {
  it("stamps each frame with its sender, and carries a guest's to the host alone", async () => {
    const { relay, host, guest } = await table();
    const [other, elsewhere] = [await bareGuest(relay, host.answer), await bareHost(relay)];
    elsewhere.socket.send(`${other.address} from another room`);
    for (const frame of [`${other.address} psst`, 'relay left host', 'host a move']) guest.socket.send(frame);
    await eventually(() => host.heard.at(-1)).toBe(`${guest.address} a move`);
    host.socket.send(`${other.address} a view`);
    await eventually(() => other.heard).toEqual([`relay in ${host.answer}`, 'host a view']);
  });

  it('says whether a page left or was lost', async () => {
    const { host, guest } = await table();
    guest.socket.terminate();
    await eventually(() => host.heard.at(-1)).toBe(`relay lost ${guest.address}`);
    const second = await table();
    second.host.socket.close(1001);
    await eventually(() => second.guest.heard.at(-1)).toBe('relay left host');
  });

  it('has a code that follows from its secret, on any relay and in any release', async () => {
    const relay = await relayWith();
    expect((await bareHost(relay, `${'A'.repeat(26)}.0`)).answer).toBe('6M99-WM8C');
    expect((await bareHost(relay, `${'A'.repeat(25)}B.9`)).answer).not.toBe('6M99-WM8C');
  });

  it('goes to the latest page with its key, and never back to an earlier host', async () => {
    const [relay, key] = [await relayWith(), newRoomKey()];
    const [first, second] = [await bareHost(relay, key), await bareHost(relay, key)];
    expect((await first.closed).reason).toBe('replaced');
    expect((await bareHost(relay, nextRoomKey(key))).answer).toBe(first.answer);
    expect((await second.closed).reason).toBe('replaced');
    expect((await bareHost(relay, key)).answer).toBe('replaced');
  });

  it('is not given to another secret that has the same code', async () => {
    const registry = memoryRegistry(60_000, 2);
    const claim = (code, digest) => registry.claim(code, { digest, term: 0, connection: digest });
    expect([await claim('A', 'mine'), await claim('A', 'theirs')]).toEqual([true, false]);
    await Promise.all([claim('B', 'b'), claim('C', 'c')]);
    expect(await Promise.all(['A', 'B', 'C'].map(registry.has))).toEqual([false, true, true]);
  });

  it('expires without its host, and not with one', async () => {
    const { relay, host, guest } = await table({ expiry: 0.5 });
    const kept = await bareHost(relay);
    host.socket.close();
    expect((await guest.closed).reason).toBe('no-room');
    expect((await bareGuest(relay, host.answer)).answer).toBe('no-room');
    await eventually(async () => (await bareGuest(relay, kept.answer)).answer).toBe(kept.answer);
    expect((await healthOf(relay)).rooms).toBe(1);
  });
});

describe('limits', () => {
  it('refuses a room too many, until one is free', async () => {
    const relay = await relayWith({ rooms: 1 });
    const host = await bareHost(relay);
    expect((await bareHost(relay)).answer).toBe('full');
    host.socket.close();
    await eventually(async () => (await bareHost(relay)).answer).toMatch(/^\w{4}-\w{4}$/);
  });

  it('refuses a 33rd guest', async () => {
    const { relay, host } = await table();
    const guests = await Promise.all(Array.from({ length: 32 }, () => bareGuest(relay, host.answer)));
    expect(guests.filter(({ answer }) => answer === 'full')).toHaveLength(1);
  });

  it.each([
    ['too large', 'host '.padEnd(18_000, 'x'), 1009],
    ['binary', Buffer.from('host x'), 1008],
  ])('cuts off a page whose frame is %s', async (_, frame, code) => {
    const { host, guest } = await table();
    guest.socket.send(frame);
    expect((await guest.closed).code).toBe(code);
    await eventually(() => host.heard.slice(2)).toEqual([`relay lost ${guest.address}`]);
  });

  it('loses nothing of a burst, and cuts off a flood', async () => {
    const { host, guest } = await table({ rate: 20 });
    for (let count = 0; count < 90; count++) guest.socket.send(`host ${count}`);
    await eventually(() => host.heard.length).toBe(2 + 90);
    for (let count = 0; count < 5000; count++) guest.socket.send('host flood');
    expect((await guest.closed).code).toBe(1008);
    expect(host.heard.length).toBeLessThan(1000);
  });

  it('cuts off a guest who does not read, and nobody else', async () => {
    const { host, guest } = await table({ rate: 100_000 });
    guest.socket.pause();
    await eventually(() => {
      for (let count = 0; count < 50 && host.socket.bufferedAmount < 1e6; count++)
        host.socket.send(`${guest.address} `.padEnd(16_000, 'x'));
      return host.heard.at(-1);
    }).toBe(`relay lost ${guest.address}`);
    host.socket.send('');
    await eventually(() => host.heard.at(-1)).toBe('');
  });

  it("counts connections by the address that a proxy adds, and an IPv6 network's as one", async () => {
    const relay = await relayWith({ perAddress: 1, behindProxy: true });
    const from = (list) => bareHost(relay, newRoomKey(), { headers: { 'X-Forwarded-For': list } });
    const first = await from('192.0.2.1');
    await expect(from('192.0.2.9, 192.0.2.1')).rejects.toThrow('429');
    await from('2001:db8::1');
    await expect(from('2001:db8::5:2')).rejects.toThrow('429');
    first.socket.close();
    await eventually(() => from('192.0.2.1').then(Boolean, () => false)).toBe(true);
  });

  it('finds each player behind two proxies, whatever they claim and with or without a port', async () => {
    const relay = await relayWith({ perAddress: 1, proxies: 2 });
    const from = (list) => bareHost(relay, newRoomKey(), { headers: { 'X-Forwarded-For': `${list}, 10.0.0.1` } });
    for (let player = 1; player <= 20; player++) await from(`192.0.2.${player}:4000`);
    await from('[2001:db8::1]:4000');
    const again = ['192.0.2.1', '192.0.2.2:4001', '::ffff:192.0.2.3', '127.0.0.1, 192.0.2.4', '[2001:DB8:0::2]:4001'];
    for (const list of again) await expect(from(list), list).rejects.toThrow('429');
  });

  it('refuses any greeting that is not one, and is left with nothing', async () => {
    const relay = await relayWith();
    const fields = fc.record({ key: fc.jsonValue(), room: fc.jsonValue(), address: fc.jsonValue() });
    const greetings = await fc.sample(fc.oneof(fc.string(), fc.json(), fields), { seed: 1, numRuns: 100 });
    for (const greeting of greetings) expect(['version', 'bad-code']).toContain((await bare(relay, greeting)).answer);
    expect((await bare(relay, { version: 2, key: newRoomKey() })).answer).toBe('version');
    expect((await bare(relay, { room: 'AAAA-AAAA', address: 'host' })).answer).toBe('bad-code');
    await eventually(() => healthOf(relay)).toEqual({ ok: true, version: 1, rooms: 0, connections: 0 });
  });
});

describe('the server', () => {
  it('serves its page and its health, and nothing else', async () => {
    const { http, port, address } = await relayWith({ page: '<p>Café' });
    expect(address).toBe('127.0.0.1');
    const response = await fetch(`${http}?from=chat`);
    expect([await response.text(), response.headers.get('content-encoding')]).toEqual(['<p>Café', 'gzip']);
    expect(response.headers.get('content-security-policy')).toContain(` ws://127.0.0.1:${port} `);
    expect((await fetch(http, { headers: { 'If-None-Match': response.headers.get('etag') } })).status).toBe(304);
    expect((await fetch(`${http}package.json`)).status).toBe(404);
    expect((await fetch(http, { method: 'POST' })).status).toBe(405);
    const odd = await new Promise((resolve) => get(http, { headers: { Host: 'a; script-src *' } }, resolve));
    expect(odd.resume().headers['content-security-policy']).toBe("connect-src 'self'");
  });

  it('tells pages that it is restarting, and does not wait for one that is deaf', async () => {
    const { relay, host, guest } = await table();
    guest.socket.pause();
    await relay.close();
    expect((await host.closed).code).toBe(1012);
  });

  it('says that its port is in use', async () => {
    const { port } = await relayWith();
    await expect(startRelay({ port })).rejects.toThrow(`Port ${port} is in use`);
  });
});
