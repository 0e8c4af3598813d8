// Hearts, and through it the rules and the board that the card table derives from zones.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRules, Table } from 'baize';
import { cardRules, rankOf, standardPack, suitOf } from 'baize/cards';
import { describe, expect, it } from 'vitest';
import { rules } from '../../../examples/hearts/src/rules.ts';
import { Random } from '../../../src/core/random.ts';
import { playHearts, startHearts } from '../../support/cards/hearts.ts';
import { sitDown } from '../../support/cards/sitting.ts';
import { ROOT } from '../../support/folders.ts';
import { compiled } from '../../support/games.ts';

/** Seat 0 is to play, and every card that is not named has been won by seat 3. */
const posed = (zones: Record<string, string>, sheet = []) =>
  startHearts('posed').pose((state) => {
    const named = Object.values(zones).join(' ').split(' ');
    for (const zone of Object.keys(state.piles)) state.piles[zone] = zones[zone]?.split(' ') ?? [];
    if (!zones.won3) state.piles.won3 = standardPack().filter((card) => !named.includes(card));
    for (const [zone, cards] of Object.entries(state.piles)) {
      state.tags[zone] = cards.map(() => ({ ids: Array(5).fill(++state.lastId), by: 0 }));
    }
    Object.assign(state, { turn: 0, sheet });
  });

const accept = (table, move, seat) => table.play(move, seat).table;
const legal = (table) => table.moves(0).map(({ play }) => play);

describe('the rules', () => {
  it('keep the contract', () => expect(checkRules(rules, { goal: 50 }, { games: 1, mostMoves: 70 })).toEqual([]));

  it('pass left, right, across and then not at all', () => {
    const log = playHearts('passing', []).log();
    const passes = [0, 1, 2].map((hand) => {
      const entries = log.entries.slice(0, hand * 56 + 4);
      const { move } = entries.findLast(({ seat }) => seat === 0);
      const { piles } = Table.replay(rules, { ...log, entries }).state;
      return [0, 1, 2, 3].find((seat) => move.pass.every((card) => piles[`hand${seat}`].includes(card)));
    });
    expect([passes, log.entries[3 * 56].move]).toEqual([[1, 3, 2], { play: '2C' }]);
  });

  it('make a player follow suit, and say why', () => {
    const table = posed({ hand0: '3C 4H', trick: '9C' });
    expect([legal(table), table.play({ play: '4H' }, 0).reason]).toEqual([['3C'], 'refused.follow']);
  });

  it('keep hearts from being led until one has gone, unless there is nothing else', () => {
    expect(legal(posed({ hand0: '3C 4H', won3: 'QS' }))).toEqual(['3C']);
    expect(legal(posed({ hand0: '3C 4H', won3: '2H' }))).toEqual(['3C', '4H']);
    expect(legal(posed({ hand0: '4H', won3: 'QS' }))).toEqual(['4H']);
  });

  it('allow no points on the first trick', () => {
    expect(legal(posed({ hand0: '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH QS 2D', trick: '2C' }))).toEqual(['2D']);
  });

  it.each([
    ['AH', 'as it falls', [3, 0, 0, 23]],
    ['3H', 'as a shot at the moon', [26, 26, 26, 0]],
  ])('score a hand that ends with %s %s', (card, _, points) => {
    expect(accept(posed({ hand0: card, trick: '2H 2D 9H' }), { play: card }, 0).state.sheet).toEqual([points]);
  });

  it('end at the goal, and the lowest score wins', () => {
    const table = posed({ hand0: 'AH', trick: '2H 2D 9H' }, [[40, 30, 30, 77]]);
    expect(accept(table, { play: 'AH' }, 0).outcome()).toEqual({ winners: [1, 2] });
  });

  it('are at most 250 lines with the board, and draw nothing', () => {
    const folder = join(ROOT, 'examples/hearts/src');
    const text = readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('');
    expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(250);
    expect(text).not.toMatch(/context|canvas|\bpose\b/);
  });
});

