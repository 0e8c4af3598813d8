import { describe, expect, it } from 'vitest';
import { bookOf, charm, give, route, stop, thing, traveller } from '../../../../test/support/journey.ts';
import { after } from '../../../../test/support/tables.ts';
import { lessonNow, looksInForce, priceOf } from './queries.ts';

const ways = (player) => player.offers('go').map(({ to }) => to);
const moves = (amount) => [{ verb: 'addMoves', amount }];
const withRelic = (hook) =>
  traveller(bookOf({ relics: [charm('relic', hook)] })).pose((state) => state.relics.push('relic'));

describe('a route', () => {
  it('opens stop by stop, pays first and return rewards, and ends when the player says', () => {
    const player = traveller(bookOf());
    expect(ways(player.lose('a'))).toEqual(['a']);
    expect(ways(player.win('a').win('a'))).toEqual(['a', 'b']);
    expect(player.state.purse.coins).toBe(11);
    expect(player.state.ledger).toMatchObject({
      wins: 2,
      losses: 1,
      streak: 2,
      'total.movesMade': 10,
      'last.movesLeft': 1,
    });
    expect(player.win('b').win('c').do('finish').do('continue').table.outcome()).toEqual({ winners: [0] });
    expect(traveller(bookOf()).do('finish').do('continue').table.outcome()).toEqual({ winners: [] });
  });

  it('pays once for each star and seal', () => {
    const seals = [
      { id: 'aided', goal: { fact: 'board.boonsUsed' } },
      { id: 'alone', goal: { fact: 'board.boonsUsed', atMost: 0 } },
    ];
    const map = route({ stops: [stop('a', { seals })], starReward: give(1, 'gems'), sealReward: give(100, 'gems') });
    const player = traveller(bookOf({ map, startBoons: { leap: 1 } }))
      .win('a')
      .win('a');
    expect(player.state.ledger).toMatchObject({ 'purse.gems': 102, stars: 2, seals: 1 });
    player.begin('a').do('board', { move: 'leap' }).finish();
    expect(player.state.step).toMatchObject({ won: true, stars: 3, seals: ['aided'] });
    expect([player.state.ledger['purse.gems'], player.state.satchel]).toEqual([203, {}]);
  });

  it('opens a chamber beside a stop that is won, once its condition holds', () => {
    const chambers = [stop('den', { beside: 'a', opens: { fact: 'wins', atLeast: 2 } })];
    const player = traveller(bookOf({ map: route({ chambers }) }));
    expect(ways(player.win('a'))).not.toContain('den');
    expect(player.win('b').win('den').state.ledger.chambers).toBe(1);
  });

  it('shows mercy after repeated failures at one stop', () => {
    const usual = { mercy: [{ on: 'deal', if: { fact: 'failures', atLeast: 2 }, effects: moves(2) }] };
    const player = traveller(bookOf({ usual })).lose('a');
    expect(player.begin('a').state.match.board.moves).toBe(4);
    expect(player.do('giveUp').do('continue').begin('a').state.match.board.moves).toBe(6);
    expect(player.finish().do('continue').begin('b').state.match.board.moves).toBe(4);
  });
});

describe('trials and omens', () => {
  const trials = [thing('brisk', { goal: { fact: 'board.movesLeft' }, reward: [{ verb: 'giveBoon', what: 'hop' }] })];
  const curses = [charm('mire', { on: 'deal', effects: [{ verb: 'lengthen', amount: 1 }] })];

  it('gives a boon for a trial met, and curses only the next board for one failed', () => {
    const player = traveller(bookOf({ trials, curses })).win('a', { trial: 'brisk' });
    expect(player.state.satchel).toEqual({ hop: 1 });
    player.begin('b', { trial: 'brisk' }).do('board', { move: 'rest' }).finish();
    expect(player.state.step).toMatchObject({ won: true, trial: { id: 'brisk', met: false } });
    expect(player.do('continue').begin('c').state.match.board.goal).toBe(4);
    expect(player.finish().do('continue').do('go', { to: 'a' }).state.step.trials).toEqual([]);
    expect(player.begin().state.match.board.goal).toBe(3);
  });

  it('offers the same on coming back', () => {
    const omens = ['a', 'b', 'c', 'd', 'e', 'f'].map((id) => charm(id, {}));
    const player = traveller(bookOf({ omens }));
    const { step } = player.do('go', { to: 'a' }).state;
    expect(player.do('continue').do('go', { to: 'a' }).state.step).toEqual(step);
  });

  it("adds an omen's bonus to the reward, and wears its look for the board", () => {
    const book = bookOf({ omens: [{ ...curses[0], look: 'fog' }], looks: [thing('fog')] });
    const player = traveller(book).begin('a', { omens: ['mire'] });
    expect(looksInForce(book, {}, player.state)).toEqual(book.looks);
    expect(player.finish().state.step.gains).toEqual([{ kind: 'currency', id: 'coins', amount: 15 }]);
    expect(looksInForce(book, {}, player.do('continue').state)).toEqual([]);
  });
});

