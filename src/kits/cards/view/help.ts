// How to play, written from the game's own numbers and cards.
import { phrase } from '../../../core/phrase.ts';
import type { Chapter } from '../../../player/tabletop.ts';
import type { Game } from './game.ts';

/** A line for each number that is above 0. */
const counted = (lines: Array<[key: string, count: number, faces?: string[]]>): Chapter['items'] =>
  lines.filter(([, count]) => count > 0).map(([key, count, faces]) => ({ text: phrase(key, { count }), faces }));

export function helpFor(game: Game): Chapter[] {
  const { book, types, decks } = game.content;
  const { win, turn, lives, designs } = book;
  const firstOf = (cards: typeof designs, face: string): string[] => cards.slice(0, 1).map(({ id }) => `${face} ${id}`);
  const fillersOf = (slot: number) => designs.filter(({ slots }) => slots.includes(slot));
  const fillers = book.slots.map((_, slot) => firstOf(fillersOf(slot), 'sample'));
  const costly = designs.filter(({ cost }) => cost > 0);
  const paired = designs.filter(({ pair }) => pair);
  const aims = counted([
    ['cards.help.slots', win.slots, Array.from(new Set(([] as string[]).concat(...fillers)))],
    ['cards.help.points', win.points],
    ['cards.help.emptyHand', Number(win.emptyHand)],
    ['cards.help.lives', lives],
  ]);
  const turns = counted([
    ['cards.help.draw', turn.draw],
    ['cards.help.plays', turn.plays],
    ['cards.help.drawIfIdle', turn.drawIfIdle],
    ['cards.help.keep', turn.keep < designs.reduce((sum, { copies }) => sum + copies, 0) ? turn.keep : 0],
    ['cards.help.marks', designs.filter(({ marks }) => marks.length > 0).length],
    ['cards.help.cost', costly.length, firstOf(costly, 'card')],
    ['cards.help.pair', paired.length, firstOf(paired, 'card')],
    ['cards.help.window', designs.filter(({ window }) => window !== 'nobody').length],
  ]);
  const piles = decks
    .map(({ text }, deck) => ({ text: text ?? '', faces: [`back ${deck}`] }))
    .filter(({ text }) => text);
  const kinds = types.map(({ id, name, text }) => {
    const cards = designs
      .filter(({ type }) => type === id)
      .map((design) => ({ text: game.cardLine(design.id), faces: [`sample ${design.id}`] }));
    return { title: name, items: [...(text ? [{ text }] : []), ...cards] };
  });
  return [
    { title: 'cards.help.aim', items: aims.length > 0 ? aims : counted([['cards.help.turns', book.mostTurns]]) },
    { title: 'cards.help.turn', items: [...turns, ...piles] },
    { title: 'cards.help.handling', items: [{ text: 'cards.help.touch' }, { text: 'cards.help.keys' }] },
    ...kinds.filter(({ items }) => items.length > 0),
  ];
}
