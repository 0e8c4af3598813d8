// The report's two kinds of chart, drawn with plain elements so that their words wrap and scale with the page.

import { clamp } from '../../../core/numbers.ts';
import { escapeHtml } from '../../build/html.ts';
import type { Interval, Spread } from '../statistics.ts';

export type Tone = 'plain' | 'good' | 'doubtful' | 'bad' | 'faint';

/** A value with its interval, and any band that it should lie in. */
export interface Mark {
  readonly label: string;
  readonly value?: number;
  readonly interval?: Interval;
  readonly band?: Interval;
  readonly tone: Tone;
  /** The value in words, and a note on it, so that nothing is told by colour alone. */
  readonly figure: string;
  readonly note?: string;
}

export interface Axis {
  readonly ticks: readonly number[];
  write(tick: number): string;
  /** A value that gets a heavier line. */
  readonly rule?: number;
}

const MOST_BARS = 24;

/** Round numbers that take in a range in about four steps, none smaller than `finest`. */
export function ticksOver(low: number, high: number, finest: number): number[] {
  const rough = Math.max(finest, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough - 1e-12) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, index) => (first + index) * step);
}

export function intervalChart(marks: readonly Mark[], { ticks, write, rule }: Axis): string {
  const along = (value: number) => (100 * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  const at = (value: number) => `left:${clamp(along(value), 0, 100).toFixed(2)}%`;
  const over = ([low, high]: Interval) => `${at(low)};right:${Math.max(0, 100 - along(high)).toFixed(2)}%`;
  const shape = (name: string, style: string) => `<i class="${name}" style="${style}"></i>`;
  const grid =
    ticks.map((tick) => shape('tick', at(tick))).join('') + (rule === undefined ? '' : shape('rule', at(rule)));
  const rows = marks.map(({ label, value, interval, band, tone, figure, note = '' }) => {
    const drawn = [
      band && shape('band', over(band)),
      interval && shape('interval', over(interval)),
      value !== undefined && shape('dot', at(value)),
    ];
    return `<div class="row ${tone}"><span class="label">${escapeHtml(label)}</span><span class="track">${grid}${drawn.filter(Boolean).join('')}</span><span class="figure"><b>${escapeHtml(figure)}</b> ${escapeHtml(note)}</span></div>`;
  });
  const scale = ticks.map((tick) => `<span style="${at(tick)}">${escapeHtml(write(tick))}</span>`).join('');
  return `<div class="chart">${rows.join('\n')}<div class="row scale"><span class="label"></span><span class="track">${scale}</span><span class="figure"></span></div></div>`;
}

/** Histograms that are given the same `range` can be read against each other. */
export function histogram(
  title: string,
  spread: Spread,
  [least, most]: Interval = [spread.least, spread.most],
): string {
  const start = Math.floor(least);
  const width = Math.ceil((most - start + 1) / MOST_BARS);
  const binOf = (value: number) => Math.floor((value - start) / width);
  const bins = Array.from({ length: binOf(most) + 1 }, () => 0);
  for (const [value, games] of spread.counts) bins[binOf(value)] += games;
  const tallest = Math.max(...bins);
  const bars = bins.map((games, bin) => {
    const from = start + bin * width;
    const tip = `${width > 1 ? `${from} to ${from + width - 1}` : from}: ${games}`;
    const height = games > 0 ? Math.max(2, (100 * games) / tallest).toFixed(1) : 0;
    return `<i${bin === binOf(spread.median) ? ' class="median"' : ''} style="height:${height}%" title="${tip}"></i>`;
  });
  const middle = `median ${spread.median}, mostly ${spread.low} to ${spread.high}`;
  const ends = bins.length > 1 ? [start, start + bins.length * width - 1] : [];
  return `<figure><figcaption><b>${escapeHtml(title)}</b>${middle}</figcaption><div class="bars">${bars.join('')}</div><div class="ends">${ends.map((end) => `<span>${end}</span>`).join('')}</div></figure>`;
}
