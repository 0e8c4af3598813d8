// What a game has that can be measured: its levels, its events' puzzles and the parts of its journey, with their names.

import type { Phrase } from '../../core/phrase.ts';
import type { GameData } from '../../player/game-data.ts';
import { levelsOf } from '../../player/progress.ts';
import { speaker } from '../../player/words.ts';
import { type Book, byId, type Look, SYSTEMS } from '../../systems/journey/rules/book.ts';
import type { Seen } from '../../systems/journey/rules/state.ts';
import { JOURNEY } from '../../systems/journey/view/mode-id.ts';
import type { Stand } from './playing/stand.ts';
import type { ItemResult, Kind, Unlock } from './trial.ts';

export interface Named<Of = Kind> {
  readonly kind: Of;
  readonly id: string;
  readonly name: string;
}

/** `level` is the level that it is played on, if there is just one. */
export type Measurable = Named & { readonly level?: string };

export interface Outline {
  readonly title: string;
  /** In the game's own order. */
  readonly measurables: readonly Measurable[];
  /** The values of each option, the initial one first. */
  readonly options: ReadonlyMap<string, readonly string[]>;
  readonly items: readonly Named<ItemResult['kind']>[];
  readonly unlocks: readonly Named<Unlock['kind']>[];
  readonly currencies: readonly Named<'currency'>[];
}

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

type Namer = <Of>(kind: Of, things?: ReadonlyArray<{ id: string; name: Phrase; level?: string }>) => Named<Of>[];

function partsOfJourney(book: Book, named: Namer): Measurable[] {
  const { map, events } = book;
  const puzzles = new Map<string, { id: string; name: string; level: string }>();
  for (const { name, choices } of events) {
    for (const { puzzle: id } of choices) if (id !== undefined) puzzles.set(id, { id, name, level: id });
  }
  const parts =
    map.shape === 'run'
      ? named('season' as const, map.seasons)
      : [...named('stop' as const, map.stops), ...named('chamber' as const, map.chambers)];
  return [
    ...named('event' as const, [...puzzles.values()]),
    { kind: 'journey', id: JOURNEY, name: 'Journeys won' },
    { kind: 'boards', id: 'boards', name: 'Boards won first time' },
    ...parts,
    ...(looksToEarn(book).length > 0 ? [{ kind: 'looks', id: 'looks', name: 'Looks earned' } as const] : []),
  ];
}

export function outlineOf({ data, tabletop }: Stand): Outline {
  const say = speaker(data.languages[0]);
  const named: Namer = (kind, things = []) =>
    things.map(({ id, name, level }) => ({ kind, id, name: say(name), level }));
  const book = bookOf(data);
  const levels = levelsOf(tabletop).map(({ id, name }) => ({ id, name, level: id }));
  const options = (tabletop.options ?? []).map(({ id, values, initial = values[0].id }): [string, string[]] => [
    id,
    [...new Set([initial, ...values.map((value) => value.id)])],
  ]);
  const systems = SYSTEMS.filter((id) => book?.staging[id]).map((id) => ({ id, name: { text: id } }));
  return {
    title: say('game.title'),
    measurables: [...named('level' as const, levels), ...(book ? partsOfJourney(book, named) : [])],
    options: new Map(options),
    items: [
      ...named('item' as const, tabletop.items?.all),
      ...named('boon' as const, book?.boons),
      ...named('relic' as const, book?.relics),
    ],
    unlocks: [
      ...named('system' as const, systems),
      ...named('relic' as const, book?.relics),
      ...named('look' as const, book && looksToEarn(book)),
      ...named('deed' as const, book?.deeds),
    ],
    currencies: named('currency' as const, book?.currencies),
  };
}
