// Results as tables of text, which the terminal and the report both show.

import type { ItemResult, Result, Unlock, Verdict } from '../experiment.ts';
import type { Interval, Spread } from '../statistics.ts';

export interface Sheet {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: ReadonlyArray<readonly string[]>;
}

/** Columns that would be empty are left out. */
export function sheetOf<Item>(
  title: string,
  items: readonly Item[],
  columns: Record<string, (item: Item) => unknown>,
): Sheet {
  const cells = Object.entries(columns).map(([head, read]) => [head, ...items.map((item) => String(read(item) ?? ''))]);
  const kept = cells.filter((column) => column.slice(1).some(Boolean));
  return {
    title,
    head: kept.map(([head]) => head),
    rows: items.map((_, row) => kept.map((column) => column[row + 1])),
  };
}

const points = (share: number, places = 1): string => (100 * share).toFixed(places).replace(/^-(0\.?0*)$/, '$1');
export const percent = (share: number): string => `${points(share)}%`;
export const signed = (share: number): string => points(share).replace(/^\d/, '+$&');
const span = ([low, high]: Interval): string => `${points(low)} to ${points(high)}`;
const signedSpan = ([low, high]: Interval): string => `${signed(low)} to ${signed(high)}`;
const spreadText = (spread?: Spread) => spread && `${spread.median} (${spread.low} to ${spread.high})`;

export function verdictText({ verdict, kind, games }: Result): string | undefined {
  const [low, high] = kind === 'looks' ? ['TOO FEW', 'TOO MANY'] : ['TOO HARD', 'TOO EASY'];
  const texts: Record<Verdict, string> = { met: 'on aim', unsure: 'perhaps off', low, high };
  return games === 0 ? 'not reached' : verdict && texts[verdict];
}

export const ITEM_VERDICTS: Record<ItemResult['verdict'], string> = {
  helps: 'helps',
  hurts: 'hurts',
  unclear: 'no clear effect',
  unused: 'never used',
  unmet: 'never held',
};

/** Such as `greedy bot, difficulty normal, tall screen`. */
function conditionsText({ bot, careless, overlooks, iterations, opponent, options, screen }: Result): string {
  const traits = [
    careless && `careless ${careless}%`,
    overlooks && `overlooks ${overlooks}%`,
    iterations && `${iterations} iterations`,
  ];
  const who = (bot === 'player' ? 'fitted player' : `${bot} bot`) + (opponent ? ` against ${opponent}` : '');
  const chosen = Object.entries(options).map((option) => option.join(' '));
  return [who, ...traits.filter(Boolean), ...chosen, `${screen} screen`].join(', ');
}

/** Results under each set of conditions, with a journey's apart from those of single boards. */
export function groupsOf(results: readonly Result[]): [title: string, results: Result[]][] {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const what = result.kind === 'level' ? 'Levels' : result.kind === 'event' ? 'Event puzzles' : 'Journey';
    const title = `${what}: ${conditionsText(result)}`;
    groups.set(title, [...(groups.get(title) ?? []), result]);
  }
  return [...groups];
}

export const labelOf = ({ name, version }: Result): string => (version ? `${name}, ${version}` : name);

export function ratesSheet(title: string, results: readonly Result[]): Sheet {
  const isSeated = results.some(({ seats }) => seats);
  return sheetOf(title, results, {
    Id: ({ kind, id }) => (['journey', 'boards', 'looks'].includes(kind) ? '' : id),
    Name: ({ name }) => name,
    Version: ({ version }) => version,
    Tries: ({ games }) => games,
    Rate: ({ rate, games }) => (games > 0 ? percent(rate) : ''),
    '95% interval': ({ interval, games }) => (games > 0 ? span(interval) : ''),
    'Can be won': ({ winnable, games }) => winnable && `${percent(winnable.wins / games)} (${span(winnable.interval)})`,
    Unknown: ({ winnable, games }) => (winnable?.unknown ? percent(winnable.unknown / games) : ''),
    Change: ({ change }) => change && `${signed(change.difference)} (${signedSpan(change.interval)})`,
    Aim: ({ aim }) => aim?.map((edge) => points(edge, 0)).join(' to '),
    Verdict: verdictText,
    [isSeated ? 'Length in moves' : 'Moves to win']: ({ kind, moves }) => (kind === 'journey' ? '' : spreadText(moves)),
    Minutes: ({ kind, minutes }) => (kind === 'journey' ? '' : spreadText(minutes)),
    Unfinished: ({ unfinished }) => unfinished || '',
  });
}

export const STAR_VERDICTS: Record<Verdict, string> = {
  met: 'on aim',
  unsure: 'perhaps off',
  low: 'TOO FEW',
  high: 'TOO MANY',
};

