// The checks of a card game that span its files.
import { checkEffects } from '../../../content/effects.ts';
import { quote } from '../../../content/names.ts';
import { own } from '../../../core/data.ts';
import { sum } from '../../../core/numbers.ts';
import type { Book, Design } from '../rules/book.ts';
import { kindOfPlace, PLACES } from '../rules/places.ts';
import { type CardGame, VERBS, vocabularyWith } from '../rules/verbs.ts';
import { type CardFile, designOf, type Game, inOrder } from './assembly.ts';
import { cards, decks, slots } from './kinds.ts';

/** More than these do not fit on a phone. */
const MOST_SLOTS = 5;
const MOST_DECKS = 3;
const MOST_CARDS = 2000;

const countOf = (designs: readonly Design[]): number => designs.reduce((sum, { copies }) => sum + copies, 0);

const suits = (verb: string, place: string): boolean => own(VERBS, verb)?.suits?.includes(kindOfPlace(place)) ?? true;
const lacksSlots = (book: Book, place: string): boolean => kindOfPlace(place) === 'slot' && book.slots.length === 0;

function checkVerbs({ report }: Game, book: Book, card: CardFile, design: Design): void {
  design.effects.forEach(({ verb: name, where }, index) => {
    const verb = own(VERBS, name);
    const complain = (field: string, message: string) => report.error(card.at(['effects', index, field]), message);
    if (where !== undefined && own(PLACES, where) && suits(name, where) && lacksSlots(book, where)) {
      complain('where', 'The game has no slots. Add one to content/slots, or use another place.');
    }
    if (verb?.answers && design.answers.length === 0) {
      complain(
        'verb',
        `${quote(name)} acts on the card that this answers. List the types that it can answer in "answers".`,
      );
    }
    if ((name === 'hurt' || name === 'heal') && book.lives === 0) {
      complain('verb', `${quote(name)} needs lives. Set "cards.lives" in game.jsonc.`);
    }
  });
}

function checkManner({ report }: Game, book: Book, card: CardFile, design: Design): void {
  const { played, answers, pair, cost, copies, marks } = design;
  if (played === 'answer' && answers.length === 0) {
    report.error(card.at(['played']), 'This card is played only as an answer, but answers nothing. Give it "answers".');
  }
  if (played === 'drawn' && (pair || cost > 0 || design.slots.length > 0)) {
    report.error(
      card.at(['played']),
      'A card that is played as it is drawn has no "cost", "pair" or "slots". Remove them.',
    );
  }
  if (pair && copies < 2) report.error(card.at(['copies']), 'A card that is played in pairs needs 2 "copies" or more.');
  if (marks.length > 0 && book.sees.discard !== 'everyone') {
    report.error(card.at(['marks']), 'Marks must match the discard pile, so set "cards.sees.discard" to "everyone".');
  }
  const hasWindow = book.designs.some(({ type, window }) => answers.includes(type) && window !== 'nobody');
  // The card that has the window may be one that could not be read.
  if (answers.length > 0 && !hasWindow && !report.failed) {
    report.warn(
      card.at(['answers']),
      'Nothing that this card answers has a "window", so it never can. Give that type one.',
    );
  }
}

export function checkCards(game: Game, book: Book, verbs: CardGame['verbs']): void {
  const context = { vocabulary: vocabularyWith(verbs), lists: { decks: book.decks.map(({ id }) => id) } };
  for (const card of game.all(cards)) {
    const design = designOf(game, card);
    checkEffects({ ...card, value: design }, { ...context, suits, hasAim: design.played !== 'drawn' }, game.report);
    checkVerbs(game, book, card, design);
    checkManner(game, book, card, design);
  }
}

/** These count cards, so they mean nothing while a card's file is broken. */
export function checkTable(game: Game, book: Book): void {
  const { report, settings } = game;
  const { fewest, most, usual = fewest } = settings.value.players;
  if (fewest > usual || usual > most) {
    report.error(settings.at(['players']), 'Make "fewest" no more than "usual", and "usual" no more than "most".');
  }
  const extra = inOrder(game, slots)[MOST_SLOTS] ?? inOrder(game, decks)[MOST_DECKS];
  if (extra) report.error(extra.at(), `A game can have ${MOST_SLOTS} slots and ${MOST_DECKS} decks. Remove some.`);
  if (countOf(book.designs) > MOST_CARDS) {
    report.error(settings.at(), `A game can have ${MOST_CARDS} cards in all. Lower some "copies".`);
  }
  if (book.win.slots > book.slots.length) {
    report.error(
      settings.at(['win', 'slots']),
      `There are only ${book.slots.length} slots. Add some, or ask for fewer.`,
    );
  }
  const totals = book.deals.slice(fewest, most + 1).map((counts) => sum(counts));
  const needed = Math.max(...totals);
  const [first, ...others] = inOrder(game, decks);
  const held = countOf(book.designs.filter(({ deck, played }) => deck === first.id && played !== 'drawn'));
  if (held < needed) {
    const fault = `Dealing to ${fewest + totals.indexOf(needed)} players takes ${needed} cards, and the deck ${quote(first.id)} has ${held} that can be held.`;
    report.error(settings.at(['deal']), `${fault} Add "copies", or deal fewer.`);
  }
  for (const { id, at } of others) {
    if (!book.designs.some(({ deck }) => deck === id))
      report.warn(at(), `No card is in this deck. Give one "deck": ${quote(id)}.`);
  }
  inOrder(game, slots).forEach(({ id, at }, slot) => {
    if (book.designs.some((design) => design.slots.includes(slot))) return;
    report.warn(at(), `No card can fill this slot. Give one "slots": [${quote(id)}].`);
  });
}
