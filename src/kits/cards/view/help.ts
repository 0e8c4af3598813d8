// How to play, written from the game's own numbers and cards.
import { own } from '../../../core/data.ts';
import { phrase } from '../../../core/phrase.ts';
import type { Chapter } from '../../../player/tabletop.ts';
import type { Design } from '../rules/book.ts';
import type { Game } from './game.ts';

/** The most plays or purchases that a turn can allow, which is as good as no limit. */
const UNLIMITED = 99;

/** A line for each number that is above 0. */
const counted = (lines: Array<[key: string, count: number, faces?: string[]]>): Chapter['items'] =>
  lines.filter(([, count]) => count > 0).map(([key, count, faces]) => ({ text: phrase(key, { count }), faces }));

/** A line, with a picture of the first of some cards, if there are any. */
const shownBy = (key: string, cards: readonly Design[]): Chapter['items'] =>
  cards.slice(0, 1).map(({ id }) => ({ text: key, faces: [`card ${id}`] }));

/** What must be said of the ways in which some cards are played. */
function mannersOf(designs: readonly Design[]): Chapter['items'] {
  const tests: Record<string, (design: Design) => unknown> = {
    cost: ({ cost }) => cost,
    pair: ({ pair }) => pair,
    partner: ({ partners }) => partners,
    attaches: ({ attaches }) => attaches,
    protects: ({ protects }) => protects,
    repeats: ({ repeats }) => repeats,
    frozen: ({ uses }) => uses?.includes('freeze'),
    split: ({ uses }) => uses?.includes('split'),
  };
  return Object.keys(tests).reduce<Chapter['items']>(
    (items, name) => items.concat(shownBy(`cards.help.${name}`, designs.filter(tests[name]))),
    [],
  );
}

/** A card that comes in every colour is listed once. */
const listed = (game: Game, designs: readonly Design[]): Chapter['items'] =>
  designs
    .filter((design) => !design.card || designs.find(({ card }) => card === design.card) === design)
    .map(({ id }) => ({ text: game.cardLine(id), faces: [`sample ${id}`] }));

/** A variant's own words, and the cards that it adds. */
const variantChapters = (game: Game, usual: readonly Design[]): Chapter[] =>
  game.content.variants.map(({ id, name, text }) => {
    const added = game.under([id]).book.designs.filter((design) => !usual.some((other) => other.id === design.id));
    const items = [...(text ? [{ text }] : []), ...mannersOf(added), ...listed(game, added)];
    return { title: phrase('cards.help.variant', { name: phrase(name) }), items };
  });

export function helpFor(game: Game): Chapter[] {
  const { types, decks, slots } = game.content;
  const { book } = game.under([]);
  const { win, turn, lives, designs, market, spare = [] } = book;
  const { drawing = 'first', limits = {} } = turn;
  const firstOf = (cards: typeof designs, face: string): string[] => cards.slice(0, 1).map(({ id }) => `${face} ${id}`);
  const fillersOf = (slot: number) => designs.filter(({ slots }) => slots.includes(slot));
  const fillers = book.slots.map((_, slot) => (spare.includes(slot) ? [] : firstOf(fillersOf(slot), 'sample')));
  const starting = designs.filter(({ each }) => each).map(({ id }) => `sample ${id}`);
  const aims = counted([
    ['cards.help.slots', win.slots, Array.from(new Set(([] as string[]).concat(...fillers)))],
    ['cards.help.points', win.points],
    ['cards.help.emptyHand', Number(win.emptyHand)],
    ['cards.help.lives', lives],
  ]);
  const spares = spare.map((slot) => ({ text: phrase('cards.help.spare', { slot: phrase(slots[slot].name) }) }));
  const limited = types
    .filter(({ id }) => own(limits, id) !== undefined)
    .map(({ id, name }) => ({ text: phrase('cards.help.limit', { type: phrase(name), count: limits[id] }) }));
  const turns = counted([
    ['cards.help.each', starting.length, starting],
    ['cards.help.ownDecks', Number(book.ownDecks)],
    [`cards.help.${{ first: 'draw', 'any-time': 'anyTime', optional: 'optional' }[drawing]}`, turn.draw],
    [turn.plays < UNLIMITED ? 'cards.help.plays' : 'cards.help.anyPlays', turn.plays],
    ['cards.help.market', market?.size ?? 0],
    ['cards.help.buys', market && market.buys < UNLIMITED ? market.buys : 0],
    ['cards.help.lostCoins', Number(market && !market.keepCoins)],
    ['cards.help.drawIfIdle', turn.drawIfIdle],
    ['cards.help.discardHand', Number(turn.discardHand)],
    ['cards.help.drawUpTo', turn.drawUpTo ?? 0],
    ['cards.help.keep', turn.keep < designs.reduce((sum, { copies }) => sum + copies, 0) ? turn.keep : 0],
    ['cards.help.marks', designs.filter(({ marks }) => marks.length > 0).length],
    ['cards.help.window', designs.filter(({ window }) => window !== 'nobody').length],
  ]);
  const piles = decks
    .map(({ text }, deck) => ({ text: text ?? '', faces: [`back ${deck}`] }))
    .filter(({ text }) => text);
  const kinds = types.map(({ id, name, text }) => {
    const cards = listed(
      game,
      designs.filter(({ type }) => type === id),
    );
    return { title: name, items: [...(text && cards.length > 0 ? [{ text }] : []), ...cards] };
  });
  return [
    {
      title: 'cards.help.aim',
      items: (aims.length > 0 ? aims : counted([['cards.help.turns', book.mostTurns]])).concat(spares),
    },
    { title: 'cards.help.turn', items: [...turns, ...limited, ...mannersOf(designs), ...piles] },
    {
      title: 'cards.help.handling',
      items: [{ text: 'cards.help.touch' }, { text: 'cards.help.keys', isOnKeys: true }],
    },
    ...[...kinds, ...variantChapters(game, designs)].filter(({ items }) => items.length > 0),
  ];
}
