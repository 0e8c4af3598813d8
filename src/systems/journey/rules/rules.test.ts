import { describe, expect, it } from 'vitest';
import {
  bookOf,
  charm,
  give,
  route,
  run,
  season,
  setupOf,
  stop,
  thing,
  traveller,
  venue,
} from '../../../../test/support/journey.ts';
import { Table } from '../../../core/table.ts';
import { journeyRules } from './rules.ts';

const NOW = { edition: 2 };
const moves = (amount) => [{ verb: 'addMoves', amount }];

describe.each([
  ['today', NOW, 5, ['mire']],
  ['in a log of the first release', {}, 10, []],
])('%s', (_, setup, price, curses) => {
  it(`an event that costs 10 takes ${price} from the holder of a relic that halves prices`, () => {
    const events = [thing('toll', { weight: 1, choices: [thing('pay', { cost: { coins: 10 }, effects: [] })] })];
    const book = bookOf({ events, relics: [charm('scales', { on: 'prices', percent: -50 })] });
    const player = traveller(book, setup).pose((state) =>
      Object.assign(state, { relics: ['scales'], purse: { coins: 10 }, step: { type: 'event', event: 'toll' } }),
    );
    expect(player.do('choose', { choice: 'pay' }).state.purse.coins).toBe(10 - price);
  });

  it(`giving up a cursed board leaves ${curses.length} curse, and playing it out leaves none`, () => {
    const book = bookOf({ curses: [charm('mire', { on: 'deal', effects: moves(-1) })] });
    const cursed = () => traveller(book, setup).pose((state) => state.curses.push('mire'));
    expect(cursed().begin('a').do('giveUp').state.curses).toEqual(curses);
    expect(cursed().lose('a').state.curses).toEqual([]);
  });
});

it('keeps a relic and a boon while their files are away', () => {
  const book = bookOf({ relics: [charm('shell', { on: 'prices', percent: -50 })], startBoons: { hop: 2 } });
  const player = traveller(book).pose((state) => state.relics.push('shell'));
  const without = player.under(bookOf({ boons: [] })).win('a');
  expect([without.state.relics, without.state.satchel]).toEqual([[], {}]);
  const { relics, satchel, shelved } = without.under(book).state;
  expect([relics, satchel, shelved]).toEqual([['shell'], { hop: 2 }, undefined]);
});

it('opens every stop and chamber in a try-out', () => {
  const book = bookOf({ map: route({ chambers: [stop('den', { beside: 'c' })] }) });
  expect(
    traveller(book, { isTryOut: true })
      .offers('go')
      .map(({ to }) => to),
  ).toEqual(['a', 'b', 'c', 'den']);
});

it('deals for the screen as it is now', () => {
  const player = traveller(bookOf()).do('resize', { width: 300, height: 500 });
  expect(player.table.play({ type: 'resize', width: 'wide', height: 5 }).ok).toBe(false);
  expect(player.begin('a').state.match.modifiers.screen).toEqual({ width: 300, height: 500 });
  expect(player.table.play({ type: 'resize', width: 5, height: 5 }).ok).toBe(false);
});

it('takes amounts from a fact or from the purse', () => {
  const reward = [{ ...give(30)[0], from: { fact: 'board.movesMade', atMost: 80 } }];
  const returnReward = [
    { verb: 'take', what: 'coins', percent: 25 },
    { ...give(1)[0], from: { fact: 'losses' } },
  ];
  const player = traveller(bookOf({ map: route({ stops: [stop('a', { reward, returnReward })] }) }));
  expect([player.win('a').state.purse.coins, player.win('a').state.purse.coins]).toEqual([80, 60]);
});

