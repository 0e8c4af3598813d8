// Work that can wait until the frame in hand is on the screen. Each job is a task of its own, so a touch can come between two.

type Job = () => void;

/** A frame that has used more than this many milliseconds has no time to spare. */
const BUSY_MS = 8;

export class Slices {
  private readonly jobs: Job[] = [];
  private spare?: Job;
  private frameBegan = 0;
  /** A message that is posted in a frame arrives once that frame has been painted. A timer might wait for another. */
  private readonly channel = new MessageChannel();
  private isPosted = false;
  /** Whether a frame is being made now. */
  isInFrame = false;

  constructor(private readonly onFault: (error: unknown) => void) {
    this.channel.port1.onmessage = () => this.runNext();
  }

  /** Makes a frame. What the last one left is done first, so that nothing is ever more than one frame behind. */
  frame(make: Job): void {
    this.frameBegan = performance.now();
    this.finish();
    this.isInFrame = true;
    try {
      make();
    } finally {
      this.isInFrame = false;
    }
  }

  /** Jobs run in the order in which they were first asked for. */
  afterPaint(job: Job): void {
    if (!this.jobs.includes(job)) this.jobs.push(job);
    this.post();
  }

  /** Does a job after the others if the frame has time to spare, and otherwise not at all. */
  ifSpare(job: Job): void {
    this.spare = job;
    this.post();
  }

  /** Does every waiting job now. */
  finish(): void {
    while (this.jobs.length > 0) this.jobs.shift()?.();
  }

  private post(): void {
    if (!this.isPosted) this.channel.port2.postMessage(0);
    this.isPosted = true;
  }

  private runNext(): void {
    const { spare } = this;
    this.isPosted = false;
    if (this.jobs.length === 0) this.spare = undefined;
    const job = this.jobs.shift() ?? (performance.now() - this.frameBegan < BUSY_MS ? spare : undefined);
    if (this.jobs.length > 0 || this.spare) this.post();
    try {
      job?.();
    } catch (error) {
      this.onFault(error);
    }
  }
}
