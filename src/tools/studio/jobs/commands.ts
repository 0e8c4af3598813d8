// For each job: the words of its command, and how to tell a maker what came of it.
import { join } from 'node:path';
import { counted } from '../../../content/names.ts';
import { statOf } from '../../build/disk.ts';
import { stemOf } from '../../build/target.ts';
import { writeFiles } from '../../build/write.ts';
import { isOff } from '../../lab/aims.ts';
import type { Result } from '../../lab/experiment.ts';
import { summaryOf } from '../../lab/report/report.ts';
import { groupsOf, ratesSheet, sheetOf, starsSheet } from '../../lab/report/sheets.ts';
import type { Solved } from '../../lab/solve.ts';
import type { Tuned } from '../../lab/tuning/tune.ts';
import type { Packaged } from '../../package/package.ts';
import { verdictText, WORKERS } from '../measure.ts';
import type { Account, Order } from './protocol.ts';

/** Where products go, in the game's folder. */
export const OUT = 'out';

/** The targets that are a folder unless a zip is asked for. One file can be offered, and a folder cannot. */
const isFolderOfFiles = (target: string): boolean => !['android', 'print'].includes(target);

export interface Setting {
  /** The game, as it is named from `folder`. */
  readonly game: string;
  readonly folder: string;
  readonly scratch: string;
}

export interface Command {
  readonly words: string[];
  /** Given what it printed as JSON, and how many files it made or changed. */
  account(printed: never, count: number): Account;
}

const rateSheets = (results: readonly Result[]) =>
  groupsOf(results).flatMap(([title, group]) => [ratesSheet(title, group), starsSheet(group)]);

function tuned({ changes, results }: Tuned): Account {
  const isDoubtful = results.some(isOff);
  const changed = sheetOf('Changes', changes, {
    File: ({ file }) => file,
    Field: ({ field }) => field,
    Was: ({ from }) => from,
    Now: ({ to }) => to,
  });
  return {
    summary: `Changed ${counted(changes.length, 'number')}. ${summaryOf(results)}`,
    isDoubtful,
    advice: isDoubtful ? 'For those that are off, widen the range, tune another number, or change the aim.' : undefined,
    sheets: [changed, ...rateSheets(results)],
  };
}

function generated({ results }: { results: Result[] }): Account {
  const isDoubtful = results.some(isOff);
  return {
    summary: `Added ${counted(results.length, 'level')}. ${summaryOf(results)}`,
    isDoubtful,
    advice: isDoubtful ? 'Change those that are off, or undo this and generate again.' : undefined,
    sheets: rateSheets(results),
  };
}

function solved({ results, hints }: { results: Solved[]; hints?: number }): Account {
  const count = (wanted: Solved['verdict']) => results.filter(({ verdict }) => verdict === wanted).length;
  const parts = [
    `Solved ${count('solved')} of ${counted(results.length, 'level')}.`,
    count('impossible') > 0 && `Impossible: ${count('impossible')}.`,
    hints !== undefined && `Hints are kept for ${hints}.`,
  ];
  return {
    summary: parts.filter(Boolean).join(' '),
    isDoubtful: count('solved') < results.length,
    advice: count('unknown') > 0 ? 'For those that are unknown, allow more seconds.' : undefined,
    sheets: [sheetOf('Levels', results, { Name: ({ name }) => name, Verdict: verdictText })],
  };
}

/** A sheet that is there may hold work that was never imported. */
function freeSheet(folder: string, kind: string): string {
  for (let count = 1; ; count++) {
    const path = join(OUT, `${kind}${count > 1 ? `-${count}` : ''}.csv`);
    if (!statOf(join(folder, path))) return path;
  }
}

export function commandFor(order: Order, { game, folder, scratch }: Setting): Command {
  const inLab = [order.job, game, '--json', `--workers=${WORKERS}`];
  switch (order.job) {
    case 'build':
      return {
        words: ['build', game, '--json'],
        account: () => ({ summary: 'Built.', advice: 'It opens in any browser, with no network. Send it as it is.' }),
      };
    case 'package': {
      const { target, paper } = order;
      const zip = isFolderOfFiles(target) ? [`--out=${join(OUT, `${stemOf(join(folder, game))}-${target}.zip`)}`] : [];
      return {
        words: ['package', game, '--json', `--for=${target}`, ...zip, ...(paper ? [`--paper=${paper}`] : [])],
        account: ({ advice }: Packaged) => ({ summary: 'Packaged.', advice }),
      };
    }
    case 'tune':
      return { words: [...inLab, '--write', `--games=${order.games}`], account: tuned };
    case 'generate':
      return { words: [...inLab, `--levels=${order.levels}`, `--seed=${order.seed}`], account: generated };
    case 'solve':
      return {
        words: [...inLab, `--seconds=${order.seconds}`, ...(order.keepsHints ? ['--write'] : [])],
        account: solved,
      };
    case 'export':
      return {
        words: ['export', game, order.kind, `--out=${freeSheet(folder, order.kind)}`],
        account: () => ({ summary: 'Exported.', advice: 'Change it in a spreadsheet, save it as CSV, and import it.' }),
      };
    case 'import': {
      const path = join(scratch, order.name.replace(/[\\/:\0]/g, ' '));
      writeFiles([[path, Buffer.from(order.base64, 'base64')]]);
      return {
        words: ['import', path, `--into=${game}`, ...(order.kind ? [`--kind=${order.kind}`] : [])],
        account: (_, count) => ({
          summary: count > 0 ? `Imported ${counted(count, 'file')}.` : 'The game already has all of this.',
        }),
      };
    }
  }
}