it('lets hooks see the difficulty, the omens on the board and the stops won', () => {
  const when = (condition, amount) => ({ on: 'deal', if: condition, effects: moves(amount) });
  const mercy = [
    when({ fact: 'option', of: 'difficulty.easy' }, 1),
    when({ fact: 'omen', of: 'fog' }, 10),
    when({ fact: 'stopsWon', atLeast: 1, atMost: 1 }, 100),
  ];
  const watched = { 'winsWith.difficulty.easy': '', 'winsUnder.fog': '' };
  const book = bookOf({ usual: { mercy }, omens: [thing('fog', { bonus: 0, hooks: [] })], watched });
  expect(traveller(book).begin('a').state.match.board.moves).toBe(4);
  const player = traveller(book, { options: { difficulty: 'easy' } })
    .win('a')
    .win('a', { omens: ['fog'] });
  expect(player.state.ledger).toMatchObject({ 'winsWith.difficulty.easy': 2, 'winsUnder.fog': 1 });
  expect(player.begin('b', { omens: ['fog'] }).state.match.board.moves).toBe(115);
});

it('makes curses as strong as the difficulty says, and holds them back until they arrive', () => {
  const curses = [charm('mire', { on: 'deal', effects: [{ verb: 'lengthen', amount: 4 }] })];
  const map = route({ stops: [stop('a', { reward: [{ verb: 'curse', what: 'mire' }] })] });
  const book = { curses, map, difficulties: { easy: { mercy: [], curses: 50 } } };
  const goalUnder = (more, difficulty) =>
    traveller(bookOf({ ...book, ...more }), { options: { difficulty } })
      .win('a')
      .begin('a').state.match.board.goal;
  const staging = { curses: { fact: 'wins', atLeast: 2 } };
  expect([goalUnder({}, 'normal'), goalUnder({}, 'easy'), goalUnder({ staging }, 'normal')]).toEqual([7, 5, 3]);
});

it('makes a stop harder with each win there, up to a limit', () => {
  const onReturn = { effects: [{ verb: 'addMoves', amount: 1 }], times: 2 };
  const player = traveller(bookOf({ map: route({ stops: [stop('a', { onReturn })] }) }));
  const dealt = [0, 1, 2, 3].map(() => {
    const { moves: left } = player.begin('a').state.match.board;
    player.finish().do('continue');
    return left;
  });
  expect(dealt).toEqual([4, 5, 6, 6]);
});

it('offers trials before about as many boards as it is told to', () => {
  const trials = [thing('brisk', { goal: { fact: 'board.movesLeft' }, reward: [] })];
  const book = bookOf({ trials, offers: { trials: 1, omens: 0, trialChance: 30 } });
  const steps = Array.from(
    { length: 200 },
    (_, seed) => traveller(book, {}, `${seed}`).do('go', { to: 'a' }).state.step,
  );
  const offered = steps.filter((step) => step.trials.length > 0).length;
  expect(Math.abs(offered - 60)).toBeLessThan(20);
});

it('a quick start goes to the first board, and leaves the lessons on the way for later', () => {
  const lessons = [{ id: 'map', text: 'map', when: 'map' }];
  const started = (book, setup = {}) =>
    Table.start(journeyRules(book, venue), setupOf(setup), { seed: 'quick' }).play({ type: 'quickStart' }).table;
  for (const book of [bookOf({ lessons }), bookOf({ lessons, map: run() })]) {
    const table = started(book);
    expect([table.state.step.type, table.state.ledger['learnt.map']]).toEqual(['board', undefined]);
    expect(table.play({ type: 'quickStart' }).ok).toBe(false);
  }
  const shops = run({ seasons: [season('spring', { rows: [{ shop: 1 }] })] });
  expect(started(bookOf({ map: shops })).state.step.type).toBe('map');
});

it('"firstBoard" shapes deals until one is won, but not on a daily run or a journey of the first release', () => {
  const firstBoard = moves(0);
  const book = bookOf({ firstBoard, map: run() });
  const effectsOf = (player) => player.begin().state.match.modifiers.effects;
  expect(effectsOf(traveller(book, NOW).lose())).toEqual(firstBoard);
  for (const setup of [{ ...NOW, ledger: { wins: 1 } }, { ...NOW, daily: '2031-04-09' }, {}])
    expect(effectsOf(traveller(book, setup))).toEqual([]);
});
