// A link over a WebRTC data channel. The channel says that it is open long after the other end has gone, so each end
// sends a heartbeat.

import type { IceServer, Link } from '../rules/link.ts';
import { Chunks } from './chunks.ts';
import { BaseConnection } from './connection.ts';

const BEAT_MS = 1000;
/** In beats of silence. A phone that was locked for a moment comes back on the same link. */
const DOUBTFUL = 5;
const DEAD = 90;
/** A channel that has not formed after this many beats says so, and goes on waiting: the other page may be asleep. */
const FORMING = 20;
/** The browser is given this many bytes at a time, since it throws when its own buffer is full. */
const MOST_BUFFERED = 1 << 18;
/** In chunks. Messages that would wait behind more are dropped. */
const MOST_WAITING = 1000;
/** How long last words have to get out. */
const LINGER_MS = 1000;

type PeerClass = typeof RTCPeerConnection;

function peerClass(): PeerClass | undefined {
  if (typeof RTCPeerConnection === 'function') return RTCPeerConnection;
  return typeof window === 'object'
    ? (window as { webkitRTCPeerConnection?: PeerClass }).webkitRTCPeerConnection
    : undefined;
}

export const hasWebRtc = (): boolean => peerClass() !== undefined;

export class Channel extends BaseConnection implements Link {
  readonly kind = 'direct';
  readonly peer: RTCPeerConnection;
  onMessage?: (text: string) => void;

  private readonly channel: RTCDataChannel;
  private readonly chunks = new Chunks();
  private readonly waiting: string[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;
  private silence = 0;

  /** Throws if the browser has no WebRTC, or will not let it be used. */
  constructor(iceServers: readonly IceServer[]) {
    super();
    this.peer = new (peerClass() as PeerClass)({ iceServers: [...iceServers] });
    this.channel = this.peer.createDataChannel('', { negotiated: true, id: 0 });
    this.channel.bufferedAmountLowThreshold = MOST_BUFFERED / 2;
    this.channel.onbufferedamountlow = () => this.flush();
    this.channel.onopen = () => this.hear('');
    this.channel.onmessage = ({ data }) => this.hear(data);
    this.channel.onclose = () => this.close('no-route');
  }

  /** Starts to count silence. Until then it waits for as long as a person takes to carry a code. */
  expect(): void {
    if (this.state !== 'closed') this.timer ??= setInterval(() => this.beat(), BEAT_MS);
  }

  send(text: string): void {
    if (this.state !== 'open' || this.waiting.length > MOST_WAITING) return;
    this.waiting.push(...this.chunks.cut(text));
    this.flush();
  }

  private hear(chunk: unknown): void {
    this.silence = 0;
    this.expect();
    this.become('open');
    const message = typeof chunk === 'string' ? this.chunks.join(chunk) : undefined;
    if (message !== undefined && this.state === 'open') this.onMessage?.(message);
  }

  private beat(): void {
    if (this.waiting.length === 0) this.waiting.push('.');
    this.flush();
    if (++this.silence > DEAD) this.close('no-route');
    else if (this.silence > (this.state === 'open' ? DOUBTFUL : FORMING)) this.become('connecting', 'no-route');
  }

  private flush(): void {
    const { channel, waiting } = this;
    try {
      while (waiting.length > 0 && channel.readyState === 'open' && channel.bufferedAmount < MOST_BUFFERED)
        channel.send(waiting.shift() as string);
    } catch {
      this.close('no-route');
    }
  }

  protected release(): void {
    clearInterval(this.timer);
    this.flush();
    this.channel.close();
    setTimeout(() => this.peer.signalingState === 'closed' || this.peer.close(), LINGER_MS);
  }
}
