// What makers write: the checks of their files, other sorts of game, and verbs of their own.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { suggestion } from '../../../src/core/referee.ts';
import { checkGame } from '../../../src/tools/build/build.ts';
import { accept, cardGame } from '../../support/cards/games.ts';
import { sitDown } from '../../support/cards/sitting.ts';
import { soak } from '../../support/cards/soak.ts';
import { copyOf, ROOT, scratch } from '../../support/folders.ts';

const manifest = (cards) => ({
  'game.jsonc': { format: 1, kit: 'cards', id: 'test', version: '1.0.0', title: 'Test', cards },
});
const card = (fields) => ({ 'content/cards/odd.jsonc': { name: 'Odd', ...fields } });
const doing = (effect, fields = {}) => card({ ...fields, effects: [effect] });

async function messagesOf(folder) {
  return (await checkGame(folder)).map(({ file, line, message }) => `${file.split('/').pop()}:${line} ${message}`);
}

it.each(['examples/cards', 'src/kits/cards/template'])('%s has no faults or warnings', async (folder) => {
  expect(await messagesOf(join(ROOT, folder))).toEqual([]);
});

it.each([
  [doing({ verb: 'stael', where: 'opponent' }), /^odd.jsonc:5 .*Did you mean "steal"/],
  [doing({ verb: 'return', where: 'self' }), /^odd.jsonc:6 "return" cannot act on "self". Use "slot"/],
  [doing({ verb: 'destroy', where: 'slot' }), /has no slots/],
  [doing({ verb: 'hurt', where: 'self' }), /Set "cards.lives"/],
  [doing({ verb: 'cancel' }), /List the types that it can answer/],
  [doing({ verb: 'draw-from', where: 'self', what: 'orchid' }), /Did you mean "orchard"/],
  [doing({ verb: 'steal', where: 'opponent' }, { played: 'drawn' }), /needs a spot to aim at/],
  [doing({ verb: 'earn', where: 'self' }), /needs a market/],
  [doing({ verb: 'name-mark', what: 'colour' }), /no groups yet/],
  [doing({ verb: 'join', what: 'orchard' }), /No card splits a deck/],
  [doing({ verb: 'steal', where: 'own-discard' }), /Set "cards.ownDecks"/],
  [doing({ verb: 'steal', where: 'opponent', choose: 'card' }), /^odd.jsonc:7 .*cannot see.*Use "choose": "name"/],
  [doing({ verb: 'draw', where: 'self', choose: 'card' }), /no card to choose/],
  [doing({ verb: 'destroy', where: 'self', choose: 'card', only: 'fruit' }), /would tell everyone/],
  [doing({ verb: 'reverse', if: { fact: 'hnad' } }), /Did you mean "hand"/],
  [doing({ verb: 'reverse', if: { any: [{ fact: 'slotted', of: 'pare' }] } }), /needs "of"/],
  [card({ eachTurn: [{ verb: 'reverse' }] }), /works only in a slot/],
  [card({ answers: ['pest'], asAnswer: [{ verb: 'cancle' }] }), /^odd.jsonc:8 .*Did you mean "cancel"/],
  [card({ boost: 1 }), /Only a partner/],
  [card({ needsPartner: true }), /No card is a partner/],
  [card({ price: 1 }), /no market/],
  [manifest({ ownDecks: true }), /deck of their own, which starts with 0/],
  [{ 'content/variants/big.jsonc': { name: 'Big', deal: 30 } }, /^big.jsonc:3 With "big" on: Dealing to/],
  [card({ type: 'fruits' }), /Did you mean "fruit"/],
  [card({ slots: ['top'] }), /"top"/],
  [card({ pair: true }), /needs 2 "copies"/],
  [card({ played: 'answer' }), /answers nothing/],
  [card({ played: 'drawn', cost: 1 }), /has no "cost"/],
  [card({ answers: ['fruit'] }), /has a "window"/],
  [manifest({ deal: 8 }), /Dealing to 6 players takes 48 cards.* has 42/],
  [manifest({ dealFor: { 2: [30, 13] } }), /Dealing to 2 players takes 43 cards/],
  [manifest({ players: { fewest: 4, most: 3 } }), /"fewest" no more than/],
  [manifest({ win: { slots: 2 } }), /only 0 slots/],
  [{ ...manifest({ sees: { discard: 'nobody' } }), ...card({ marks: ['red'] }) }, /must match the discard pile/],
  [{ 'src/game.ts': 'export default { verbs: { draw: { act() {} } } };' }, /has a verb called "draw"/],
])('says what is wrong, and only that: %j', async (files, message) => {
  expect(await messagesOf(copyOf('src/kits/cards/template', files))).toEqual([expect.stringMatching(message)]);
});

