// The link between a host and its own player, who is a guest like any other.
import type { Link, LinkState } from './link.ts';

class End implements Link {
  readonly kind = 'direct';
  state: LinkState = 'open';
  other?: End;
  onMessage?: (text: string) => void;

  /** It arrives after the sender has finished what it is doing, as it would over a network. */
  send(text: string): void {
    if (this.state === 'open') void Promise.resolve().then(() => this.other?.onMessage?.(text));
  }

  close(): void {
    this.state = 'closed';
    if (this.other) this.other.state = 'closed';
  }
}

export function loopback(): [Link, Link] {
  const [near, far] = [new End(), new End()];
  near.other = far;
  far.other = near;
  return [near, far];
}
