// Keeps one address from taking every connection, or from trying room codes quickly.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { Allowance } from './limits.ts';

/** An address may make all its connections afresh once in this many seconds. */
const TURNOVER = 10;

export const isLoopback = (address: string): boolean => /^((::ffff:)?127\.[\d.]+|::1)$/.test(address);

/** One household has a whole IPv6 network of 64 bits. */
function householdOf(address: string): string {
  if (isIP(address) !== 6 || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

export class Doorkeeper {
  private readonly visitors = new Map<string, { open: number; allowance: Allowance }>();

  constructor(
    private readonly most: number,
    private readonly isBehindProxy: boolean,
  ) {}

  /** Gives whether a connection may come in, and if so counts it until it closes. */
  admit({ socket, headers }: IncomingMessage): boolean {
    // A proxy adds to the end of the list, and the rest is whatever the visitor claims.
    const forwarded = this.isBehindProxy
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-1)
          ?.trim()
      : '';
    const address = forwarded || socket.remoteAddress || '';
    // This is the machine's owner, or a proxy that stands for everybody.
    if (isLoopback(address)) return true;
    const name = householdOf(address);
    const visitor = this.visitors.get(name) ?? { open: 0, allowance: new Allowance(Math.max(1, this.most / TURNOVER)) };
    this.visitors.set(name, visitor);
    if (visitor.open >= this.most || visitor.allowance.debt > 0) return false;
    visitor.allowance.spend();
    visitor.open++;
    socket.once('close', () => visitor.open--);
    return true;
  }

  sweep(): void {
    for (const [name, { open, allowance }] of this.visitors)
      if (open === 0 && allowance.isUnused) this.visitors.delete(name);
  }
}
