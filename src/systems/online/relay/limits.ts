// How much a relay takes from anyone, and the means of counting it.

export interface Limits {
  /** Rooms that have a client on this process. */
  readonly rooms: number;
  /** Frames a second from a guest. A host may send `HOST_SHARE` times as many. */
  readonly rate: number;
  /** Connections at once from one address. */
  readonly perAddress: number;
  /** Seconds for which a room outlasts its host. */
  readonly expiry: number;
}

export const USUAL_LIMITS: Limits = { rooms: 2000, rate: 60, perAddress: 200, expiry: 3600 };

export const HOST_SHARE = 10;
/** In bytes. Pages cut their messages into chunks of 16 KiB. */
export const LARGEST_FRAME = 17 * 1024;
/** In bytes. A client who is this far behind in reading is cut off. */
export const LONGEST_BACKLOG = 4 << 20;
/** A process takes this many connections for each room that it may hold, counted over them all. */
export const CONNECTIONS_PER_ROOM = 8;

/** How many seconds of its rate an allowance can save up. */
const BURST = 4;

export class Allowance {
  /** The time at which all that has been spent will have been earned. */
  private clearAt = 0;

  constructor(private readonly perSecond: number) {}

  /** How many milliseconds ahead of its rate it is. Nought or less is within it. */
  get debt(): number {
    return this.clearAt - performance.now() - BURST * 1000;
  }

  get isUnused(): boolean {
    return this.clearAt <= performance.now();
  }

  spend(): void {
    this.clearAt = Math.max(this.clearAt, performance.now()) + 1000 / this.perSecond;
  }
}