function starsText({ stars = [] }: Result, least: number): string | undefined {
  const { rate, aim, verdict } = stars.find((each) => each.stars === least) ?? {};
  if (rate === undefined || !aim || !verdict) return rate === undefined ? undefined : percent(rate);
  return `${percent(rate)} (${aim.map((edge) => points(edge, 0)).join(' to ')}: ${STAR_VERDICTS[verdict]})`;
}

export const starsSheet = (results: readonly Result[]): Sheet =>
  sheetOf(
    'Scores and stars of wins',
    results.filter(({ scores, stars }) => scores ?? stars),
    {
      Id: ({ id }) => id,
      Version: ({ version }) => version,
      Score: ({ scores }) => spreadText(scores),
      '2 stars or more': (result) => starsText(result, 2),
      '3 stars': (result) => starsText(result, 3),
    },
  );

export function seatsSheet(result: Result): Sheet {
  const { seats = [], draws = 0, games } = result;
  const rows = [
    ...seats.map((seat, index) => ({ name: `Seat ${index + 1}`, ...seat })),
    { name: 'Drawn', rate: draws / games },
  ];
  return sheetOf(`Seats: ${labelOf(result)}`, rows, {
    Winner: ({ name }) => name,
    Rate: ({ rate }) => percent(rate),
    '95% interval': (row) => ('interval' in row ? span(row.interval) : ''),
  });
}

/** A journey's length and earnings. */
export function spreadsOf({ boards, moves, minutes, earnings = [] }: Result): [string, Spread][] {
  const all: [string, Spread | undefined][] = [
    ['Boards', boards],
    ['Moves', moves],
    ['Minutes', minutes],
  ];
  for (const { name, spread } of earnings) all.push([`${name} earned`, spread]);
  return all.filter((entry): entry is [string, Spread] => entry[1] !== undefined);
}

const titled = (what: string, { version }: Result): string => (version ? `${what}, ${version}` : what);

export const lengthSheet = (result: Result): Sheet =>
  sheetOf(titled('One journey', result), spreadsOf(result), {
    Of: ([name]) => name,
    Mean: ([, spread]) => spread.mean,
    'Median (middle 80%)': ([, spread]) => spreadText(spread),
  });

/** Kind by kind, and those that never come last. */
export function inOrderOfArrival({ unlocks = [] }: Result): Unlock[] {
  const kinds = unlocks.map(({ kind }) => kind);
  const when = ({ boards }: Unlock) => boards?.median ?? Number.MAX_VALUE;
  return unlocks.toSorted((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || when(a) - when(b));
}

export const unlocksSheet = (result: Result): Sheet =>
  sheetOf(titled('Unlocks', result), inOrderOfArrival(result), {
    Kind: ({ kind }) => kind,
    Name: ({ name }) => name,
    Journeys: ({ share }) => (share > 0 ? percent(share) : 'never'),
    'After board': ({ boards }) => spreadText(boards),
  });

export const inOrderOfWorth = ({ items = [] }: Result) => items.toSorted((a, b) => b.worth - a.worth || b.met - a.met);

export const itemsSheet = (result: Result): Sheet =>
  sheetOf(
    `What matters: ${result.kind === 'journey' ? titled('the journey', result) : labelOf(result)}`,
    inOrderOfWorth(result),
    {
      Kind: ({ kind }) => (kind === 'item' ? '' : kind),
      Name: ({ name }) => name,
      Held: ({ met }) => percent(met),
      Uses: ({ uses, met }) => (met > 0 ? uses : ''),
      Worth: ({ worth, boards }) => (boards > 0 ? signed(worth) : ''),
      '95% interval': ({ interval, boards }) => (boards > 0 ? signedSpan(interval) : ''),
      Verdict: ({ verdict }) => ITEM_VERDICTS[verdict],
    },
  );

export function sheetsOf(results: readonly Result[]): Sheet[] {
  const details = (result: Result): Sheet[] => [
    ...(result.seats ? [seatsSheet(result)] : []),
    ...(result.kind === 'journey' ? [lengthSheet(result), unlocksSheet(result)] : []),
    itemsSheet(result),
  ];
  return groupsOf(results)
    .flatMap(([title, group]) => [ratesSheet(title, group), starsSheet(group), ...group.flatMap(details)])
    .filter(({ rows }) => rows.length > 0);
}

/** Whether a column holds only figures, and so is set to the right. */
export const isFigures = ({ rows }: Sheet, column: number): boolean =>
  rows.every((row) => /^([-+]?\d[-+\d.%() ]*(to [-+\d.)]+)?|never|)$/.test(row[column]));

export function linesOf(sheet: Sheet): string[] {
  const all = [sheet.head, ...sheet.rows];
  const columns = sheet.head.map((_, column) => ({
    width: Math.max(...all.map((row) => row[column].length)),
    pad: isFigures(sheet, column) ? ('padStart' as const) : ('padEnd' as const),
  }));
  const lines = all.map((row) =>
    `  ${columns.map(({ width, pad }, column) => row[column][pad](width)).join('  ')}`.trimEnd(),
  );
  return [sheet.title, ...lines];
}
