// Serves a game's page, marked so that it knows to use this relay.
import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { RELAY_META } from '../links/serving-relay.ts';

/** The page cannot know by what name it will be reached, so a header narrows this to that name. */
export const SERVED = {
  allowed: { 'connect-src': 'ws: wss:' },
  head: `<meta name="${RELAY_META}" content=".">\n`,
};

/** Old browsers do not count a WebSocket as `'self'`. */
function policyFor(host = ''): string {
  const named = /^[a-z\d.-]+(:\d+)?$/i.test(host) ? ` ws://${host} wss://${host}` : '';
  return `connect-src 'self'${named}`;
}

export function pageServer(html: string): (request: IncomingMessage, response: ServerResponse) => void {
  const plain = Buffer.from(html);
  const zipped = gzipSync(plain);
  const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
  return ({ headers }, response) => {
    const isKnown = headers['if-none-match'] === tag;
    const body = /\bgzip\b(?!;\s*q=0(\.0*)?(,|$))/.test(String(headers['accept-encoding'])) ? zipped : plain;
    response.writeHead(isKnown ? 304 : 200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Length': body.length,
      ...(body === zipped && { 'Content-Encoding': 'gzip' }),
      'Content-Security-Policy': policyFor(headers.host),
      // Players with different builds cannot play together, so none may keep an old one.
      'Cache-Control': 'no-cache',
      ETag: tag,
      Vary: 'Accept-Encoding',
    });
    response.end(isKnown ? undefined : body);
  };
}
