// Results as CSV, one row to each, for a spreadsheet.
import type { Result } from '../experiment.ts';

type Cell = string | number | undefined;

/** A spreadsheet would run text that starts like a formula. */
function written(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = cell.replace(/\p{Cc}/gu, ' ').replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function cellsOf(result: Result): Record<string, Cell> {
  const { id, kind, name, version, bot, careless, overlooks, screen, games, wins, rate, verdict, unfinished } = result;
  const { interval, aim, change, moves } = result;
  return {
    ...{ id, kind, name, version, bot, careless, overlooks, screen },
    ...Object.fromEntries(Object.entries(result.options).map(([option, value]) => [`option.${option}`, value])),
    ...{ games, wins, rate, low: interval[0], high: interval[1], aimLow: aim?.[0], aimHigh: aim?.[1], verdict },
    ...{ change: change?.difference, changeLow: change?.interval[0], changeHigh: change?.interval[1] },
    ...{ unfinished, movesLow: moves?.low, movesMedian: moves?.median, movesHigh: moves?.high },
    ...{ boardsMedian: result.boards?.median, minutesMedian: result.minutes?.median, draws: result.draws },
    ...{ scoreLow: result.scores?.low, scoreMedian: result.scores?.median, scoreHigh: result.scores?.high },
    ...Object.fromEntries((result.stars ?? []).map(({ stars, rate: share }) => [`stars.${stars}`, share])),
    ...Object.fromEntries((result.seats ?? []).map((seat, index) => [`seat.${index + 1}`, seat.rate])),
    ...Object.fromEntries((result.earnings ?? []).map((earned) => [`earned.${earned.id}`, earned.spread.mean])),
  };
}

export function csvLines(results: readonly Result[]): string[] {
  const rows = results.map(cellsOf);
  const head = [...new Set(rows.flatMap(Object.keys))];
  return [head, ...rows.map((row) => head.map((name) => row[name]))].map((cells) => cells.map(written).join(','));
}