it("a game's own verb keeps its name when the kit gains one that is called the same", async () => {
  const files = { ...doing({ verb: 'earn' }), 'src/game.ts': 'export default { verbs: { earn: { act() {} } } };' };
  expect(await messagesOf(copyOf('src/kits/cards/template', files))).toEqual([]);
});

async function watchOneGame(folder) {
  const { view, play, send, wait, faults } = await sitDown(folder, { players: 3 });
  while (!view().winners) {
    if (view().moves.length > 0) await send('move', suggestion(play().table, 0));
    await wait(700);
  }
  return faults;
}

describe('other games, by content alone', () => {
  it('a shedding game, in which a card must match the last', async () => {
    const files = {
      ...manifest({ players: { most: 3 }, deal: 4, turn: { draw: 0, drawIfIdle: 1 }, win: { emptyHand: true } }),
      'content/decks/pack.jsonc': { name: 'Pack', colour: '#339' },
      'content/types/plain.jsonc': { name: 'Plain', colour: '#933' },
    };
    for (const suit of ['red', 'blue', 'green']) {
      for (const rank of ['1', '2', '3', '4']) {
        const effects = rank === '2' ? [{ verb: 'draw', where: 'next', amount: 2 }] : undefined;
        files[`content/cards/${suit}-${rank}.jsonc`] = { name: rank, copies: 2, marks: [suit, rank], effects };
      }
    }
    const shedding = await cardGame(scratch(files));
    expect(soak(shedding, 4)).toEqual([]);
    const first = shedding.start(3);
    const second = accept(first, first.moves(0)[0], 0);
    const [suit, rank] = second.state.piles[1][0].design.split('-');
    for (const { id, design } of second.view(1).piles[shedding.game.handOf(1)].cards) {
      expect(second.play({ type: 'lay', card: id }, 1).ok).toBe(design.startsWith(suit) || design.endsWith(rank));
    }
  });

  it.each([
    [{ hand: 'owner', slots: 'owner', discard: 'nobody' }, 'nobody'],
    [{ hand: 'everyone' }, 'everyone'],
  ])('a game whose zones are seen by %j, and its deck by %s', async (sees, deck) => {
    const folder = copyOf('src/kits/cards/template', {
      ...manifest({ players: { most: 3 }, deal: 4, sees, lives: 2, mostTurns: 24 }),
      'content/decks/orchard.jsonc': { name: 'Orchard', colour: '#933', sees: deck },
      'content/slots/jam.jsonc': { name: 'Jam', colour: '#933' },
      'content/slots/pie.jsonc': { name: 'Pie', colour: '#993' },
      'content/cards/plum.jsonc': { name: 'Plum', copies: 5, slots: ['jam'] },
      'content/cards/quince.jsonc': { name: 'Quince', copies: 3, slots: ['pie', 'jam'], cost: 1 },
      'content/cards/wasp.jsonc': {
        name: 'Wasp',
        type: 'pest',
        copies: 6,
        effects: [{ verb: 'steal', where: 'slot' }],
      },
      'content/cards/gale.jsonc': {
        name: 'Gale',
        copies: 4,
        effects: [
          { verb: 'return', where: 'all-slots', count: 1 },
          { verb: 'shuffle', what: 'orchard' },
          { verb: 'steal', where: 'discard' },
          { verb: 'destroy', where: 'opponents' },
        ],
      },
    });
    expect(soak(await cardGame(folder), 6)).toEqual([]);
    expect(await watchOneGame(folder)).toEqual([]);
  });
});

it("a verb of a game's own moves cards and counters, and is shown like any other", async () => {
  const folder = copyOf('src/kits/cards/template', {
    ...doing({ verb: 'sell', where: 'self' }),
    'src/game.ts': `import type { CardGame } from 'baize/cards';
export default {
  verbs: {
    sell: {
      fits: (table, zone) => table.cardsIn(zone).length > 0,
      act(table, [zone]) {
        table.change(table.seat, 'points', table.cardsIn(zone).length);
        while (table.cardsIn(zone).length > 0) table.discard(zone, 0);
      },
    },
  },
} satisfies CardGame;`,
  });
  const { engine, send, wait, faults } = await sitDown(folder, { players: 2 });
  const read = (name, ...values) => engine.debug[name](engine.state, ...values);
  engine.apply((state) => engine.debug.clearZone(state, 'hand:0'));
  for (const design of ['odd', 'apple', 'pear'])
    engine.apply((state) => engine.debug.moveCard(state, design, 'hand:0'));
  await send('move', { type: 'lay', card: read('idInHand', 0, 'odd') });
  await wait(500);
  expect([read('player', 0).points, read('cardsIn', 'hand:0'), faults]).toEqual([2, [], []]);
});
