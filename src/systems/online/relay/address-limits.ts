// Keeps one address from taking every connection, or from trying room codes quickly.
import type { IncomingMessage } from 'node:http';
import { isIP, SocketAddress } from 'node:net';
import { Allowance } from './limits.ts';

/** An address may make all its connections afresh once in this many seconds. */
const TURNOVER = 10;

export const isLoopback = (address: string): boolean => /^((::ffff:)?127\.[\d.]+|::1)$/.test(address);

/** An entry of `X-Forwarded-For` as a bare address in its usual spelling. Some proxies add the port, which is new each time. */
const withoutPort = (entry: string): string =>
  (SocketAddress.parse(isIP(entry) === 6 ? `[${entry}]` : entry)?.address ?? entry).replace(/^::ffff:(?=.*\.)/, '');

/** Each proxy adds the address that it heard from to the end of the list. Anything earlier is only the visitor's claim. */
function addressOf({ socket, headers }: IncomingMessage, proxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  return withoutPort(hops[Math.max(0, hops.length - 1 - proxies)]);
}

/** One household has a whole IPv6 network of 64 bits. */
function householdOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

export class AddressLimits {
  private readonly visitors = new Map<string, { open: number; allowance: Allowance }>();

  constructor(
    private readonly most: number,
    /** How many proxies stand between the players and the relay. */
    private readonly proxies: number,
  ) {}

  /** Gives whether a connection may come in, and if so counts it until it closes. */
  admit(request: IncomingMessage): boolean {
    const address = addressOf(request, this.proxies);
    // This is the machine's owner, or a proxy that stands for everybody.
    if (isLoopback(address)) return true;
    const name = householdOf(address);
    const visitor = this.visitors.get(name) ?? { open: 0, allowance: new Allowance(Math.max(1, this.most / TURNOVER)) };
    this.visitors.set(name, visitor);
    if (visitor.open >= this.most || visitor.allowance.debt > 0) return false;
    visitor.allowance.spend();
    visitor.open++;
    request.socket.once('close', () => visitor.open--);
    return true;
  }

  sweep(): void {
    for (const [name, { open, allowance }] of this.visitors)
      if (open === 0 && allowance.isUnused) this.visitors.delete(name);
  }
}