describe('hooks', () => {
  it('act every so many moves, say so, and are undone with the move', () => {
    const player = withRelic({ on: 'afterMove', every: 2, effects: give(1) }).begin('a');
    player.do('board', { move: 'rest' }).do('board', { move: 'rest' });
    expect(player.table.events).toContainEqual(expect.objectContaining({ type: 'journey.atWork', charm: 'relic' }));
    expect([player.state.purse.coins, after(player.table.undo()).state.purse.coins]).toEqual([1, 0]);
    expect(player.finish('rest').table.undo().ok).toBe(false);
    expect(player.do('continue').begin('a').table.undo().ok).toBe(false);
  });

  it('rescue a stuck board once a board, and no more often than a journey allows', () => {
    const player = withRelic({ on: 'stuck', perJourney: 2, effects: moves(1) });
    const made = [1, 2, 3].map(() => {
      const { movesMade } = player.begin('a').finish('rest').state.match.facts;
      player.do('continue');
      return movesMade;
    });
    expect(made).toEqual([5, 5, 4]);
  });

  it('change gains and prices', () => {
    expect(withRelic({ on: 'gains', currency: 'coins', percent: 30 }).win('a').state.purse.coins).toBe(13);
    expect(withRelic({ on: 'gains', currency: 'gems', percent: 30 }).win('a').state.purse.coins).toBe(10);
    expect(
      withRelic({ on: 'prices', percent: -50 }).win('a').do('stall').do('buy', { offer: 0 }).state.purse.coins,
    ).toBe(8);
  });
});

describe('the stall', () => {
  it('raises a price on repeat until a board is won, and sells nothing dear or into a full satchel', () => {
    const player = traveller(bookOf()).win('a').do('stall').do('buy', { offer: 0 });
    const price = () => priceOf(player.sight, player.state.step.offers[0]);
    expect(price()).toBe(6);
    expect(player.do('buy', { offer: 0 }).offers('buy')).toEqual([]);
    player.do('continue').win('b').do('stall');
    expect(price()).toBe(4);
    expect(
      player
        .do('buy', { offer: 0 })
        .pose((state) => Object.assign(state.purse, { coins: 99 }))
        .offers('buy'),
    ).toEqual([]);
  });

  it('sells upgrades rank by rank, which last into the next journey with what was found', () => {
    const upgrades = [charm('boots', { on: 'deal', effects: moves(1) }, { currency: 'coins', prices: [3, 5] })];
    const book = bookOf({ upgrades, relics: [charm('map', {}, { found: { fact: 'wins' } })] });
    const player = traveller(book).win('a').do('stall').do('buy', { offer: 1 }).do('buy', { offer: 1 });
    expect([player.state.purse.coins, player.offers('buy'), player.state.news]).toEqual([
      2,
      [],
      [{ is: 'relic', id: 'map' }],
    ]);
    const next = traveller(book, { ledger: player.state.ledger }).begin('a');
    expect([next.state.match.board.moves, next.state.relics, next.state.purse.coins]).toEqual([6, ['map'], 0]);
  });
});

describe('events', () => {
  const choice = (id, rest) =>
    thing(id, { cost: {}, effects: give(7, 'gems'), otherwise: { effects: give(1, 'gems') }, ...rest });
  const choices = [
    choice('dear', { cost: { coins: 11 } }),
    choice('bet', { cost: { coins: 4 }, chance: 30 }),
    choice('riddle', { puzzle: 'easy' }),
  ];
  const book = bookOf({
    map: route({ eventChance: 100 }),
    events: [thing('well', { weight: 1, choices })],
    startBoons: { hop: 1 },
  });

  it('take their cost, win as often as they say, and cannot be undone', () => {
    const players = Array.from({ length: 200 }, (_, seed) => traveller(book, {}, `${seed}`).win('a'));
    expect(players[0].offers('choose').map((move) => move.choice)).toEqual(['bet', 'riddle']);
    const lucky = players.filter((player) => player.do('choose', { choice: 'bet' }).state.ledger['purse.gems'] === 7);
    expect(Math.abs(lucky.length - 60)).toBeLessThan(20);
    expect([lucky[0].state.purse.coins, lucky[0].table.undo().ok]).toEqual([6, false]);
  });

  it.each([
    ['win', 7],
    ['lose', 1],
  ])('set a puzzle, played with no boons and counted as no board: %s', (way, gems) => {
    const player = traveller(book).win('a').do('choose', { choice: 'riddle' });
    expect(player.table.play({ type: 'begin', omens: [] }).table.state.match.board.boons).toEqual({});
    expect(player[way]().state.step).toMatchObject({ type: 'tale', lucky: way === 'win' });
    expect(player.state.ledger).toMatchObject({ 'purse.gems': gems, wins: 1, streak: 1 });
    expect(player.do('continue').win('a').state.step.type).toBe('map');
  });
});

