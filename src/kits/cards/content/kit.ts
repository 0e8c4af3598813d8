// The card kit, as the toolchain knows it.
import { ownVerbs } from '../../../content/effects.ts';
import { defineKit } from '../../../content/kit.ts';
import type { Situation } from '../../../content/situation.ts';
import type { CardTable } from '../rules/dealer.ts';
import { VERBS } from '../rules/verbs.ts';
import type { Content } from '../view/content.ts';
import { bookOf, contentOf } from './assembly.ts';
import { checkCards, checkTable } from './checks.ts';
import { cards, decks, marks, slots, types } from './kinds.ts';
import { settings } from './settings.ts';
import { variants } from './variants.ts';

/** A copy of the card in the first player's hand, with any variant on that it needs. */
function showCard({ book }: Content, id: string): Situation | undefined {
  const design = book.designs.find((each) => (each.card ?? each.id) === id);
  if (!design) return undefined;
  const variant = design.copies === 0 && book.variants?.find(({ copies }) => copies[design.id] > 0);
  const poses = [['moveCard', design.id, 'hand:0'] as const];
  return { poses, face: `card ${design.id}`, ...(variant && { options: { [`variant-${variant.id}`]: 'on' } }) };
}

export default defineKit({
  name: 'cards',
  settings,
  kinds: [cards, types, decks, slots, marks, variants],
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
  show: (kind, id, { content }) => (kind === cards.name ? showCard(content as Content, id) : undefined),
  async assemble(game) {
    const isWhole = !game.report.failed;
    const verbs = await ownVerbs<CardTable>(game, VERBS);
    const book = bookOf(game, verbs);
    checkCards(game, book, verbs);
    if (!isWhole) return undefined;
    checkTable(game, book);
    return { content: contentOf(game, book) };
  },
});
