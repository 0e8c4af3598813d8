// Either end of a link that was made through a relay. It uses a direct channel while it has one that works, and the
// relay otherwise.

import type { Link, Problem } from '../rules/link.ts';
import { Chunks } from './chunks.ts';
import { BaseConnection } from './connection.ts';
import { Say } from './wire.ts';

export abstract class RelayedLink extends BaseConnection implements Link {
  kind: Link['kind'] = 'relay';
  onMessage?: (text: string) => void;

  protected direct: Link | undefined;
  /** Whether the other end can be reached through the relay. */
  protected isRelayed = false;
  /** Ticks since the other end was heard through the relay. */
  protected silence = 0;
  private obstacle: Problem | undefined;
  private readonly chunks = new Chunks();

  /** Says something to the other end, through the relay. */
  protected abstract post(text: string): void;

  send(text: string): void {
    if (this.state !== 'open') return;
    if (this.direct?.state === 'open') this.direct.send(text);
    else for (const chunk of this.chunks.cut(text)) this.post(Say.chunk + chunk);
  }

  protected takeChunk(chunk: string): void {
    this.deliver(this.chunks.join(chunk));
  }

  private deliver(message: string | undefined): void {
    if (message !== undefined && this.state === 'open') this.onMessage?.(message);
  }

  /** Takes a channel, which may still be forming, in place of any before it. */
  protected useDirect(direct: Link | undefined): void {
    const before = this.direct;
    this.direct = direct;
    before?.close();
    if (direct) {
      direct.onMessage = (message) => this.deliver(message);
      direct.onChange = () => this.settle();
      if (this.state === 'closed') direct.close();
    }
    this.settle();
  }

  protected reach(): void {
    this.isRelayed = true;
    this.obstacle = undefined;
    this.settle();
  }

  /** The way through the relay is shut. */
  block(obstacle: Problem | undefined): void {
    this.isRelayed = false;
    this.obstacle = obstacle;
    this.settle();
  }

  /** There is no way to the other end. */
  protected strand(problem: Problem | undefined): void {
    this.become('connecting', problem);
  }

  private settle(): void {
    if (this.state === 'closed') return;
    const before = this.kind;
    this.kind = this.direct?.state === 'open' ? 'direct' : 'relay';
    if (this.kind === 'relay' && !this.isRelayed) this.strand(this.obstacle);
    else if (!this.become('open') && this.kind !== before) this.onChange?.();
  }
}