it('the manual quotes the example as it is', () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8').replace(/\s+/g, ' ');
  const source = read('examples/hearts/src/rules.ts') + read('examples/hearts/src/game.ts');
  const quotes = Array.from(read('docs/hearts.md').matchAll(/```ts (.*?) ```/g), ([, quote]) => quote);
  expect([quotes.length > 3, quotes.filter((quote) => !source.includes(quote))]).toEqual([true, []]);
});

describe('what zones give', () => {
  it('a seat sees only its own hand, and a spectator none', () => {
    const table = startHearts('seeing');
    const seen = (seat) => Object.entries(table.view(seat).piles).filter(([, { cards }]) => cards.length > 0);
    expect([seen(2).map(([zone]) => zone), seen(-1), table.view(2).piles.hand0.hidden]).toEqual([['hand2'], [], 13]);
    expect(
      table
        .told(2)
        .filter(({ face }) => face)
        .map(({ to }) => to),
    ).toEqual(Array(13).fill('hand2'));
  });

  it("a guess fits the view, and owes nothing to the others' cards", () => {
    const table = startHearts('guessing');
    const guess = rules.guess(table.view(0), Random.seeded('guess'));
    expect([rules.view(guess, 0), rules.invariants(guess)]).toEqual([table.view(0), []]);
    expect(guess.piles.hand1.toSorted()).not.toEqual(table.state.piles.hand1.toSorted());
  });

  it('a card that is lost or doubled is named', () => {
    const table = posed({ hand0: '3C' }).pose(({ piles }) => Object.assign(piles, { hand0: ['4C'] }));
    expect(rules.invariants(table.state)).toEqual(['3C is lost', 'There is one 4C too many']);
  });

  it('a mistyped zone is named, with those that there are', () => {
    const zones = [{ id: 'deck', kind: 'pile' }];
    const start = (_, dealer) => dealer.move('deck', 'hnad', 'deal');
    const mistyped = cardRules({ seats: 1, zones, pack: ['AS'], fields: () => ({}), start });
    expect(() => Table.start(mistyped, {}, { seed: '' })).toThrow('There is no zone "hnad". There are deck.');
  });

  it('the pack has jokers if asked', () => {
    const pack = standardPack({ packs: 2, jokers: 2 });
    expect([pack.length, new Set(pack).size, rankOf('XR'), rankOf('10H'), suitOf('10H')]).toEqual([
      106,
      54,
      0,
      10,
      'H',
    ]);
  });
});

describe('the board', () => {
  it('passes three cards, of which any can be taken back, and shows a hand through to its score sheet', async () => {
    const { send, wait, play, view, faults } = await sitDown('examples/hearts', {});
    await wait(6000);
    const [a, b, c, d] = view().piles.hand0.cards;
    for (const { id } of [a, b, a, c]) await send('tap', `card:${id}`);
    await send('confirm');
    expect(view().piles.passed0.cards).toEqual([]);
    await send('tap', `card:${d.id}`);
    await send('confirm');
    expect(play().table.log().entries.at(-1).move).toEqual({ pass: [b.face, c.face, d.face].sort() });
    while (view().sheet.length === 0) {
      const card = view().piles.hand0.cards.find(({ face }) => face === view().moves[0]?.play);
      for (const _ of card ? [1, 2] : []) await send('tap', `card:${card.id}`);
      await wait(1000);
    }
    expect([play().ui.drawer.page, faults]).toEqual(['scores', []]);
  });

  it('is in a page, with its words and styles, only if the game uses it', async () => {
    for (const [folder, isUsed] of [
      ['examples/hearts', true],
      ['src/kits/blank/template', false],
    ]) {
      const { game } = await compiled(join(ROOT, folder));
      const marks = [game.style, game.script].map((text) => text.includes('turn-panel'));
      expect([...marks, 'cards.history' in game.data.languages[0].lines]).toEqual([isUsed, isUsed, isUsed]);
    }
  });
});