describe('staging', () => {
  const staging = { shops: { fact: 'wins' }, omens: { fact: 'wins' }, boons: { fact: 'wins', atLeast: 6 } };
  const book = bookOf({ staging, omens: [charm('fog', {})], startBoons: { hop: 1 } });
  const arrived = (player) => player.state.news.map(({ id }) => id);

  it('hides each system until it arrives, one a board, with news and a dot', () => {
    const player = traveller(book);
    expect([player.offers('stall'), player.do('go', { to: 'a' }).state.step.omens]).toEqual([[], []]);
    expect(player.begin().state.match.board.boons).toEqual({});
    expect(arrived(player.finish().do('continue'))).toEqual(['shops']);
    expect(player.do('stall').state.step.offers).toEqual([]);
    expect(arrived(player.do('continue').win('b').win('c'))).toEqual(['shops', 'omens']);
    expect(player.do('see', { system: 'shops' }).offers('see')).toEqual([{ type: 'see', system: 'omens' }]);
  });

  it('goes faster at the quick pace, and is over after the end', () => {
    expect(arrived(traveller(book, { options: { pace: 'quick' } }).win('a'))).toEqual(['shops', 'omens']);
    expect(traveller(book).do('option', { id: 'pace', value: 'all' }).offers('stall')).toHaveLength(1);
    const veteran = traveller(book, { ledger: { journeys: 1 } }).begin('a');
    expect([arrived(veteran), veteran.state.match.board.boons]).toEqual([[], { hop: 1 }]);
  });
});

it('grants deeds and looks, sells looks, and wears one a slot', () => {
  const look = (id, rest) => thing(id, { slot: 'table', ...rest });
  const looks = [look('dusk', { unlock: { fact: 'deeds' } }), look('dawn', { price: 5, currency: 'gems' })];
  const book = bookOf({ looks, deeds: [thing('first', { goal: { fact: 'wins' }, reward: give(5, 'gems') })] });
  const player = traveller(book).win('a');
  const worn = () => looksInForce(book, player.state.ledger).map(({ id }) => id);
  expect(player.state.news.map(({ id }) => id)).toEqual(['first', 'dusk']);
  player.do('wear', { look: 'dusk' }).do('buyLook', { look: 'dawn' });
  expect([worn(), player.win('b').state.ledger['purse.gems']]).toEqual([['dawn'], 0]);
  player.do('wear', { look: 'dawn' });
  expect(worn()).toEqual([]);
});

it('keeps a lesson for the levels that it names', () => {
  const lessons = [
    { id: 'elsewhere', when: 'board', levels: ['another'] },
    { id: 'here', when: 'board', levels: ['plain'] },
  ];
  const player = traveller(bookOf({ lessons }));
  player.begin('a');
  expect(lessonNow(player.sight)?.id).toBe('here');
});

it('shows each lesson at its moment, once', () => {
  const lessons = [
    { id: 'late', when: 'map', if: { fact: 'wins' } },
    { id: 'tap', when: 'board' },
  ];
  const player = traveller(bookOf({ lessons }));
  const due = () => lessonNow(player.sight)?.id;
  expect([due(), player.begin('a') && due(), player.do('board', { move: 'step' }) && due()]).toEqual([
    undefined,
    'tap',
    undefined,
  ]);
  expect(after(player.table.undo()).state.ledger['learnt.tap']).toBe(1);
  expect([player.finish().do('continue') && due(), player.do('learn', { lesson: 'late' }) && due()]).toEqual([
    'late',
    undefined,
  ]);
});

describe('when content changes under a save', () => {
  const stopsOf = (...ids) => route({ stops: ids.map((id) => stop(id)) });
  const midway = () => traveller(bookOf()).win('a').win('b').begin('c').do('board', { move: 'step' });

  it('keeps the board if it is the same, and progress with its stop', () => {
    const player = midway().under(bookOf({ map: stopsOf('new', 'b', 'c', 'a', 'd', 'e') }));
    expect(player.state.match.board.steps).toBe(1);
    expect(ways(player.do('giveUp').do('continue'))).toEqual(['new', 'b', 'c', 'a', 'd']);
    expect([player.state.stops.a.stars, player.state.stops.new]).toEqual([2, undefined]);
  });

  it('starts a changed board again, and leaves a stop that is gone', () => {
    const changed = midway();
    changed.table = changed.table.pose((state) => Object.assign(state.match, { content: 'other' }));
    expect(changed.state).toMatchObject({ step: { type: 'briefing' }, purse: { coins: 20 } });
    expect(midway().under(bookOf({ map: stopsOf('a', 'b') })).state).toMatchObject({
      step: { type: 'map' },
      purse: { coins: 20 },
    });
  });

  it('follows renames', () => {
    const renamed = { stops: { a: 'first', c: 'last' }, currencies: { coins: 'pence' } };
    const { state } = midway().under(bookOf({ map: stopsOf('first', 'b', 'last'), renamed }));
    expect(state).toMatchObject({
      stops: { first: { wins: 1 } },
      purse: { pence: 20 },
      visit: { at: 'last' },
      step: { type: 'board' },
    });
    expect(state.ledger).toMatchObject({ 'cleared.first': 1, 'earned.pence': 20 });
  });
});
