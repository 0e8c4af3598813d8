// How a journey plugs into the toolchain.
import { currencies } from '../../../content/currencies.ts';
import type { Kit, Reading } from '../../../content/kit.ts';
import { quote } from '../../../content/names.ts';
import { defineSystem, type Recolouring } from '../../../content/system.ts';
import type { Book } from '../rules/book.ts';
import type { Survey } from '../view/survey.ts';
import { assembleBook, KINDS } from './assemble.ts';
import { chartOf } from './chart.ts';
import { below, Checker } from './checker.ts';
import { looks } from './goals.ts';
import { chambers, stops } from './maps.ts';
import { type Settings, settings } from './settings.ts';
import { show } from './situations.ts';
import { boons, termsFrom } from './terms.ts';

const ALL_KINDS = [...KINDS, currencies, boons];

/** Reports the kit's folders of content that a journey needs for its own. A kit with a venue brings its own boons. */
function hasClash(game: Reading<unknown>, { kinds = [] }: Kit, hasVenue: boolean): boolean {
  const needed = ALL_KINDS.filter((kind) => !(hasVenue && kind === boons));
  const clashes = needed.filter((kind) =>
    kinds.some((other) => other.name === kind.name && other.schema !== kind.schema),
  );
  for (const { name } of clashes) {
    game.report.error(
      game.settings.at(),
      `A journey needs content/${name}/ for itself. Rename the game's kind ${quote(name)}.`,
    );
  }
  return clashes.length > 0;
}

function recolouringsOf({ all, settings: { value, at } }: Reading<Settings>): Recolouring[] {
  const stretches = (value.route?.stretches ?? []).map((stretch, index) => ({
    value: stretch,
    at: below(at, 'route', 'stretches', index),
  }));
  return [...all(looks), ...all(stops), ...all(chambers), ...stretches].flatMap(({ value: { tokens }, at: here }) =>
    tokens ? [{ tokens, place: here(['tokens']) }] : [],
  );
}

export const journeySystem = defineSystem({
  name: 'journey',
  suits: (kit) => !kit.bare,
  isOptional: true,
  settings,
  kinds: ALL_KINDS,
  words: new URL('../view/words.jsonc', import.meta.url),
  styles: [new URL('../view/journey.css', import.meta.url)],
  sounds: { charm: 'chime', news: 'sparkle', gift: 'coin' },
  page: 'systems/journey/view/page.ts',
  hasRules: true,
  show: (kind, id, data) => show(kind, id, data.journey as Book | undefined),

  async assemble(game, { kit, assembly, survey }) {
    if (!assembly || hasClash(game, kit, assembly.venue !== undefined)) return undefined;
    const found = assembly.venue ? undefined : await survey<Survey>('systems/journey/view/survey.ts');
    const terms = found ? termsFrom(game, found) : assembly.venue;
    if (!terms) return undefined;
    const ids = Object.fromEntries(ALL_KINDS.map(({ name }) => [name, game.ids(name)]));
    if (game.settings.value.route && !game.settings.value.route.stops) ids.stops = [...terms.levels];
    const check = new Checker(game, terms, ids);
    for (const { value, at } of found ? game.all(boons) : [])
      check.effects(value.effects, below(at, 'effects'), 'play');
    const making = { game, venue: terms, check };
    const book = assembleBook(making, ids);
    return {
      data: book,
      chart: book?.map.shape === 'route' ? chartOf(making, book.map) : undefined,
      recolourings: recolouringsOf(game),
      asked: found && check.asked,
    };
  },
});
