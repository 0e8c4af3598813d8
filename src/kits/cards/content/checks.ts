// The checks of a card game that span its files.
import { quote } from '../../../content/names.ts';
import { sum } from '../../../core/numbers.ts';
import { type Book, bookUnder, copiesOf, type Design } from '../rules/book.ts';
import type { CardGame } from '../rules/verbs.ts';
import { type CardFile, fileOf, type Game, inOrder } from './assembly.ts';
import { checkCardEffects } from './effects.ts';
import { decks, slots } from './kinds.ts';
import { variants } from './variants.ts';

/** More than these do not fit on a phone. */
const MOST_SLOTS = 5;
const MOST_DECKS = 3;
const MOST_CARDS = 2000;
const MOST_VARIANTS = 4;

/** A field, whether it is wrong, and what to say if so. */
type Rule = [field: string, isWrong: unknown, message: string];

/** The fields that need another field, or a setting, to mean anything. */
function checkNeeds({ report }: Game, book: Book, card: CardFile, design: Design): void {
  const { played, partners, attaches, protects, type } = design;
  const staysInSlot = design.slots.length > 0 || attaches;
  const isForSale = book.market?.deck === design.deck && (design.copies > 0 || card.value.variant);
  const needsSlot = 'This works only in a slot. Give the card "slots", or make it a partner that "attaches".';
  const needsPartners = 'Only a partner has this. List the types that it is played with in "partners".';
  const needsMarket = 'The game has no market. Set "cards.market" in game.jsonc.';
  const rules: Rule[] = [
    ['asAnswer', design.asAnswer && design.answers.length === 0, 'This card answers nothing. Give it "answers".'],
    [
      'repeats',
      design.repeats && design.window === 'nobody',
      'This card has no window to open again. Give it a "window".',
    ],
    ['eachTurn', design.eachTurn && !staysInSlot, needsSlot],
    ['protects', protects && !staysInSlot, needsSlot],
    [
      protects ? 'protects' : attaches ? 'attaches' : 'eachTurn',
      (protects || attaches || design.eachTurn) && book.sees.slots !== 'everyone',
      'This would give away a card that lies face down. Set "cards.sees.slots" to "everyone".',
    ],
    ['boost', design.boost && !partners, needsPartners],
    ['attaches', attaches && !partners, needsPartners],
    [
      'partners',
      partners &&
        (design.pair || design.cost > 0 || design.slots.length > 0 || played !== 'turn' || design.needsPartner),
      'A partner has no "cost", "pair", "slots", "played" or "needsPartner" of its own. Remove them.',
    ],
    [
      'needsPartner',
      design.needsPartner && !report.failed && !book.designs.some((other) => other.partners?.includes(type)),
      `No card is a partner for this one. Give one "partners": [${quote(type ?? '')}].`,
    ],
    ['price', design.price !== undefined && !book.market, needsMarket],
    ['whenBought', design.whenBought && !book.market, needsMarket],
    [
      'price',
      isForSale && design.price === undefined,
      'This card is in the deck that fills the market. Give it a "price".',
    ],
    [
      'played',
      isForSale && played === 'drawn' && !book.ownDecks,
      'This card would be bought into a hand, which cannot hold it. Move it to another "deck".',
    ],
    [
      'each',
      design.each && played === 'drawn' && !book.ownDecks,
      'A card that is played as it is drawn cannot start in a hand. Remove "each".',
    ],
    [
      'each',
      design.each && card.value.variant,
      'A variant cannot change the cards that players start with. Remove "each" or "variant".',
    ],
    [
      'inEach',
      design.card && book.designs.some((other) => other !== design && other.id === design.id),
      `This makes a card called ${quote(design.id)}, and there is one already. Rename one of them.`,
    ],
  ];
  for (const [field, isWrong, message] of rules) if (isWrong) report.error(card.at([field]), message);
}

