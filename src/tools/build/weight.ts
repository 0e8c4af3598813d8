// Warns of a page that is slow to fetch and to open on an old phone, and names its heaviest parts.
import type { Place, Report } from '../../content/diagnostics.ts';
import { listOf, quote } from '../../content/names.ts';
import { sum } from '../../core/numbers.ts';
import type { PageParts } from './html.ts';

const HEAVY = 3_000_000;
const MOST_NAMED = 5;

const sizeOf = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

function weightsOf({ data: { pictures, ...rest }, script, style, icon = '' }: PageParts): [string, number][] {
  const nameByAddress = new Map(Object.entries(pictures).map(([name, address]) => [address, name]));
  const parts = [
    ...[...nameByAddress].map(([address, name]) => [`the picture ${quote(name)}`, address]),
    ...Object.entries(rest).map(([name, value]) => [`the ${name}`, JSON.stringify(value) ?? '']),
    ['the script', script],
    ['the styles, with their fonts and pictures', style],
    ['the icon', icon],
  ];
  return parts.map(([name, text]) => [name, Buffer.byteLength(text)]);
}

export function warnOfWeight(page: PageParts, place: Place, report: Report): void {
  const weights = weightsOf(page).sort((a, b) => b[1] - a[1]);
  const total = sum(weights.map(([, bytes]) => bytes));
  if (total <= HEAVY) return;
  const named = weights.slice(0, MOST_NAMED).map(([name, bytes]) => `${name} (${sizeOf(bytes)})`);
  const heaviest = `Its heaviest parts are ${listOf(named, 'and')}. Make them smaller or fewer.`;
  report.warn({ file: place.file }, `This page holds ${sizeOf(total)}, and opens slowly on an old phone. ${heaviest}`);
}
