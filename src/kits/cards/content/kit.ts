// The card kit, as the toolchain knows it.
import { ownVerbs } from '../../../content/effects.ts';
import { defineKit } from '../../../content/kit.ts';
import type { Situation } from '../../../content/situation.ts';
import type { Design } from '../rules/book.ts';
import type { CardTable } from '../rules/dealer.ts';
import { VERBS } from '../rules/verbs.ts';
import type { Content } from '../view/content.ts';
import { bookOf, contentOf } from './assembly.ts';
import { checkCards, checkTable } from './checks.ts';
import { cards, decks, marks, slots, types } from './kinds.ts';
import { settings } from './settings.ts';
import { variants } from './variants.ts';

/** Whether a card is a file of some kind, or shows it off. */
const SHOWS: Record<string, (design: Design, id: string, book: Content['book']) => boolean> = {
  cards: (design, id) => (design.card ?? design.id) === id,
  types: (design, id) => design.type === id,
  decks: (design, id) => design.deck === id,
  marks: (design, id) => design.marks.includes(id),
  slots: (design, id, book) => design.slots.some((slot) => book.slots[slot] === id),
  variants: (design, id, book) => book.variants?.some((each) => each.id === id && each.copies[design.id] > 0) ?? false,
};

/** A copy of such a card in the first player's hand, with any variant on that it needs. */
function showCard({ book }: Content, kind: string, id: string): Situation | undefined {
  const design = book.designs.find((each) => SHOWS[kind]?.(each, id, book));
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
  show: (kind, id, { content }) => showCard(content as Content, kind, id),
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
