// Holds a host's messages back, in order, until the changes that they tell of are safely stored.

export class Outbox {
  private readonly queue: Array<{ isReady: boolean; send?(): void }> = [];

  post(send: () => void): void {
    this.queue.push({ isReady: true, send });
    this.flush();
  }

  /** Whatever is posted from now on waits until the function that this gives has been called. */
  hold(): () => void {
    const barrier = { isReady: false };
    this.queue.push(barrier);
    return () => {
      barrier.isReady = true;
      this.flush();
    };
  }

  /** Stops waiting, for a party that is over. */
  release(): void {
    for (const entry of this.queue) entry.isReady = true;
    this.flush();
  }

  private flush(): void {
    while (this.queue[0]?.isReady) this.queue.shift()?.send?.();
  }
}
