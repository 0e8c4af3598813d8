// The studio's side of HTTP: who may ask, and how answers are written. It can write a maker's files, so it listens on
// loopback alone and answers only its own pages.
import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { z } from 'zod';

export const LOOPBACK = '127.0.0.1';
const PORTS_TRIED = 20;
const LARGEST_BODY = { bytes: 4_000_000, why: 'This is over 4 MB, which is more than a content file may hold.' };
/** It comes in base64, which is a third longer. */
const LARGEST_PICTURE = { bytes: 40_001_000, why: 'This picture is over 30 MB. Save it smaller.' };

/** A request that is turned down, with a sentence for the maker. */
export class Refusal extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

/** Listens on the port, or on the next that is free. Gives the one that it took. */
export async function listen(server: Server, first: number): Promise<number> {
  for (let tried = 0; ; tried++) {
    const port = tried < PORTS_TRIED && first + tried <= 65_535 ? first + tried : 0;
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (thrown) {
      if (port === 0 || !['EADDRINUSE', 'EACCES'].includes((thrown as NodeJS.ErrnoException).code ?? '')) throw thrown;
    }
  }
}

/**
 * Any page in the maker's browser can send requests to loopback. One that has pointed its own name at this address
 * shows it in Host, and any other shows it in Origin. The port may differ from ours, as it does through a tunnel.
 */
export function admit({ method, url = '', headers }: IncomingMessage): void {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
  const isOwn = origin === undefined ? method === 'GET' : origin === `http://${host}`;
  const isFollowedLink = /^\/(\?|$)/.test(url) && headers['sec-fetch-dest'] === 'document';
  const isNear = ['none', 'same-origin'].includes(site) || isFollowedLink;
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || !isOwn || !isNear) {
    throw new Refusal(403, 'The studio answers only its own pages. Open the address that "baize dev" printed.');
  }
}

export async function jsonIn(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  const largest = request.url === '/add-picture' ? LARGEST_PICTURE : LARGEST_BODY;
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= largest.bytes) chunks.push(chunk);
  }
  if (size > largest.bytes) throw new Refusal(413, largest.why);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal(400, 'This is not JSON.');
  }
}

export function begin(response: ServerResponse, type: string, code = 200): ServerResponse {
  return response.writeHead(code, {
    'Content-Type': `${type}; charset=utf-8`,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    'Content-Security-Policy': "frame-ancestors 'self'",
    'Cross-Origin-Resource-Policy': 'same-origin',
  });
}

/** An answer that comes a line of JSON at a time. The signal tells when nobody is listening any more. */
export interface Stream<Line> {
  readonly signal: AbortSignal;
  send(line: Line): void;
}

export function streamTo<Line>(response: ServerResponse): Stream<Line> {
  const closed = new AbortController();
  response.on('close', () => closed.abort());
  return {
    signal: closed.signal,
    send(line) {
      if (!response.headersSent) begin(response, 'application/jsonl');
      response.write(`${JSON.stringify(line)}\n`);
    },
  };
}

/** Answers one sort of request. What it gives, unless that is nothing, is the last line of the answer. */
export type Answer = (asked: unknown, stream: Stream<unknown>) => unknown;

/** An answer to requests that fit a schema. */
export const taking =
  <Asked>(schema: z.ZodType<Asked>, answer: (asked: Asked, stream: Stream<unknown>) => unknown): Answer =>
  (asked, stream) => {
    const { data, error } = schema.safeParse(asked);
    if (error) throw new Refusal(400, z.prettifyError(error));
    return answer(data, stream);
  };
