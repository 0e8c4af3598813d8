// Which groups may have something to do. A group sleeps until a plane that it watches changes, and is dormant while
// something that it needs is absent. Each set has a bit for every group.
import type { Plan } from './plan.ts';

export class Agenda {
  private readonly awake: number[] = [];
  private readonly dormant: number[] = [];
  private readonly words: number;

  constructor(private readonly plan: Plan) {
    this.words = plan.groupWords;
    for (let word = 0; word < this.words; word++) {
      this.awake.push(-1);
      this.dormant.push(0);
    }
  }

  /** The first group from `start` on that is due. It may be any number from `end` up if there is none before `end`. */
  nextDue(start: number, end: number): number {
    for (let index = start; index < end; index = (index | 31) + 1) {
      const due = (this.awake[index >> 5] & ~this.dormant[index >> 5]) >> index;
      if (due !== 0) return index + 31 - Math.clz32(due & -due);
    }
    return end;
  }

  isAwake(group: number): boolean {
    return (this.awake[group >> 5] & (1 << group)) !== 0;
  }

  wake(group: number): void {
    this.awake[group >> 5] |= 1 << group;
  }

  sleep(group: number): void {
    this.awake[group >> 5] &= ~(1 << group);
  }

  suspend(group: number): void {
    this.dormant[group >> 5] |= 1 << group;
  }

  gained(plane: number): void {
    this.wakeAll(this.plan.gainWatchers, plane);
  }

  lost(plane: number): void {
    this.wakeAll(this.plan.lossWatchers, plane);
  }

  /** A plane that was empty is not any more. */
  appeared(plane: number): void {
    const { dormant, words } = this;
    for (let word = 0; word < words; word++) dormant[word] &= ~this.plan.dependants[plane * words + word];
  }

  private wakeAll(watchers: Int32Array, plane: number): void {
    const { awake, words } = this;
    if (words === 1) awake[0] |= watchers[plane];
    else for (let word = 0; word < words; word++) awake[word] |= watchers[plane * words + word];
  }
}