function checkManner({ report }: Game, book: Book, card: CardFile, design: Design): void {
  const { played, answers, pair, cost, marks } = design;
  const copies = copiesOf({ ...design, copies: card.value.copies ?? design.copies }, 1);
  if (played === 'answer' && answers.length === 0) {
    report.error(card.at(['played']), 'This card is played only as an answer, but answers nothing. Give it "answers".');
  }
  if (played === 'drawn' && (pair || cost > 0)) {
    report.error(card.at(['played']), 'A card that is played as it is drawn has no "cost" or "pair". Remove them.');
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
  const checked = new Set<string>();
  for (const design of book.designs) {
    const card = fileOf(game, design);
    const isClash = book.designs.some((other) => other !== design && other.id === design.id);
    // The designs of one file are alike, so one speaks for all.
    if (checked.has(card.id) && !isClash) continue;
    checked.add(card.id);
    checkCardEffects(game, book, card, design, verbs);
    checkManner(game, book, card, design);
    checkNeeds(game, book, card, design);
  }
}

/** What is wrong with the numbers of a book as it is played: the path of a setting, and a message. */
function faultsOfNumbers(game: Game, book: Book): Array<[path: string[], message: string]> {
  const { fewest, most } = game.settings.value.players;
  const faults: Array<[string[], string]> = [];
  if (sum(book.designs.map((design) => copiesOf(design, most))) > MOST_CARDS) {
    faults.push([[], `A game can have ${MOST_CARDS} cards in all. Lower some "copies".`]);
  }
  const counting = book.slots.length - (book.spare?.length ?? 0);
  if (book.win.slots > counting) {
    faults.push([['win', 'slots'], `There are only ${counting} slots that count. Add some, or ask for fewer.`]);
  }
  const holdable = book.designs.filter(({ played }) => played !== 'drawn');
  const deals = book.deals.slice(fewest, most + 1);
  if (book.ownDecks) {
    const [needed, held] = [Math.max(...deals.flat()), sum(holdable.map(({ each = 0 }) => each))];
    const fault = `A player is dealt ${needed} cards from a deck of their own, which starts with ${held}.`;
    if (held < needed) faults.push([['deal'], `${fault} Give some cards "each", or deal fewer.`]);
    return faults;
  }
  const totals = deals.map((counts) => sum(counts));
  const needed = Math.max(...totals);
  const [{ id }] = book.decks;
  const held = sum(holdable.filter(({ deck }) => deck === id).map(({ copies }) => copies));
  const fault = `Dealing to ${fewest + totals.indexOf(needed)} players takes ${needed} cards, and the deck ${quote(id)} has ${held} that can be held.`;
  if (held < needed) faults.push([['deal'], `${fault} Add "copies", or deal fewer.`]);
  return faults;
}

/** Every mix of variants must make a game. A fault is laid at the last variant of the first mix that has one. */
function checkMixes(game: Game, book: Book): void {
  const files = inOrder(game, variants).slice(0, MOST_VARIANTS);
  for (let mix = 0; mix < 2 ** files.length; mix++) {
    const chosen = files.filter((_, index) => (mix >> index) & 1);
    const ids = chosen.map(({ id }) => id);
    const faults = faultsOfNumbers(game, bookUnder(book, ids));
    const prefix = mix > 0 ? `With ${ids.map(quote).join(' and ')} on: ` : '';
    for (const [path, message] of faults)
      game.report.error((chosen.at(-1) ?? game.settings).at(path), prefix + message);
    if (faults.length > 0) return;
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
  const spareVariant = inOrder(game, variants)[MOST_VARIANTS];
  if (spareVariant) report.error(spareVariant.at(), `A game can have ${MOST_VARIANTS} variants. Remove some.`);
  if (book.turnUp && (book.ownDecks || book.sees.discard !== 'everyone')) {
    report.error(
      settings.at(['turnUp']),
      'A card is turned up only on a discard pile that everyone shares and sees. Remove "turnUp".',
    );
  }
  checkMixes(game, book);
  const others = inOrder(game, decks).slice(1);
  for (const { id, at } of others) {
    if (!book.designs.some(({ deck }) => deck === id))
      report.warn(at(), `No card is in this deck. Give one "deck": ${quote(id)}.`);
  }
  inOrder(game, slots).forEach(({ id, at }, slot) => {
    if (book.designs.some((design) => design.slots.includes(slot))) return;
    report.warn(at(), `No card can fill this slot. Give one "slots": [${quote(id)}].`);
  });
}
