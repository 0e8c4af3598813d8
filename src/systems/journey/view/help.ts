// How to play a journey. Its chapters are filled from content, so they stay true, and tell only of mechanics that have arrived.

import type { Condition } from '../../../core/effects/condition.ts';
import type { Counts } from '../../../core/effects/venue.ts';
import { type Phrase, phrase, worded } from '../../../core/phrase.ts';
import type { AnyTabletop, Chapter } from '../../../player/tabletop.ts';
import { type Book, MECHANICS, type Mechanic, type Named, type Site } from '../rules/book.ts';
import { isMet } from '../rules/queries.ts';
import { mechanicAt } from '../rules/run-map.ts';
import { described, words } from './names.ts';

type Item = Chapter['items'][number];

const entry = (thing: Named, line?: Phrase): Item => ({ text: described(thing, line), picture: thing.picture });

const entries = (things: readonly Named[]): Item[] => things.map((thing) => entry(thing));

const goals = (book: Book, kit: AnyTabletop, things: ReadonlyArray<Named & { goal: Condition }>): Item[] =>
  things.map((thing) => entry(thing, words({ book, kit }, thing.goal)));

const said = (key: string, count: number): Item[] => (count > 0 ? [{ text: phrase(key, { count }) }] : []);

function mapItems(book: Book, kit: AnyTabletop, ledger: Counts): Item[] {
  const { map } = book;
  const lives: Item[] = [];
  for (const { id, name } of kit.options?.find((option) => option.id === 'difficulty')?.values ?? []) {
    const count = (book.difficulties[id] ?? book.usual).lives;
    if (count) lives.push({ text: phrase('journey.help.livesOn', { count, difficulty: worded(name) }) });
  }
  const losing = lives.length > 0 ? lives : said('journey.help.lives', book.usual.lives ?? 0);
  const loss: Item[] = [{ text: losing.length > 0 ? 'journey.help.losing' : 'journey.help.retrying' }, ...losing];
  if (map.shape === 'route') return [...said('journey.help.route', map.stops.length), ...loss];
  const isShown = (place: Site): boolean => {
    const system = mechanicAt(place);
    return !system || isMet(book, ledger, system);
  };
  return [
    ...said('journey.help.run', map.seasons.length),
    ...loss,
    ...said('journey.help.redeals', map.redeals),
    ...entries(map.places.filter(isShown)),
  ];
}

/** What follows a mechanic's own line. Nothing, if the game does not use the mechanic. */
function itemsOf(book: Book, kit: AnyTabletop, system: Mechanic): Item[] | undefined {
  const route = book.map.shape === 'route' ? book.map : undefined;
  const unless = (isUnused: boolean, items: Item[]) => (isUnused ? undefined : items);
  switch (system) {
    case 'boons': {
      const boons = kit.help?.find(({ isOnBoons }) => isOnBoons)?.items ?? entries(book.boons);
      return unless(book.boons.length === 0, [...said('journey.help.satchel', book.satchel), ...boons]);
    }
    case 'shops': {
      const rises = book.shops.some(({ rise }) => rise > 0) ? [{ text: 'journey.help.rise' }] : [];
      return unless(book.shops.length === 0, [...rises, ...entries(book.currencies)]);
    }
    case 'seals':
      return unless(!route?.stops.some(({ seals }) => seals.length > 0), []);
    case 'chambers':
      return unless(!route?.chambers.length, []);
    case 'trials':
      return unless(book.trials.length === 0, [
        ...goals(book, kit, book.trials),
        ...(book.staging.curses ? [] : curseItems(book)),
      ]);
    case 'badges':
      // The game's own chapters tell of them.
      return undefined;
    case 'curses':
      return unless(!book.staging.curses, entries(book.curses));
    case 'omens':
    case 'upgrades':
      return unless(book[system].length === 0, entries(book[system]));
    default:
      // Listing these would spoil them, and each has a screen of its own.
      return unless(book[system].length === 0, []);
  }
}

const curseItems = ({ curses }: Book): Item[] =>
  curses.length > 0 ? [{ text: 'journey.help.curses' }, ...entries(curses)] : [];

export function journeyHelp(book: Book, kit: AnyTabletop, ledger: Counts): Chapter[] {
  const chapters: Chapter[] = [
    ...(kit.help ?? []).filter(({ isOnBoons }) => !isOnBoons),
    { title: 'journey.help.title', items: mapItems(book, kit, ledger) },
  ];
  for (const system of MECHANICS) {
    const items = isMet(book, ledger, system) && itemsOf(book, kit, system);
    const key = `journey.systems.${system}`;
    if (items) chapters.push({ title: `${key}.name`, items: [{ text: `${key}.text` }, ...items] });
  }
  return chapters;
}
