// The page that `baize sim --report` writes. It has no script and loads nothing.

import { readText } from '../../build/disk.ts';
import { ownFile } from '../../build/home.ts';
import { DEFAULT_ICON, escapeHtml, headOf } from '../../build/html.ts';
import { verdictsIn } from '../aims.ts';
import type { ItemResult, Result, Verdict } from '../experiment.ts';
import type { Interval } from '../statistics.ts';
import { type Axis, histogram, intervalChart, type Mark, type Tone, ticksOver } from './charts.ts';
import * as sheets from './sheets.ts';

const TONES: Record<Verdict | ItemResult['verdict'], Tone> = {
  met: 'good',
  unsure: 'doubtful',
  low: 'bad',
  high: 'bad',
  helps: 'good',
  hurts: 'bad',
  unclear: 'plain',
  unused: 'faint',
  unmet: 'faint',
};

const PERCENTS: Axis = { ticks: [0, 0.25, 0.5, 0.75, 1], write: (tick) => `${100 * tick}%` };

function aroundZero(intervals: readonly Interval[]): Axis {
  const ticks = ticksOver(Math.min(0, ...intervals.flat()), Math.max(0, ...intervals.flat()), 0.01);
  return { ticks, rule: 0, write: (tick) => String(Math.round(100 * tick)).replace(/^[1-9]/, '+$&') };
}

function tableOf(sheet: sheets.Sheet): string {
  const classes = sheet.head.map((_, column) => (sheets.isFigures(sheet, column) ? ' class="figures"' : ''));
  const row = (cells: readonly string[], tag: string) =>
    `<tr>${cells.map((cell, column) => `<${tag}${classes[column]}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  const rows = [row(sheet.head, 'th'), ...sheet.rows.map((cells) => row(cells, 'td'))];
  return `<details><summary>The figures</summary><div class="scroll"><table>${rows.join('\n')}</table></div></details>`;
}

const part = (title: string, key: string, chart: string, sheet?: sheets.Sheet): string =>
  `<h3>${escapeHtml(title)}</h3><p class="key">${key}</p>${chart}${sheet ? tableOf(sheet) : ''}`;

function ratesPart(title: string, results: readonly Result[]): string {
  const marks = results.map(
    (result): Mark => ({
      label: sheets.labelOf(result),
      ...(result.games > 0 && { value: result.rate, interval: result.interval }),
      band: result.aim,
      tone: result.verdict ? TONES[result.verdict] : 'plain',
      figure: result.games > 0 ? sheets.percent(result.rate) : '',
      note: sheets.verdictText(result)?.toLowerCase(),
    }),
  );
  const key = [
    'The dot is the rate, and the line is its 95% interval.',
    results.some(({ aim }) => aim) ? 'The shaded band is the aim.' : '',
    results.some(({ kind }) => kind === 'boards') ? 'On the map, only first tries count.' : '',
  ];
  return part('Win rates', key.join(' '), intervalChart(marks, PERCENTS), sheets.ratesSheet(title, results));
}

/** Only the stars that have an aim. */
function starsPart(results: readonly Result[]): string {
  const marks = results.flatMap((result) =>
    (result.stars ?? []).flatMap(({ stars, rate: value, interval, aim: band, verdict }): Mark[] => {
      if (!verdict) return [];
      const label = `${sheets.labelOf(result)}: ${stars} stars`;
      const note = sheets.STAR_VERDICTS[verdict].toLowerCase();
      return [{ label, value, interval, band, tone: TONES[verdict], figure: sheets.percent(value), note }];
    }),
  );
  if (marks.length === 0) return '';
  const key = 'The share of wins that earn at least so many. The shaded band is the aim.';
  return part('Stars', key, intervalChart(marks, PERCENTS), sheets.starsSheet(results));
}

function changesPart(results: readonly Result[]): string {
  const marks = results.flatMap(({ change, ...result }): Mark[] => {
    if (!change) return [];
    const { difference: value, interval } = change;
    const note = interval[0] > 0 ? 'higher' : interval[1] < 0 ? 'lower' : 'no clear change';
    const tone = interval[0] > 0 || interval[1] < 0 ? 'plain' : 'faint';
    return [{ label: sheets.labelOf(result), value, interval, tone, figure: sheets.signed(value), note }];
  });
  if (marks.length === 0) return '';
  const key = `Percentage points against ${escapeHtml(results[0].version ?? '')}, on the same seeds.`;
  return part(
    'What changes',
    key,
    intervalChart(marks, aroundZero(marks.map(({ interval = [0, 0] }) => interval as Interval))),
  );
}

function movesPart(results: readonly Result[]): string {
  const spreads = results.flatMap((result) =>
    result.moves && result.kind !== 'journey' ? { result, ...result.moves } : [],
  );
  if (spreads.length === 0) return '';
  const range: Interval = [
    Math.min(...spreads.map(({ least }) => least)),
    Math.max(...spreads.map(({ most }) => most)),
  ];
  const charts = spreads.map((spread) => histogram(sheets.labelOf(spread.result), spread, range));
  const title = results[0].seats ? 'Length of a game, in moves' : 'Moves that a win takes';
  return part(
    title,
    'The dark bar holds the median. Eight games in ten are in the range given.',
    `<div class="many">${charts.join('')}</div>`,
  );
}

