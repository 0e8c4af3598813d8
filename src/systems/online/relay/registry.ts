// What relay processes must agree on: who holds each room, and the messages for clients who are on another process.

export interface Holder {
  /** A hash of the room's secret. The secret itself is not kept. */
  readonly digest: string;
  /** How many times the room has been handed over. */
  readonly term: number;
  /** Tells one connection from another with the same key. */
  readonly connection: string;
}

/** Any promise here is rejected while it is not up. */
export interface Registry {
  readonly isUp: boolean;
  /** Called when it goes down. Every subscription is then lost, and perhaps every room. */
  onDown?: () => void;
  /** Takes a room, unless it is held with another secret or a later term. */
  claim(code: string, holder: Holder): Promise<boolean>;
  /** Puts off a room's expiry, unless another connection has claimed it. */
  keep(code: string, holder: Holder): Promise<boolean>;
  has(code: string): Promise<boolean>;
  /** Hears what other processes publish for a room. */
  subscribe(code: string, hear: (text: string) => void): Promise<void>;
  unsubscribe(code: string): void;
  publish(code: string, text: string): void;
  close(): void;
}

/** For a relay that is one process. Past `capacity` it forgets the room that has been without a host for longest. */
export function memoryRegistry(expiryMs: number, capacity: number): Registry {
  /** In order of expiry. */
  const rooms = new Map<string, Holder & { expires: number }>();

  function holderOf(code: string): Holder | undefined {
    for (const [oldest, { expires }] of rooms) {
      if (expires > performance.now() && rooms.size <= capacity) break;
      rooms.delete(oldest);
    }
    return rooms.get(code);
  }

  function hold(code: string, holder: Holder, allows: (before: Holder) => boolean): boolean {
    const before = holderOf(code);
    if (before && !allows(before)) return false;
    rooms.delete(code);
    rooms.set(code, { ...holder, expires: performance.now() + expiryMs });
    return true;
  }

  return {
    isUp: true,
    claim: async (code, holder) =>
      hold(code, holder, ({ digest, term }) => digest === holder.digest && term <= holder.term),
    keep: async (code, holder) => hold(code, holder, ({ connection }) => connection === holder.connection),
    has: async (code) => holderOf(code) !== undefined,
    subscribe: async () => {},
    unsubscribe() {},
    publish() {},
    close() {},
  };
}
