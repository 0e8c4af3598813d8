// Puts any game's move into words, from its shape alone: `{ type: 'playCard', card: 3 }` is "Play card: card 3".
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

export function moveInWords(move: unknown): string {
  if (typeof move === 'string') return titleFrom(spaced(move));
  if (!isRecord(move) || typeof move.type !== 'string') return inWords(move);
  const { type, ...rest } = move;
  return [titleFrom(spaced(type)), inWords(rest)].filter(Boolean).join(': ');
}
