// A list of sounds without repeats. They may be added in any order, and come out in the order of their first times.
import type { Seed } from './catalogue.ts';

export class Heard {
  count = 0;
  readonly seeds: Seed[] = [];
  private readonly times: number[] = [];

  add(seed: Seed, time: number): void {
    const { seeds, times } = this;
    let index = 0;
    while (index < this.count && seeds[index] !== seed) index++;
    if (index === this.count) this.count++;
    else if (times[index] <= time) return;
    for (; index > 0 && times[index - 1] > time; index--) {
      seeds[index] = seeds[index - 1];
      times[index] = times[index - 1];
    }
    seeds[index] = seed;
    times[index] = time;
  }
}
