// A guest holds only what its host has told it, and keeps asking until it is answered.
import { clamp } from '../../../core/numbers.ts';
import type { Reason } from '../../../core/rules.ts';
import type { Link } from './link.ts';
import {
  type Build,
  HEARTBEAT_MS,
  type Intent,
  type Message,
  type Pass,
  PROTOCOL,
  parseMessage,
  type Request,
  SILENCE_MS,
  type TimeLeft,
  type Update,
} from './protocol.ts';
import { Stopwatch } from './stopwatch.ts';

interface Identity {
  readonly build: Build;
  readonly token: string;
  /** A secret of this page's own. */
  readonly page: string;
  readonly name: string;
  /** Whether to give way to another page that is using the token. */
  readonly yields?: boolean;
}

export interface News {
  readonly state: Update;
  /** The intent that this state answers, and why it was refused if it was. */
  readonly answer?: { readonly intent: Intent; readonly reason?: Reason };
}

export type Refused = Extract<Message, { type: 'refused' }>;

const RETRY_MS = 1000;

export class Guest {
  /** The host's latest update, which is kept while the host cannot be reached. */
  state?: Update;
  /** Whether the host has answered this call, and is still heard from. */
  isConnected = false;
  refused?: Refused;
  onNews?: (news: News) => void;
  onHandover?: (party: unknown, key: string | undefined) => void;
  onPass?: (pass: Pass) => void;
  /** Makes a new link, in place of one that seems open and carries nothing. */
  redial?: () => Link;

  private readonly watch: Stopwatch;
  private call = 0;
  private serial = 0;
  private wasOpen = false;
  private heardAt = 0;
  private sentAt = -Infinity;
  private askedAt = 0;
  private lastId = 0;
  private lacksPast = false;
  /** Requests that wait their turn. Only the first is ever sent, and it gets its id then. */
  private readonly intents: Array<{ intent: Intent; id?: number }> = [];
  private timed?: { countdown: TimeLeft; at: number };

  constructor(
    private readonly identity: Identity,
    public link: Link,
    now: () => number,
  ) {
    this.watch = new Stopwatch(now);
    this.use(link);
  }

  /** Carries on over another link. */
  use(link: Link): void {
    if (link !== this.link) this.link.close();
    this.link = link;
    this.wasOpen = false;
    this.callAgain();
    link.onMessage = (text) => link === this.link && this.receive(text);
    link.onChange = () => this.tick();
    this.tick();
  }

  ask(intent: Intent): void {
    this.intents.push({ intent });
    this.tick();
  }

  /** Asks for the whole game so far, again with each heartbeat until an update has it. */
  recall(): void {
    if (this.lacksPast) return;
    this.lacksPast = true;
    if (this.isConnected) this.sayHere();
  }

  pass(person: number, code: string): void {
    this.send({ type: 'pass', person, code });
  }

  /** Gives up the seat for good. */
  leave(): void {
    this.send({ type: 'bye' });
  }

  /** The deadline, counted down by this device's own clock from what the host last said was left. */
  countdown(): { id: string | number; left: number } | undefined {
    if (!this.timed || !this.isConnected) return undefined;
    const { id, ms, left } = this.timed.countdown;
    return { id, left: clamp(left - (this.watch.time - this.timed.at), 0, ms) };
  }

  /** Call it several times a second. */
  tick(): void {
    this.watch.advance();
    const { time } = this.watch;
    const isOpen = this.link.state === 'open' && !this.refused;
    if (isOpen && !this.wasOpen) this.heardAt = time;
    if (isOpen !== this.wasOpen || (this.isConnected && time - this.heardAt >= SILENCE_MS)) this.callAgain();
    this.wasOpen = isOpen;
    if (!isOpen) return;
    if (this.redial && time - this.heardAt >= 2 * SILENCE_MS) this.use(this.redial());
    else if (this.isConnected) this.keepUp(time);
    else if (time - this.sentAt >= RETRY_MS) this.greet();
  }

  private callAgain(): void {
    this.call++;
    this.serial = 0;
    this.isConnected = false;
    this.sentAt = -Infinity;
  }

  private greet(): void {
    const { build, token, page, name, yields = false } = this.identity;
    const isFirst = this.state === undefined;
    this.send({
      type: 'hello',
      protocol: PROTOCOL,
      build,
      token,
      page,
      call: this.call,
      name,
      yields: yields && isFirst,
    });
  }

  private keepUp(time: number): void {
    const [first] = this.intents;
    if (first && (first.id === undefined || time - this.askedAt >= RETRY_MS)) {
      first.id ??= ++this.lastId;
      this.askedAt = time;
      this.send({ type: 'ask', id: first.id, intent: first.intent });
    }
    if (time - this.sentAt >= HEARTBEAT_MS) this.sayHere();
  }

  private sayHere(): void {
    this.send({ type: 'here', call: this.call, serial: this.serial, lacksPast: this.lacksPast || undefined });
  }

  private send(request: Request): void {
    // Other requests do not put off the next heartbeat, since only these tell the host which updates have arrived.
    if (request.type === 'here' || request.type === 'hello') this.sentAt = this.watch.time;
    this.link.send(JSON.stringify(request));
  }

  private receive(text: string): void {
    const message = parseMessage(text);
    if (!message || this.refused) return;
    this.watch.advance();
    if (message.type === 'refused') {
      this.refused = message;
      this.link.close();
    } else if (message.type === 'who') {
      if (this.isConnected) this.callAgain();
    } else if (message.type === 'handover') this.onHandover?.(message.party, message.key);
    else if (message.type === 'pass') this.onPass?.(message);
    else if (message.call === this.call) this.heed(message);
    this.tick();
  }

  private heed(message: Extract<Message, { call: number }>): void {
    const { serial, countdown } = message;
    this.heardAt = this.watch.time;
    if (message.type === 'beat' && serial > this.serial) this.sayHere();
    if (message.type === 'beat' ? serial !== this.serial : serial <= this.serial) return;
    this.timed = countdown && { countdown, at: this.watch.time };
    if (message.type === 'beat') return;
    this.serial = serial;
    this.state = message;
    if (!message.sight || message.sight.past) this.lacksPast = false;
    this.isConnected = true;
    const { id, reason } = message.answered;
    this.lastId = Math.max(this.lastId, id);
    const answered = (this.intents[0]?.id ?? Infinity) <= id ? this.intents.shift() : undefined;
    this.onNews?.({ state: message, answer: answered && { intent: answered.intent, reason } });
  }
}
