// One page's connection to the relay: its greeting, its pace, and whether it is still there.
import { createHash, randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { isRecord, parseJson } from '../../../core/data.ts';
import { makeRoomCode, parseRoomCode } from '../links/room-code.ts';
import { ADDRESS_LENGTH, HOST, REFUSED, SECRET_LENGTH, WIRE_VERSION } from '../links/wire.ts';
import type { Problem } from '../rules/link.ts';
import { Allowance, HOST_SHARE, LONGEST_BACKLOG } from './limits.ts';
import type { Holder } from './registry.ts';

const KEY = new RegExp(`^([0-9A-Z]{${SECRET_LENGTH}})\\.(\\d{1,9})$`);
const ADDRESS = new RegExp(`^[0-9A-Z]{${ADDRESS_LENGTH}}$`);

const GREETING_MS = 10_000;
/** How long a page has to answer a close. */
const CLOSING_MS = 5000;
/** A sender who is this far ahead of its rate is cut off. Short of that it is only made to wait. */
const DEEPEST_DEBT_MS = 5000;
const POLICY_VIOLATION = 1008;
/** The codes with which a page closes on purpose. */
const FAREWELLS = [1000, 1001];

export interface Identity {
  readonly code: string;
  readonly address: string;
  /** Only a host has this. */
  readonly holder?: Holder;
}

/** The code comes from the secret, so even a relay that has forgotten every room gives it to nobody else. */
function hostOf(secret: string, term: number): Identity {
  const digest = createHash('sha256').update(secret).digest();
  const holder = { digest: digest.toString('hex'), term, connection: randomUUID() };
  return { code: makeRoomCode(digest), address: HOST, holder };
}

function parseGreeting(text: string): Identity | Problem {
  const greeting = parseJson(text);
  if (!isRecord(greeting) || greeting.version !== WIRE_VERSION) return 'version';
  const { key, room, address } = greeting;
  const held = typeof key === 'string' && KEY.exec(key);
  if (held) return hostOf(held[1], Number(held[2]));
  const code = typeof room === 'string' && parseRoomCode(room);
  return code && typeof address === 'string' && ADDRESS.test(address) ? { code, address } : 'bad-code';
}

export class Client {
  onGreeting?: (identity: Identity) => void;
  onFrame?: (frame: string) => void;
  /** Called once, as soon as either end closes. */
  onGone?: (how: 'left' | 'lost') => void;
  isGone = false;

  private allowance: Allowance | undefined;
  private wasHeard = true;
  private timer: NodeJS.Timeout;

  constructor(
    private readonly socket: WebSocket,
    private readonly rate: number,
  ) {
    this.timer = setTimeout(() => this.cut(), GREETING_MS);
    socket.on('message', (data, isBinary) =>
      isBinary ? this.close(POLICY_VIOLATION, 'Text only') : this.hear(String(data)),
    );
    socket.on('ping', () => (this.allowance ? this.pace(this.allowance) : this.cut()));
    socket.on('pong', () => {
      this.wasHeard = true;
      if (this.allowance) this.pace(this.allowance);
    });
    socket.on('error', () => this.go('lost'));
    socket.on('close', (code) => this.go(FAREWELLS.includes(code) ? 'left' : 'lost'));
  }

  send(frame: string): void {
    if (this.socket.bufferedAmount > LONGEST_BACKLOG) this.cut();
    else if (!this.isGone) this.socket.send(frame);
  }

  refuse(problem: Problem): void {
    this.close(REFUSED, problem);
  }

  close(code: number, reason?: string): void {
    if (this.isGone) return;
    this.go('lost');
    this.socket.close(code, reason);
    this.socket.resume();
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
  }

  /** Cuts it off if it has not been heard since the last call. A browser answers a ping even for a page that sleeps. */
  check(): void {
    if (this.wasHeard) this.socket.ping();
    else this.cut();
    this.wasHeard = false;
  }

  private cut(): void {
    this.go('lost');
    this.socket.terminate();
  }

  private go(how: 'left' | 'lost'): void {
    if (this.isGone) return;
    this.isGone = true;
    clearTimeout(this.timer);
    this.onGone?.(how);
  }

  private hear(frame: string): void {
    if (this.isGone) return;
    this.wasHeard = true;
    if (!this.allowance) this.greet(parseGreeting(frame));
    else if (!this.pace(this.allowance)) return;
    else if (frame) this.onFrame?.(frame);
    else this.send('');
  }

  private greet(identity: Identity | Problem): void {
    clearTimeout(this.timer);
    if (typeof identity === 'string') this.refuse(identity);
    else {
      this.allowance = new Allowance(this.rate * (identity.holder ? HOST_SHARE : 1));
      this.onGreeting?.(identity);
    }
  }

  /** Counts a frame, and gives whether the client may stay. */
  private pace(allowance: Allowance): boolean {
    allowance.spend();
    const { debt } = allowance;
    if (debt > DEEPEST_DEBT_MS) this.close(POLICY_VIOLATION, 'Too many messages');
    else if (debt > 0 && !this.isGone) {
      this.socket.pause();
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.socket.resume(), debt);
    }
    return !this.isGone;
  }
}
