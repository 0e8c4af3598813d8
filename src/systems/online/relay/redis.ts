// A registry in Redis, for any number of relay processes. Nothing in it needs to be kept: when Redis comes back empty,
// hosts claim their rooms again.
import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'redis';
import { splitWord, WIRE_VERSION } from '../links/wire.ts';
import type { Holder, Registry } from './registry.ts';
import { StartError } from './start-error.ts';

const PATIENCE_MS = 5000;
const PROBE_MS = 1000;
const RETRY_MS = 500;
/** A Redis that falls this many commands behind loses messages, and the relay keeps its memory. */
const MOST_QUEUED = 20_000;

const HOLD = `
local digest, term, connection = unpack(redis.call('HMGET', KEYS[1], 'digest', 'term', 'connection'))
if digest then
  if ARGV[5] == 'keep' and connection ~= ARGV[3] then return 0 end
  if digest ~= ARGV[1] or tonumber(term) > tonumber(ARGV[2]) then return 0 end
end
redis.call('HSET', KEYS[1], 'digest', ARGV[1], 'term', ARGV[2], 'connection', ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[4])
return 1`;

/** Of both a room's key and its channel. */
const nameOf = (code: string) => `baize:${WIRE_VERSION}:room:${code}`;

const ignore = () => {};

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('timeout')), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Redis's own words are not passed on, since some versions repeat the password in them. */
function causeOf(thrown: unknown): string {
  const { message = '', code = '' } = thrown as NodeJS.ErrnoException;
  if (/WRONGPASS|NOAUTH/.test(message)) return 'it wants another user name or password';
  if (/NOPERM/.test(message)) return 'this user may not run scripts, or use keys and channels that begin "baize:"';
  if (/READONLY/.test(message)) return 'it is a replica. Give the address of the primary';
  if (/^OOM|MISCONF|NOREPLICAS/.test(message)) return 'it refuses to write. See its own log';
  if (/DB index/.test(message)) return 'it has no database of that number';
  if (/unknown command|NOPROTO/.test(message)) return 'Redis 6 or later is needed';
  if (/ENOTFOUND|EAI_AGAIN/.test(code)) return 'no machine has that name';
  if (/CERT|SSL|TLS|SIGNATURE/.test(code)) return `a secure connection could not be made (${code})`;
  return 'it does not answer. Start it, or correct the address';
}

/** Node names no server unless told to, and a hosted Redis needs the name to choose its certificate and its tenant. */
function securityOf(url: string) {
  const { protocol, hostname } = new URL(url);
  const isNamed = isIP(hostname.replace(/^\[|\]$/g, '')) === 0;
  return protocol === 'rediss:' && isNamed ? { tls: true as const, servername: hostname } : {};
}

const clientFor = (url: string) =>
  createClient({
    url,
    // This version of the protocol lets one connection both subscribe and give commands, which keeps them in order.
    RESP: 3,
    maintNotifications: 'disabled',
    disableOfflineQueue: true,
    commandsQueueMaxLength: MOST_QUEUED,
    socket: { reconnectStrategy: false, connectTimeout: PATIENCE_MS, ...securityOf(url) },
  }).on('error', ignore);

class RedisRegistry implements Registry {
  isUp = false;
  onDown?: () => void;

  private readonly process = randomUUID();
  private readonly closing = new AbortController();
  private client: ReturnType<typeof clientFor>;

  constructor(
    private readonly url: string,
    private readonly expiryMs: number,
  ) {
    this.client = clientFor(url);
  }

  /** Tries everything that a relay does, so that a lack of rights shows now and not when a player comes. */
  async connect(): Promise<void> {
    await inTime(this.client.connect());
    await inTime(Promise.all([this.probe(), this.has(this.process), this.client.publish(nameOf(this.process), '')]));
    this.isUp = true;
  }

  /** It writes, because a primary that a failover has made a replica still answers a ping. */
  private probe(): Promise<boolean> {
    return this.hold(this.process, { digest: '', term: 0, connection: '' }, 'claim', 1);
  }

  /** Watches the connection until the registry is closed, and makes a new one whenever it fails or hangs. */
  async tend(log: (line: string) => void): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      const wasUp = this.isUp;
      try {
        await sleep(wasUp ? PROBE_MS : RETRY_MS, undefined, { signal });
        await (wasUp ? inTime(this.probe()) : this.connect());
        if (!wasUp) log('Redis is back.');
      } catch (thrown) {
        if (signal.aborted) return;
        this.disconnect();
        this.client = clientFor(this.url);
        if (wasUp) log(`Redis cannot be used: ${causeOf(thrown)}. Players will reconnect when it is back.`);
        if (wasUp) this.onDown?.();
      }
    }
  }

  private disconnect(): void {
    this.isUp = false;
    if (this.client.isOpen) this.client.destroy();
  }

  private async hold(code: string, { digest, term, connection }: Holder, how: 'claim' | 'keep', ms = this.expiryMs) {
    const parameters = [digest, String(term), connection, String(Math.ceil(ms)), how];
    return (await this.client.eval(HOLD, { keys: [nameOf(code)], arguments: parameters })) === 1;
  }

  claim = (code: string, holder: Holder) => this.hold(code, holder, 'claim');
  keep = (code: string, holder: Holder) => this.hold(code, holder, 'keep');
  has = async (code: string) => (await this.client.exists(nameOf(code))) === 1;

  async subscribe(code: string, hear: (text: string) => void): Promise<void> {
    await this.client.subscribe(nameOf(code), (message) => {
      const [process, text] = splitWord(message);
      if (process !== this.process) hear(text);
    });
  }

  unsubscribe(code: string): void {
    if (this.isUp) this.client.unsubscribe(nameOf(code)).catch(ignore);
  }

  publish(code: string, text: string): void {
    if (this.isUp) this.client.publish(nameOf(code), `${this.process} ${text}`).catch(ignore);
  }

  close(): void {
    this.closing.abort();
    this.disconnect();
  }
}

export async function redisRegistry(url: string, expiryMs: number, log: (line: string) => void): Promise<Registry> {
  let registry: RedisRegistry;
  try {
    if (!/^rediss?:\/\/[^/]/.test(url)) throw new TypeError();
    registry = new RedisRegistry(url, expiryMs);
  } catch {
    throw new StartError(
      'The address of Redis cannot be read. Write it like redis://HOST:6379 or rediss://USER:PASSWORD@HOST:6380, with any of #/?% in a password percent-encoded.',
    );
  }
  try {
    await registry.connect();
  } catch (thrown) {
    registry.close();
    throw new StartError(`Redis at ${new URL(url).host} cannot be used: ${causeOf(thrown)}.`);
  }
  registry.tend(log);
  return registry;
}
