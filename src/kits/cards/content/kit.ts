// The card kit, as the toolchain knows it.
import { ownVerbs } from '../../../content/effects.ts';
import { defineKit } from '../../../content/kit.ts';
import type { CardTable } from '../rules/dealer.ts';
import { VERBS } from '../rules/verbs.ts';
import { bookOf, contentOf } from './assembly.ts';
import { checkCards, checkTable } from './checks.ts';
import { cards, decks, slots, types } from './kinds.ts';
import { settings } from './settings.ts';

export default defineKit({
  name: 'cards',
  settings,
  kinds: [cards, types, decks, slots],
  words: new URL('./words.jsonc', import.meta.url),
  hasCardTable: true,
  page: new URL('../view/page.ts', import.meta.url),
  sounds: {
    pair: 'lay',
    withdraw: 'back',
    destroy: 'blast',
    revealed: 'chime',
    reflected: 'crack',
    cancelled: 'crack',
    out: 'gloom',
  },
  show: (kind, id) => (kind === cards.name ? { poses: [['moveCard', id, 'hand:0']] } : undefined),
  async assemble(game) {
    const isWhole = !game.report.failed;
    const book = bookOf(game);
    checkCards(game, book, await ownVerbs<CardTable>(game, VERBS));
    if (!isWhole) return undefined;
    checkTable(game, book);
    return { content: contentOf(game, book) };
  },
});
