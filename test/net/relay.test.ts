// `baize relay` as a process: how it starts and stops, and several on one real Redis.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import tls from 'node:tls';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newRoomKey, nextRoomKey } from '../../src/systems/online/links/room.ts';
import { bareGuest, bareHost, echoingHost, eventually, guestOf, healthOf, relayWith } from '../quick/relay/support.ts';
import { FULL, scratch } from '../support/folders.ts';
import { freePort } from '../support/ports.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { runRelay, spawnRelay } from '../support/relay.ts';

const PASSWORD = 'open-sesame';

const passTo = (portOf) => (socket) => void pipeline(socket, connect(portOf(), '127.0.0.1'), socket, () => {});

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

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

  it('is unhealthy while its Redis is a replica, and finds the new primary after a failover', async () => {
    const [first, second] = await Promise.all([startRedis(), startRedis()]);
    // As with a hosted Redis, one address leads to whichever is the primary, and old connections stay where they were.
    let primary = first;
    const front = await listening(createServer(passTo(() => primary.port)));
    const lines = [];
    const relay = await relayWith({ redis: `redis://127.0.0.1:${front}`, log: (line) => lines.push(line) });
    const guest = guestOf(relay, (await echoingHost(relay)).code);
    await guest.reaches();
    execFileSync('redis-cli', ['-p', String(first.port), 'replicaof', '127.0.0.1', String(second.port)]);
    await eventually(async () => (await fetch(`${relay.http}health`)).status).toBe(503);
    expect(lines).toEqual([expect.stringContaining('it is a replica')]);
    primary = second;
    await eventually(async () => (await healthOf(relay)).ok).toBe(true);
    await guest.reaches();
  });

  it('speaks TLS to a Redis that needs to be told its name', async () => {
    const [folder, { port }] = [scratch(), await startRedis()];
    const subject = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
    const words = `req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem ${subject}`;
    execFileSync('openssl', words.split(' '), { cwd: folder, stdio: 'ignore' });
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name), 'utf8'));
    const usual = tls.getCACertificates();
    tls.setDefaultCACertificates([cert]);
    onTestFinished(() => tls.setDefaultCACertificates(usual));
    // It has a certificate only for a client that names it.
    const SNICallback = (name, done) => done(null, name === 'localhost' && tls.createSecureContext({ key, cert }));
    const front = await listening(
      tls.createServer(
        { SNICallback },
        passTo(() => port),
      ),
    );
    const relay = await relayWith({ redis: `rediss://localhost:${front}` });
    await guestOf(relay, (await echoingHost(relay)).code).reaches();
  });

  it('says that the password is wrong, without repeating it', async () => {
    const { url, port } = await startRedis(PASSWORD);
    await expect(relayWith({ redis: url.replace(PASSWORD, 'guess') })).rejects.toThrow(
      new RegExp(`^Redis at 127.0.0.1:${port} cannot be used: it wants another user name or password.$`),
    );
  });
});
