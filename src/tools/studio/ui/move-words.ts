// Puts any game's move into words. From its shape alone, `{ type: 'playCard', card: 3 }` is "Play card: card 3".
import { titleFrom } from '../../../content/names.ts';
import { isRecord } from '../../../core/data.ts';

export const spaced = (name: string): string =>
  name.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(' and ') || 'none';
  if (!isRecord(value)) return String(value ?? 'none');
  return Object.entries(value)
    .filter(([, field]) => field !== undefined && field !== false)
    .map(([name, field]) => (field === true ? spaced(name) : `${spaced(name)} ${inWords(field)}`))
    .join(', ');
}

/** `tapped` are the names of what a player taps to make it, which say more than its numbers. */
export function moveInWords(move: unknown, tapped?: readonly string[]): string {
  if (typeof move === 'string') return titleFrom(spaced(move));
  const taps = tapped?.join(' → ');
  if (!isRecord(move) || typeof move.type !== 'string') return taps ?? inWords(move);
  const { type, ...rest } = move;
  return [titleFrom(spaced(type)), taps ?? inWords(rest)].filter(Boolean).join(': ');
}
