// A host's end of one link: who is at the other, when they last spoke, and how much more they may say.
import type { Link } from './link.ts';
import type { Outbox } from './outbox.ts';
import { HEARTBEAT_MS, type Message, SILENCE_MS } from './protocol.ts';

/** Messages past this rate are dropped, so that one guest cannot keep the host from the rest. */
const ALLOWANCE = { most: 60, perMs: 20 / 1000 };

export class Peer {
  /** Set by a greeting that is accepted. */
  caller?: { readonly member: number; readonly page: string; readonly call: number };
  /** The number of the last update that was sent since the guest's greeting. */
  serial = 0;
  sentAt = 0;
  private recalledAt = -Infinity;
  private allowance = ALLOWANCE.most;

  constructor(
    readonly link: Link,
    public heardAt: number,
    private readonly outbox: Outbox,
  ) {}

  /** Notes that a message has come, and says whether to read it. */
  hear(time: number): boolean {
    this.allowance = Math.min(ALLOWANCE.most, this.allowance + (time - this.heardAt) * ALLOWANCE.perMs);
    this.heardAt = time;
    if (this.allowance < 1) return false;
    this.allowance--;
    return true;
  }

  /** Says whether to play the whole game again for this guest, which is too much work to do whenever it asks. */
  mayRecall(time: number): boolean {
    if (time - this.recalledAt < HEARTBEAT_MS) return false;
    this.recalledAt = time;
    return true;
  }

  isLive(time: number): boolean {
    return this.link.state === 'open' && time - this.heardAt < SILENCE_MS;
  }

  send(message: Message, time: number): void {
    this.sentAt = time;
    const text = JSON.stringify(message);
    this.outbox.post(() => this.link.send(text));
  }
}
