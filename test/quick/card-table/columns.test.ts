// The card table as a patience uses it: columns, runs, quick moves and hints, with motion found by comparing views.
import { cardBoard, cardSettings, rankOf, standardFaces } from 'baize/cards';
import { describe, expect, it } from 'vitest';
import { createGame } from '../../../src/player/game.ts';
import { sitAt } from '../../support/cards/sitting.ts';
import { data } from '../analysis/support.ts';

/** A run goes on a card one higher. A face-down card is in lower case, and turns up when it is uncovered. */
const rules = {
  start: ({ columns }) => {
    let id = 0;
    return columns.map((column) => column.split(' ').map((face) => ({ id: ++id, face })));
  },
  moves: (columns) =>
    columns.flatMap((cards, from) =>
      cards.flatMap(({ face }, at) =>
        columns.flatMap((other, to) =>
          /[A-Z]$/.test(face) && to !== from && rankOf(other.at(-1)?.face ?? '') === rankOf(face) + 1
            ? { from, at, to }
            : [],
        ),
      ),
    ),
  play(columns, { from, at, to }) {
    columns[to].push(...columns[from].splice(at));
    for (const top of columns[from].slice(-1)) top.face = top.face.toUpperCase();
  },
  outcome: () => undefined,
};

const board = cardBoard({
  pack: standardFaces,
  glows: false,
  piles: (columns) =>
    columns.map((cards, x) => ({
      id: `${x}`,
      kind: 'column',
      at: { x, y: 0 },
      cards: cards.map(({ id, face }) => (/[A-Z]$/.test(face) ? { id, face } : { id })),
    })),
  offers: (columns) =>
    rules.moves(columns).map((move) => ({
      move,
      cards: columns[move.from].slice(move.at).map(({ id }) => id),
      to: `${move.to}`,
      isQuick: true,
    })),
});

async function patience(columns = ['2c 7H 6S', '8S', '8C', 'KD'], size = undefined) {
  const tabletop = { rules, board, settings: cardSettings(), setupFor: () => ({ columns }) };
  const sitting = await sitAt(createGame(data, tabletop), {}, 'columns', size);
  await sitting.wait(4000);
  return { ...sitting, lengths: () => sitting.view().map(({ length }) => length) };
}

describe('a run', () => {
  it.each([
    ['together if it keeps its order', ['8S', '7H', '6S'], false],
    ['card by card if it is turned end for end', ['8S', '6S', '7H'], true],
  ])('flies %s', (_, landed, isInFile) => {
    const cardsOf = (faces) => faces.map((face) => ({ id: rankOf(face), face }));
    const [before, after] = [
      [['7H', '6S'], ['8S']],
      [[], landed],
    ].map((columns) => columns.map(cardsOf));
    const viewport = { width: 360, height: 640 };
    const [from, to] = [before, after].map((view) => board.scene(view, viewport, {}));
    const beats = board.plan({ cause: 'move', events: [], before, after, from, to, viewport }, {});
    const delays = beats[0].steps.filter(({ piece }) => /^card:[67]/.test(piece)).map(({ delay }) => delay);
    expect(new Set(delays).size).toBe(isInFile ? 2 : 1);
  });

  it('takes its quick move at a tap, turns up what it uncovers, and is undone, with no jump', async () => {
    const { send, wait, lengths, pieces, faults } = await patience();
    await send('tap', 'card:2');
    await wait(600);
    expect([lengths(), pieces().get('card:1').face]).toEqual([[1, 3, 1, 1], 'card 2C']);
    await send('undo');
    await wait(600);
    expect([lengths(), pieces().get('card:1').face, faults]).toEqual([[3, 1, 1, 1], 'back ', []]);
  });

  it.each([
    ['card:5', [1, 1, 3, 1]],
    ['card:6', [3, 1, 1, 1]],
  ])('is dragged whole, and dropped on %s only if it may go there', async (onto, after) => {
    const { point, centreOf, wait, lengths, pieces, faults } = await patience();
    const [from, to] = [centreOf('card:2'), centreOf(onto)];
    await point('press', from);
    await point('drag', to);
    await wait(300);
    expect([2, 3].map((id) => Math.round(pieces().get(`card:${id}`).x))).toEqual([to.x, to.x].map(Math.round));
    await point('release', to);
    expect([lengths(), faults]).toEqual([after, []]);
  });

  it('rises edge on if it is dragged while other cards fly, so that it passes through none', async () => {
    const { send, point, centreOf, wait, pieces } = await patience();
    await send('tap', 'card:2');
    const from = centreOf('card:6');
    await point('press', from);
    await point('drag', { ...from, y: from.y + 40 });
    let narrowest = 1;
    while (pieces().get('card:6').layer < 100) {
      await wait(1);
      narrowest = Math.min(narrowest, pieces().get('card:6').stretch);
    }
    expect(narrowest).toBeLessThan(0.7);
  });

  it('is picked up and then placed from the keyboard', async () => {
    const { send, lengths, play } = await patience();
    await send('choose');
    await send('tap', 'card:2');
    const goals = play().stage.scene.targets.filter(({ id, blocked }) => id.startsWith('zone:') && !blocked);
    expect(goals.map(({ id }) => id)).toEqual(['zone:1', 'zone:2']);
    await send('tap', 'zone:2');
    expect(lengths()).toEqual([1, 1, 3, 1]);
  });

  it('is pointed out by a hint, with where it goes', async () => {
    const { send, play } = await patience();
    await send('hint', { from: 0, at: 1, to: 2 });
    expect([...play().stage.scene.pieces.keys()].filter((piece) => piece.startsWith('ring:'))).toEqual(['ring:2']);
    expect(play().ui.held).toBe(2);
  });
});

it.each([
  [320, 568],
  [568, 320],
  [1920, 1080],
])('a column of 40 cards fits a screen of %i by %i', async (width, height) => {
  const long = `${'2c '.repeat(5)}${'5H '.repeat(35)}`.trim();
  const { play, area } = await patience([long, ...Array(9).fill('KD')], { width, height });
  const { pieces, unit } = play().stage.scene;
  const { y, scale } = pieces.get('card:40');
  expect(y + 70 * scale * unit).toBeLessThanOrEqual(area.height);
  expect(pieces.get('card:49').x + 50 * unit).toBeLessThanOrEqual(area.width);
});

it('follows the settings for a left hand and for large corners', async () => {
  const { send, wait, pieces, area } = await patience();
  const { x } = pieces().get('card:6');
  await send('setting', { id: 'hand', value: 'left' });
  await send('setting', { id: 'corners', value: 'large' });
  await wait(500);
  expect(pieces().get('card:6')).toMatchObject({ x: expect.closeTo(area.width - x), face: 'bold KD' });
});
