// The relay: one port for WebSockets, the health endpoint and the game's page.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { MOST_GUESTS, WIRE_VERSION } from '../links/wire.ts';
import { AddressLimits } from './address-limits.ts';
import { Client } from './client.ts';
import { CONNECTIONS_PER_ROOM, LARGEST_FRAME, type Limits, USUAL_LIMITS } from './limits.ts';
import { pageServer } from './page.ts';
import { memoryRegistry, type Registry } from './registry.ts';
import { Rooms, TRY_AGAIN } from './rooms.ts';
import { StartError } from './start-error.ts';

const CHECK_MS = 15_000;
const SWEEP_MS = 60_000;
/** How long pages have to answer a goodbye. */
const FAREWELL_MS = 1000;
const RESTARTING = 1012;
/** How many rooms are remembered for each that may be in use. */
const REMEMBERED = 10;

export interface Settings extends Partial<Limits> {
  readonly host?: string;
  readonly port: number;
  readonly redis?: string;
  /** HTML, built with `SERVED`. */
  readonly page?: string;
  /** How many proxies stand in front of it. `behindProxy` is the same as one. */
  readonly proxies?: number;
  readonly behindProxy?: boolean;
  readonly log?: (line: string) => void;
}

export interface Relay {
  /** The IP address that it listens on. */
  readonly address: string;
  readonly port: number;
  close(): Promise<void>;
}

async function registryFor({ redis, log = () => {} }: Settings, { expiry, rooms }: Limits): Promise<Registry> {
  if (redis === undefined) return memoryRegistry(expiry * 1000, rooms * REMEMBERED);
  const { redisRegistry } = await import('./redis.ts');
  return redisRegistry(redis, expiry * 1000, log);
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
    return server.address() as AddressInfo;
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new StartError(`Port ${port} is in use. Stop what has it, or choose another with --port.`);
    if (code === 'EACCES') throw new StartError(`You may not use port ${port}. Choose one above 1023 with --port.`);
    throw new StartError(
      `This machine cannot listen on "${host}" (${code}). Give --host one of its addresses, or 0.0.0.0 for all.`,
    );
  }
}

function answer(response: ServerResponse, status: number, body: string | object = `${STATUS_CODES[status]}\n`): void {
  const isText = typeof body === 'string';
  response.writeHead(status, {
    'Content-Type': isText ? 'text/plain; charset=utf-8' : 'application/json',
    'Cache-Control': 'no-store',
  });
  response.end(isText ? body : JSON.stringify(body));
}

function turnAway(socket: Duplex, status: number): void {
  socket.on('error', () => {});
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

export async function startRelay(settings: Settings): Promise<Relay> {
  const { host = '127.0.0.1', page, behindProxy = false, proxies = Number(behindProxy), log } = settings;
  const limits = { ...USUAL_LIMITS, ...settings };
  const registry = await registryFor(settings, limits);
  const rooms = new Rooms(registry, limits.rooms);
  const addressLimits = new AddressLimits(limits.perAddress, proxies);
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LARGEST_FRAME });
  const clients = new Map<Duplex, Client>();
  const servePage = page === undefined ? undefined : pageServer(page);

  function respond(request: IncomingMessage, response: ServerResponse): void {
    const path = request.url?.split('?')[0];
    const health = { ok: registry.isUp, version: WIRE_VERSION, rooms: rooms.count, connections: clients.size };
    if (request.method !== 'GET' && request.method !== 'HEAD') answer(response.setHeader('Allow', 'GET, HEAD'), 405);
    else if (path === '/health') answer(response, health.ok ? 200 : 503, health);
    else if (path !== '/') answer(response, 404);
    else if (servePage) servePage(request, response);
    else answer(response, 200, 'This is a relay for games made with Baize. It serves no game of its own.\n');
  }

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!registry.isUp || !server.listening || clients.size >= limits.rooms * CONNECTIONS_PER_ROOM + MOST_GUESTS)
      turnAway(socket, 503);
    else if (!addressLimits.admit(request)) turnAway(socket, 429);
    else
      sockets.handleUpgrade(request, socket, head, (upgraded) => {
        const client = new Client(upgraded, limits.rate);
        clients.set(socket, client);
        socket.once('close', () => clients.delete(socket));
        rooms.receive(client);
      });
  }

  const timeouts = { headersTimeout: CHECK_MS, requestTimeout: CHECK_MS, connectionsCheckingInterval: CHECK_MS };
  const server = createServer(timeouts, respond).on('upgrade', upgrade);
  const { address, port } = await listen(server, host, settings.port).catch((thrown) => {
    registry.close();
    throw thrown;
  });
  server.on('error', (error) => log?.(`A connection could not be taken: ${error.message}`));

  registry.onDown = () => {
    for (const client of clients.values()) client.close(TRY_AGAIN);
  };
  const timers = [
    setInterval(() => {
      for (const client of clients.values()) client.check();
      addressLimits.sweep();
    }, CHECK_MS),
    setInterval(() => rooms.sweep(), Math.min(SWEEP_MS, (limits.expiry * 1000) / 4)),
  ];

  async function close(): Promise<void> {
    for (const timer of timers) clearInterval(timer);
    const closed = new Promise((resolve) => server.close(resolve));
    for (const client of clients.values()) client.close(RESTARTING);
    const deadline = setTimeout(() => {
      server.closeAllConnections();
      for (const socket of clients.keys()) socket.destroy();
    }, FAREWELL_MS);
    await closed;
    clearTimeout(deadline);
    registry.close();
  }

  return { address, port, close };
}
