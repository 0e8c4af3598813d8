// What the lab and the studio may know of a journey: the parts that can be measured, and where a logged one ended.
import type { GameData } from '../../player/game-data.ts';
import { type Book, byId, type Look, MECHANICS, type Stop } from '../../systems/journey/rules/book.ts';
import { purseOf } from '../../systems/journey/rules/context.ts';
import type { Seen, State } from '../../systems/journey/rules/state.ts';
import { JOURNEY } from '../../systems/journey/view/mode-id.ts';
import type { Kind, Measurable, Namer } from '../lab/experiment.ts';

/** How the ledger's key for each kind of unlock starts. */
export const UNLOCKS = { system: 'met.', relic: 'found.', look: 'owned.', deed: 'done.' } as const;

export const bookOf = (data: GameData): Book | undefined => data.journey as Book | undefined;

/** A look that an omen wears, and that has no price or unlock, is never the player's to earn. */
export const looksToEarn = ({ looks, omens }: Book): readonly Look[] =>
  looks.filter(({ id, price, unlock }) => price !== undefined || unlock || !omens.some(({ look }) => look === id));

/** The stop, chamber or season that a journey is in. */
export function partOfMap({ map }: Book, { season, visit }: Seen): { kind: Kind; id: string } {
  if (map.shape === 'run') return { kind: 'season', id: season };
  return { kind: byId(map.chambers, visit?.at) ? 'chamber' : 'stop', id: visit?.at ?? '' };
}

const withName = (stop: Stop) => ({ ...stop, name: stop.name || { text: stop.id } });

function partsOfJourney(book: Book, named: Namer): Measurable[] {
  const { map, events } = book;
  const puzzles = new Map<string, { id: string; name: string; level: string }>();
  for (const { name, choices } of events) {
    for (const { puzzle: id } of choices) if (id !== undefined) puzzles.set(id, { id, name, level: id });
  }
  const parts =
    map.shape === 'run'
      ? named('season' as const, map.seasons)
      : [...named('stop' as const, map.stops.map(withName)), ...named('chamber' as const, map.chambers)];
  return [
    ...named('event' as const, [...puzzles.values()]),
    { kind: 'journey', id: JOURNEY, name: 'Journeys won' },
    { kind: 'boards', id: 'boards', name: 'Boards won first time' },
    ...parts,
    ...(looksToEarn(book).length > 0 ? [{ kind: 'looks', id: 'looks', name: 'Looks earned' } as const] : []),
  ];
}

/** Every level that a journey plays, even one that is in no list of the game's. */
export const levelsOfJourney = (data: GameData): readonly string[] => bookOf(data)?.levels ?? [];

export function outlineOfJourney(data: GameData, named: Namer) {
  const book = bookOf(data);
  const systems = MECHANICS.filter((id) => book?.staging[id]).map((id) => ({ id, name: { text: id } }));
  return {
    measurables: book ? partsOfJourney(book, named) : [],
    items: [...named('boon' as const, book?.boons), ...named('relic' as const, book?.relics)],
    unlocks: [
      ...named('system' as const, systems),
      ...named('relic' as const, book?.relics),
      ...named('look' as const, book && looksToEarn(book)),
      ...named('deed' as const, book?.deeds),
    ],
    currencies: named('currency' as const, book?.currencies),
  };
}

/** How many boards a journey has played, and what is in its purse. Nothing, if `level` is a single board. */
export function standingOf(data: GameData, level: string, reached: unknown) {
  const book = level === JOURNEY ? bookOf(data) : undefined;
  const state = reached as State;
  const purse = book?.currencies.map(({ id }): [string, number] => [id, purseOf({ book, state }, id)]);
  return purse && { boards: state.tally.boards ?? 0, purse: Object.fromEntries(purse) };
}
