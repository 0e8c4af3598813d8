// `baize relay` as a process: how it starts and stops, and several on one real Redis.
import { describe, expect, it } from 'vitest';
import { newRoomKey, nextRoomKey } from '../../src/systems/online/links/room.ts';
import { bareGuest, bareHost, echoingHost, eventually, guestOf, healthOf, relayWith } from '../quick/relay/support.ts';
import { FULL } from '../support/folders.ts';
import { freePort } from '../support/ports.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { runRelay, spawnRelay } from '../support/relay.ts';

const PASSWORD = 'open-sesame';

describe('the command', () => {
  it('listens on loopback, and says goodbye on Ctrl+C', async () => {
    const relay = await spawnRelay();
    expect(relay.http).toBe(`http://127.0.0.1:${relay.port}/`);
    const host = await bareHost(relay);
    expect((await relay.kill('SIGINT')).code).toBe(0);
    expect((await host.closed).code).toBe(1012);
  });

  it("serves a game's page, marked for this relay", async () => {
    const { http } = await spawnRelay(['examples/tictactoe']);
    expect(await (await fetch(http)).text()).toContain('<meta name="baize-relay" content=".">');
  });

  it('says what stops it, with no stack trace and no password', async () => {
    const cases = [
      [['--port', String((await relayWith()).port)], 1, 'is in use'],
      [['--redis', `redis://:${PASSWORD}@127.0.0.1:${await freePort()}`], 1, 'does not answer'],
      [['--redis', `redis://:${PASSWORD}#@127.0.0.1`], 1, 'cannot be read'],
      [['src/kits/blank/template'], 1, 'not played online'],
      [['--port', '70000'], 2, 'from 0 to 65535'],
    ];
    for (const [words, code, message] of cases) {
      const ended = await runRelay(words).ended;
      expect(ended).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
      expect(ended.stderr).not.toMatch(new RegExp(`${PASSWORD}|\n +at `));
    }
  });
});

describe.skipIf(!hasRedis())('on one Redis', () => {
  async function twoRelays(settings = {}) {
    const redis = await startRedis(PASSWORD);
    return { redis, relays: await Promise.all([0, 1].map(() => relayWith({ redis: redis.url, ...settings }))) };
  }

  it('carries on when a process is killed', async () => {
    const { url } = await startRedis();
    const [doomed, other] = await Promise.all([0, 1].map(() => spawnRelay(['--redis', url])));
    // As behind a load balancer, each new connection goes to a process that is alive.
    let front = doomed;
    const balanced = { ws: { toString: () => front.ws } };
    const host = await echoingHost(balanced);
    const guests = [guestOf(balanced, host.code), guestOf(other, host.code)];
    for (const guest of guests) await guest.reaches();
    front = other;
    await doomed.kill();
    for (const guest of guests) await guest.reaches();
    expect(await healthOf(other)).toMatchObject({ rooms: 1, connections: 3 });
    expect((await other.kill('SIGTERM')).code).toBe(0);
  });

  it('hands a room from one process to another, and keeps one host when two come at once', async () => {
    const { relays } = await twoRelays();
    const host = await echoingHost(relays[0]);
    const guest = guestOf(relays[0], host.code);
    await echoingHost(relays[1], nextRoomKey(host.key), 'heir');
    await guest.reaches('heir');
    await eventually(() => host.room.problem).toBe('replaced');
    expect((await bareHost(relays[0], host.key)).answer).toBe('replaced');

    for (let round = 0; round < 20; round++) {
      const key = newRoomKey();
      const rivals = await Promise.all(relays.map((relay) => bareHost(relay, key)));
      const loser = await Promise.race(rivals.map(({ closed }, index) => closed.then(() => index)));
      const winner = rivals[1 - loser];
      const visitor = await bareGuest(relays[loser], winner.answer);
      visitor.socket.send('host hello');
      await eventually(() => winner.heard.at(-1)).toBe(`${visitor.address} hello`);
    }
  });

  it('lets a room expire on every process', async () => {
    const { relays } = await twoRelays({ expiry: 2 });
    const host = await bareHost(relays[0]);
    const guest = await bareGuest(relays[1], host.answer);
    host.socket.close(1000);
    expect((await guest.closed).reason).toBe('no-room');
    expect(guest.heard.at(-1)).toBe('relay left host');
  });

  const restarts = ['restarts empty', (redis) => redis.stop(), (redis) => redis.start()];
  const hangs = ['hangs', (redis) => redis.signal('SIGSTOP'), (redis) => redis.signal('SIGCONT')];
  it.each(FULL ? [restarts, hangs] : [restarts])('recovers when Redis %s', async (_, harm, mend) => {
    const { redis, relays } = await twoRelays();
    const guest = guestOf(relays[1], (await echoingHost(relays[0])).code);
    await guest.reaches();
    await harm(redis);
    for (const { http } of relays) await eventually(async () => (await fetch(`${http}health`)).status).toBe(503);
    await eventually(() => guest.link.problem).toBe('no-relay');
    await mend(redis);
    await guest.reaches();
  });

  it('says that the password is wrong, without repeating it', async () => {
    const { url, port } = await startRedis(PASSWORD);
    await expect(relayWith({ redis: url.replace(PASSWORD, 'guess') })).rejects.toThrow(
      new RegExp(`^Redis at 127.0.0.1:${port} cannot be used: it wants another user name or password.$`),
    );
  });
});
