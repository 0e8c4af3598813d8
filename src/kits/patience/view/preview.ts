// A game's picture in the list of games: one of its deals, in small.
import type { Art, Face } from 'baize';
import { standardFaces } from 'baize/cards';
import { dealt } from '../rules/deal.ts';
import type { Game } from '../rules/game.ts';
import { pilesOnTable } from './table.ts';

/** In the card table's units: one step of its grid, and what shows of a covered card. */
const PITCH = { x: 107, y: 150 };
const SHOWS = { up: 38, down: 16 };

export function previewOf(game: Game, art: Art): Face {
  const drawn: Array<{ face: Face; x: number; y: number; scale: number }> = [];
  for (const { at = { x: 0, y: 0 }, scale = 1, kind, cards, isBare } of pilesOnTable(dealt(game, 1), true)) {
    let y = at.y * PITCH.y;
    const add = (face: Face) => drawn.push({ face, x: at.x * PITCH.x, y, scale });
    if (cards.length === 0 && !isBare && standardFaces.space) add(standardFaces.space('', art));
    for (const { face } of kind === 'column' ? cards : cards.slice(-1)) {
      add(face ? standardFaces.front(face, art, 'bold') : standardFaces.back('', art));
      y += face ? SHOWS.up : SHOWS.down;
    }
  }
  const extent = (axis: 'x' | 'y') => {
    const least = Math.min(...drawn.map((card) => card[axis] - (PITCH[axis] * card.scale) / 2));
    const most = Math.max(...drawn.map((card) => card[axis] + (PITCH[axis] * card.scale) / 2));
    return { middle: (least + most) / 2, size: most - least };
  };
  const [across, down] = [extent('x'), extent('y')];
  return {
    width: across.size,
    height: down.size,
    draw(context, pixels) {
      for (const { face, x, y, scale } of drawn) {
        context.save();
        context.translate(x - across.middle, y - down.middle);
        context.scale(scale, scale);
        face.draw(context, pixels * scale);
        context.restore();
      }
    },
  };
}
