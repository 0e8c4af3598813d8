// Follows a trace as far as one move, and keeps what the stand needs to open it.
import type { Log } from '../../../core/log.ts';
import type { Choice } from '../../../player/tabletop.ts';
import type { Size } from '../../../stage/scene.ts';
import type { Line } from '../../trace/format.ts';

export interface TracedMove {
  readonly choice: Choice;
  /** Its last entry is the move that was asked for. */
  readonly log: Log<unknown, unknown>;
  readonly seat: number;
  /** Of the window. */
  readonly size: Size;
}

export class Seeker {
  found?: TracedMove;
  /** The number of the move reached, as a finding would give it. */
  move = -1;

  constructor(private readonly wanted: number) {}

  readonly isThere = (): boolean => this.move >= this.wanted;

  readonly take = (line: Line): void => {
    if (this.isThere()) return;
    if (line.type === 'board') {
      this.found = { choice: line.choice as Choice, log: line.log, seat: line.seat, size: line.window };
      this.move++;
    } else if (line.type === 'move' && this.found) {
      const { log } = this.found;
      const added = line.entries.slice(0, this.wanted - this.move);
      this.found = { ...this.found, log: { ...log, entries: log.entries.slice(0, line.kept).concat(added) } };
      this.move += added.length;
    }
  };
}
