// A dial turns one marked number, or several in proportion, and works out which setting to try next. It need not be told
// which way makes a game easier: it finds two settings on either side of the aim, and closes in between them.
import { clamp } from '../../../core/numbers.ts';
import type { Mark } from '../section.ts';
import type { Site, Values } from './numbers.ts';

/** How far a setting's rate is above its aim, as log-odds. */
interface Reading {
  readonly setting: number;
  readonly miss: number;
}

/** Several numbers are set as a percentage of what they were. */
const PERCENTAGES = { from: 5, to: 1000, step: 5 };

type Range = Pick<Mark, 'from' | 'to' | 'step'>;

export class Dial {
  setting: number;
  private readonly readings: Reading[] = [];

  /** `stride` is the length of its first move. */
  constructor(
    private readonly range: Range,
    protected readonly start: number,
    private readonly stride = Math.max(Math.abs(start) / 5, (range.to - range.from) / 40),
  ) {
    this.setting = start;
  }

  /**
   * Notes how the present setting did, and moves to the next. Returns false if none is left to try. If it is known that the
   * rate `rises` with the setting, only the promising way is tried.
   */
  turn(miss: number, rises = false): boolean {
    this.readings.push({ setting: this.setting, miss });
    this.readings.sort((a, b) => a.setting - b.setting);
    const next = this.next(rises);
    if (next === undefined || this.readings.some(({ setting }) => setting === next)) return false;
    this.setting = next;
    return true;
  }

  /** Goes back to the setting that came nearest. Of equals, it takes the least change. */
  settle(): void {
    const far = ({ setting }: Reading) => Math.abs(setting - this.start);
    const [best] = this.readings.toSorted((a, b) => Math.abs(a.miss) - Math.abs(b.miss) || far(a) - far(b));
    this.setting = best?.setting ?? this.start;
  }

  private next(rises: boolean): number | undefined {
    const { readings, range } = this;
    const crossing = readings.findIndex(({ miss }, index) => index > 0 && miss > 0 !== readings[index - 1].miss > 0);
    if (crossing < 0) return this.further(rises);
    const [low, high] = [readings[crossing - 1], readings[crossing]];
    // Log-odds are near enough straight to aim by, but keeping off the ends makes sure that the gap shrinks.
    const along = clamp(low.miss / (low.miss - high.miss), 0.15, 0.85);
    const inside = { ...range, from: Math.max(range.from, low.setting + 1), to: Math.min(range.to, high.setting - 1) };
    const setting = fitted(low.setting + along * (high.setting - low.setting), inside);
    return setting >= inside.from && setting <= inside.to ? setting : undefined;
  }

  /** Goes on past the end that is nearer the aim, by ever longer strides, and then past the other. */
  private further(rises: boolean): number | undefined {
    const { readings, range } = this;
    const [low, high] = [readings[0], readings[readings.length - 1]];
    const stride = Math.max(range.step, this.stride, high.setting - low.setting);
    const up = fitted(high.setting + stride, range);
    const down = fitted(low.setting - stride, range);
    const ways = [up > high.setting ? up : undefined, down < low.setting ? down : undefined];
    if (rises) return ways[low.miss > 0 ? 1 : 0];
    return (Math.abs(low.miss) < Math.abs(high.miss) ? ways.reverse() : ways).find((way) => way !== undefined);
  }
}

/** A dial on numbers in a game's files. */
export class NumbersDial extends Dial {
  private readonly bases: number[];

  constructor(
    readonly sites: readonly Site[],
    private readonly mark: Range,
    values: Values,
  ) {
    const bases = sites.map((site) => values.get(site) ?? site.value);
    const [{ isList, value }] = sites;
    const own = isList ? { ...mark, from: Math.min(mark.from, value), to: Math.min(mark.to, value) } : mark;
    super(sites.length > 1 ? PERCENTAGES : own, sites.length > 1 ? 100 : bases[0]);
    this.bases = bases;
  }

  /** What each number is at the present setting. */
  values(): [Site, number][] {
    return this.sites.map((site, index) => {
      if (this.setting === this.start) return [site, this.bases[index]];
      const value = this.sites.length > 1 ? fitted((this.bases[index] * this.setting) / 100, this.mark) : this.setting;
      return [site, site.isList ? Math.min(value, site.value) : value];
    });
  }
}

/** The nearest multiple of the step that is in range. */
export function fitted(value: number, { from, to, step }: Range): number {
  return step * Math.min(Math.floor(to / step), Math.max(Math.ceil(from / step), Math.round(value / step)));
}
