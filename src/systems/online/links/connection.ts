// What links and rooms have in common: a state that is watched, and an end.
import type { Connection, LinkState, Problem } from '../rules/link.ts';

export abstract class BaseConnection implements Connection {
  state: LinkState = 'connecting';
  problem: Problem | undefined;
  onChange?: () => void;

  /** Lets go of timers and connections. It is called once. */
  protected abstract release(): void;

  /** Gives whether anything changed. */
  protected become(state: Exclude<LinkState, 'closed'>, problem?: Problem): boolean {
    if (this.state === 'closed' || (state === this.state && problem === this.problem)) return false;
    this.state = state;
    this.problem = problem;
    this.onChange?.();
    return true;
  }

  close(problem?: Problem): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.problem = problem;
    this.release();
    // Whoever closed it may be in the middle of something.
    Promise.resolve().then(() => this.onChange?.());
  }
}
