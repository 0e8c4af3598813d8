// The ways in which the table offers a choice: a market, a tray, an attachment, buttons of several colours, and marks in a hand.
import { cardBoard, standardFaces } from 'baize/cards';
import { describe, expect, it } from 'vitest';
import hearts from '../../../examples/hearts/src/game.ts';
import { createGame } from '../../../src/player/game.ts';
import { currentBeat } from '../../../src/stage/stage.ts';
import { DECK_BUILDER } from '../../support/cards/games.ts';
import { panelOf, posed, sitAt, sitDown } from '../../support/cards/sitting.ts';
import { data } from '../analysis/support.ts';

const SIDEWAYS = { width: 568, height: 320 };
const DEEP = { players: 2, 'variant-deep-magic': 'on' };

async function tap({ point, centreOf }, target) {
  const at = centreOf(target);
  await point('press', at);
  await point('release', at);
}

describe('a market', () => {
  it.each([SIDEWAYS, { width: 320, height: 568 }])('has cards a finger wide at %o', async (size) => {
    const { play, view, engine, area } = await sitDown(DECK_BUILDER, { players: 4 }, 'market', size);
    const { unit, pieces } = play().stage.scene;
    const market = view().piles[engine.debug.zones(engine.state).indexOf('market')];
    const poses = market.cards.map(({ id }) => pieces.get(`card:${id}`));
    expect(poses).toHaveLength(5);
    for (const { x, scale } of poses) {
      expect(100 * scale * unit).toBeGreaterThanOrEqual(44);
      expect(x + 50 * scale * unit).toBeLessThanOrEqual(area.width);
    }
  });

  it('sells a card at a tap on its large copy, and not the card that the copy hides', async () => {
    const table = await sitDown(DECK_BUILDER, { players: 2 }, 'market', SIDEWAYS);
    table.engine.apply((state) => table.engine.debug.setPlayer(state, 0, 'coins', 9));
    const move = table.view().moves.findLast(({ type }) => type === 'buy');
    await tap(table, `card:${move.card}`);
    expect(table.play().table.length).toBe(0);
    await tap(table, 'held');
    expect(table.play().table.log().entries).toEqual([{ seat: 0, move }]);
  });
});

it('a tray numbers the cards as they are picked, and puts them back in that order', async () => {
  const table = await posed({ 'hand:0': 'scrying', 'deck:pantry': 'toad bat salt' }, DEEP, SIDEWAYS);
  await table.send('move', { type: 'lay', card: table.read('idInHand', 0, 'scrying') });
  while (!table.view().question || currentBeat(table.play().stage)) await table.wait(300);
  const onTray = (design) =>
    [...table.play().stage.scene.pieces].find(([piece, { face }]) => /^tray/.test(piece) && face.endsWith(design))[0];
  for (const design of ['bat', 'toad', 'salt']) await tap(table, onTray(design).replace('tray', 'card'));
  expect(table.play().stage.scene.pieces.get(`badge:${onTray('toad')}`).face).toBe('count 2');
  await table.send('confirm');
  expect([table.read('cardsIn', 'hand:0'), table.read('cardsIn', 'deck:pantry').slice(-2)]).toEqual([
    ['bat'],
    ['salt', 'toad'],
  ]);
});

it('an attachment peeps out from under the card in its slot', async () => {
  const table = await posed({ 'hand:0': 'amber', 'slot:0:herb': 'nettle' }, DEEP);
  await tap(table, table.card('amber'));
  await tap(table, table.zone('slot:0:herb'));
  await table.wait(4000);
  const [amber, nettle] = ['amber', 'nettle'].map((design) =>
    [...table.pieces().values()].find(({ face }) => face === `mini ${design}`),
  );
  expect([amber.layer < nettle.layer, amber.x < nettle.x, table.faults]).toEqual([true, true, []]);
});

it('buttons of several colours each play their own move, and the key that declines plays none of them', async () => {
  const colours = ['red', 'green', 'blue'];
  const rules = {
    start: () => ({ named: [] }),
    moves: () => colours,
    play: ({ named }, colour) => void named.push(colour),
    outcome: () => undefined,
  };
  const board = cardBoard({
    pack: standardFaces,
    piles: () => [{ id: 'hand', kind: 'hand', cards: [] }],
    offers: () => colours.map((colour) => ({ move: colour, label: { text: colour }, colour })),
    prompt: () => ({ text: { text: 'Which?' } }),
  });
  const table = await sitAt(createGame(data, { rules, board, setupFor: () => null }), {}, 'colours');
  await table.wait(500);
  expect(panelOf(table, data)).toEqual([...colours, 'Which?']);
  await table.send('decline');
  await table.send('decline', 1);
  expect(table.view().named).toEqual(['green']);
});

it('a hand marks the cards received until the next move, even after a reload, and dims those that cannot be played', async () => {
  const { send, wait, view, play } = await sitAt(createGame(data, hearts), {}, 'received');
  const facesThat = (pattern) =>
    [...play().stage.scene.pieces.values()]
      .filter(({ face }) => pattern.test(face))
      .map(({ face }) => face.split(' ').pop());
  const hand = () => view().piles.hand0.cards.map(({ face }) => face);
  const dealt = hand();
  await send('move', view().moves[0]);
  while (view().turn !== 0) await wait(1000);
  const received = hand().filter((face) => !dealt.includes(face));
  expect([received.length, facesThat(/^new /).sort()]).toEqual([3, received.sort()]);
  expect(facesThat(/\bdim /)).toHaveLength(13 - view().moves.length);
  await send('screen', 'title');
  await send('play');
  expect(facesThat(/^new /).sort()).toEqual(received);
  const { id } = view().piles.hand0.cards.find(({ face }) => face === view().moves[0].play);
  await send('tap', `card:${id}`);
  await send('confirm');
  expect([hand().length, facesThat(/^new |\bdim /)]).toEqual([12, []]);
});
