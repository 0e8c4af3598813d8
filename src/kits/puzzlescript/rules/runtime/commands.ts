// The queue of commands that rules fill during a turn.
import { CANCEL, MESSAGE, RESTART } from './constants.ts';
import { lowestBit } from './snapshot.ts';

export class Commands {
  /** A bit for each command in the queue. */
  queued = 0;
  /** The first `outputCount` are the sounds and the message in order of arrival, as the places of their bits. */
  readonly outputs: number[] = [];
  outputCount = 0;
  message = -1;

  clear(): void {
    this.queued = 0;
    this.outputCount = 0;
  }

  queue(commands: number, message: number): boolean {
    if (this.queued & CANCEL || (this.queued & RESTART && !(commands & CANCEL))) return false;
    if (commands & (CANCEL | RESTART)) this.clear();
    this.append(commands, message);
    return true;
  }

  /** Adds to what `queue` has just let in, for a rule whose outputs are not in ascending order. */
  append(commands: number, message = -1): void {
    const fresh = commands & ~this.queued;
    this.queued |= commands;
    if (fresh & MESSAGE) this.message = message;
    for (let rest = fresh & (2 * MESSAGE - 1); rest !== 0; rest &= rest - 1) {
      this.outputs[this.outputCount++] = lowestBit(rest);
    }
  }
}