function seatsPart(result: Result): string {
  const { seats } = result;
  if (!seats) return '';
  const marks = seats.map(({ rate, interval }, seat): Mark => {
    return { label: `Seat ${seat + 1}`, value: rate, interval, tone: 'plain', figure: sheets.percent(rate) };
  });
  const rule = seats.reduce((total, { rate }) => total + rate, 0) / seats.length;
  const sheet = sheets.seatsSheet(result);
  return part(
    sheet.title,
    'The heavy line is where every seat would be in a fair game.',
    intervalChart(marks, { ...PERCENTS, rule }),
    sheet,
  );
}

function journeyPart(result: Result): string {
  if (result.kind !== 'journey') return '';
  const charts = sheets.spreadsOf(result).map(([name, spread]) => histogram(name, spread));
  const all = sheets.inOrderOfArrival(result);
  const never = all.filter(({ share }) => share === 0).map(({ kind, name }) => `${name} (${kind})`);
  const marks = all
    .filter(({ share }) => share > 0)
    .map(
      ({ kind, name, share, boards }): Mark => ({
        label: `${name} (${kind})`,
        value: boards?.median,
        interval: boards && [boards.low, boards.high],
        tone: share < 0.5 ? 'faint' : 'plain',
        figure: `${Math.round(100 * share) || '<1'}%`,
        note: 'of journeys',
      }),
    );
  const ticks = ticksOver(0, Math.max(0, ...marks.map(({ interval }) => interval?.[1] ?? 0)), 1);
  const [length, unlocks] = [sheets.lengthSheet(result), sheets.unlocksSheet(result)];
  const missed = never.length > 0 ? `<p><b>Never in one journey:</b> ${escapeHtml(never.join(', '))}.</p>` : '';
  const key = 'After how many boards each comes. The dot is the median, and the line holds eight in ten.';
  return (
    part(length.title, "A new player's length and earnings.", `<div class="many">${charts.join('')}</div>`, length) +
    (all.length > 0 ? part(unlocks.title, key, intervalChart(marks, { ticks, write: String }) + missed, unlocks) : '')
  );
}

function itemsPart(result: Result): string {
  const items = sheets.inOrderOfWorth(result);
  if (items.length === 0) return '';
  const marks = items.map(
    ({ kind, name, worth, interval, boards, verdict }): Mark => ({
      label: kind === 'item' ? name : `${name} (${kind})`,
      ...(boards > 0 && { value: worth, interval }),
      tone: TONES[verdict],
      figure: boards > 0 ? sheets.signed(worth) : '',
      note: sheets.ITEM_VERDICTS[verdict],
    }),
  );
  const axis = aroundZero(marks.flatMap(({ interval }) => (interval ? [interval] : [])));
  const sheet = sheets.itemsSheet(result);
  return part(
    sheet.title,
    'The points of win rate that are lost when the same board is played without it.',
    intervalChart(marks, axis),
    sheet,
  );
}

/** Such as `9 of 12 aims are met. 2 are surely off.` Nothing, if there are no aims. */
export function summaryOf(results: readonly Result[]): string {
  const count = (...verdicts: Verdict[]) =>
    results.flatMap(verdictsIn).filter((verdict) => verdicts.includes(verdict)).length;
  const [met, unsure, off] = [count('met'), count('unsure'), count('low', 'high')];
  if (met + unsure + off === 0) return '';
  const notes = [unsure > 0 && `Perhaps off: ${unsure}.`, off > 0 && `Surely off: ${off}.`];
  return [`Aims met: ${met} of ${met + unsure + off}.`, ...notes].filter(Boolean).join(' ');
}

export function reportOf(
  title: string,
  { games, seed }: { games: number; seed: string },
  results: readonly Result[],
): string {
  const sections = sheets.groupsOf(results).map(([heading, group]) => {
    const details = group.map((result) => seatsPart(result) + journeyPart(result) + itemsPart(result));
    const parts = [ratesPart(heading, group), starsPart(group), changesPart(group), movesPart(group), ...details];
    return `<section><h2>${escapeHtml(heading)}</h2>${parts.join('\n')}</section>`;
  });
  const style = readText(ownFile('tools/lab/report/report.css'));
  return `${headOf({ title: `${title}: balance`, language: 'en', icon: DEFAULT_ICON, style })}
</head>
<body>
<header><h1>${escapeHtml(title)}</h1><p class="summary">${summaryOf(results)}</p>
<p class="key">${games} games each, from the seed ${escapeHtml(JSON.stringify(seed))}. These are the rates of bots, which have not been compared with people's.</p></header>
${sections.join('\n')}
</body>
</html>
`;
}
