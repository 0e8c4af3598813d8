// A connection to a relay that mends itself: it notices silence, and tries again at growing intervals.
import type { Problem } from '../rules/link.ts';
import { type Greeting, type Notice, REFUSED, RELAY, RETRYING, splitWord, WIRE_VERSION } from './wire.ts';

/** Time is counted in ticks, so a page that was asleep does not wake to find that everything has timed out. */
const TICK_MS = 2000;
const PING_AFTER = 2;
const DEAD_AFTER = 6;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;
const MOST_BUFFERED = 1 << 23;
const NORMAL = 1000;

const PASSING: readonly Problem[] = ['no-room', 'full'];
const FINAL: readonly Problem[] = ['version', 'replaced', 'bad-code'];

export interface Listener {
  notice(notice: Notice, detail: string): void;
  hear(address: string, text: string): void;
  /** It is out of the room, and will try again. */
  out(problem: Problem): void;
  /** It has been refused for good. */
  close(problem: Problem): void;
  tick(): void;
}

export class RelaySocket {
  private socket: WebSocket | undefined;
  private isIn = false;
  private silence = 0;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly address: string,
    private readonly greeting: Greeting,
    private readonly listener: Listener,
  ) {
    this.retry = setTimeout(() => this.connect());
  }

  post(address: string, text: string): void {
    if (this.isIn) this.send(`${address} ${text}`);
  }

  close(): void {
    clearInterval(this.ticker);
    clearTimeout(this.retry);
    this.drop(NORMAL);
  }

  private send(frame: string): void {
    const { socket } = this;
    if (socket && socket.readyState === socket.OPEN && socket.bufferedAmount < MOST_BUFFERED) socket.send(frame);
  }

  private connect(): void {
    this.silence = 0;
    try {
      this.socket = new WebSocket(this.address);
    } catch {
      // A secure page may not reach an insecure relay, for one.
      this.fail('no-relay');
      return;
    }
    this.socket.onopen = () => this.send(JSON.stringify({ version: WIRE_VERSION, ...this.greeting }));
    this.socket.onmessage = ({ data }) => this.hear(String(data));
    // A close follows every error.
    this.socket.onerror = () => undefined;
    this.socket.onclose = ({ code, reason }) =>
      this.fail([...PASSING, ...FINAL].find((problem) => code === REFUSED && problem === reason) ?? 'no-relay');
  }

  private hear(frame: string): void {
    this.silence = 0;
    const [address, text] = splitWord(frame);
    if (address === RELAY) {
      const [notice, detail] = splitWord(text);
      this.isIn = true;
      this.listener.notice(notice as Notice, detail);
    } else if (address) this.listener.hear(address, text);
  }

  private tick(): void {
    // Only a connection that lasts counts as a success, or one that is cut at once would be tried without pause.
    if (this.isIn) this.failures = 0;
    if (this.socket && ++this.silence > DEAD_AFTER) this.fail('no-relay');
    else if (this.isIn && this.silence > PING_AFTER) this.send('');
    this.listener.tick();
  }

  private drop(code: number): void {
    const { socket } = this;
    this.socket = undefined;
    this.isIn = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  private fail(problem: Problem): void {
    this.drop(RETRYING);
    if (FINAL.includes(problem)) {
      this.listener.close(problem);
      return;
    }
    // A random share of the wait keeps everyone from coming back to a restarted relay in the same instant.
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
    this.listener.out(problem);
  }
}
